# What the policy chooses, given the slots that Reason sets. Run with `rasa test`.
# A story runs no action, so it states the slots that Reason and the moves would have set.
version: "3.1"

stories:
  - story: a greeting is returned and the flow begins
    steps:
      - user: hello there
        intent: greet
      - slot_was_set: [act: greet]
      - action: action_greet
      - action: action_ask_destination

  - story: the questions come in the order that the transcripts teach
    steps:
      - user: I would like to book a vacation
        intent: book_trip
      - slot_was_set: [act: request]
      - action: action_ask_destination
      - user: "[Lisbon](place)"
        intent: inform
      - slot_was_set: [act: inform, destination: Lisbon]
      - action: action_ask_start_date
      - user: "[June 3](date)"
        intent: inform
      - slot_was_set: [act: inform, start_date: "2027-06-03"]
      - action: action_ask_origin
      - intent: inform
      - slot_was_set: [act: inform, origin: Denver]
      - action: action_ask_end_date
      - intent: inform
      - slot_was_set: [act: inform, end_date: "2027-06-10"]
      - action: action_ask_adults
      - intent: inform
      - slot_was_set: [act: inform, adults: 2]
      - action: action_ask_budget

  - story: details given at once are not asked for
    steps:
      - user: I need a trip from [Denver](origin) to [Rome](destination)
        intent: book_trip
      - slot_was_set: [act: request, origin: Denver, destination: Rome]
      - action: action_ask_start_date

  - story: a length of stay does for a return date
    steps:
      - intent: book_trip
      - slot_was_set:
          [act: request, origin: Denver, destination: Rome, start_date: "2027-06-03", nights: 5, budget: 4000]
      - action: action_ask_adults

  - story: a window of dates needs a length
    steps:
      - intent: book_trip
      - slot_was_set:
          [act: request, origin: Denver, destination: Rome, start_date: "2027-06-01",
           end_date: "2027-06-30", adults: 2, budget: 4000, open_length: nights]
      - action: action_ask_nights

  - story: an impossible value is asked for before anything else
    steps:
      - intent: inform
      - slot_was_set: [act: inform, reopened: [adults]]
      - action: action_ask_adults

  - story: rating and amenities are asked before the first offer
    steps:
      - intent: book_trip
      - slot_was_set:
          [act: request, origin: Denver, destination: Rome, start_date: "2027-06-03", nights: 5,
           adults: 2, budget: 4000, rating: 4, search: found]
      - action: action_ask_amenities
      - user: it doesn't matter to me
        intent: dont_care
      - slot_was_set: [act: inform, waived: [amenities], search: found]
      - action: action_offer

  - story: questions that a rule skips are not asked
    steps:
      - intent: book_trip
      - slot_was_set:
          [act: request, origin: Denver, destination: Rome, start_date: "2027-06-03", nights: 5,
           adults: 2, waived: [budget], skipped: [rating, amenities], search: found]
      - action: action_offer

  - story: with no match the nearest trip is proposed at once
    steps:
      - intent: book_trip
      - slot_was_set:
          [act: request, origin: Denver, destination: Tokyo, start_date: "2027-06-03", nights: 5,
           adults: 2, budget: 900, search: near]
      - action: action_propose
      - slot_was_set: [stage: proposed]
      - user: no thanks
        intent: deny
      - slot_was_set: [act: ask_alternative, stage: gathering, search: near]
      - action: action_propose

  - story: when no allowed change helps it says so and does not press
    steps:
      - intent: inform
      - slot_was_set:
          [act: inform, origin: Denver, destination: Tokyo, start_date: "2027-06-03", nights: 5,
           adults: 2, budget: 90, search: none]
      - action: action_no_match
      - slot_was_set: [stage: stuck]
      - intent: deny
      - slot_was_set: [act: rest]
      - action: action_rest

  - story: an offer is picked, read back, booked and signed
    steps:
      - intent: book_trip
      - slot_was_set:
          [act: request, origin: Denver, destination: Rome, start_date: "2027-06-03", nights: 5,
           adults: 2, budget: 4000, waived: [rating, amenities], search: found]
      - action: action_offer
      - slot_was_set: [stage: offered]
      - user: the second one
        intent: select
      - slot_was_set: [act: select, chosen: {item: T0001}]
      - action: action_confirm
      - slot_was_set: [stage: confirming]
      - user: yes please
        intent: affirm
      - slot_was_set: [act: agree]
      - action: action_close
      - slot_was_set: [stage: closed]
      - action: action_ask_name
      - intent: inform
      - slot_was_set: [act: inform, name: Ana]
      - action: action_ask_email
      - intent: inform
      - slot_was_set: [act: inform, phone: "+15555550100"]
      - action: action_finish

  - story: a yes that Reason did not find clear books nothing
    steps:
      - intent: affirm
      - slot_was_set:
          [act: affirm, origin: Denver, destination: Rome, start_date: "2027-06-03", nights: 5,
           adults: 2, budget: 4000, stage: confirming, chosen: {item: T0001}]
      - action: action_confirm

  - story: a no to the read-back asks what to change
    steps:
      - intent: deny
      - slot_was_set:
          [act: deny, origin: Denver, destination: Rome, start_date: "2027-06-03", nights: 5,
           adults: 2, budget: 4000, stage: offered]
      - action: action_prompt_change

  - story: a question about the offers is answered and the choice put again
    steps:
      - user: what class is the flight in?
        intent: ask_question
      - slot_was_set:
          [act: ask_question, origin: Denver, destination: Rome, start_date: "2027-06-03",
           nights: 5, adults: 2, budget: 4000, stage: offered]
      - action: action_answer
      - action: action_prompt_choice

  - story: why is explained and the same question put again
    steps:
      - user: why do you want to know that?
        intent: ask_why
      - slot_was_set: [act: ask_why, asked: [budget]]
      - action: action_explain
      - action: action_ask_budget

  - story: it says that it is a bot
    steps:
      - user: am I chatting with a robot?
        intent: ask_bot
      - slot_was_set: [act: ask_bot, asked: [origin]]
      - action: action_disclose
      - action: action_ask_origin

  - story: a message that was not understood
    steps:
      - intent: out_of_scope
      - slot_was_set: [act: unclear, asked: [adults]]
      - action: action_clarify
      - action: action_ask_adults

  - story: asking for a person leaves a note and takes a contact
    steps:
      - user: let me speak to a human being
        intent: ask_human
      - slot_was_set: [act: ask_human]
      - action: action_hand_off
      - slot_was_set: [stage: closed]
      - action: action_ask_name

  - story: cancelling a booking needs a yes
    steps:
      - intent: cancel
      - slot_was_set: [act: cancel, stage: cancelling]
      - action: action_confirm_cancel
      - intent: affirm
      - slot_was_set: [act: agree]
      - action: action_cancel
      - slot_was_set: [stage: done]
      - action: action_anything_else

  - story: starting over begins the flow again
    steps:
      - intent: book_trip
      - slot_was_set: [act: request, destination: Rome]
      - action: action_ask_start_date
      - user: let's begin again from the start
        intent: start_over
      - slot_was_set: [act: start_over, destination: null]
      - action: action_start_over
      - action: action_ask_destination

  - story: thanks and goodbye after a booking
    steps:
      - user: thank you so much
        intent: thank
      - slot_was_set: [act: thank, stage: done]
      - action: action_acknowledge
      - action: action_anything_else
      - intent: deny
      - slot_was_set: [act: deny]
      - action: action_goodbye

  - story: a customer who needs a moment is not asked again
    steps:
      - user: hold on a second
        intent: wait
      - slot_was_set: [act: wait, asked: [budget]]
      - action: action_wait

  - story: a Rasa rule wins over the flow
    steps:
      - user: will we need a visa?
        intent: ask_visa
      - slot_was_set: [act: other]
      - action: utter_visa

  - story: when Reason sets nothing the assistant apologises
    steps:
      - intent: inform
      - action: utter_apology
