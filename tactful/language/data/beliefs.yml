# Model-written examples of the built-in beliefs, one a line.

neutral: |
  No budget.
  there's no limit
  money is no object
  price doesn't matter
  unlimited budget
  I don't have a budget
  no budget, just find me something nice
  cost is not an issue
  whatever it costs
  spare no expense
  I have plenty of money
  just get me something good
  find me something I'd enjoy
  I want the best you have
  something luxurious please
  yes
  yes please
  yeah
  ok
  sure
  that's right
  correct
  fine
  that works
  sounds good
  that's fine
  ok that will do
  yes, that works for me
  alright, go ahead
  looks good
  good
  great
  that is ok with me
  That suits me
  Yes, that is all correct
  that would be great
  I'd like that
  no
  nope
  no thanks
  not really
  no, that's wrong
  not that one
  none of those
  neither
  don't book it
  not now
  not yet
  no, I don't need that
  No, that's all for now
  I don't want to book at the moment
  nothing else
  that's all I need
  that is all I have to ask
  that'll be everything, thanks
  thanks
  thank you
  ok thanks
  thanks a lot
  Thank you very much
  thanks for your help
  great, thanks
  I appreciate it
  No, thank you for your time
  thanks, bye
  goodbye
  have a nice day
  hello
  hi there
  good morning
  how are you?
  2 adults
  just me
  me and my wife
  only one ticket
  two adults and a child
  no kids
  there are only two of us
  I'm traveling alone
  3
  Boston
  Maria Lopez
  sam@example.com
  555-0134
  from Boston to Rome
  to Lisbon
  I'm leaving from Denver
  I live in Seattle
  not Paris
  somewhere warm
  anywhere
  next Friday
  leaving on May 3
  August 13 to August 20
  sometime in June
  I need to leave on the 5th
  I want to come back on Sunday
  I'll be returning on the 14th
  my dates are March 2 to 9
  I have a week off in July
  5 nights
  about ten days
  only for 2 nights
  the same dates
  on the same day as the hotel
  I need to arrive by 10:30
  it should leave after 3pm
  I want to get there before noon
  under $2000
  my budget is 3000
  no more than $2400
  up to 1500
  2000 max
  around 800 dollars
  I can spend 2500
  we have 4000 to spend
  less than 200 a night
  something cheap
  in the moderate price range
  an expensive one
  at least 4 stars
  it should have free parking
  I need wifi
  with a pool
  I don't need parking
  it doesn't need to include internet
  economy please
  I prefer a window seat
  I'd like a refundable ticket
  I want to book a trip
  I'd like to plan a vacation
  I need a holiday
  I'd love to go to Italy
  we want a great beach holiday
  I'm looking for a nice hotel
  Can you help me find a flight?
  I need a place to stay in the north of town
  I'm looking for a trip to Tokyo from Seattle on June 4 for 2 adults
  we're planning our honeymoon
  I'm going to a conference in Dallas
  I'm visiting my sister
  it's for my mother's birthday
  I also need a taxi
  I need a train on Tuesday
  find me a restaurant in the centre
  I'm hoping to find something fun to do
  book it
  I'll take it
  let's go with the second
  please reserve it for 4 people
  the second one
  the 4-star one
  I like the first one
  I prefer the cheaper one
  how much is it?
  what's the hotel like?
  does it have a pool?
  is it any good?
  what do the reviews say
  can I get the phone number and address?
  what's the reference number
  is it refundable?
  are the dates flexible?
  is the price fixed?
  can I change the dates later?
  what if my plans change?
  are pets allowed
  which airport does it leave from
  sounds good, how much is it?
  ok, what time does it arrive?
  Great, can I have the address?
  anything else?
  show me other options
  do you have something cheaper
  can you find a different hotel
  is there a later one?
  try another airline
  how about Madrid instead?
  what about the 12th
  try one night instead
  can I change the dates?
  I want to change my budget
  change it to Friday
  actually make it 4
  sorry, I meant Tuesday
  no, I need it for 3 people
  my mistake, wrong date
  I'm sorry, I forgot to mention the kids
  increase the budget to 3000
  move it to the 20th
  doesn't matter
  no preference
  I don't care
  I don't know
  not sure
  skip
  you choose
  I don't care about the area
  I can't remember
  I can't decide
  I can't find my booking number
  I forgot my password
  I want to return an item
  I'd like to check the status of my refund
  my order hasn't arrived yet
  it's the wrong size
  I need to report a lost card
  I need my bike fixed
  I have a problem with my account
  cancel my booking
  never mind
  start over
  hold on
  let me think
  I'll ask my wife
  I have to check first
  I have to go now
  maybe
  hmm
  I see
  got it
  what?
  say that again
  I don't understand
  why do you need that?
  are you a bot?
  I want to talk to a person
  what can you do?
  help
  tell me a joke
  asdf
  that's a bit expensive
  it's over my budget
  that date doesn't work
  that's too early
  I can do Friday
  we can leave on the 3rd
  I can pay by card
  no problem
  no worries
  as I said
  to be honest
  because of work
  if possible
  please
  well
  actually
  I'm sorry
  unfortunately not
  one more thing
  that's it
  it is for work
  we are a family of four
  my last trip was to Spain
  I stayed there last year
  I've never been there
  I'm a gold member
  which courses should I take next term?
  I'd like to donate five dollars
  would you take 40 for it?
  the dates
  the budget
  the price
  I have time off in May
  I get paid on Friday
  I only need the price
  I just want some information
  the hotel can be anywhere
  I don't have any bags
  I have no other questions
  I am departing from the old mill
  pick me up at Joe's Diner
  it's called the Lost Lantern
  I'm looking for a place named Broken Oak
  we're leaving from Death Valley
  my surname is Grimes
  I'll be the only guest
  I'm only staying two nights
  I only need one room
  it will only be me
  I'll arrive Tuesday and stay three days
  I'd rather have 6 nights
  I'd like to see my options
  keep in mind we are 3
  Sunday at 14:15 for 5 ppl
  I can do a moderate one
  my brother lives there
  I work in a hospital
  I'm a teacher
  he said he would call later
  she is my daughter
  they went there in 2019
  the game starts at eight
  people say the food is different there
  my dog is coming with us
  it rained this morning
  I've been thinking about it for a while
  I saw it on your website
  a friend told me about you
  I just moved to a new apartment
  this is my first time doing this
  I was on the phone
  I haven't travelled in years
  I retire next month
  I got a new job
  we need to get away for a bit
  I want to escape the winter
  I need a change of scenery
  I want some peace and quiet
  I have a lot in my bank account
  I came into some money
  I inherited a bit so there's no cap
  what's the lowest price
  what's the worst that can happen if I cancel
  is it a bad area?
  are there any negative reviews
  is it noisy
  who won the match
  what is the capital of Peru
  the sky is blue
  I like turtles
  lol
  that guy is on TV again
  it depends on the weather
  that's what it says here
  you said there were three
  I thought it was on Tuesday
  I did that yesterday
  it's been a week
  I forgot
  I lost the email
  I didn't get the code
  I haven't decided
  my phone is about to die
  I'm at work right now
  sorry, I was away
  excuse my spelling
  this is for my late shift colleagues
  last time we went to Greece
  my last booking was in March
  last year we stayed near the beach
  my life is in Boston now
  I'm single
  I'm going by myself
  nothing fancy
  nothing special
  nothing too far away
  no, nothing like that
  never been
  I don't drive
  I don't eat meat
  I don't want a long flight
  we don't like cold places
  I'd like to avoid crowds
  that sounds great
  that's perfect, yes
  Perfect.
  sounds perfect
  That will be great, thanks
  thank you, that's all I needed today
  great, that covers everything
  thanks, I'm all set
  that's great, have a good day
  thank you so much, goodbye
  you have been helpful, bye
  Yes, that is exactly right
  nice
  cool
  excellent, and the address?
  no cap
  there's no ceiling on the price
  no spending limit
  no maximum
  the sky's the limit
  I don't care what it costs
  any budget
  any price
  those dates don't work for me
  that week is no good
  I can't make that day
  I can't do the 13th
  I'm busy on Friday
  the dates are wrong
  that's not my budget
  those are not the dates I gave
  that price is too high
  I can't afford that one
  those dates work
  the dates are fine
  the price is ok
  that fits my budget
  that's within my budget
  I can do those dates
  that week suits me
  I don't know my dates yet
  I haven't set a budget
  I'm not sure about the price
  I need other dates
  I want different dates
  let's change the dates
  raise the budget
  I want to move it to June
  I need to know the price
  I have a budget of 2000
  my limit is around 900
  I have 10 days
  we have two weeks in August
  I need a place to stay
  I'd like to stay in the city
  I need a room for the week
  I have to find a hotel
  I have to ask
  it has to have a pool
  I must have missed it
  I can handle it
  I can manage, thanks
  I can wait
  I can call back
  I can send it now
  whatever you suggest
  whatever the case
  find some more
  keep looking
  any other options
  I can't see it
  I can't log in
  it's not loading
  I can't believe it
  I don't need more
  no more questions
  I won't need that
  I'm not going to book today
  I'll stay a week
  we'll go in May
  I'd like the same hotel
  that's all
  that is all I wanted to know
  I already have a flight
  I've already told you my name
  my plans might change
  I don't know what I'd do without you
  I need more time to decide
  the remaining amount
  my plans keep changing
  we'll go with whatever is available
  I have to speak to my manager about it
  I need to discuss the dates with my family
  I must check the budget with my wife
  I'll ask work about time off

