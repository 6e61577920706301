# Model-written messages under the stances they take. [Words](subject) marks a value.

budget fixed, dates fixed: |
  I cannot adjust the dates or budget
  I'd like to adjust the departure city to [Caprica](origin) but I cannot adjust the dates or budget.
  dates and budget are fixed
  neither the dates nor the budget can change
  both my dates and my budget are firm
  the dates are fixed and so is the budget
  dates can't move, budget neither
  I can't change the dates. Same goes for the budget
  cant change dates cant change budget
  no flexibility on dates or price
  I told you the dates and the budget are non-negotiable
  dates/budget are locked
  I won't change my dates, nor my budget
  please keep the dates and budget the same
  can you try another city without changing... no. dates & budget fixed
  I can't spend more and I can't go another week
  Changing the dates or the budget is not an option
  stop asking me to change my dates or budget
  my budget is fixed, the dates too
  Sorry, but neither the budget nor the dates are up for change
  no can do on either the dates or the money
  I've got zero room to move on price or timing
  dates: fixed. budget: fixed.
  Like I said, same dates, same budget
  I need to keep both the dates and the price as is
  my dates and my budget have to stay where they are
  the budget is maxed and the dates are locked
  i dont want to adjust my dates or increase my budget
  Can't do other dates and can't pay more
  we're firm on both budget and dates
  I am unable to modify the travel dates or raise the budget
  Dates and money are both tight, no changes
  No, I won't increase the budget or adjust the dates
  There's no give in the schedule or the budget
  try another city, but leave my dates and budget alone
  I can't change when I go or how much I spend
  budget, dates, all fixed
  No. Dates and budget stay.
  I'm afraid both the dates and the budget are set
  I have no flexibility with either my dates or my budget
  we can't be flexible about money or dates
  The budget can't be increased and the dates can't be moved
  please don't suggest other dates or a bigger budget
  not changing my dates, not raising my budget
  my time and money are both limited, so no
  dates n budget cant change
  Neither my dates nor my budget are adjustable
  Adjusting the dates or the budget won't be possible
  I need to stick to my dates and budget
  Both budget and dates are non negotiable, try another place
  I'm stuck on both the price and the dates
  nope, those dates and that budget are all I can do
  I really can't change either the dates or the budget, sorry
  Our dates and budget aren't flexible
  no to both, dates are set and money is maxed out
  I'm not willing to move the dates or pay more
  The schedule and the price are both fixed for us
  can't adjust dates/budget
  I already told you I cannot alter my budget or my dates
  there's no room to change the budget or the dates
  We have a fixed budget and fixed dates
  I'd like to keep my dates and budget
  budget and timing are locked in, sorry
  I can't spend more, and I can't travel at another time
  Let's not touch the dates or the budget
  the dates won't move and neither will the budget
  Look, I can't change my dates and I can't change my budget. What else is there?
  no. same dates same budget. different city is whatever
  My budget and my travel dates are both set in stone
  There isn't any flexibility in the dates or in the budget
  I'm afraid I can neither move the dates nor pay more
  Can we try [Madrid](destination)? I can't adjust the dates or the budget
  unfortunately the dates as well as the budget are fixed
  I have strict dates and a strict budget
  can't budge on price or dates
  Neither the price nor the schedule is negotiable
  we have to keep to these dates and this budget
  I don't want to change the dates or spend more money
  Sorry, I can't be flexible about the budget or the dates
  the dates and price can't be altered
  No changes to dates or budget please
  I cannot move my dates and my budget is maxed out
  we are locked in on dates and on budget
  I'm not going to change the dates, and I'm not going to raise the budget
  Dates and budget are not up for negotiation
  i have no wiggle room with dates or money
  My dates are set and so is my budget
  I'd go elsewhere, but the dates and the budget have to stay the same

