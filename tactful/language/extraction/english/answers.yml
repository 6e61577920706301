verdict_opening: (?:^|[,.!;] )(?:(?:um+|uh+|hm+|oh|well|so|actually|honestly)[ ,.]*)*
"yes":
  - y|ye+[ash]*|y[eu]p|yah|you(?=$)|sure|ok|okay|of course|certainly|definitely|absolutely|correct|right|true|indeed
  - 'affirmative|please(?: do)?(?=[.!]|$)|i (?:do|did|am|have|would|will|think so)|we (?:do|did|are|have|would)'
  - it (?:is|was|does|did|has)|thats (?:right|correct|fine)|sounds good|go ahead|uh[ -]huh|id (?:like|love) (?:that|to)|👍
"no":
  - 'n|no+|nope|nah|never|negative|false|incorrect|not(?: really| yet| at all| now| today)?|(?:of course|certainly|definitely|absolutely|probably) not'
  - (?:i|we|it) (?:dont|didnt|havent|wouldnt|wont|isnt|wasnt|doesnt|hasnt|arent|(?:do|did|am|are|have|is|was|does|has|would|will) not|(?:have )?never)
  - im not|its not|id rather not|(?:im|i am) (?:good|fine|ok)|👎
yes_despite_no: why not|no (?:problem|worries|doubt)|(?:i )?(?:dont|wouldnt) mind|yes
unsure: not sure|dont know|do not know|no idea|dunno|idk|maybe|dont (?:understand|remember)|what do you mean|have a question
# Replies that give a free-text slot nothing.
no_content: >-
  (?:(?:{noise}|yes|no|sure|thanks|thank you|please|sorry|pardon|why|what|hello|wait|hold on|(?:1|one) (?:sec|second|moment)|(?:i )?(?:dont know|dont understand)|idk|not sure|what do you mean|why do you (?:ask|need (?:it|that|this|to know)))(?:[ ,.!?]+|$)){1,4}

indifference_words: >-
  any anything whatever whichever wherever whenever matter matters care mind preference preferences
  fussed fussy picky bothered important issue object concern problem no not dont doesnt isnt open
  irrelevant unlimited limitless infinite endless bottomless none nope much regardless either you
  limit blank splurge splurging havent without forget ignore scrap drop remove lift disregard need
subject_by_type:
  money: budget|prices?|costs?|money|expense|spend|spending|pay|cash
  to: where|destination|city|place|location
  start: when|dates?|timing
  length: how long|length|duration
indifferent_after:
  - (?:really |honestly )?(?:doesnt|does not|dont|do not|wont) (?:really )?matter
  - '(?:is|are|s)?(?: really)? ?(?:not|no|isnt|arent)(?: really| much of)?(?: an?| that| very| too)?(?: big)? (?:important|issue|concern|problem|object|factor|priority|worry|constraint|deal)'
  - (?:is|are) (?:irrelevant|unimportant|up to you)|i dont (?:care|mind)
indifferent_before:
  - '(?:dont|do not|doesnt|does not|couldnt)(?: really| much)? (?:care|mind|matter)(?: less| much)?|no matter|regardless'
  - not (?:too |that |really |very )?(?:fussed|fussy|picky|bothered|worried|concerned)|no (?:real |particular |strong )?preferences?
  - (?:dont|do not) (?:have a preference|worry)|no (?:restrictions?|constraints?|requirements?|limits?)(?= (?:on|for|about|as to))
  - (?<!dont )(?<!not )(?<!cant )(?<!never )(?:forget|ignore|scrap|drop|remove|lift|disregard)(?= (?:about )?(?:the|my|our) (?![a-z]+ (?:to|by|down|from)))|never ?mind(?= (?:about )?(?:the|my|our) )
indifferent_answer:
  - 'any|anything|anything (?:goes|at all)|any (?:one|of them)|whatever|whichever|either|(?:im |i am )?open(?: to (?:anything|ideas|suggestions))?'
  - '(?:it |that )?(?:really )?(?:doesnt|does not|dont) (?:really )?matter(?: to (?:me|us)| much)?|(?:i |we )?(?:really )?(?:dont|do not) (?:really )?(?:care|mind)'
  - (?:i have )?no (?:real |particular )?preferences?|(?:im )?not (?:fussed|fussy|picky|bothered|important)|(?:its )?up to you|you (?:choose|pick|decide)
