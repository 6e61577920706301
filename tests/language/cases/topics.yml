# Model-written questions under the travel assistant's facts.

hotel: |
  what can you tell me about the Birchwood Inn
  I'd like more information on that one
  what is the second hotel like
  which hotel do we get in Rome
  tell me about the hotel
  what's the Harbor View Inn like?
  more info on the second one
  what hotel is that
  can you describe the place
  tell me more about the Rome one
  what's the name of the hotel
  details please
  where do we stay in Lisbon?
  can you tell me more about the Willow Court Hotel
  what's that hotel like
  more details on the first
  which hotel would it be

cabin: |
  what class would we fly
  are the seats economy?
  is it economy or business
  what class are the seats
  what type of flight is that going to be?
  which cabin
  is the flight to Tokyo first class?
  are we in coach
  is that in business class?
  what cabin are we in
  what kind of flight is it

amenities: |
  what amenities are included
  does it have good facilities
  what amenities are there at the Grand Palms
  what facilities does the second one have
  what does it come with
  any amenities?
  which extras does the hotel have
  what are the perks at Cedar Lodge
  what facilities does it have
  what amenities come with the Lisbon one
  list the amenities

nearby: |
  what's close by
  what is around the first one
  where's it located
  what's around there
  what is close to the hotel
  anything to do nearby?
  where is the hotel located
  what's the neighbourhood like
  whats near the Blue Heron Suites
  any sights close to the Paris one
  what's in the area
  is there much to do around there
  what attractions are near the hotel in Rome

rating: |
  how many stars does the Paris one have
  what are the reviews like
  whats the rating
  how many stars
  what's its rating
  is it well reviewed
  what's the guest score for the Athens hotel
  is it a good hotel?
  what do guests say about it
  how many stars is the Marlowe House
  what's the star rating
  are the reviews good
  how is the Sunset Lodge rated

price: |
  how much does it all cost
  what's the damage
  what is the price for the last one
  is that the total for both of us
  how much
  what's the price
  how much is the Lisbon one
  what does the second one cost
  total cost?
  is that each or for everyone
  how much would that be for all of us
  whats the price of Harbor View Inn in Rome
  how expensive is it
  how much does the trip cost
  price?
  what would it cost
  how much for the Paris trip
  whats the total
  is the price per person?
  ok and how much is the third one

dates: |
  which dates is that
  when is the departure
  how long is the stay
  when do we leave
  what dates is that for
  how many days is it
  when's the return
  how long do we stay in Madrid
  what day does the Rome trip start
  when do i come back
  what are the travel dates
  when would I leave
  how many nights is the Rome one
  when do we return

included: |
  is the flight included?
  what does that price include
  what's included in the price
  does that include flights
  is the hotel included
  is tax included?
  is that return or one way
  what does the package cover
  are the flights included in that
  what's included
  does the price include taxes

child_prices: |
  what's the price for a child
  do kids go cheaper
  is it cheaper for children
  do kids get a discount
  how much do children pay
  is there a child rate
  do children cost less
  any discount for kids?

payment: |
  how does payment work
  do you take amex
  how can I pay
  do you accept visa cards
  when do I have to pay
  is a deposit required
  can I pay with paypal
  what payment methods do you take
  can I pay by credit card
  when is the payment due
  do I need a deposit

cancellation: |
  can I cancel if something comes up
  do I get my money back if I cancel
  can I get a refund
  what if I need to cancel
  is cancellation free
  whats your refund policy
  can I cancel the Rome trip afterwards
  what's the cancellation policy
  can I cancel for free
  is the booking refundable

destinations: |
  where do you have trips to
  list your destinations
  where do you fly to
  what destinations are available
  which cities can I go to
  what places do you offer
  what destinations do you offer
  which cities do you go to

origins: |
  which cities do you depart from
  where can I depart from
  which airports do you leave from
  what departure cities do you have
  what cities can I fly out of
  where do the trips leave from

none: |
  can we bring a stroller
  is there a safe in the room
  how much is a checked bag
  do they speak English there
  what's the hotel's email
  when does the pool open
  is the beach sandy
  are meals served on the plane
  can I pick my room
  is there a minimum age
  how long is the transfer
  do you do cruises
  what's the exchange rate
  is it noisy at night
  can I add a rental car
  how many people fit in a room
  are pets allowed?
  can I bring my dog
  do I need a visa for Japan
  how much luggage can I take
  what time is check-in
  what's the weather like in Rome?
  is it wheelchair accessible
  how much is parking
  is the flight direct
  which airline is it
  how long is the flight
  can I smoke in the room
  what's the hotel's phone number
  is the tap water safe
  what language do they speak there
  do I need vaccinations
  how big is the room
  can I rent a car
  how much is a taxi from the airport
  what currency do they use
  can I choose my seat
  do you have a loyalty program
  what are your opening hours
  is there a dress code
  does the room have a balcony
  is it booked?
  what's my reference number
  who owns this company
  how old is the hotel
  when is breakfast served
  can I get a late checkout
  do they serve vegan food
  what is the meaning of life
  how much does a beer cost in Prague
  is there a senior discount
  how many beds are there
  is Cancun safe
  how much should I tip
  what time does the flight land
  can I get an invoice
  where is my passport
  how many rooms does it have
  are dogs allowed at the hotel
  is there a luggage fee
  when is checkout
  do I need a passport
  is it hot there in July
  does the hotel have an elevator
  how much is travel insurance
  are there layovers
  can I get an extra bed
  what's the wifi password
  is the city dangerous
  do you sell train tickets
  how far is the airport
  what time zone is it
  is alcohol served
  can I earn miles
  how much is a spa treatment
  who do I call in an emergency
  are the rooms air conditioned
  can I upgrade my room
