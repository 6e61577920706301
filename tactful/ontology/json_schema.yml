# What an editor shows for each key of ontology.yml, by the model that holds it.

Ontology:
  format: The version of this file's layout. Leave it as it is.
  name: What the assistant calls itself, such as "the shop's assistant".
  locale: How dates and amounts are read and written, such as en_US or en_GB.
  currency: The code of the currency that amounts are in, such as USD or EUR.
  slots: The details that customers can give, each under a name in lower-case letters, digits and "_".
  tasks: The things that customers come for, each with the details to collect and the steps to take.
  catalog: The table of things to offer. Only tasks that end in an offer need one.
  subjects: Slots that a customer calls fixed or flexible together, and the words used for them.
  beliefs: The attitudes to notice in customers, such as disappointed. Rules test them with believes(...).
  facts: Questions that the assistant can answer at any point, with the answers it gives.
  wording: Replies that replace the built-in ones, and lines that a rule can say. Each is a Jinja template.

Task:
  label: The task in a few words that can follow "I can help you", such as "return an item".
  examples: Ways in which customers open this task. The assistant learns to recognise it from them.
  required: The slots to collect. An inner list, such as [email, phone], means any one of these.
  optional: Slots that are asked for, but that the customer or a rule may skip. An inner list means any one of these.
  contact: Slots asked for once the customer has agreed, so that the team can reach them. An inner list means any one of these.
  steps: What the assistant does besides asking, each under a name. A step says a fixed thing or uses another system.
  ends_in: >-
    "request" reads the details back and stores them, "offer" searches the catalog, and
    "hand_off" leaves a note for the team.

Step:
  label: The step in a few words that start with a verb, such as "look up the order".
  needs: The slots that must be known before this step.
  say: What the assistant says. With a webhook, it can use the answer, as in {{ response.status }}.
  system: The step takes another system. Without a webhook, the assistant passes it to the team and never claims that it was done.
  webhook: The URL that gets the request as JSON, by POST. A 2xx answer means that the step was done. ${NAME} is read from the environment.

Slot:
  type: What kind of value this is, which decides how it is recognised and checked. A choice needs "values", and an id needs a "pattern".
  role: >-
    What the slot is in a sentence, so that ordinary English finds it: from or to for a place,
    start or end for a date, length for a duration, adults or children for a count.
  label: What replies call the slot, such as "order number". By default, its name.
  ask: The question that asks for it.
  why: The answer to "why do you need that?".
  show: How a value is read back, such as "from {{ value }}".
  before: Words that come just before a value and say that it is this slot's, such as "order".
  after: Words that come just after a value and say that it is this slot's, such as "stars".
  values: The known values. Write a list, or each value followed by its synonyms.
  many: The customer may give several values at once.
  any: Ways to say "no preference". A required slot that lists none needs a value.
  pattern: A regular expression that a value must match, such as "[0-9]{6}".
  min: The lowest value that is accepted.
  max: The highest value that is accepted.
  unit: Whether a duration is counted in days or in nights.
  per: 'For money: "person: adults + children" reads "500 per person" as that many times 500.'
  filter: How this slot narrows the catalog.
  change_cost: How loath the assistant is to propose another value when nothing matches. A number above 0, or "never".

Filter:
  column: The catalog column to compare the value with. "price" is the result of the catalog's price formula.
  match: >-
    How the column must relate to the value. "includes" needs every value to be in the cell's
    list, and "includes_any" needs one of them.

CatalogSpec:
  source: A CSV file inside the project, or a SQLAlchemy URL together with "table".
  table: The table to read, when the source is a database.
  id: The column that identifies an item.
  title: The column that names an item in replies.
  price: A column, or arithmetic over columns and slots. Filters and rankings know its result as "price".
  schedule: The columns that say when an item can start and how long it can last.
  rankings: Orders in which to offer items. Each is a list of columns, lowest first; a leading "-" puts the highest first. "default" applies unless the customer names another.
  ranked_by: The choice slot in which a customer names a ranking.
  shown: How many items one offer shows.

Schedule:
  starts: The column of days on which an item can start, such as "Mon Thu", "Fri-Sun" or "2027-08-13".
  season: The column of months in which an item can start, such as "Apr-Oct".
  shortest: The column that holds an item's shortest length.
  longest: The column that holds an item's longest length.
  usual: The length to offer a customer who does not mind.
  notice_days: How many days from today the earliest start is.

Subject:
  slots: The slots that belong to it. By default, the slot of the same name.
  words: What customers call it, as in "the dates can't move".

Belief:
  weight: How much one remark counts. Give a critical belief more, so that one remark is enough for a rule.
  fade: The share of its strength that the belief loses with each later message.
  opposite: The belief that this one pushes out.
  examples: Messages that show this belief. A belief that is not built in needs some.

Fact:
  questions: Ways in which people ask it.
  answer: What the assistant replies. An answer that names a catalog column is about the offer under discussion.
  approved: A fact drafted from transcripts is false here, and is never said until you have checked it and made this true.