dates fixed: |
  The dates cannot be changed. How about going to [Theed](destination) with [2 adults](party), leaving from [Kakariko Village](origin), on a budget of [$2400](budget)?
  dates are set in stone
  those are the only days I have off
  it has to be [August 13](dates)
  no the dates are fixed
  no dates are fixed sorry
  teh dates are fixd
  dates cant be chnaged
  my dates aren't flexible
  I'm not flexible on dates
  the dates for [Rome](destination) are fixed
  I have to be back by [the 20th](dates)
  I can only go [that week](dates)
  we can't leave any earlier
  I want [Rome](destination) from [Boston](origin) my dates are fixed
  can you find something else since my dates are fixed?
  dates are fixed, anything else?
  dates are fixed what about [Paris](destination)
  I can change anything except the dates
  everything is flexible but the dates
  I wish I could change the dates
  I don't want to move the dates
  [May 3 to May 9](dates), and that can't change
  [10 days](dates) is all I've got
  other dates won't work
  I already booked those days off
  my boss won't give me a different week
  [August 13](dates) or nothing
  I'm stuck with these dates
  the dates stay as they are
  don't touch the dates
  I must leave on [Friday](dates)
  there's no way I can move the dates
  no other dates work for me
  we need those exact dates
  rescheduling is impossible
  I'd rather not change the dates
  unfortunately my schedule is very rigid
  budget is [$2000](budget) and dates are fixed
  I can't change the dates, [Rome](destination) please
  It's for a wedding so the date can't move
  I have very little flexibility with the dates
  I can't do any other dates
  it's those dates or I'm not going
  my vacation days are already approved
  we have to travel that exact week
  I get that week off and that's it
  The kids are only out of school then
  no, I need those dates
  date change is not possible
  these dates are the only ones that work
  I'm locked into [June 3 to June 10](dates)
  moving the trip isn't an option
  We can't go at any other time
  my dates are final
  I really do need to travel on [the 13th](dates)
  the dates are not up for debate
  cant shift the days im afraid
  Unfortunately the timing can't be altered
  only [August 13](dates) works for me
  I have a conference so it must be those days
  sorry, work dictates the dates
  the dates have to stay
  i cant go earlier or later
  I've no flexibility date-wise
  it needs to be [that weekend](dates), no exceptions
  The dates are a hard constraint
  DATES CANNOT CHANGE
  dates r set
  I said the dates can't be changed!!
  why do you keep asking, the dates are fixed
  My dates aren't going to change
  I'm only able to travel between [the 3rd and the 9th](dates)
  the departure date is unmovable
  I cannot be flexible with my dates
  different dates are a no go
  we're not changing the dates
  [August 13](dates) is the only day I can leave
  no changing the dates
  Those dates are the only time I can get away
  we're tied to the school holidays
  I'm afraid I can't be flexible on when we travel
  I've put in for those days at work and can't swap
  It must be that week
  No, I have to go on those dates
  The dates aren't something I can change
  it is not possible for me to change the dates
  my dates are nonnegotiable
  I don't have the option of going another time
  The trip has to start on [May 3](dates)
  we can only get away [June 1 to 8](dates)
  no other time works
  Sadly I'm restricted to those days
  dates can't budge
  the dates must not change
  I'd love to move the dates but I can't
  my dates are fixed but I'm flexible otherwise
  I cant change my days off
  The date is very important, it cannot be different
  has to be those dates
  I won't be able to travel at a different time
  there's no changing my schedule
  sorry but the dates are a must
  I am bound to these dates
  thats the only week i can do
  my leave can't be moved
  changing dates is impossible for us
  I need it to be exactly [August 13](dates)
  The dates are not open to change
  No, keep the dates
  we've no leeway at all with the dates
  it's my sister's wedding, I can't go any other weekend
  I don't have any other days available
  the dates are definite
  I can't be flexible with the dates
  These are the only dates I'm available
  no sorry, my holiday dates are fixed by my employer
  I must travel on these dates
  we can't reschedule
  My dates are not changeable
  the dates need to remain the same
  I can only do [May 3 to May 10](dates)
  I only have that one week
  it has to be that weekend, it's our anniversary
  i can't go on different days
  changing the dates won't work for me
  My time off is set
  The dates are what they are
  no other week is possible
  we are not able to leave on another day
  I'm stuck with [the 13th](dates)
  the dates r fixed lol
  I don't have any flexibility in my schedule
  I'd prefer not to change the dates
  I need to be there on [June 5](dates) no matter what
  Dates are firm. What about [Lisbon](destination)?
  Can't, I've got work every other week
  my travel window can't be moved
  I'm sorry, but I cannot move my vacation
  I want to go to [Rome](destination) [Aug 13](dates)-20 (dates are fixed), [2 adults](party), [$4000](budget)
  The dates are fixed, since that's when my kids are off school
  nope cant do different dates
  I have to travel from [June 3](dates) to [June 10](dates), that's my only time off
  Sorry the dates really cannot be modified
  those days are the only ones I could get off work
  No flexibility with the dates unfortunately
  I'm not able to move my dates around
  we need to stick with [August 13](dates)
  It's for a graduation so it needs to be that exact weekend
  my dates aren't negotiable
  I can't leave before [the 13th](dates) or come back after [the 20th](dates)
  I am only free on those dates
  Moving the dates is out of the question
  as I said before the dates can not be changed
  the dates are absolutely fixed
  no, it has to be in [July](dates)
  we have no choice on the dates
  I need to go on the dates I gave you
  can't make any other week
  the timing is non-negotiable
  i CANT change teh dates
  My dates cannot change
  we can only travel on the dates I mentioned
  I've booked that week off already
  The dates are fixed unfortunately, it's a work thing
  there is no way for me to go on other dates
  I need to leave on [August 13](dates), no other day
  I'm not flexible about when I go
  The travel dates are mandatory
  I can't shift my schedule
  We must go that week
  no, the dates have to be these
  I don't have any other time off
  it's impossible to change the dates
  I really need to keep those dates
  I can't postpone
  That's the only weekend we can do
  the dates are locked in with [my boss](party)
  dates not flexible
  I'm unable to travel any other time
  different dates aren't possible

