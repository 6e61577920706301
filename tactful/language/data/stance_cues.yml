# Wordings that call something fixed or flexible: regular expressions over one clause, in lower
# case and with contractions spelled out. {name} stands for a term below, {subject} for any of the
# ontology's subject words or a value, and {value} for a value alone.

terms:
  gap: (\S+ ){0,3}?
  my: ((the|my|our|that|those|these|this|a|an|any|either|both|same|exact|current|original|given) ){0,3}
  very: ((really|very|too|so|all|that|pretty|quite|totally|completely|absolutely|definitely|still|also|both|already|just|simply|\w+ly|kind of|a bit|a little|going to|even|ever|always) ){0,3}
  change: |-
    (chang(e|ed|es|ing)|adjust(ed|ing|ments?)?|mov(e|ed|ing)|shift(ed|ing)?|alter(ed|ing)?|
    modif(y|ied|ying)|budg(e|ing)|stretch(ed|ing)?|increas(e|ed|ing)|rais(e|ed|ing)|
    extend(ed|ing)?|shorten(ed|ing)?|bend(ing)?|compromis(e|ing)|negotiat(e|ing)|vary|
    switch(ed|ing)?|swap(ped|ping)?|push(ed|ing)?|bump(ed|ing)?|tweak(ed|ing)?|flex|slide|slip|
    exceed(ed|ing)?|touch(ed|ing)?|rearrang(e|ed|ing)|juggle|revise|expand|lower(?= {my}{subject})|
    (play|mess)(ing)? (around )?with|up(ping)?(?= (the|my|our|it)\b)|go up(?! to)|give up|deviate|stray|drop(?= (the|my|our) )|go (below|under|lower)|
    settle for|do without|
    (do|go for|take|consider|try) (any |an? )?(other|another|different))
  reschedule: |-
    (reschedul(e|ed|ing)|postpon(e|ed|ing)|delay(ed|ing)?|
    (leav(e|ing)|go(ing)?|com(e|ing)( back)?|travel(l?ing)?|return(ing)?|start(ing)?|stay(ing)?|do|make it|get away) (?!over ){gap}
    (earlier|later|sooner|longer|(other|another|different|following|previous) (time|days?|dates?|week|weekend|month)))
  put_off: (mov(e|ing)|shift(ing)?|push(ing)?) (the|my|our) (?!{gap}{subject}|things?\b)\w+
  overspend: |-
    ((pay(ing)?|spend(ing)?|afford|spare) {gap}(more|extra|higher|over|above|beyond)|
    go(ing)? {gap}(higher|over|above|beyond|past)(?! (to|there|the details)\b)|
    (cost|be) (any )?(more|over|above|higher)( than)?(?= {value}|$| that| {my}budget)|
    (add|put in|chip in|throw in|find|come up with|do|offer|manage) (any |a bit |a little |much |some )?(more(?! (options|\w+s)\b)|extra|another {value})|
    overspend(ing)?|splurge|top (it|that) up)
  willing: |-
    (can|could|able to|rather(?! than)|sooner|would(?= (love to|gladly|happily) )|prefer to|(may|might)(?= (be|consider) )|willing to|happy to|prepared to|ready to|open to|free to|glad to|
    (ok|fine|alright|good|comfortable) (to|with)|(ok|fine|happy)(?= \w+ing)|possible to|allowed to|afford to|room to|room for)
  unwilling: |-
    ((will|would|shall|must|should|do|does|am|is|are) {very}(not|never)( {very}(want|wish|like|plan|intend|going|looking|about) to| want {my}\S+( to)?| interested in)?|
    (rather|prefer) not( to)?|prefer to not|refuse to|unable to|unwilling to|impossible to|too late to|without|
    no (way|chance)( \S+){0,3}?|no (intention|plans?) (of|to)|wish (i|we) could|(stop|quit) (\S+ ){1,5}?to|
    (do not|never) (ask|tell|suggest|propose)( \S+){0,3}?|there is no|^not|than|instead of|
    (no|not an|not have (the|an|any)) (option|possibility|ability|luxury|freedom|means) (to|of)|
    (hard|difficult|tough) (for (me|us) )?to|not keen (on|to)|zero chance( \S+){0,3}?|not see how (i|we) (can|could)|
    not in a position to|no can|can not see (me|us|myself|ourselves))
  between: ((be|get|have|to|me|us|i|we|you|it|they|make|making|any|some|consider|neither|either|love|probably|maybe|perhaps) |{very}){0,3}
  ruled_out: |-
    (not {very}(to |be ){0,2}(an? option|possible|happen(ing)?|doable|feasible|work|ok|acceptable|allowed|on the table|do|something)|
    impossible|out of the question|off the table|a deal ?breaker|a no( go)?|no good|a non ?starter|out$)
  allowed: ((is|are|would be|will be) {very}(ok|fine|possible|alright|an option|doable|no problem|not a problem)|(would |could |will |also )?works?)
  other: (other|another|different|alternative|alternate|new|higher|bigger|later|earlier)
  room: |-
    (flexibility|(wiggle|wriggle|breathing) ?room|leeway|latitude|slack|(some|any|of|no|zero) (give|play|flex|movement)|
    room (to (move|maneuver|manoeuvre|play|spare)|for (movement|negotiation|change)|(on|in|with)(?= {my}(budget|price|schedule|dates|calendar|that\b))))
  firmly: (really|absolutely|definitely|strictly|specifically|do)
  ceiling: (max|maximum|limit|ceiling|cap|cutoff|cut off|top)
  coin: (penny|cent|dime|dollar|euro|pound|buck|nickel)
  own: (i|we) {very}(have got|have|got|can (afford|spend|pay|do|spare|manage|offer|give|go)|have saved|saved)
  must: (?<!might )(?<!may )((has|have|had|got|needs?) (got )?to|must)

