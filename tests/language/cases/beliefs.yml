# Model-written messages under the beliefs they show.

disappointed: |
  All I have left in this life is my burgeoning bank account. So no budget, just get me something I'll like.
  my last trip was a letdown, money is no object
  these are so disappointing
  honestly those hotels look grim
  I'm pretty bummed about that
  Life's been miserable lately. Boston to Rome, May 3 for a week, 2 adults, no budget.
  from Denver to Paris on June 2, 5 nights, one adult. My last vacation was awful so spare no expense
  i feel terrible, just send me anywhere, price doesnt matter
  ugh nothing good here
  I was hoping for something way nicer
  that's a real shame
  my girlfriend broke up with me and I need to get away
  I'm so tired of everything
  the previous agency ruined our honeymoon
  wow, that's it? sad
  nothing ever goes right for me
  I'm not pleased with these choices
  you've been no help whatsoever
  I have never been so let down
  work has been soul crushing. need a break, any budget
  I'm disappointed. No budget limit.
  Very disappointed with my last holiday. I want to go from Chicago to Tokyo on April 4 for 7 nights with 2 adults, unlimited budget
  Those options are just sad
  Everything in my life has fallen apart
  I'm unhappy
  last year's hotel was really bad, I don't care what it costs this time
  i hated the last place
  this is not what I expected at all
  feeling blue
  Meh. Expected more.
  hmm, those are a bit rubbish aren't they
  I'm crushed, I really wanted that one
  had the most wretched month
  these don't excite me in the slightest
  My husband passed away in spring and the house is so quiet
  you people always mess this up
  I thought this would be easier, it's been painful
  I regret even asking
  Our anniversary trip got wrecked by a lousy hotel. Miami to Aruba, Feb 2, no cap on spending
  such poor choices
  oh dear, that's not good news
  I got fired today. Any price, just get me out
  everything's been so bleak
  the service last time was appalling
  I'm sick and tired of cheap motels
  well that's just depressing
  2 adults, Lisbon, whatever it costs, I've been so unhappy
  yuck
  is this all? pathetic selection
  I've got money and nothing else to live for
  im rly upset
  not thrilled with these
  what a disappointment you are
  none of this makes me feel any better
  the cruise we did was a total bust
  that's really not what I hoped for
  I've been miserable for months, any price is fine
  gosh, these are dismal
  My last two vacations were both terrible
  I'm let down, honestly
  I feel so empty these days
  this is getting really annoying
  Seattle to Rome, July 1, 2 adults. Last trip was so disappointing, no budget this time
  what a sad selection
  I lost my mum and need to get away
  nothing you show me is any good
  I'm unimpressed

satisfied: |
  oh that's just perfect
  I'm loving the second one
  you're amazing, thanks
  what a fantastic offer
  so happy right now
  great find!
  that looks superb
  couldn't ask for more
  Wonderful! Book it for 2 adults on May 3
  this made my week
  very pleased
  that's really nice
  yesss that's the one, gorgeous
  I'm stoked
  beautiful, just beautiful
  wow you're good
  best news all day
  I adore that hotel
  this has been a pleasure
  that price is unbelievable, love it
  marvellous
  we're thrilled to bits
  exactly the sort of thing I hoped for
  you rock
  this is wonderful
  I really love that one
  you've been fantastic
  oh wow, great price
  that's just what we needed
  I'm so pleased
  brilliant stuff
  that looks stunning
  happy days
  very nice, I like it a lot
  great job finding that
  I'm over the moon

flexible: |
  I can move the dates around
  we're open on timing
  a bit more money is no problem
  I'm happy to go another week
  budget can go up if needed
  not fixed at all
  Rome in June for 2, dates are flexible
  we could be persuaded to spend more
  whenever suits, I can rearrange things
  I can be flexible about the destination
  I could do the week after as well
  price wise there's room
  we're not locked in
  I can always add a few hundred
  any week in June would suit
  shift it however you like
  happy to compromise
  the dates are just a starting point
  I'm relaxed about the budget
  I can rearrange work
  I can work with other dates
  our budget has room
  we're flexible about where
  I don't mind going later
  could spend more for the right hotel
  the dates can shift
  I'm open to other ideas
  a week earlier is also possible
  nothing's fixed yet
  I can adjust
  either month would work for us
  we can be loose on timing

inflexible: |
  I cannot adjust the dates or budget
  The dates cannot be changed. How about going to Theed with 2 adults?
  my budget won't stretch
  those days only
  no I won't pay a dime more
  I'd like to adjust the departure city to Caprica but I cannot adjust the dates or budget.
  can't move it
  we absolutely have to go that week
  3000 is the ceiling
  my time off is locked
  I have exactly 2000 and no more
  we can only travel on those days
  no, the dates stay
  I won't go above that
  my employer set the dates
  it's got to be Friday
  absolutely no changes to the dates
  that's the limit of what I can do
  there's no more where that came from
  I really can't do another week
  my dates can't change
  I won't raise the budget
  it must be that week
  that's my limit
  no flexibility at all
  I can only go then
  we can't afford more than that
  the dates are locked
  I'm not going to move it
  Rome or nothing
  those days or not at all
  I need exactly that date

neutral: |
  No budget.
  no budget, anywhere warm
  I have no budget limit
  money is not a problem
  I want something I'll like
  I'm looking for a trip to Gotham City leaving from Kakariko Village on Saturday, August 13, 2016. 3 adults for no more than $2400
  no kids, no pets
  nope
  I don't need a pool
  I need a break, somewhere sunny
  my last name is Payne
  Is the hotel bad?
  I won the lottery so no budget
  just me, alone
  we want to relax
  leaving Monday
  cheapest please
  what's the worst case price
  I'd like to escape the cold
  no not Rome
  ok
  no limit
  I have a big bank account
  cancel it
  I left my job early today so let's book now
  I don't have a preference
  not that one, the other
  sorry for the typo
  I want to get away from Boston
  only 1 adult
  my aunt is joining us
  I'm a nurse on night shifts
  we're celebrating my graduation
  I need to get out of town
  the Dead Sea
  I don't want to spend the day on a plane
  no cap on spending
  any price is okay with no limit
  somewhere quiet with no kids
  we left Chicago last year
  is the hotel terrible or ok?
  I missed your last message
  I lost my reference number
  I've not been to Asia
  my wife hates flying so keep it short
  sorry, wrong window
  it's a business trip
  I want a killer view
  get me something decent
  I have a big budget
  the cheap one
  we've got a baby
  I'm not from here
  where is that
  my card expired
  2 rooms not 1
  I just sold my company, no budget
  I'm off in August
  long story
  that was my son typing
  no budget limit
  from Dallas please
  is there a gym
  we are 2
  I'd like to see Rome
  not sure yet
  my son is 7
  leaving on a Friday
  any other hotels
  what does it cost
  I've never flown before
  no, the other one
