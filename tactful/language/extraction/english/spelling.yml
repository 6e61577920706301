# Every file in this folder adds names to one namespace. `{name}` in a pattern stands for that
# entry: a pattern, any one of a list, or any key of a table. Word lists are split at spaces.
# Patterns see the plain spelling: lower case, no accents or apostrophes, numbers as digits.

respellings:
  {tmrw: tomorrow, tmr: tomorrow, tmw: tomorrow, tomoz: tomorrow, tomorow: tomorrow,
   tommorow: tomorrow, tommorrow: tomorrow, tonite: tonight, nite: night, nites: nights,
   nts: nights, wk: week, wks: weeks, wknd: weekend, nxt: next, ppl: people, peeps: people,
   pax: people, tix: tickets, peoples: people, frm: from, fron: from, fom: from, til: until, till: until, untill: until,
   thru: through, btw: between, btwn: between, pls: please, plz: please, thx: thanks,
   approx: about, approximately: about, roughly: about, abt: about, yrs: years, yr: year,
   hubby: husband, wifey: wife, gf: girlfriend, bf: boyfriend, kiddos: kids, kiddo: kid,
   kiddies: kids, childs: children, childrens: children, fam: family, bday: birthday,
   xmas: christmas, marhc: march, mrach: march, apirl: april, aprl: april, aprill: april,
   jully: july, juyl: july, jnue: june, agust: august, wensday: wednesday, fourty: forty,
   ninty: ninety, forteen: fourteen, nineth: ninth, twelth: twelfth, eigth: eighth,
   buget: budget, bugdet: budget, budjet: budget, teh: the, goin: going, leavin: leaving,
   flyin: flying, headin: heading, lookin: looking, travelling: traveling, dayz: days,
   ya: you, ur: your, cuz: because, w: with}
often_misspelled: >-
  january february august september october november december monday tuesday wednesday thursday
  friday saturday sunday tomorrow weekend fortnight christmas thanksgiving adults children people
  budget nights dollars leaving departing returning thousand hundred husband daughter anywhere
  somewhere destination unlimited
never_respelled: augusta augusto auguste agusta sundar sanday mondal freday hungred
abbreviations: >-
  st ft mt mr mrs ms dr jan feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri
split_from_digits: >-
  jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july
  august september october november december day days night nights week weeks month months adult
  adults kid kids child children people person star stars dollars bucks usd eur gbp euros pounds
  grand for to and am pm yo years year pp max ish guests budget under
number_words: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
  thousand million first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
  thirtieth
counted_nouns: >-
  adult adults person people child kid infant baby toddler night nights day week month star ticket
  seat guest passenger traveler traveller hundred thousand room
before_pronoun_one: >-
  that this the which either neither another other any no each every some a an first second last
  next previous same new good nice cheap cheaper expensive better nicer different star stars middle
  top bottom bigger smaller longer shorter earlier later luxury similar little right wrong
  have find get see st nd rd th third fourth fifth recommend suggest pick choose priced
after_pronoun_one: way that which where moment sec second minute thing question time last is has looks sounds

noise:
  - h+m+|u+[mh]+|e+r+m*|a+h+|o+h+|o{2,}f?|e+h+|m{2,}|u+g+h+|a+r+g+h+|a+w+|w+o+w+|ya+y+|hu+h+
  - (?:ha|he|ho|lo|bla){2,}[hl]?|n+o+p*e*|y+e+[ash]*|y+[eu]+p+|o+k+(?:a+y+|ie|ey)?|k+|he+y+a?|hi+
  - hel+o+|ple+a+s+e+|wh?a+t+|so+|we+ll+

function_words: >-
  a an the this that these those i me my mine myself we us our ours you your yours he him his she
  her it its they them their im ive id ill were weve youre thats theres whats lets is am are was be
  been being do does did dont doesnt didnt have has had havent will would can could should shall
  may might must cant cannot wont isnt arent wouldnt not no yes yeah yep yup nope nah ok okay sure
  please thanks thank sorry hi hello hey bye goodbye and or but if so because as than then to from
  in on at by for with without of about around near into out up down over under between through
  until after before since via per what which who whom whose when where why how any some all both
  each every either neither none other another same such only just also too very really maybe
  perhaps actually probably preferably ideally instead here there now today tomorrow tonight
  yesterday anywhere somewhere nowhere everywhere wherever whatever whenever anything something
  nothing everything anyone someone nobody one next last again still yet already soon later asap
  go going get want wanna gonna need like well um uh hmm oh idk dunno lol monday tuesday wednesday
  thursday friday saturday sunday january february march april june july august september october
  november december jan feb apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs
  fri sat leaving departing returning starting flying traveling heading

# Everyday words that the fitted list lacks.
everyday_words: >-
  abroad overseas unwind relax snorkel ski surf hike sunbathe sightsee sightseeing scuba dive kayak
  explore depart departure departs arrive arrival destination itinerary getaway honeymoon vacation
  vacay holiday layover stopover nonstop roundtrip airfare fare airline airlines airport hotel motel
  hostel guesthouse resort inn suite lodging accommodation accommodations amenities amenity
  reservation reserve rebook reschedule cancel refund restart undo repeat skip unsure undecided
  flexible inflexible unlimited fortnight weekend weekday midweek adults adult toddler infant
  traveler traveller passenger guest spouse fiance fiancee colleague coworker grandkids budget
  inexpensive pricey pricier cheapest cheaper luxurious upscale exotic tropical scenic coastal
  seaside countryside downtown inland lakeside beachfront oceanfront secluded romantic warmer
  sunnier wifi internet spa sauna gym shuttle economy premium cabin checkout checkin email phone
  username password login howdy hiya yo sup greetings cheers ciao hola aloha gotcha alright okey
  oops whoops pardon huh meh nvm nevermind brb omg wtf tbh imo fyi ty np ta whatevs anyplace anytime
  someplace sometime elsewhere operator agent human representative supervisor bot chatbot help menu
  quit exit stop affirmative negative correct confirm confirmed proceed splendid superb marvelous
  ok go do be me my we us he it is am an as at by if in of on or so to up no hi oh pm tv ah eh ex
  pp vs etc usd eur gbp ish max min center centre north south east west travel book booking
  christmas easter thanksgiving halloween spring summer autumn fall winter nice split reading mobile
  bath best deal sale march orange surprise independence turkey
never_ordinary: >-
  san los las santa rio vegas york paris london rome texas angeles francisco diego boston china
  japan canada mexico america india france naples athens brussels wales
# After these, "thousand" multiplies and is not a number of its own.
before_scale: couple few several of half