budget fixed: |
  [$2400](budget) is my absolute max
  not a penny more
  can't go any higher
  that's all I've got
  no wiggle room on price
  my budget for those dates is fixed
  I can't afford more than [2000](budget)
  budgte is firm
  I only have [$1500](budget)
  [2000](budget) is my limit
  I'm on a strict budget
  to [Rome](destination) for [$2000](budget) and not a cent over
  I can't increase my budget
  I will not pay more
  we can't go over [3k](budget)
  that's as high as I can go
  the budget can't go up
  I don't have any more money
  spending more is out of the question
  I need to stay within budget
  my budget is [2400](budget), that's final
  [$900](budget) is the most I can spend
  no I cannot raise it, I'm maxed out
  it must be under [$2000](budget)
  cannot exceed [2500](budget)
  I'm not willing to stretch the budget
  hard cap of [3000](budget)
  no room in the budget
  the price is not negotiable for me
  I can't spend a dollar more
  [2400](budget) is all the money I have
  my budget is capped at [2400](budget)
  there is no more money
  I really can't stretch it financially
  I'm not paying more than that
  that's the top of my budget
  I can't go above [$2400](budget)
  [2k](budget) is my hard limit
  raising the budget isn't possible
  no more money, sorry
  I've hit my ceiling
  I don't want to spend any more
  budget's tight, can't go up
  I cant aford any more
  Nope, [1800](budget) is as much as I can do
  I have [3000](budget) and that's it
  the budget is what it is
  my budget won't allow more
  I don't have the funds to go higher
  we absolutely cannot exceed our budget
  [$2400](budget), firm
  it can't cost more than [2400](budget)
  I'm at my limit
  my budget is my budget
  no extra cash available
  [2400](budget) tops, and I mean it
  a higher budget is not an option
  we must not go over budget
  my max is [2000](budget) and I can't go past it
  I'm not made of money, I can't add anything
  don't go over my budget
  budget has no flexibility
  I can not go any hihger
  I can't put any more money toward this
  [2400](budget) is the max
  My budget can't go any higher than that
  I absolutely cannot spend more than [$2000](budget)
  that's my whole budget, there's nothing extra
  I'm not able to raise my budget
  [1500](budget) is really all we can manage
  no, the budget is final
  I don't have a cent more
  there's no way I can pay more
  my budget is limited to [2000](budget)
  I won't go a dollar over
  increasing the budget is not going to happen
  we're already at the upper end of what we can afford
  cant go over that
  It has to stay under [3000](budget)
  I've only got [800](budget) to spend
  price is non-negotiable
  no I can't up the budget
  my funds are limited
  more than [2400](budget) is impossible
  I don't want to increase the budget
  I cannot afford anything more expensive
  [2400](budget) and no more
  the budget is a hard stop
  nothing above [2000](budget), seriously
  I simply can't go beyond my budget
  that's the maximum I'm willing to pay
  No more than that, I'm broke
  my budget doesn't stretch that far
  I can't exceed my budget
  that is the most I can afford
  my budget is strictly [2000](budget)
  [3000](budget) is the absolute most
  I haven't got any more to spend
  no, I can't pay that much more
  I am not going to increase my budget
  we have a firm budget of [$2500](budget)
  the budget cant be stretched
  I can't go past [2k](budget)
  That's all the money I've got
  I won't spend more than [1800](budget)
  there's no extra money
  my budget has zero wiggle room
  I can only afford [900](budget)
  Sorry, [2400](budget) is my ceiling
  I need to keep it under [2000](budget), no exceptions
  going higher isn't possible
  i realy cant incrase the buget
  I'm on a fixed income so that's the limit
  not one dollar more
  [$2400](budget) is all I can spend
  I can't raise my budget any further
  No, I'm not spending more than [3k](budget)
  The budget is a hard 2000
  that's already more than I should spend, can't go higher
  budget can not be increased
  I can't really go over [2500](budget)
  no more than [$2400](budget), and that's firm
  I don't have more than that
  we're capped at [$3000](budget)
  my budget isn't going up
  I have to stay within [$1500](budget)
  1800 is my max
  I couldn't possibly pay more
  there's just no more in the budget
  No, I can't stretch that far
  I'm not flexible on the money
  I can't afford any more
  my budget is not flexible
  [$2000](budget) is the limit
  I have a hard limit of [$3000](budget)
  I won't go over budget
  we really can't pay any more than we said
  No, that's the most I'll pay
  The budget must not be exceeded
  I'm not increasing the budget
  it's [2400](budget) or less, period
  I don't have any extra money for this
  can't do more than [1500](budget)
  That's my maximum
  my budget's set
  I'm already at the max

