# Wording that is the same for every kind of value.

hedge:
  - about|around|maybe|probably|perhaps|like|say|just|only|exactly|ideally|preferably|possibly
  - actually|really|now|still|strictly|somewhere|something like|definitely|~
bound: "{at_most_before}|{at_least_before}"
# What can come between a slot's name and its value.
is: >-
  (?: ?(?:[:=#-]|is|are|was|of|to|at|be|will|would|should|must|can|has|needs|set|number|its|a|{hedge}|{bound})(?![a-z])){0,5}

padding:
  - um+|uh+|hm+|er+m?|oh|ah|well|so|ok|okay|alright|yes|yeah|yep|sure|no|nope|hi|hello|hey|sorry
  - oops|wait|please|thanks|then|and|but|{hedge}|i (?:think|guess|said|mean|meant|suppose)
  - (?:lets|ill|id|well|wed) (?:say|do|take|try|go with|go for)|make (?:it|that)|how about|what about
  - its|it is|thats|that is|that would be|thatd be|(?:it|that|there) (?:will|would|should) be
  - itll be|there are|theres|we are|were|we will be|well be|(?:i|we) (?:need|want|have)
answer_opening: (?:^|[.!?;] )(?:[ ,.!:;"'(-]*{padding}(?![a-z])){0,5}[ ,.!:;"'(-]*
closing_padding:
  - please|thanks|thank you|then|maybe|probably|perhaps|actually|instead|too|only|total|in total
  - i (?:think|guess|suppose)|or so|ish|lol|if possible|for now|for sure|this time|of course|ideally|hopefully|preferably
  - '(?:is|would be|will be|should be|sounds|seems) (?:fine|good|great|ok|okay|nice|enough|perfect|fun|lovely|cool|awesome|amazing|ideal|best)'
  - works|will do|it is
answer_closing: (?:[ ,.!]*{closing_padding}(?![a-z])){0,3}[ "')]*(?:[,.!?;:]|$)[^a-z0-9]*

list_joint: >-
  (?:[,/&+]|,? ?(?:and/or|or|and|nor|plus))(?: (?:maybe|perhaps|possibly|even|else|also|then|a|an|the|some|free))*
contrast_joint:
  - ",? ?(?:and |but )?(?:instead of|rather than|not|over)"
  - "[,.;!-]? ?(?:{correction}[ ,.!-]*){1,3}|, ?but|but"
correction:
  - no,? wait|wait,? no|wait|actually|i meant?|sorry|oops|scratch that|make (?:it|that)|correction
  - on 2nd thoughts?|or rather|no(?=,)|change (?:it|that) to
suggestion_before: '(?:how about|what about|try|check|look at|show me|rather|prefer|consider)(?: (?:maybe|in|the))?'

refusal_words: >-
  not no nor never without except but besides than instead dont doesnt wont cant didnt isnt arent
  avoid skip drop remove forget exclude excluding hate dislike been tired sick out too unnecessary
  apart aside nothing neither nowhere less scratch cancel fed busy work working meeting appointment
refusal_before: >-
  {refusal}(?: (?:to|in|a|an|the|any|for|about|of|from|go|going|be|have|having|visit|fly|near|on|with|really|even|too|so|that|very|back|free|somewhere|anywhere|anything|need|want|include|offer|come|leaving|flying|traveling|departing|coming|out)){0,5}
refusal:
  - not|no|nor|neither|never|without|except|excluding|exclude|besides|other than|apart from|aside from
  - instead of|rather than|avoid|skip|drop|remove|forget|scratch|hate|dislike|nothing|nowhere|less
  - '(?:any|every)[a-z]*(?: [a-z]+){0,3},? but|(?:tired|sick) of|fed up (?:with|of)|(?:already|just|ive|weve|have) been'
  - '(?:dont|doesnt|do not|does not|wont|didnt|not|no longer|never|cant)(?: really| even)? (?:want|wanna|need|like|care|require|fancy|interested|keen|into|stand|do|go|be needing|looking|use)'
  - '(?:busy|working|(?:be|back|im|i am) at work|(?:have|got) (?:work|an? (?:meeting|appointment)))(?= on| the|$)'
no_refusal:
  - 'why not(?: [a-z]+){0,2}|if not|not only(?: an?| the)?|never been(?: to| in)?'
  - '(?:not|never|cant|wont|dont)(?: [a-z]+){1,4} without(?: an?| the)?|(?:dont|not) forget(?: about)?(?: an?| the)?'
  - ^no (?:to|from|for|in|on)
refusal_after:
  - '(?:is |are )?(?:not|isnt|arent)(?: really| that)? (?:needed|necessary|required|important|an option|for (?:me|us)|a must|what)'
  - (?:is|are) (?:out(?! of| on)|unnecessary|too (?:far|late|early|soon|expensive|pricey|crowded|cold|hot))
  - (?:doesnt|does not|wont) (?:work|matter|do|interest)
refused_too: '(?:,|/|,? ?(?:or|nor|and))(?: (?:a|an|the|to|in))?'
adds_before: '(?:also|add|plus|as well as|additionally|^(?:oh,? )?(?:and|or))(?: [a-z]+){0,6}'
adds_after: (?:[a-z]+ ){0,4}?,? ?(?:too(?! [a-z])|too please|as well|also)

# Sayings whose words are not a choice, whatever an ontology lists.
idiom:
  - best (?:regards|wishes|friends?|man|way|time|of luck|if|to)|(?:all the|my|your|our|youre the|you are the|at) best
  - ^best,|[.!;] best,|(?:works?|suits? (?:me|us)|would be|is|thats|sounds|know|knows|like) (?:the )?(?:best|better)
  - (?:id|wed|youd|had|you|i|we|it|much|even|feel|feeling|thats much|looks) better|better (?:not|be|yet|off|go|get|now|if)
  - (?:no|any|much|not) longer(?! (?:trip|stay))|(?:longer|shorter) than|how much longer
  - park(?:s|ing)? (?:the|my|our|a|his|her) (?:car|van|truck|vehicle|bike)|(?:to|can|could|i|we) park
  - (?:on|for|my|our|your|a|some|of|in) business(?! class| seats?| cabin)(?<!in business)
  - business (?:trip|meetings?|travel|partners?|days?|hours|conference|center|centre|purposes|associates?)
  - (?:im|i am|we are|were) [a-z]+(?:ian|ean|can|ish|ese)(?<!tarian)(?= citizens?|[,.!]| and| so| but|$)
  - (?:get|gets|got|(?:feel|feeling) a (?:bit|little|lot)) better|(?:for|just) the best(?=[.!,]|$)|(?:to|a) coach(?! (?:seats?|tickets?|fare|flight|class))(?<!to coach)
  - or better|the better(?! (?:one|option|hotel))|best (?:fits?|suits?|western)|(?:european|asian|caribbean|american) (?:food|cuisine|restaurants?)
  - hot (?:tubs?|water|deals?|springs?|dogs?|chocolate|breakfast|meals?)|warm (?:regards|wishes|welcome)
  - (?:a|caught a|have a) cold(?! (?:place|climate|country|city|destination))|cold feet
  - (?:fancy|fancies) (?:a|an|going|some|the)|(?:i|we|dont|you) fancy|shopping (?:around|for|cart)
  - pool (?:our|the|my) (?:money|funds)|car pool|pool table|the economy(?! (?:class|one|option|seats?|fare|flights?))
  - (?:im a|am a|my|our|football|soccer|life) coach|golf clubs|(?:on|over|from) the internet
  - 'sun (?:the )?\d+(?:st|nd|rd|th)?|(?:sat|fri)(?: to | ?- ?| and )sun|(?:to|lets|can we|can i) bargain'
  - (?:a|the) (?:small|little|large|big|short|long) (?:question|problem|issue|favou?r|bit|while)

# Values only when asked for, or when they describe something.
interjections: cool fine great good nice sweet right perfect excellent
described_before: 'somewhere|some ?place|anywhere|(?:place|weather|climate|city|destination)(?: thats| that is| is)?|prefer|rather|(?:like|want) it|(?:not|too|nice and)'
described_after: weather|climate|places?|temperatures?|destinations?|country|condition|quality|and (?!thanks)[a-z]+y
# After a bare comma a refusal carries on only in a longer list: "no pool, gym or spa".
list_goes_on: ',|or|nor|and'