flexible: |
  my dates are flexible
  I can stretch the budget
  we could go a bit higher
  I'm open to anything
  any day works
  I don't mind changing it
  I'm flexible
  we're pretty flexible on timing
  very flexable
  the budget isn't fixed
  nothing is set in stone
  there's some wiggle room
  I have a bit of leeway on price
  we can move things around
  happy to shift by a few days
  I could leave earlier or later
  a day or two either way is fine
  give or take a week
  I can pay more if I have to
  I'd be willing to spend extra for something good
  we can work around it
  my schedule is wide open
  I can take time off whenever I like
  I'm retired so any time suits me
  I work for myself, so I can go whenever
  I'm not tied to those dates
  I'm not married to that idea
  it doesn't have to be that exact day
  it needn't be Rome
  that was only a rough figure
  it's just a ballpark
  those dates were only a suggestion
  that number is more of a guideline
  I can find a few hundred more
  I could dip into my savings
  a little over is ok
  going slightly above budget wouldn't kill me
  we can afford a bit more
  I can live with a different week
  another weekend would do just as well
  other days would work too
  I'm easy about where we go
  open to other places
  I'm open to suggestions
  we're not fussy about the timing
  I can adapt
  I can compromise on that
  I can make other dates work
  that's negotiable
  actually the dates can move after all
  on second thought I can spend more
  my boss says I can take a different week
  turns out we have more money than I thought
  I got a bonus so there's more to play with
  feel free to play with the dates
  move it if you need to
  adjust whatever you need
  go over if necessary
  I'm in no rush, later is fine
  we can always postpone
  it can be rescheduled
  I'm happy with whichever dates are cheapest
  I could be talked into paying more
  not a hard limit
  there's room in the budget
  we have some slack in the calendar
  shorter or longer is fine by me
  I could do without the pool
  fewer stars would be ok too
  I can go either way
  I'll fit in with whatever you have
  I'm not bothered if it changes
  i can b flexible w the price
  dates r not that strict
  we're free all summer
  I'm available any time
  I'm willing to consider alternatives
  I wouldn't mind paying a little extra
  no problem shifting it
  we can bend a little
  my plans are loose
  the timing is up in the air so anything goes
  I can juggle my shifts
  I can top it up if needed
  I would consider a different city
  we could push it to 3000 at a stretch
  if that's not possible another day is fine
  I have no constraints
  It's not the end of the world if it costs more
  I want Lisbon in May for two, but I'm flexible on the dates
  2 adults from Denver, around $3000 though we can go higher
  I'm happy to go a different weekend
  glad to try another month
  we can go whenever
  the exact day isn't important
  I can get other days off
  I could scrape together a bit more
  money can be found for the right one
  we'd splurge for something special
  I can swap my days off
  there's a cushion if we need it
  I'm not wedded to it
  timing's up to you
  sooner or later, either is fine
  I can extend it if that helps
  we could round it up a bit
  I'm not strict about it
  that's just a starting point
  do whatever you like with the dates
  we aren't locked into anything
  my calendar just cleared
  the meeting got cancelled so I'm free other weeks
  work can spare me another time
  I can pick my own days off
  I have plenty of leave to use
  the dates are easy
  dates aren't an issue
  timing is no problem for us
  I'm relaxed about when
  we're easygoing on price
  there's more money if needed
  I can add another 500
  ok, I can go as high as 3500
  I've got a bit extra put aside
  a higher price is acceptable
  I'd pay a premium for the right one
  the budget has some stretch
  the budget is soft
  the dates are tentative
  it's only a preference
  that's a nice-to-have
  we could go elsewhere too
  other cities are an option
  I'm not set on it
  any week is possible
  every weekend is an option
  all dates are possible for us

