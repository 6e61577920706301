# Model-written messages under their intents. Those under no_consent must not close a deal.

greet: |
  hello hello
  Hi, good afternoon
  heya
  hey bot how are ya
  good morning to you
  hi!! anyone around
  Good day
  hey there friend
  hullo

goodbye: |
  alright, see you
  that's it from me, cheers
  No, that's everything I wanted
  farewell
  I'll be off then
  okay that's everything, bye now
  catch you later
  no that's all thank you
  I'm heading out

thank: |
  thanks so much for that
  appreciate it
  thankyou
  ta very much
  thanks heaps
  thanks a bunch
  thank you kindly
  nice one, thanks
  really appreciate that

affirm: |
  yes indeed
  yeah ok
  sure, go on then
  that's correct yes
  yep looks fine
  sounds alright
  ok!
  aye
  fine with me
  yes pls
  that would work
  alright then
  Yes!!
  yas
  correct, thanks
  that's good with me
  yeah that's fine
  Yes, correct
  sure thing, go ahead
  that sounds good to me
  yup that's it
  okie
  all good
  yes that'd be lovely
  ok fine
  right, yes

deny: |
  no I don't think so
  nope sorry
  none of these thanks
  no, don't book that
  that isn't right
  I'd rather you didn't
  no thanks, not for us
  naw
  not that
  please do not reserve it
  I do not want this
  wrong
  no that won't do
  nope, none
  I don't want any of those
  no, please don't reserve that
  that's incorrect
  not at all
  no sir
  nah not that

inform: |
  Tulsa
  5
  we're 4 adults
  Omar Haddad
  omar@h.io
  june 9th
  around 3500 dollars
  from Austin
  my dates can't be changed
  no, make it Lisbon
  yes but for two weeks
  a gym would be nice
  4 stars or better
  the budget is firm
  how about Oslo
  we can stretch to 4000
  Jessica
  617 555 0101
  three nights
  I cannot adjust the dates or budget
  no budget really
  two grownups and a toddler
  can we do 6 nights instead
  back on the 22nd
  nairobi
  Sacramento
  we're three
  Lucia Fernandez
  l.fern@mail.es
  the 21st of October
  4500 tops
  departing from Newark
  I can't move my dates
  no, Vienna
  ok but 5 stars
  needs a pool
  two weeks
  what about Dublin then
  make it 2 adults and a baby
  9
  budget's 2k
  mid july
  I'd rather fly business
  my number's 303 555 0147
  tom

book_trip: |
  i need a vacation asap
  Hi, I'd like to go to Lima from Miami in April
  want to plan a getaway for two
  help me book a holiday
  looking to fly to Seoul next month with my son
  I'm looking for a trip to Gotham City leaving from Kakariko Village on Saturday, August 13, 2016. 3 adults for no more than $2400
  hey i'd like to organise a holiday
  I need to go to Boston from LA on the 4th
  we're looking for a beach vacation in March for 4
  can you set up a trip for me
  Hi! Planning a getaway with my partner

show_options: |
  just show me whatever you have
  where can we go from Dallas?
  what's out there
  skip the questions and give me trips
  show me what's available
  just let me see the trips
  where can I get to from Miami
  what do you have going
  show me anything

ask_alternative: |
  got any others
  is there something less pricey
  a different one maybe?
  what else have you got
  more options pls
  yes but cheaper than that
  any other hotel in Paris?
  are there more
  any cheaper hotels?
  I'd like a different option
  what else could I get
  something with better reviews?

select: |
  the third one please
  2nd option
  the 3-star one
  I like the Athens one
  the last
  the one with breakfast
  the cheapest one
  number three
  the 5 star
  I prefer the Madrid one
  the first looks nicest
  that second hotel

accept: |
  ok book it then
  I'll take the Athens one
  let's go with number 3
  yes please reserve
  book the 2nd
  we'll go for the first one
  great, lock that in
  can you book that one?
  lets book
  yes let's book that
  I'll take number two
  reserve the Madrid one please
  go ahead, book
  we'll take that trip
  lock in the first