budget_word: (?:budget|(?:price|spending|upper|budget|cost) (?:limit|cap|ceiling|range)|maximum price|max price|ceiling)s?
no_budget:
  - '(?:no|without an?|without any|(?:dont|do not)(?: really)? have (?:an?|any)|(?:havent|have not|didnt) (?:set|got) an?|(?:isnt|is not) (?:really )?an?|not on an?) (?:(?:real|set|fixed|specific|particular|strict|actual|hard) )?{budget_word}(?: (?:limits?|constraints?|restrictions?|cap|in mind))?'
  - (?:unlimited|limitless|infinite|endless|bottomless|open|open-ended) (?:budget|funds|money|cash)
  - '(?:budget|funds|money)(?: is| are|s|:)?(?: basically| pretty much| totally| completely| wide)? (?:unlimited|limitless|infinite|endless|open|none)'
  - no (?:real|particular|set|hard|actual) (?:limit|cap|max)|(?:we are|were|im|i am) splurging|spend what(?:ever)? (?:you|it) (?:need|takes|like|want)
  - (?:pay|spend|spending) (?:whatever|anything|any amount|as much as (?:it takes|needed|necessary|i need to))
  - whatever (?:it takes|the (?:price|cost))|blank che(?:ck|que)|(?:moneys|prices|costs|budgets) (?:no|not an?) (?:object|issue|problem|concern)
  - skys? (?:is )?the limit|no expense spared|no (?:financial|money|price|cost) (?:limits?|constraints?|restrictions?|worries)
no_budget_answer:
  - 'none|no max(?:imum)?|no limits?|(?:i |we )?(?:dont|do not)(?: really)? have (?:one|1|a limit)|(?:i |we )?(?:havent|have not|didnt) (?:set|got) (?:one|1)|there (?:isnt|is not) (?:one|1)|theres none|any amount|as much as (?:it takes|needed)|infinite|limitless|open'
denied_before:
  - '(?:not|isnt|arent|never|hardly|wasnt|aint|nor)(?: (?:exactly|really|just|quite|an?|like|have|got|going|go|at|on|i|we|theres|say|saying|that)){0,4}'
  - '(?:dont|doesnt|do not|cant|cannot|wont|didnt|wouldnt|havent)(?: (?:really|just|exactly|have|got|an?|go|want|to|leave|travel|pay|at|say|do|find|see|get|getting)){1,4}'
  - 'wish(?: [a-z]+){1,4}|if only(?: [a-z]+){1,4}'
waiver_undone_after:
  - flex[a-z]*|wiggle|room|left|leeway|increases?|changes?|stretch|remaining|to (?:spare|stretch|go (?:higher|up|over)|increase|add)|beyond|above|over|past
  - airlines?|hotels?|options?|carriers?|motels?|cuts?|else(?<!somewhere else)(?= but me)|you (?:can|are|get|have|want)|(?:near|close to|between|from|around|under|after|before) \$?\d+
  - for (?:that|this|it|those|such|extras?|anything|more|an? |luxury|business|upgrades?)[a-z]*
inquiry_before: 'is there|are there|(?:you|they|it) (?:have|got|offer)|have you|find(?: me)?|know(?: of)?|there (?:is|are)|recommend|suggest'
limit_topic_after:
  - '(?:on|to|for|as to) (?:the |my |our |how )?(?!me|us|trip|this trip|what)[a-z]+(?: [a-z]+){0,3}'
  - (?:free )?(?:wifi|wi-fi|internet|data|drinks|food|breakfast|time|days|vacation|miles|baggage|luggage|access|pto)
subject_lead_in: '(?:(?:the|a|an|my|our|about|what|which|on|for|of|with|how much|how many|to) ){0,3}(?:[a-z]+ )?'