budget flexible, dates fixed: |
  the dates are fixed but we can stretch the budget
  dates fixed budget flexible
  cant change dates can change budget
  the dates are fixed but the budget isn't
  I can change the budget but not the dates
  budget is flexible, dates are not
  I can't move the dates, the budget I can
  I can pay more but I can't leave later
  flexible on price, firm on dates
  I can't change the dates and the budget is flexible
  dates no, budget yes, that can move
  I'd rather pay more than change the dates
  can't touch the dates but money is flexible
  while the dates are firm, I have some room on price
  I can spend a bit more as long as the dates stay the same
  only the budget can change, not the dates
  the dates have to stay but I could pay a bit extra
  I'm flexible on budget but not on dates
  can't shift the days, can do more money though
  dates are non-negotiable, price is
  I can raise the budget, but the dates are locked
  I can't change the dates, but I could increase the budget
  dates are firm, budget less so
  I'm okay paying more, the dates just can't move
  the budget is negotiable, the dates aren't
  I could pay a little more but I can't move the dates
  Budget's flexible. Dates are not.
  the dates are a must, but I can go higher on price
  I can go higher on the budget but the dates need to stay
  no flexibility on dates, some on price

budget flexible: |
  budget isn't fixed
  we can go a bit higher
  I don't mind paying more
  there's some wiggle room in the budget
  I could stretch to [3000](budget)
  actually I can increase the budget
  the budget is not set in stone
  I never said the budget was fixed
  money is no object
  a little over is fine
  [2000](budget) is just a ballpark
  ok I can go up to [3000](budget)
  I suppose we could spend a little more
  the budget has some give
  I'm not that strict about the price
  budget's negotiable
  turns out I can afford more
  I'm willing to up the budget
  we have room to go higher
  I could add another [500](budget) if needed
  I guess I can spend a bit more
  the budget could be increased
  I have some flexibility on price
  [2000](budget) isn't a hard limit
  we can bump the budget a little
  paying extra is fine
  my budget isn't that tight
  I can increase my budget
  we could go over a little
  there's a bit of room in the budget
  actually the budget isn't that strict
  I'm open to spending more
  alright, I can stretch the budget to [3500](budget)
  my budget is somewhat flexible
  I can pay a bit more after all
  we can raise the budget if we have to
  the budget isn't a hard limit
  I could afford a little more

