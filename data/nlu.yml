# Model-written examples for the travel assistant. The built-in examples of the dialog acts are
# added at training, so only travel wordings belong here. Entities need no annotation.
version: "3.1"

nlu:
- intent: book_trip
  examples: |
    - I want to book a trip
    - I'd like to plan a vacation
    - book a trip
    - I need a holiday
    - Can you help me find a getaway?
    - hi, I'm looking for a trip
    - help me plan a holiday please
    - we want to go on vacation
    - I need a flight and a hotel
    - looking for a package deal
    - I want to travel
    - get me out of here, I need a break
    - i wanna go somewhere
    - Hello! I'd like to book a family vacation
    - I need to book a hotel
    - find me a flight
    - can I book a trip with you?
    - I'd like to book another trip
    - planning our honeymoon
    - need a weekend away
    - vacation
    - trip please
    - I want to go to Paris
    - I'd like to book a trip to Rome
    - Find me a trip from Boston to Lisbon
    - I'm looking for a trip to Tokyo leaving from Seattle on June 4. 2 adults for no more than $5000
    - hi there, i'm in denver and want to go on a beach holiday
    - book a trip to cancun for 2 adults and 2 kids in july
    - We need a week in Barcelona in May, budget 3000
    - nyc to london next friday, 5 nights, just me
    - Can you get me to Miami from Chicago on the 12th?
    - I need a hotel in Amsterdam for three nights
    - looking 4 a cheap trip somewhere warm
    - My wife and I want to visit Athens this fall
    - Good morning, I have a business trip to Dallas coming up
    - I have two weeks off in August and want to get away
    - do you have any trips to Hawaii?
    - I'm thinking about taking the kids to Orlando for spring break
    - take me to vegas
    - I want to fly out of Atlanta to somewhere in Europe
    - Book me a luxury vacation, money is no object
    - My last trip was a disaster. Find me a better one
    - I want a trip to Dublin from Toronto, March 3 to 10, and the dates are fixed
    - i want to bok a vacaton
    - Please search for round-trip flights for me
    - I'm after a place to stay in Sydney
    - Could you arrange a 4 star stay in Madrid for four people?
    - hey, we're hoping to go to Bali or Phuket around Christmas

- intent: inform
  examples: |
    - from Denver
    - to Lisbon
    - leaving from San Francisco
    - I'm in Seattle
    - we live in Houston
    - out of JFK
    - Rome or Paris
    - Tokyo please
    - Reykjavik
    - new york
    - Cancun
    - somewhere warm
    - somewhere in Europe
    - not Paris
    - near the beach
    - from Boston to Miami
    - August 13 to August 20
    - sometime in May
    - leaving on the 3rd, back on the 10th
    - between June 1 and June 20
    - we return on Sunday
    - a week
    - 5 nights
    - ten days
    - a long weekend
    - 2 adults
    - two adults and one child
    - me, my husband and our three kids
    - no kids
    - I'm traveling alone
    - $2400 for the whole trip
    - 200 a night
    - 1000 per person
    - at least 4 stars
    - 5 star
    - 3 stars is fine
    - a pool and free wifi
    - breakfast
    - we need parking
    - it must have a spa
    - business class
    - economy is fine
    - what about Madrid?
    - how about going to Prague instead
    - try Lisbon
    - Can we leave from Chicago instead?
    - do you have anything in Rome?
    - is there anything with a pool?
    - change the destination to Athens
    - actually we're 3 adults
    - no, from Dallas
    - yes but for 7 nights
    - ok but with breakfast
    - no, I want to go to London
    - same dates but to Berlin
    - I'd like to change the departure city to Phoenix but I can't adjust the dates or budget
    - The dates cannot be changed. How about Vienna with 2 adults?
    - dates are set in stone
    - those are the only days I have off
    - $2400 is my absolute max
    - no wiggle room on price
    - the dates are fixed but we can stretch the budget
    - we could leave a few days later
    - it has to be Paris
    - No budget, just find me something nice
    - I'm miserable and I have money to burn, so no limit
    - my last holiday was a letdown, price is no object
    - I would like to leave next Tuesday
    - We'll be staying for four nights
    - yes, wifi and a gym please
    - the cheapest you have
    - as long as possible
    - I want to check in on the 9th and check out on the 12th