# The subject that a wording implies is the one that has one of these among its words.
implied:
  money: [budget, price, money, cost]
  time: [dates, date, schedule, time]
  place: [destination, location, place]

# More words for those subjects, so that an author need not list them.
synonyms:
  money: [budgets, prices, pricing, costs, finances, financially, amount, figure, how much, price range,
          price point, spending money]
  time: [day, weeks, weekend, month, timeline, window, time period, time of year, when i, when we, about when, on when,
         my time, our time, my leave, annual leave, pto]
  place: [locations, cities, places]

# Where wordings overlap, the one listed first wins. A negation before a wording reverses it,
# unless the rule says `negatable: false`. `about` is its subject whatever else is named; `usually`
# is its subject when nothing else is.
rules:
  - fixed: false
    negatable: false
    about: money
    wordings:
      - (not mind|no problem|not opposed to|not against|nothing against) {between}{overspend}
      - (money|price|cost|budget) is (no|not an?) (object|issue|problem|concern)
  - fixed: false
    negatable: false
    about: time
    wordings:
      - (not mind|no problem|not opposed to|not against|nothing against) {between}{reschedule}
  - fixed: false
    negatable: false
    wordings:
      - (not mind|not care|no problem|not opposed to|not against|nothing against) {between}({change}|{my}{other} {subject})
      - (not|no longer) {very}(have|need|has) to (be|stay)(?= (\S+ ){0,3}?({subject}|that|exact))
      - need not be
      - "{subject} (do|does) not {very}matter"
      - not {very}(fussy|fussed|picky|bothered|particular|precious) (about|on|with)(?= {my}{subject})
  - fixed: true
    negatable: false
    about: money
    wordings:
      - "{unwilling} {between}{overspend}"
      - "{overspend} (\\S+ ){0,5}?{ruled_out}"
      - (more|extra) (money|cash) {gap}{ruled_out}
      - not (\S+ ){0,4}?(a|one|another|an extra|a single) ({coin}|{value} (?=more|over))( ?(more|over|above|higher|extra))?
      - (not {very}have|no|not got|not find) (any |a |the )?(more|extra|additional|spare) (money|cash|funds|to spend|to give|budget|in {my}(budget|bank|account|pot)|than (that|this))
      - nothing (more|left|extra) (in {my}(budget|bank|account|pot)|to spend)
      - anything (more|over|above|higher|beyond)( \S+){0,3}? ({ruled_out}|too much)
      - can not (do|offer) (any )?better than
      - (maxed|tapped) out
      - ^no (more|higher) than (that|this)$
      - (?<={value} )(tops|max|maximum) (period|full stop|no matter what)
  - fixed: true
    negatable: false
    about: time
    wordings:
      - "{unwilling} {between}{reschedule}"
      - "{reschedule} {gap}{ruled_out}"
      - "{unwilling} {between}{put_off}"
      - "{put_off} {gap}{ruled_out}"
      - (can not|unable to|not able to) (leave|go|travel|start|return|come back|get away|stay|be away) (before|after|until|outside)
      - not (get|take|have) (any )?({other}|more) (\S+ ){1,2}?off
      - not (free|available|off) {gap}{other}
      - only {gap}(time|window|weekend|chance|slot)s? (that )?(i|we|my|off|works?)
      - ((i|we) (am|are) )?only (free|available|off|out of school)
      - (can not|no can) (get|take) (the )?time off
      - (already|have) (booked|taken|requested|took|got approved) {my}(\S+ ){1,2}?off
      - (leave|time off|pto|days off|vacation days|vacation time|annual leave) {gap}(approved|booked|signed off)
      - "{must} be (back|home|there) (\\S+ ){0,2}?(by|on|before|for)"
  - fixed: true
    negatable: false
    about: place
    wordings:
      - not {gap}(go|going|travel|consider|interested in) (anywhere else|somewhere else|anywhere$)
      - nowhere else
  - fixed: true
    negatable: false
    wordings:
      - "{unwilling} {between}{change}"
      - "{change} (\\S+ ){0,5}?{ruled_out}"
      - "{other} {subject} {gap}{ruled_out}"
      - no {other} {subject}
      - (not|stop) {gap}(want|accept|consider|interested in|open to|have|suggest\w*|offer\w*|propos\w+|show me) (me )?(any |an? )?{other} {subject}
      - not be (any )?different
      - no changes? ((is|are) )?(possible|allowed|whatsoever)
      - no (changes?|changing|moving|adjust\w+|increas\w+|raising|budging) (to|on|in|of|the|my|our|{subject})
      - "{subject} or (nothing|nowhere|bust|not at all|no deal|never|forget it)"
      - no can do (on|with|for)
      - "{subject} or (i|we) (am|are|will|do) not"
      - exact {named} only|only {my}exact {named}|^exact {named}$
      - ^(exactly|strictly|precisely) (?=((on|from|between|under) )?{value})|(?<={value} )(exactly|strictly|firm|final|only$)\b|^strictly$
      - no (exceptions|compromises?|negotiation|negotiating)
      - (not|no) (\S+ )?(choice|say|control) (about|on|over|in|with)
      - wish {gap}(were|was) {very}flexible
      - not (up for|open to|open for) (discussion|debate|negotiation|change)
      - not a day (later|earlier|sooner|more|less|longer|before|after)
      - "{subject} (is|are) {very}(off the table|off limits|what (it is|they are))"
      - nothing (else will do|else works|less than|over|above)
  - fixed: true
    negatable: true
    usually: money
    wordings:
      - (?<!that is )all (the \S+ )?(that )?{own}(?! (to (?!spend)|for (now|today|you)|left in|is|in (this|my) life))
      - (?<=that is )all (the \S+ )?(that )?{own}(?! (to (?!spend)|for (now|today|you)))
      - (the (very |absolute )?(most|highest|best|max|maximum)|as (high|much|far) as) (that )?(i|we) (can|could|will|am willing|are willing|am able)
      - (absolute|hard|upper|strict|very|final|firm) {ceiling}
      - (is|at|reached|hit) ({very})(my|our|the) (very )?({ceiling}|upper end|top end)(( \S+)?$|(?= (of|for|i|we) ))
      - "{named} (is|are) {very}(maxed|spent|exhausted|stretched)"
      - (my|our) (final|last|best) (offer|number|figure)
  - fixed: true
    negatable: true
    wordings:
      - (set|carved|written|cast|etched) in (stone|concrete)
      - (?<!get it )(?<!have )(?<!you )(?<!i )fixed(?! (it|that|the|my|gear)\b)
      - non ?negotiable|inflexible|unchangeable|immovable|unmovable|rigid|strict|(?<!law )(?<!\ba )(?<!the )(?<!my )(?<!our )firm|firm (?={subject})|locked(?! out)|nailed down|pinned down
      - (is|are|not|pretty|all) {very}(set|final|definite|settled|capped|tight|limited|constrained|mandatory|essential|a must)(?= (on|at|in|now|already|sorry|unfortunately|for)\b|$)(?<!all set)
      - (tight|hard|set|capped) (?={subject})
      - (dead set|am set|are set|heart is set|insist) on
      - (tied|married|wedded|committed|bound|limited|restricted|attached) to(?= {my}{subject})
      - (is|are) strictly (?={value})
      - stuck (with|on(?= {my}{named}))
      - (needs?|want) (it |them )?to be exactly (?={my}{subject})
      - (stick|sticking) (to|with|within)(?= {my}{named})
      - (keep|keeping|stay within|stay inside|stay on|stay under) (?={my}{named})
      - leave {my}({subject}|it|them) (alone|as|unchanged|untouched)
      - (stays?|remains?|staying) (the same|as (is|it|they|planned)|put|unchanged|where)
      - "{subject} {very}((will|{must}|should) (stay|remain)|(is|are) staying|(?<=s )stay|stays|remains|stands?)(?=$| at )"
      - (hard|firm|strict|absolute) (constraint|requirement|deadline|line|stop|rule)s?
      - (need|require|want) (exactly )?(those|these|the same) (exact |same )?(?={named})
      - "{firmly} (need|have) to (leave|go|travel|return|be) (?=(on |from |by |between )?{my}{subject})"
      - (?<!the )(?<!that )(?<!on )(?<!for )same (?!day\b|time\b)(?={named})
      - "{must} (stick (to|with)|fit( in| into| within)?|match|work (with|around|within)|respect) (?={my}{subject})"
      - "{must} (leave|go|travel|return|be) (on|during|within|for) (?=(the|those|these|that|my|our) (exact |same )?{named})"
      - "{named} (is|are) {very}(confirmed|booked|crucial|critical|vital|a requirement|a constraint)$"
      - the only ones?(?= (that|which|i|we)\b|$)
      - only (able|going|want|interested|looking) (to|in) (?!know|ask|see|book|stay|be\b)(?=(\S+ ){0,3}?{subject})
      - "{must} (stay|remain|keep)(?= (the same|as|put|under|below|within|at|{my}{named}))"
      - (has|have|got|must) (got )?(to )?be (?=((on|in|from|under|within|below|by|exactly|between) )?({my}{subject}|then\b|that$|those$))
      - (needs?) to be (?=(on |in |within )?(exactly|those|these|that) )
      - (?<!might )(?<!may )((has|have|got) to|must) (leave|go|return|travel|depart|arrive|start|come back|fly|get back) (?=(\S+ ){0,2}?{subject})
      - (can|could) only (go|do|travel|leave|make|spend|pay|afford|manage|come|take|get|stay|fly|be|spare)
      - only (have|got|have got) (?={my}{subject})
      - the only {gap}{subject}
      - only {my}{subject} (will do|works?|will work|is possible|are possible)
      - (those|these|that) (exact|specific|precise) {subject}|exactly (those|these|that) {subject}
      - take it or leave it
      - hands are tied
  - fixed: false
    negatable: true
    about: money
    wordings:
      - "{willing} (not )?{between}{overspend}"
      - "{overspend} {gap}{allowed}"
      - (can|could) {very}go up to
      - (a (bit|little|touch)|slightly) (over|more expensive|higher|above|pricier) {gap}{allowed}
  - fixed: false
    negatable: true
    about: time
    wordings:
      - "{willing} (not )?{between}({reschedule}|{put_off})"
      - "{reschedule} {gap}{allowed}"
      - (earlier|later|either way|either side) {allowed}
  - fixed: false
    negatable: true
    wordings:
      - "{willing} (not )?{between}{change}(?! (my|our) minds?)"
      - "{change} (\\S+ ){0,4}?{allowed}"
      - "{other} {subject} {gap}{allowed}"
      - "(ok|fine|happy|alright|good) with {my}{other} {named}"
      - any (other )?{named} {allowed}
      - flexible|flexi|negotiable|adjustable|changeable|movable|moveable
      - "{room}"
      - (?<!no )open (to|on|about|with) (?={my}({other}|{named}|anything|suggestions))
      - "{named} (is|are) {very}(wide )?(open|loose|approximate|rough|fluid|up in the air|up for discussion)"
      - (just|only) an? (rough |loose )?(ballpark|guideline|guide|suggestion|estimate|guess)
      - give or take|plus or minus

# After a clause that ends on a value or subject, these make it final.
emphasis: >-
  that is (it|all|that|final)|i mean it|period|full stop|end of story|no matter what|no more|no higher|no later

# A clause with no wording of its own can take the stance of the one beside it.
same_again: too also well same likewise ditto either neither so
filler: >-
  the my our that those these this both either neither i we you have said told already again like
  sorry afraid am think unfortunately no yes ok well look actually really on for with about of from
  than other all at please now goes thing just travel trip total overall sadly honestly it to as much
  in wise really bigger higher larger different a

# The learned head reads a clause only if it has a subject or one of these words.
hints: >-
  not no nothing never only must can could cannot will would willing happy open any other another
  more extra over already stuck all every whenever whatever rough need impossible either free
  have has got stay stays same keep change move exactly booked approved top most limit cap max up off

# Words that show what a clause is about, when it names no subject.
suggestive:
  money: >-
    bank savings saved penny cent dollar dollars euros bucks broke wallet paying spent costs extra
    reimburse higher expensive range figure number amount bonus hundred account splurge
    stretch raise increase
  time: >-
    time weekend weeks month day earlier later sooner whenever then when school shifts leave window
    postpone deadline summer