dates flexible: |
  actually the dates can move after all
  my dates are flexible
  we could leave a few days later
  it doesn't have to be [August 13](dates)
  I'm not tied to those dates
  other dates are fine
  no fixed dates
  happy to shift the dates
  the dates are no longer fixed
  we can move the dates if needed
  dates r flexable
  I don't mind changing the dates
  [May 3](dates) give or take
  the dates don't matter
  I can travel other days too
  the dates aren't set in stone
  we're easy on dates
  I can push it back a week
  my schedule opened up, any dates work now
  I'm ok with different dates
  dates are not a problem, we can move them
  I'm fairly flexible date wise
  we can shift by a day or two
  I'm not fixed on the dates
  the dates can be changed
  I could go a week later
  dates are adjustable
  I thought the dates were fixed but they're not
  I have some leeway with my schedule
  I'm flexible with my dates
  we could also go the following week
  my dates can be moved
  I don't have to go on those dates
  a different week would be fine
  turns out I can change my dates
  my dates aren't fixed anymore
  I'm open to other dates
  I can change the dates after all
  we're not tied to that week
  my schedule is flexible

that fixed: |
  I can't change that
  no, that's fixed
  neither can change
  those are non negotiable
  no I can't change either
  I'm not flexible
  it cannot be moved
  both are fixed
  nothing can be changed
  I won't budge
  no, can't do that, it's fixed
  that's not something I can change
  I can't change any of that
  sorry, no flexibility there
  not negotiable
  they have to stay the same
  that isn't going to change
  those can't move
  I'm afraid not, they're set
  nope, no wiggle room
  I don't want to change anything
  absolutely cannot be changed
  I'm not able to change that
  no, those are set
  it's not flexible
  sorry, that can't be adjusted
  I can't do anything about that, it's fixed
  no changes possible
  that's non-negotiable
  unfortunately neither is flexible
  I cant change them
  that cannot be changed
  no, it's set in stone
  I can't adjust either of those
  there's no flexibility
  I'm afraid that's fixed
  they can't be moved
  No, I can't change those
  sorry, it's all fixed
  neither is possible to change
  I'm not changing anything
  No, that can't change
  I can't change it
  they're fixed
  there's no room for change

that flexible: |
  I'm flexible
  that can change
  sure, I can adjust that

destination fixed: |
  it has to be [Paris](destination)
  [Rome](destination) or nothing
  the destination is fixed
  I don't want to go anywhere else
  I only want to go to [Lisbon](destination)
  the destination can't change
  I'm set on [Tokyo](destination)
  no other city will do
  it's [Rome](destination) or nowhere
  I don't want a different destination
  I'm not going anywhere but [Paris](destination)
  I have to go to [Chicago](destination), nowhere else
  the destination is not negotiable
  It has to be [Tokyo](destination)
  I won't consider another destination
  the destination has to be [Lisbon](destination)

dates fixed, destination flexible: |
  the dates are fixed but I'm open to other destinations
  I can change the city, not the dates