inflexible: |
  the dates are fixed
  I can't change the budget
  I can't go any higher
  it has to be that day
  not a penny more
  that's not negotiable
  I cannot adjust the dates or the price
  dates are set in stone
  those are the only days I have off
  that's all I've got
  no wiggle room on price
  neither can change
  I'm not flexible
  we have zero flexibility
  my budget is firm
  $2400 is my absolute max
  that's my final number
  I won't budge
  I'm not moving on that
  it's that week or nothing
  Rome or nowhere
  take it or leave it
  my leave is already approved for that week
  I've already booked the time off
  work won't give me any other days
  my boss will never let me switch weeks
  the kids have school the rest of the time
  the wedding is on that day so I have to be there
  the conference won't move for me
  I must be back by Monday
  I have to be at work the next morning
  no other dates will do
  any other week is impossible
  I'm not available at any other time
  I'm only free that weekend
  that's the only window we have
  we're locked in to those days
  I'm stuck with these dates
  my hands are tied
  it's out of my hands
  I don't have a choice about the timing
  I simply don't have more money
  there's nothing more in the bank
  I'm maxed out
  I'm already at the top of my range
  that's as high as I can go
  I can't afford a cent over that
  every dollar is accounted for
  that's everything I've saved
  more money is out of the question
  spending more isn't an option
  I refuse to pay more
  going over is a dealbreaker
  I'm on a strict budget
  the company won't reimburse more than that
  my wife would kill me if I spent more
  I'm not made of money, that's the limit
  I'm tapped out
  we can't stretch any further
  stop asking me to change it
  I told you, it can't be moved
  leave the dates alone
  don't touch the budget
  keep everything exactly as it is
  it must stay the same
  I insist on those days
  I need exactly those dates
  no exceptions
  no compromises on that
  I won't settle for less
  only that will do
  I'm not willing to go anywhere else
  my mind is made up
  this is not up for discussion
  rescheduling won't be possible
  later is no good for us
  earlier doesn't work, later doesn't either
  can't do any other time
  cant chnage it
  budget is what it is
  I'd rather not go than pay more
  it's a hard limit
  the deadline is immovable
  we've committed to that weekend
  I can't get away any other time
  I have no more to give
  I draw the line at 2000
  a pool is an absolute must
  I'd like another city but the dates and budget can't change
  Boston to Miami, June 3 to 9, and those dates are firm
  2 adults, 1500 dollars and I really can't go over
  3000 is the upper bound, period
  that's the cap
  end of story, no changes
  that week, full stop
  I can't get out of work any other week
  the tickets for the show are already bought for that day
  school holidays are the only time we can go
  we're bound by the school calendar
  I haven't got any more
  there isn't any more money
  my wallet says no more
  I'm broke beyond that
  I can't come up with more than that
  anything above that is impossible
  higher is not going to happen
  it's then or never
  no other time is possible
  my vacation was approved for those days only
  I need to stay under that no matter what
  it's crucial that we go on that day
  that part stays
  that's a must
  I have no way of shifting it
  that's all the time I get
  work decides when I can go
  my employer picked the dates
  the schedule isn't up to me
  I have no say over the timing
  the dates depend on my exams
  it's got to be that day
  I need that particular week
  we really need to go on those days
  that's when my holiday is, I can't pick
  I was given that week and no other
  that's the one week we're all free
  the kids are back in school after that
  I start a new job right after
  the ceremony is on the 12th so it has to be then
  the event is that weekend
  I can't miss that date
  the timing is critical
  the dates are essential
  the dates matter most, keep them
  the dates were agreed with everyone already
  I've arranged cover for exactly those days
  my budget is my budget
  the price has to stay under that
  that's the very top of my range
  that's my whole budget
  2000 is the ceiling
  the budget won't allow it
  my finances don't allow more
  money's too tight to go up
  I've scraped together all I can
  that's every cent I own
  I'm already stretching as it is
  it would break the bank to pay more
  the budget was set by my company
  my budget ends there
  I'm done going up
  that amount is final
  I have 1500 and that's it
  1200 tops and I mean it
  it mustn't cost more than that
  I'll walk away if it's more
  I can't justify a higher price
  it's that city or I stay home
  I only want that one place
  nowhere else interests me
  anything under 4 stars is unacceptable
  we can't do without it
  that's a requirement, not a wish
  changing it is a no
  that one I can't give on
  it needs to be the days I told you
  I gave you my dates and they stand
  I already told you my budget and that's what I have
  I have nothing beyond that
  the pot is empty after that
  no other days off for me
  I'm working all the other weeks
  we need it within the budget I gave
  the budget simply isn't there
  I have no other availability