ask_question: |
  does it have a spa
  what's the price for the third
  is it booked now?
  are dogs ok
  how far is the airport
  is it refundable if I get sick
  what class are the seats
  so did you reserve it
  how do i pay for it
  what's near the hotel
  is wifi free there
  what's the total for the first
  has the booking gone through
  can I bring a cat
  how close is the beach
  what airline
  do I pay now
  what dates is the second one

dont_care: |
  I really don't mind
  no preference there
  whatever's fine
  anywhere really
  you tell me
  not fussed
  skip it
  any is ok
  don't know
  either's good
  I have no real preference
  anything's ok
  doesn't really matter
  not bothered about that

complain: |
  way too pricey
  this is hopeless
  those look horrible
  I'm disappointed in these
  you aren't listening
  that's a lot of money
  that's crazy expensive
  you're terrible at this
  these are bad
  how disappointing
  I told you twice already

change: |
  can I change where I leave from
  I need to fix the dates
  I'd like to alter the budget
  the date's wrong
  let me change the number of adults
  I want to switch the dates
  can I update my budget
  the destination is wrong
  need to change my name on it

start_over: |
  can we begin again
  start from zero
  restart please
  let's begin from scratch
  start all over

cancel: |
  cancel the trip please
  oh forget it
  never mind then
  I want to cancel my hotel booking
  please cancel
  forget about the booking
  nvm then

repeat: |
  sorry what
  could you repeat
  say again
  I didn't understand that
  sorry, again?
  can you say that once more
  what was it you asked

ask_why: |
  why do you need my name
  what's it needed for
  why are you asking that
  why do you need my email address
  what's the budget question for
  why does that matter to you

ask_human: |
  let me speak to a real agent
  human please
  I want a person
  I need to talk to an actual human
  get me an agent
  can a person help me

ask_bot: |
  is this a robot
  are you an actual person
  am i talking to ai
  are you a chatbot
  is a human typing this

ask_help: |
  what can u do
  how do you work
  I need some help
  what are you able to help with
  how does this thing work

wait: |
  hang on
  let me ask my husband
  give me a moment to think
  maybe I will
  not yet please
  I'll think about it
  one min
  gimme a sec
  I need to ask my partner
  not sure yet, let me think
  hold on please
  maybe, I'll see

out_of_scope: |
  who won the world cup
  what's the square root of 81
  write me a haiku
  fdsjkl
  how do I change a tyre
  what's the tallest building
  tell me something funny
  zxcv bnm
  who's the king of Spain

no_consent: |
  no, don't book it
  yes but cheaper
  not yet
  is it booked?
  maybe
  ok but wait
  yes if it has a pool
  I guess I could book it tomorrow
  don't
  book it? no
  sounds good, is it refundable
  I'd book it if it were cheaper
  yeah right, as if
  I almost want to book it
  sure, but not that one
  ok so what happens next
  did I book it
  great, another useless option
  fine, forget it
  ok bye
  I want to book something else
  book a different one
  good question
  that's good to know
  I see
  interesting
  right, and the price?
  yes I was wondering about the pool
  I was going to book it
  my wife wants to book it, I don't
  okay hmm
  it's nice, a bit expensive
  looks great, too pricey
  ok what
  should I book it
  let me confirm with my wife
  I need to confirm my days off
  can I book it by phone
  dont bok it
  nto ok
  unbook it
  👎
  ...
  ?
  нет
  ok ok ok stop
  I'll take a look
  I'll take my time
  take it off
  go away
  do it again
  that's a good one lol
  sure is expensive
  yes, too expensive
  good grief
  ok thanks, I'll look elsewhere
  perfectly awful
  no don't
  sure, when pigs fly
  yes, as long as it's refundable
  ok, but is breakfast included
  I'd take it for less
  is that a yes?
  don't go ahead with it
  I think I'll pass
  book it next week maybe
  has it been booked
  good, and the other one?
  ok now show me Paris
  I can't confirm that
  great, more questions
  I want to confirm the price first
  I would have booked it
  yes to Rome, no to the dates
  let's not
  fine, cancel
  it's okay I guess
  I'm good, thanks
  did you just book it
  looks good so far
  book nothing
  I refuse to book it
  ok I'll ask my wife
  take it back
  I'll book it myself elsewhere
  do it cheaper
  yeah I doubt it