- intent: show_options
  examples: |
    - where can I go from Denver?
    - Where could we go for $2000?
    - what trips do you have
    - show me trips from Boston
    - what's available from Chicago in June?
    - just show me the hotels
    - what packages are there
    - where can i fly from atlanta
    - show me some destinations
    - any ideas where to go?
    - what deals do you have out of Seattle
    - suggest a destination
    - just show me the trips, skip the rest
    - what can I get for 1500

- intent: ask_alternative
  examples: |
    - a different hotel
    - any other hotels?
    - is there a cheaper trip
    - do you have other destinations?
    - somewhere else
    - what about another city
    - anything with more stars?
    - a nicer hotel please
    - is there a longer trip
    - anything shorter?
    - other flights?
    - any other packages for those dates
    - show me other hotels in Rome
    - something more luxurious
    - where else could we go
    - I don't like that hotel, is there another?
    - can you try a different destination
    - anything closer to the beach

- intent: select
  examples: |
    - the 4-star one
    - the five star hotel
    - I like the Rome one
    - the one in Lisbon
    - the one with the pool
    - the Paris trip sounds good
    - the business class one
    - the one near the beach
    - the longer trip
    - the 7 night one
    - Harbor View Inn looks nice
    - I prefer the Grand Palms Resort
    - the one leaving on the 12th
    - back to the Miami one
    - the hotel with the spa
    - the first hotel
    - the second trip please
    - the Cedar Lodge one

- intent: accept
  examples: |
    - book the trip
    - book the Rome one
    - I'll take the 4-star one
    - let's go with the Lisbon trip
    - book that hotel
    - Book the Harbor View Inn
    - we'll take the one with the pool
    - reserve the five star please
    - yes book this trip for us
    - let's do the Paris one
    - I want that package, book it
    - go ahead and book the flights and hotel
    - I'll go with the Grand Palms Resort
    - please book the cheapest one

- intent: ask_question
  examples: |
    - What is the hotel like?
    - does it have wifi?
    - is breakfast included
    - Does the second one have a pool?
    - is there parking at the hotel
    - how many stars is it
    - what class is the flight?
    - is it a direct flight
    - which airline is it
    - what's nearby?
    - how far is it from the beach
    - when does it leave
    - when do we get back?
    - how many nights is that
    - is that per person?
    - are flights included
    - do kids pay less?
    - are pets allowed
    - can I bring my dog?
    - do I need a visa
    - how much luggage can I take
    - what time is check-in
    - what's the weather like in Rome?
    - how much is the Lisbon one
    - tell me about the Cedar Lodge
    - which cities do you fly from?
    - which destinations do you have
    - is my trip booked?
    - what amenities does the first hotel have
    - does the Paris one have a gym
    - what's the guest rating
    - is travel insurance included?
    - Which one is closest to the old town?

- intent: dont_care
  examples: |
    - anywhere
    - anywhere is fine
    - wherever
    - anytime
    - whenever works
    - any dates
    - any rating is ok
    - I don't care about stars
    - no particular amenities
    - any hotel will do
    - I don't mind where
    - no destination in mind
    - the rating doesn't matter
    - nothing special needed
    - however long

- intent: complain
  examples: |
    - those hotels look awful
    - that trip is way too expensive
    - only 2 stars? that's terrible
    - my last trip was a letdown
    - no trips at all? how disappointing
    - the last hotel you booked was a dump
    - I told you the dates already
    - that's far too much for three nights
    - I really had my heart set on Rome
    - these trips are boring

- intent: change
  examples: |
    - can I change the destination?
    - I want to leave from a different airport
    - change the number of travelers
    - I need to change my travel dates
    - can I change the length of the stay
    - I got the return date wrong
    - I want to change the departure city
    - let me change the star rating
    - can I add another traveler
    - I'd like to move my trip

- intent: cancel
  examples: |
    - cancel my trip
    - I want to cancel the vacation
    - cancel the hotel and flights
    - we can't travel anymore, please cancel
    - forget the trip
    - the holiday is off

- intent: deny
  examples: |
    - I don't want that hotel
    - don't book the trip
    - none of those hotels
    - not that trip
    - no, I don't want to go there
    - do not book the Rome one

- intent: ask_why
  examples: |
    - why do you need my departure city?
    - why does it matter how many are traveling
    - why do you need the dates

- intent: wait
  examples: |
    - let me check my vacation days
    - I need to ask the kids about the hotel
    - don't book the trip just yet