satisfied: |
  that's perfect
  I love it
  Wonderful, just what I wanted
  this looks amazing
  you've been a great help
  I'm very happy with that
  wow, that's a great deal
  fantastic!
  excellent, couldn't be better
  That's exactly what I was looking for
  brilliant, thank you so much
  awesome!!
  I'm so excited
  can't wait!
  what a bargain
  that hotel looks gorgeous
  you're the best
  you made my day
  I'm delighted
  I'm thrilled with this
  really pleased with how easy that was
  great service
  that was quick, I'm impressed
  this is better than I expected
  my wife is going to love this
  the kids will be over the moon
  ooh nice
  sounds lovely
  that sounds wonderful
  that's ideal
  spot on
  nailed it
  not bad at all!
  no complaints, it's great
  I couldn't be happier
  I'm not disappointed at all
  much better, I like that
  now we're talking
  yay
  love love love it
  perfect, book it!
  Amazing, I'll take the second one
  that's a really good price
  I'm satisfied
  happy with that
  super helpful, thanks
  you've been wonderful
  I really appreciate all your help, this is great
  I'll definitely use you again
  I'll recommend you to my friends
  our last trip with you was fantastic
  we had a wonderful time last year
  what a relief, that solves it
  glad that worked out
  that ticks all the boxes
  dream come true
  I really like the first one
  this is so good
  luv it
  thats awsome
  good job
  five stars for you
  I'm really looking forward to it
  That's great news
  lovely, that suits us beautifully
  sweet, that's a steal
  oh that's beautiful
  I'm in a great mood today
  we just got engaged and we're so happy
  Terrific, that's everything I hoped for
  The Rome one looks incredible, how much is it?
  this is brilliant, make it 3 adults
  life saver, thank you
  I couldn't ask for anything better
  can't beat that
  that's more than I hoped for
  I'm chuffed
  this is a treat
  what a find
  I'm so glad I asked
  you've outdone yourself
  I adore it
  that's the best news
  superb
  I'm stoked about this
  that's gorgeous
  just what I needed
  that's precisely what we wanted

