at_most_before:
  - under|below|less than|fewer than|up to|upto|at most|max|maximum|maximum of|max of|within|<=?|cheaper than|shorter than
  - '(?:no|not|nothing|never|cant|cannot|dont|wont|not to)(?: [a-z]+){0,3} (?:more than|over|above|exceed|exceeding|beyond|past|longer than|higher than)'
at_least_before:
  - at least|atleast|min|minimum|minimum of|min of|more than|over|above|(?:longer|higher|better|greater) than|upwards of|>=?|starting at
  - '(?:no|not|nothing)(?: [a-z]+){0,2} (?:less than|fewer than|under|below|lower than|shorter than)'
at_most_after: (?:[a-z]+ )?(?:or (?:less|fewer|under|below|lower|shorter|cheaper)|max|maximum|tops|at (?:the )?most|and under)
at_least_after: (?:-?[a-z]+ ?|\* ?)?(?:\+(?! ?\d| a )|(?:or|and) (?:more|up|above|over|higher|better|longer)|minimum|min|at least|plus(?! [a-z0-9]))
bound_gap: '(?: (?:a|an|about|around|of|is|say|like|rated))*'
bound_words: >-
  under below less fewer up upto most max maximum within than over above exceed exceeding beyond
  past least atleast min minimum upwards starting more higher better longer tops lower shorter plus
minus_before: (?:^|[a-z:] )(?:minus|negative)|(?:^|(?:is|for|of|about) )-(?! )

change_words: more extra additional another add by less fewer longer shorter remove
more_inside: more|extra|additional|another
less_inside: less|fewer
more_before: '(?:add|another|an extra|an additional|(?:increase|raise|up|extend|stretch|bump|boost)(?: [a-z]+){0,3} by)(?: about| maybe)?'
less_before: 'remove|(?:decrease|reduce|lower|cut|shorten|drop)(?: [a-z]+){0,3} by'
more_after: (?:more|extra|longer)(?! than| or)
less_after: (?:less|fewer|shorter)(?! than)

number: (?:\d{1,3}(?:,\d{3}){1,3}|\d{1,3} 000|\d{1,12})(?:\.\d{1,2})?
number_in_words:
  '(?:a )?couple(?: of)?': 2
  (?:a )?few|several: 3
  half a dozen: 6
  a dozen: 12
  half an?: 0.5
  'another|an?(?: single)?': 1
range_word: ' ?(?:-|to|or|~) ?'
figures: >-
  (?<![.:$]\d)(?<!\d[.,:/])(?:(?<=between ){number} and |{number}(?:{range_word}|/(?=\d[ -]star)))?{number}(?![.,:/]\d)(?: and a half)?(?: ?\+(?! ?\d))?
small: (?<!\d[.,:/])\d{1,3}(?:\.\d)?
# What follows a number that has no noun of its own.
after_lone_number:
  - '[,.;:!?)&+]|-(?![a-z])|$|{closing_padding}|{correction}'
  - and|or|but|for|from|to|in|on|at|with|is|are|would|will|should|if|so|i|im|ill|id|its|thats|we|well|no|not|all|each|per
  - max|maximum|min|minimum|tops|overall|altogether|plus|including|leaving|going|traveling|departing|flying
  - next|this|starting|arriving|returning|because|though|tho|now|more|extra|less|out of|between|works|an?|me|my|budget|under
number_correction: '(?:[a-z]+ ?)?[,.;!-]* ?(?:(?:{correction}|no|er+|um+)[ ,.!-]*){1,4}(?:its |it is )?'
not_an_answer_before: room|flight|gate|page|line|step|in|since|at|after|im|i am|is (?:only|just)|no|aged?|waited|told you
sum_before: '{at_most_before}(?: about| around)?|for(?: about| around)?|(?:have|got|saved)(?: about| around| only| like)?|around|between|{more_before}|{less_before}|(?:stretch|go|up|raise it|increase it|lower it|down) to|(?:can|could) (?:do|manage)|make (?:it|that)|(?:max|maximum|limit|ceiling|cap) (?:is|of)'
sum_after: 'max|maximum|tops|is (?:my|our|the)(?: [a-z]+)? (?:max|maximum|limit|ceiling|cap)|is all (?:i|we|ive|weve)|or less|or under|total|in total|all in|overall|for everything|for (?:the whole|all of us)|at (?:the )?most'

rank: (?:1st|2nd|3rd|[4-9]th|last)
offered: ones?|options?|offers?|choices?|hotels?|trips?|packages?|deals?|items?|results?|suggestions?|places?|flights?|listings?
reference:
  - '{rank}(?:,? (?:and|or) (?:the )?{rank})? (?:{offered}|class|time|name|floor|thoughts?|of all|off)'
  - (?:option|choice|offer|result|package|deal)s? (?:number |no\.? ?|#)?\d(?:(?:,| and| or|, and) \d)*(?! (?:adults?|people|kids?|nights?|days?|weeks?|stars?)|-|[.,]\d)
  - (?:number|no\.|#) ?\d(?! of)
  - (?<![a-z])an? (?!(?:[a-z]+ )?(?:of|for|with) )(?:[a-z]+ ){1,2}1(?=[,.!?]|$| please)
  - (?:at|but) 1st(?! of)|^1st(?=,| i | lets| can)|(?<=the )(?:1st|last) \d(?! (?:weeks?|days?|adults?|people|kids|nights?|stars?))|1 (?:second|moment|minute|sec)|24/7|50/50
time_of_day:
  - \d{1,2}(?:[:.]\d\d)? ?(?:am|pm|oclock)|\d{1,2}:\d\d
  - '{number}[ -]?(?:%|percent|hours?|hrs?|minutes?|mins|miles?|km|times)'
another_sum: '[a-z]+{is} ?\W?\d(?:[\d,.]{2,}|k)'
