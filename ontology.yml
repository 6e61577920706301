# yaml-language-server: $schema=ontology.schema.json
# The travel assistant. docs/ontology.md explains every key.
# Its trips, hotels and terms are made up; replace them with your own.
format: 1
name: the Tactful travel assistant
locale: en_US
currency: USD

tasks:
  book_trip:
    label: find and book a trip
    required: [origin, destination, start_date, [end_date, nights], adults, budget]
    optional: [rating, amenities]
    contact: [name, [email, phone]]
    ends_in: offer

slots:
  origin:
    type: place
    role: from
    label: departure city
    ask: Which city will you be leaving from?
    why: Every trip includes the flights, so I need to know where they start.
    show: from {{ value }}
    values: &city_names
      New York: [NYC, NY, New York City, JFK, LaGuardia, Manhattan, Brooklyn, the Big Apple]
      Los Angeles: [LA, L.A., LAX]
      San Francisco: [SF, SFO, San Fran, Frisco, the Bay Area]
      Washington: [DC, D.C., Washington DC, Washington D.C.]
      Chicago: [Chi-town, O'Hare]
      Atlanta: [ATL]
      Dallas: [DFW]
      Philadelphia: [Philly]
      Las Vegas: [Vegas]
      New Orleans: [NOLA]
      Cancun: [Cancún]
      Mexico City: [CDMX, Ciudad de Mexico]
      Rio de Janeiro: [Rio]
      Reykjavik: [Reykjavík]
    filter: {column: origin}
    change_cost: never
  destination:
    type: place
    role: to
    ask: Where would you like to go?
    why: It narrows the search. If you are open to ideas, just say "anywhere".
    show: to {{ value }}
    many: true
    any: [anywhere, wherever, any destination, any city, any place, anyplace, somewhere else,
          surprise me, where can I go, where can we go, where could I go, where could we go]
    values: *city_names
    filter: {column: destination}
    change_cost: 2.5
  region:
    type: choice
    show: in {{ value }}
    many: true
    values:
      Europe: [european]
      Asia: [asian]
      the Caribbean: [caribbean]
      South America: [south american]
      Italy: []
      France: []
      Spain: []
      Portugal: []
      Greece: []
      the Netherlands: [netherlands, holland]
      the UK: [uk, england, britain, united kingdom]
      Germany: []
      Ireland: []
      Iceland: []
      Mexico: []
      Japan: []
      Thailand: []
      Australia: []
      Brazil: []
      Canada: []
      Hawaii: []
      Florida: []
      California: []
    filter: {column: region, match: includes_any}
    change_cost: 2
  climate:
    type: choice
    show: somewhere {{ value }}
    values:
      warm: [hot, sunny, tropical, sun, sunshine]
      cool: [cold, chilly, snowy]
    filter: {column: climate}
    change_cost: 1.5
  start_date:
    type: date
    role: start
    label: departure date
    ask: When would you like to leave?
    why: Flights leave on certain days. A window such as "sometime in May" is fine too.
    show: leaving {{ value }}
    any: [anytime, any time, whenever, any date, any dates, any day, no fixed dates, no set dates,
          no particular dates, as soon as possible, asap]
  end_date:
    type: date
    role: end
    label: return date
    ask: When would you like to come back?
    why: The length of the stay sets the price. A number of days works too.
    show: back {{ value }}
  nights:
    type: duration
    role: length
    unit: nights
    label: length of stay
    ask: How many nights would you like to stay?
    why: The length of the stay sets the price. A return date works too.
    any: [any length, however long, as long as possible]
    min: 1
    max: 60
  adults:
    type: count
    role: adults
    label: number of adults
    ask: >-
      How many adults are traveling?
      {% if children is none %}If children are coming too, tell me how many.{% endif %}
    why: I price each trip for the whole party.
    show: "{{ value | plural('adult') }}"
    after: [travelers, travellers, traveler, traveller, passengers, passenger, guests, guest,
            tickets, ticket, seats, seat]
    min: 1
    max: 12
  children:
    type: count
    role: children
    label: number of children
    ask: How many children are coming?
    show: "{{ value | plural('child', 'children') }}"
    min: 0
    max: 12
  budget:
    type: money
    ask: What is your budget for the whole trip?
    why: So that I only show trips you can afford. "No limit" is fine too.
    show: up to {{ value }}
    before: [budget, spend, afford, pay]
    after: [budget, max, tops, to spend]
    any: [no budget, no limit, no price limit, no spending limit, no cap, unlimited, any price,
          any budget, at any cost, money is no object, price is no object, cost is no object,
          "the sky's the limit", spare no expense, whatever it costs]
    per:
      person: adults + children
      night: nights
      day: nights + 1
    min: 20
    filter: {column: price, match: at_most}
    change_cost: 1.5
  rating:
    type: count
    label: star rating
    ask: Do you have a minimum star rating in mind for the hotel?
    why: Hotels run from 2 to 5 stars, and I can leave out those below your mark.
    show: "{{ value | plural('star') }}{% if value < 5 %} or more{% endif %}"
    before: [rated, rating]
    after: [star, stars, rated, "*"]
    any: [any rating, any star rating, any hotel, any stars]
    min: 1
    max: 5
    filter: {column: stars, match: at_least}
    change_cost: 0.7
  amenities:
    type: choice
    ask: Any amenities you need, such as a pool, breakfast or parking?
    why: So that I only show hotels that have what you need.
    show: with {{ value }}
    many: true
    any: [no amenities, any amenities, nothing special]
    values:
      wifi: [wi-fi, wi fi, internet, wireless]
      breakfast: [breakfasts, brekkie]
      parking: [car park, garage]
      pool: [swimming pool, pools, swimming]
      gym: [fitness center, fitness centre, fitness room, workout room]
      spa: [sauna, massage, massages, wellness]
      airport shuttle: [shuttle, airport transfer, airport pickup]
      kids' club: [kids club, childcare, child care, babysitting]
    filter: {column: amenities, match: includes}
    change_cost: 0.7
  cabin:
    type: choice
    label: cabin class
    show: in {{ value }} class
    values:
      economy: [economy class, coach, coach class]
      business: [business class]
    filter: {column: cabin}
    change_cost: 0.7
  nearby:
    type: choice
    label: surroundings
    show: near {{ value }}
    many: true
    values:
      the beach: [beach, beaches, seaside, the sea, the ocean, beachfront, oceanfront,
                  ocean view, sea view]
      museums: [museum, galleries, art gallery]
      a park: [the park, parks, gardens]
      shopping: [shops, mall, malls]
      the old town: [old town, historic center, historic centre]
      theaters: [theater, theatre, theatres]
      nightlife: [bars, clubs, nightclubs]
      hiking trails: [hiking, trails, mountains]
    filter: {column: nearby, match: includes}
    change_cost: 0.7
  preference:
    type: choice
    show: "{{ value }} first"
    values:
      cheapest: [cheap, cheaper, lowest price, lower price, least expensive, less expensive,
                 most affordable, more affordable, affordable, inexpensive, best price,
                 best deal, lowest cost, budget friendly, bargain, too expensive, too pricey,
                 too costly, too steep, costs too much, bit expensive, bit pricey, bit steep]
      longest: [longer, most days, most nights, as long as possible]
      shortest: [shorter]
      best: [better, nicer, nicest, top rated, best rated, highest rated, higher rated]
      luxury: [luxurious, most luxurious, fancy, fancier, fanciest, high end, upscale, deluxe,
               most expensive]
  unsold:
    type: choice
    show: "{# The rule packages_only answers this. #}"
    values:
      one way: [one-way, no return flight]
      hotel only: [just a hotel, only a hotel, just need a hotel, only need a hotel, no flights]
      flight only: [flights only, just a flight, only a flight, just need a flight, no hotel]
      several stops: [multi city, multi-city, multiple cities, several cities in one trip]
  name:
    type: name
    ask: What name should I put it under?
    why: The team needs a name to find it again.
  email:
    type: email
    label: e-mail address
    ask: And an e-mail address or phone number where we can reach you?
    why: The team needs a way to reach you in case anything changes.
  phone:
    type: phone
    label: phone number
    ask: And a phone number or e-mail address where we can reach you?
    why: The team needs a way to reach you in case anything changes.

catalog:
  source: data/catalog.csv
  title: hotel
  price: (fare + nightly_rate * nights) * (adults + 0.7 * children)
  schedule: {starts: departs, season: season, shortest: min_nights, longest: max_nights, usual: 5}
  ranked_by: preference
  rankings:
    default: [-review_score, price]
    cheapest: [price]
    longest: [-nights, price]
    shortest: [nights, price]
    best: [-stars, -review_score]
    luxury: [-stars, -nightly_rate]

subjects:
  dates:
    slots: [start_date, end_date, nights]
    words: [dates, date, days, schedule, timing, time off, calendar, timeframe, time frame,
            vacation time, holidays, departure date, return date, week, length, duration]
  budget:
    words: [budget, price, money, cost, spend, spending, afford, pay, limit, funds, cash]
  destination:
    slots: [destination, region, climate]
    words: [destination, destinations, city, place, location, where]
  origin:
    words: [departure city, origin, airport, home town]
  rating:
    words: [rating, stars, star rating]
  amenities:
    words: [amenities, facilities, extras]
  cabin:
    words: [cabin, class]
  party:
    slots: [adults, children]
    words: [people, travelers, travellers, party size, headcount]

beliefs:
  flexible: {weight: 0.8, fade: 0.2, opposite: inflexible}
  satisfied: {weight: 0.8, fade: 0.3, opposite: disappointed}
  neutral: {weight: 1, fade: 1}
  disappointed: {weight: 1.5, fade: 0.03, opposite: satisfied}
  inflexible: {weight: 1.2, fade: 0.05, opposite: flexible}

# An answer that names a catalog column is about the offer under discussion.
facts:
  hotel:
    questions: [What is the hotel like?, Tell me more about it, Which hotel is it?,
                Where would we be staying?, Can I have more details?, What is it like?]
    answer: >-
      {{ hotel }} in {{ destination }} has {{ stars }} stars and a guest score of
      {{ review_score }} out of 10. It offers {{ amenities | listed }},
      and is near {{ nearby | listed }}.
  cabin:
    questions: [What class is the flight?, What type of flight is it?, Is that economy?,
                Which cabin are the seats in?, Are we flying business class?]
    answer: The flights for {{ hotel }} are in {{ cabin }} class.
  amenities:
    questions: [What amenities does it have?, What facilities are there?,
                What does the hotel offer?, Any perks?]
    answer: "{{ hotel }} offers {{ amenities | listed }}."
  nearby:
    questions: [What is nearby?, What is there to do around the hotel?, Where is it located?,
                What is the area like?, Any attractions close by?]
    answer: "{{ hotel }} in {{ destination }} is near {{ nearby | listed }}."
  rating:
    questions: [How many stars does it have?, How is it rated?, What do the reviews say?,
                Is the hotel any good?]
    answer: "{{ hotel }} has {{ stars }} stars, and guests score it {{ review_score }} out of 10."
  price:
    questions: [How much is it?, What is the total price?, What does that cost?,
                Is that per person?, Is the price for all of us?]
    answer: >-
      {{ hotel }} comes to {{ price }} in total for {{ party }}, flights and hotel together.
      {% if children or adults > 1 %}That averages {{ price_per_person }} a person.{% endif %}
  dates:
    questions: [What are the dates?, When does it leave?, When would we get back?,
                How long is the trip?, How many nights is that?]
    answer: >-
      For {{ hotel }} you leave on {{ start_date }} and come back on {{ end_date }}:
      {{ nights }}.
  flight_times:
    questions: [What time is the flight?, What time do we land?, Which airline is it?,
                Is it a direct flight?, How long is the flight?]
    answer: I'm sorry, I don't have flight times, airlines or stops.
  included:
    questions: [What is included?, Are flights included?, Does the price cover the hotel?,
                Is it a round trip?, Are taxes included?]
    answer: Every price covers round-trip flights, the hotel and taxes for the whole party.
  child_prices:
    questions: [Do children pay less?, Is there a discount for kids?, Do kids pay full price?]
    answer: Children pay 70% of the adult price.
  payment:
    questions: [How do I pay?, Do you take credit cards?, When is payment due?,
                Do I need to pay a deposit now?]
    answer: I take no payment in this chat. The booking is held under your name and reference.
  cancellation:
    questions: [What is the cancellation policy?, Can I cancel later?, Is it refundable?,
                What if my plans change?]
    answer: You can cancel a booking in this chat, free of charge.
  destinations:
    questions: [Which destinations do you have?, What cities do you fly to?,
                Where do your trips go?, Which cities can I go to?]
    answer: I have trips to {{ catalog.destination | listed }}.
  origins:
    questions: [Which cities can I leave from?, What airports do you fly out of?,
                Where do your trips depart from?]
    answer: My trips leave from {{ catalog.origin | listed }}.

# Overrides for the built-in wording, and lines that rules can say.
wording:
  greet: Hello! I can find and book a trip for you, flights and hotel together.
  help: >-
    I find and book trips, flights and hotel together. Give me the details in any order and
    change them whenever you like. You can also ask for the cheapest, longest or best.
  party: >-
    {{ adults | plural('adult') }}{% if children %} and {{ children | plural('child', 'children') }}{% endif %}
  item: >-
    {{ hotel }} in {{ destination }}, {{ stars }} stars, near {{ nearby | listed }}.
    {{ cabin | capitalize }} class from {{ origin }}, {{ start_date }} to {{ end_date }}
    ({{ nights }}). {{ price }} for {{ party }}.
  confirm: |-
    Here is your trip: {{ item }}
    Shall I book it{% if replacing %} in place of {{ replacing }}{% endif %}?
  confirm_again: Shall I book {{ hotel }} for {{ price }}?
  summary: "{{ hotel }} in {{ destination }}, {{ start_date }} to {{ end_date }}, {{ price }}"
  closed: Your trip is booked. The reference is {{ reference }}.
  finished: >-
    Thank you{% if name %}, {{ name }}{% endif %}. {{ hotel }} in {{ destination }} is booked for
    {{ start_date }} under reference {{ reference }}. Have a wonderful trip!
  not_offered: I have no trips {{ detail }}, so I'll look for the closest I can get.
  only_these: My trips leave from {{ choices | listed }}.
  reachable: I can take you to {{ choices | listed }}{% if more %}, and {{ more }} more places{% endif %}.
  sympathy: I'm sorry to hear that.
  treat: I'll skip the small questions and look for the very best I have.
  packages_only: I only sell round trips to one city with the hotel included, so that's what I'll look for.
  dates_kept: I won't move your dates.
  budget_kept: I'll stay within your budget.