none: |
  under [$2000](budget)
  leaving on [May 3](dates)
  are the dates fixed?
  can I change the dates?
  is the budget flexible
  can we move the dates
  [3 adults](party) for no more than [$2400](budget)
  I want to change the dates
  what if the dates can't change?
  no
  yes
  I can't find my email
  that's all I need
  I need to leave on [May 3](dates)
  [2000](budget) max
  I can't wait
  too expensive
  I can spend [3000](budget)
  I'm all set
  I can't go to [Rome](destination)
  can you keep the same dates?
  I don't like that hotel
  No budget.
  All I have left in this life is my burgeoning bank account. So no budget, just get me something I'll like.
  I have to go now
  I have to ask my wife
  you can't charge me for that
  the dates are fixed?
  change the budget to [3000](budget)
  I work for a law firm
  that's all I have for now
  I don't know the dates yet
  thanks, you fixed it
  I can leave on [Friday](dates)
  don't book it
  I can't afford that
  let me know if the price can change
  we can go over the details later
  I'd like to stay in the city
  I'd like to leave [June 3](dates) and spend about [2000](budget)
  my budget is [2400](budget)
  is there any flexibility on price?
  do the dates have to be fixed
  how much more would I have to pay?
  no, that's too expensive
  I don't have dates yet
  please change the dates to [June 5](dates)
  I can't decide between [Rome](destination) and [Paris](destination)
  we only have [2 kids](party)
  it's only me
  I'm not sure about the dates
  what's the most I can get for [2000](budget)
  I can't see the price
  I don't want a long flight
  [7 days](dates) would be nice
  I have [a week](dates) off
  I can pay by card
  not [Paris](destination)
  we moved to [Denver](origin) last year
  I need a place to stay
  the price looks good
  those dates work
  I can do those dates
  keep looking
  let's keep going
  no more questions
  I can't believe the price
  I'm travelling with my family
  up to [3000](budget)
  could you raise the budget to [3000](budget)
  those dates don't work for me
  I can't make [the 13th](dates)
  I must say that looks nice
  that is all I have to ask
  the other city sounds good
  I won't need parking
  I do not have a budget
  [2 adults](party) from [Boston](origin) to [Rome](destination) on [May 3](dates) for [5 nights](dates), [3000](budget)
  what dates are available?
  how flexible is the price
  I'd like to change my budget
  no that's too late
  the dates look fine
  I can't remember the dates
  my budget is around [2500](budget)
  I haven't decided on dates
  is [2400](budget) the final price
  we want to go [next week](dates)
  that's over my budget
  I have to think about it
  I can go on [the 5th](dates)
  let's do the same for [3 people](party)
  I don't need a car
  I can change my mind later right?
  when do I have to pay
  we are moving house in [May](dates)
  sorry, I gave you the wrong dates
  keep me posted
  no I don't like the city
  I need [7 nights](dates)
  that date is taken, try [the 9th](dates)
  the price is right
  I will pay cash
  I have a limit of [2000](budget)
  I want to spend [a week](dates) there
  I'd like to go to [Rome](destination) in [June](dates) for under [3000](budget)
  can the dates be changed later?
  no, show me something else
  what's the price for those dates
  I don't know my budget
  the dates are [May 3 to 9](dates)
  I can't find a good date
  that's more than I wanted to spend
  we have [2 kids](party)
  I need to check my schedule
  those dates are perfect
  my budget is [5000](budget)
  I want to leave earlier
  could we try a different week?
  I don't like that price
  I'll stay for [5 days](dates)
  I can come back on [Sunday](dates)
  it's not for me, it's for my parents
  make it cheaper
  no pool needed
  I have to talk to my boss about the dates
  sorry I meant [June](dates) not [July](dates)
  [Boston](origin) to [Lisbon](destination), [May 3](dates) to [May 10](dates), [2 adults](party), 4000
  what other dates do you have?
  I can't do [May 3](dates), how about [May 10](dates)
  Is my budget too low?
  no, not those dates
  I'd like to spend less
  let me check if I can change the dates
  my budget is [2400](budget) for the whole trip
  I only want a hotel with a [pool](amenities)
  we can't wait to go
  My flight number was 2400
  that price is over my limit
  do I have to change the dates?
  ok change the dates then
  I haven't got the dates yet
  anywhere [warm](destination), any time in [March](dates)
  from [Denver](origin) to [Rome](destination) on [the 5th](dates) for [a week](dates), 3500
  what's the cheapest for those dates
  I don't like those dates
  can I pay more for [business class](cabin)?
  My budget is [$3000](budget)
  we'd like to go in [May](dates)
  I can't decide on the dates
  no, a different city
  is there a limit on bags
  I need a hotel for [3 days](dates)
  the price seems fair
  I'd like to leave a bit later

budget fixed, dates flexible: |
  we can go another week but can't spend more
  dates can change, budget can't
  I'm flexible with everything except the budget, the dates can move
  budget is strict, dates not so much
  I'd sooner move the dates than raise the budget
  I can move the dates, just not the budget
  any week is possible but [2000](budget) is my hard limit
  my dates are open, my budget is not
  budget's fixed, dates aren't
  the budget can't change but the dates can
  I'm flexible about when, not about price
  we can travel later, but there's no more money
  I'm happy to change the dates, but not to spend more
  the dates I can move, the budget I can't
  dates are flexible, the budget is not
  I can travel any other week, but I can't spend more

origin fixed: |
  I can only fly from [Boston](origin)
  I can't change my departure city

rating fixed: |
  I won't go below [4 stars](rating)
  [5 stars](rating) is a must

amenities fixed: |
  [a pool](amenities) is non-negotiable
