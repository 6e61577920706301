# Days in each.
period: {fortnight: 14, night: 1, day: 1, week: 7, month: 30, year: 365}
period_words: >-
  day days night nights week weeks month months year years fortnight weekend overnight weeklong
# Nights in each, or the ends of a range.
named_nights:
  .*long weekend: 3
  .*weekend: 2
  overnight: 1
  fortnight: 14
  week[ -]?long|.* (?:whole|full|entire) week: 7
  a week or 2: 7 14
  a (?:night|day) or 2: 1 2
named_duration:
  - (?:an? )?long weekend|a (?:quick |short )?weekend|(?<=just )(?:for )?the weekend
  - (?<!this )(?<!next )(?<!that )weekend(?= (?:trip|getaway|break|away|escape|stay|in))
  - overnight(?! flight)|(?<!a )fortnight|week[ -]?long|(?:the|a) (?:whole|full|entire) week
  - a (?:week|night|day) or 2
count: '(?:{small}(?: and a half)?|{number_in_words})'
counts: (?:(?<=between ){small} and |{small}{range_word})?{count}(?:\+|[ -]ish)?
period_adjective: (?:(?:full|whole|more|extra|additional|less|fewer) )?
one_duration: '{counts}[ -]?{period_adjective}{period}s?(?: and a half)?'
duration:
  - '{named_duration}'
  - '{count} weeks? and {count} (?:day|night)s?'
  - '(?:(?<!jan )(?<!feb )(?<!aug )(?<!sep )(?<!oct )(?<!nov )(?<!dec )|(?!\d+ ?- ?\d )){one_duration}(?:(?: to | or | ?- ?){one_duration})?'
duration_part: >-
  (?P<figures>{counts})(?:[ -]?{period_adjective}(?P<unit>{period})s?(?P<half> and a half)?)?
same_stay: '[,/(]|and|or|'
offset_before: '(?<!check )(?<!checking )in(?: about| around| like| exactly| just)?|within(?: the next)?|(?:in|over|during) the (?:next|coming)'
offset_after: (?:from|after|before) (?:now|today|tomorrow|that|(?:this |next )?{weekday}|{holiday})|later|ago|out(?! of)|s time
no_stay_before:
  - 'give or take|plus or minus|\+/?-|±|every|once|twice|per|call it|what|such|(?:waited|waiting|been)(?: for)?(?: over| about)?'
  - '(?:move|shift|push|delay|postpone|flexible|off|change)(?: [a-z]+){0,3} by|(?:move|shift|push)(?: (?:it|the dates?))?(?: back| forward)?'
  - '(?:(?:\d|dollars|bucks|euros)(?= an? )|(?:much|price|cost|rate)(?: is it)?(?: for)?(?= an? ))'
no_stay_after: '-?old|earlier|early|late|sooner|either (?:way|side)|notice|in advance|ahead|before|after(?! [a-z]*(?:the|that|\d))|life|club|of (?:flex|wiggle|leeway)[a-z]*'
# A length only in answer to the question.
vague_duration: few|several|years?

shift_length: '{count}[ -]?(?:day|night|week|fortnight|month)s?'
moved_date:
  - '{shift_length} (?:later|earlier|sooner|early)(?! than)'
  - '(?:push|put|move|shift|bring)(?: [a-z]+){0,2} (?:back|forward|up|out)(?: by)? {shift_length}'
  - '(?:postpone|delay)(?: [a-z]+){0,2}? {shift_length}'
shift_earlier: earlier|sooner|early|forward|up
end_shift_before: '(?:(?:come|coming|fly|get|be|head) (?:back|home)|back|return|returning|check ?out|checking out|end)(?: [a-z]+)?'
no_shift_before: '(?:cant|cannot|can not|wont|not|dont|never)(?: [a-z]+){0,3}|or'
