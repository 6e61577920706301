# How the labels of SGD and MultiWOZ become this assistant's flow symbols (docs/flow.md).
# Rebuild data/learned/flow.json with: tactful fit-flow CORPORA --map learning/slot_map.yml
format: 1
task: book_trip

# Annotations list a turn's questions in no particular order. These words find each question in
# the text, so that "when do you leave, and when are you back?" is learned in the order spoken.
# The first phrase of a list that occurs gives the place, so the surest come first.
mentions:
  origin: [from, origin, departure city, departure location, departure airport, departing city,
           city of departure, out of, starting point, point of departure, place of departure]
  destination: [destination, going, go, headed, heading, flying to, fly to, traveling to,
                travelling to, travel to, where to, visit, visiting, arrival city, arriving, area,
                part of town, side of town, city, location, where]
  start_date: [check in, checking in, checkin, departure date, departure and return,
               depart and return, leaving and returning, when, date, dates, day, days, arrive,
               arrival, start, begin]
  end_date: [check out, checking out, checkout, out, return, returning, back, until, till, end,
             last day, leave, leaving]
  nights: [nights, days, how long, duration, length]
  adults: [people, persons, guests, adults, party, group, of you, how many]
  budget: [price, budget, cheap, expensive, moderate, moderately]
  rating: [star, stars, rating]
  amenities: [parking, internet, wifi, amenities]

corpora:
  sgd:
    files: [sgd/hotels.jsonl.gz, sgd/flights.jsonl.gz]
    domains: [hotels_1, hotels_2, hotels_3, hotels_4, flights_1, flights_2, flights_3, flights_4]
    slots:
      origin: [origin, origin_city, origin_airport]
      destination: [destination, destination_city, destination_airport, where_to, location]
      start_date: [departure_date, check_in_date]
      end_date: [return_date, check_out_date]
      nights: [number_of_days, stay_length]
      adults: [number_of_adults]
    # Labels are `act`, `domain.act` or `domain.act.slot`.
    # A customer's turn becomes the first act here that it has.
    user:
      request: [inform_intent]
      ask_alternative: [request_alts]
      ask_question: [request]
      inform: [inform]
      accept: [affirm_intent]
      affirm: [affirm]
      goodbye: [goodbye]
      deny: [negate, negate_intent]
      select: [select]
      thank: [thank_you]
    # An agent's turn becomes all the moves that it has, in this order. `ask` takes its slots.
    agent:
      no_match: [notify_failure]
      answer: [inform]
      offer: [offer]
      confirm: [confirm, offer_intent]
      close: [notify_success]
      ask: [request]
      anything_else: [req_more]
      goodbye: [goodbye]
  multiwoz:
    files: [multiwoz/val.json.zip, multiwoz/test.json.zip]
    domains: [hotel]
    # Acts of these domains belong to whichever domain was last spoken of.
    shared_domains: [booking, general]
    # Day, stay and people are left out. MultiWOZ's hotels cannot be searched by them, so its
    # agents ask only once a hotel is chosen, which would put the dates after the amenities.
    slots:
      destination: [area]
      budget: [price]
      rating: [stars]
      amenities: [parking, internet]
    user:
      ask_question: [request]
      inform: [inform]
      goodbye: [bye]
      thank: [thank]
      greet: [greet]
    agent:
      no_match: [nooffer, nobook]
      offer: [recommend, hotel.inform.name]
      answer: [hotel.inform.addr, hotel.inform.phone, hotel.inform.post]
      confirm: [booking.inform]
      close: [book]
      ask: [request, select]
      anything_else: [reqmore]
      goodbye: [bye]