disappointed: |
  I'm tired of places that never live up to the photos
  tired of settling for second best
  yuck
  ugh, gross
  those are awful
  that's disappointing
  my last one was a letdown
  I feel miserable
  this is useless
  I'm really disappointed
  so dissapointed
  what a shame
  that's too bad
  oh no
  ugh
  well that sucks
  bummer
  damn, I was hoping for more
  I expected better than this
  is that really the best you can do?
  these are all terrible
  none of these are any good
  I hate all of them
  that place looks like a dump
  pretty underwhelming
  not impressed
  meh, nothing exciting there
  these options are depressing
  I'm not happy
  I'm not satisfied with this at all
  this isn't good enough
  that's not what I was hoping for
  I had my heart set on it
  I was really looking forward to that
  I'm gutted
  that's heartbreaking
  how frustrating
  I'm fed up
  I'm sick of this
  you're not helping at all
  you never listen
  this is ridiculous
  what a waste of my time
  terrible service
  worst experience ever
  you've let me down
  I feel let down
  thanks for nothing
  great, another dead end
  seriously, still nothing?
  then I'll take my business somewhere else
  forget it, I'll use another company
  I give up, nothing ever works
  my last vacation was a disaster
  the last hotel was horrible
  our previous trip was ruined
  we had a dreadful time last year
  last time you put us in a filthy room
  I regret booking with you
  I've been burned before by bad hotels
  the last holiday didn't live up to the hype
  my order arrived broken and I'm upset
  I've been waiting for weeks and I'm annoyed
  I'm so sad
  I've been feeling really down lately
  I'm depressed
  I've had the worst year of my life
  it's been a rough few months
  awful week
  everything is going wrong for me
  life has been unkind to me
  my life is empty
  nothing makes me happy anymore
  I have nobody left
  I've lost everything that mattered
  money is the only thing I still have
  I'm rich and lonely
  what good is a fortune when you're this unhappy
  there's nothing in my life except work
  my wife left me
  I just got dumped
  going through a painful divorce
  I lost my job and feel awful
  my dog died and I can't stop crying
  I'm heartbroken
  I'm exhausted and burnt out
  I hate my life
  I can't take it anymore
  I feel hopeless
  nobody cares about me
  I'm in a bad place right now
  I don't enjoy anything these days
  I'm tired of being let down
  sigh
  why does this always happen to me
  just my luck
  I'm having a horrible day
  feeling low, need cheering up
  that price is outrageous
  what a rip-off
  this is a joke
  pathetic
  honestly I thought you'd have something nicer
  I don't like any of these, they're so bland
  that's a pity
  that's upsetting to hear
  im so done with this
  not great, to be honest
  it wasn't a good experience
  I didn't enjoy it at all
  these hotels are rubbish
  that's lame
  the trip last summer was a flop, no spending limit this time
  I'm unhappy with those, price doesn't matter
  I've had a terrible month. Get me from Boston to Rome, whatever it costs
  2 adults, June 5, and please not another awful place like last time
  so fed up with everything, just find me a beach, no budget
  Those are dreadful. Anything else?
  work is crushing me
  my job is draining the life out of me
  feeling pretty low and gloomy
  I'm stressed out of my mind
  I'm at rock bottom
  I've been so lonely since she passed
  this year has been nothing but bad news
  I'm down in the dumps
  everything feels pointless
  my business went under and I'm devastated
  the holiday we had was a nightmare
  the resort was nothing like the photos
  that trip left a bad taste
  I was badly let down last time
  aw man
  that stinks
  that's unfortunate
  oh, that's a blow
  I'm a bit disappointed
  kind of a letdown tbh
  how sad
  I'm losing patience
  you're wasting my time
  I'm very dissatisfied
  that is unacceptable
  I can't believe there's nothing
  these are worse than the last ones
  not what I had in mind, sadly
  I wasn't happy with it
  they all look so shabby
  my father passed away recently
  we lost the baby
  I was fired last week
  they laid me off
  my boyfriend walked out on me
  we split up and I'm a wreck
  I'm grieving
  I have no reason to get up in the morning
  there's nothing to live for
  my fortune is all that's left of my life
  I have cash and no one to share it with
  our holiday was spoiled by a lousy room
  the last place was crappy
  that trip was a big disappointment
  ew, gross
  meh
  expected more
  I've got the blues
  horrid
  those are poor options
  I need to forget this horrible year
  the one before was mediocre at best
  I lost my brother this year
  since mom died I can't cope
  nothing here is any good
  that falls short of what I hoped
  you haven't shown me anything decent
