# Model-written examples of the moves that agents make in any trade: one masked sentence a line.

ask_detail: |
  What is your full name?
  May I have the order number?
  Which day suits you?
  When do you need it by?
  Where should we send it?
  Where are you based?
  How many do you need?
  How many people will be attending?
  And for how long?
  Do you have a budget in mind?
  How much were you hoping to spend?
  What size are you after?
  Is there a particular brand you are looking for?
  Do you have any preference as to colour?
  Could you tell me your postcode?
  Please give me the serial number.
  I will need your date of birth.
  What time works best?
  Will anyone be coming with you?
  Is it just for yourself?
  What kind of cover are you interested in?
  Can you tell me more about what you need?
  And your phone number?
  Which branch would you be collecting from?
  What seems to be the problem with it?
  Where would you like it installed, and when?
  Do you know when you would like to start?
  Are there any requirements I should know about?
  Let me know which dates you had in mind.
  who is the appointment for
  ok and where are you located
  What is the most you would like to pay?
  Do you have specific dates?
  How many adults and how many children?
  Is price a concern?
  Which city is that in?
  When are you free?
  What's your budget?
  Do you have a model in mind?
  Will you need it delivered?
  I just need the day, the time and the number of guests.
  Which part of town do you prefer?
  Name?
  How long will you need it for?
  Are you a member?
  What is the reason for the return?

ask_choice: |
  Would you prefer the small one or the large one?
  Morning or afternoon?
  Which of these would you like?
  Do you want a refund or a replacement?
  Which one do you prefer?
  Would you like standard, express or overnight delivery?
  Does either of those interest you?
  Shall it be [date] or [date]?
  Are you after something cheap or something top of the range?
  Which option shall I go with?
  You can choose between [proper_name] and [proper_name].
  Do any of these work for you?

ask_how_to_help: |
  How can I help you?
  How may I assist you today?
  What can I do for you?
  What brings you here today?
  What do you need help with?
  How can I be of service?

ask_anything_else: |
  Is there anything else I can help you with?
  Anything else?
  Will that be all for today?
  Can I do anything more for you?
  Do you need any further assistance?
  What else can I do for you?
  Do you have any other questions?
  Was that everything?
  Would you like more information?
  Is there something else you need today?
  Let me know if you need anything else.
  Have I answered all your questions?

ask_to_proceed: |
  Would you like me to order it?
  Shall I go ahead?
  Should I reserve one for you?
  Do you want me to set that up?
  Would you like to buy it?
  Can I sign you up?
  Does that work for you?
  How does that sound?
  Are you interested?
  Would you like to proceed with this one?
  I can put that through now if you like.
  Is that okay?
  Ready to book?
  What do you think?
  Shall I make the appointment?
  Would that suit you?
  Would you like me to book this for you?
  Shall I add it to your basket?
  Do you want to take it?
  Would you like to go with that?

suggest_change: |
  Would you like to try a different day?
  Would you consider another model?
  Could you go a little higher on price?
  Are you flexible on the time?
  Is there another branch you could get to?
  Shall I look for something else instead?
  Perhaps a different size would do?
  How about [date] instead?
  Would [place] work instead?
  Do you have a second choice?
  Can I check other brands for you?
  Are you able to come a day later?
  If you can wait until [date], I may have more options.
  You could try again with a shorter term.
  Would you like me to widen the search?
  Maybe another colour?
  Would you be open to a refurbished one?
  Would you like to upgrade to the premium plan for [money] more?
  Do you want to hear about similar ones nearby?
  Any other course that interests you?
  Can I suggest going a week earlier?
  Would a smaller one be acceptable?
  Is your budget flexible at all?
  Do you want me to look in another area?
  Could you collect from [place] instead?
  Is there any other day you could do?
  Should I try a different price range?
  I could check other suppliers if you like.
  What about a different time?
  Would you be willing to pay a bit more?
  Are there any other options you would like me to try?
  Would you be interested in [place]?

offer: |
  I have a [proper_name] laptop for [money].
  I can offer you a [number] month plan at [money].
  I found [number] flats that match.
  There is a nice one called [proper_name] in [place].
  How about the [proper_name]?
  I recommend [proper_name].
  I would suggest the [proper_name], which is very popular.
  We have an opening on [date] at [time].
  The best I can do is a [number] seat van from [date] to [date] for [money].
  Our cheapest option is the [proper_name] at [money].
  I also have a [number] week course in [place] starting on [date].
  You might like [proper_name], a family dentist rated [number].
  We have several available, from [money] to [money].
  There are [number] to choose from.
  Another option is the [proper_name] bundle with free delivery for [money].
  For [money] you can get the [proper_name] with a [number] year warranty.
  I've got two seats in the front row for [money].
  [proper_name] is available and fits your budget.
  Here is what I found: a [number] bedroom house in [place] for [money] a month.
  We do have one in [place] that meets your needs.
  I can get you [number] sessions with [name] for a total of [money].
  What about a table at [proper_name] at [time]?
  In that case I have the [proper_name], or the [proper_name] for [money].
  There's a deal on the [proper_name] this week.
  May I suggest the [proper_name]?
  How about [name]'s on the high street?
  What about the blue one for [money]?
  I think the [proper_name] would be perfect for you.
  [proper_name] is a good choice.
  The [proper_name] is a lovely little studio in the north of town.
  I have found a match: the [proper_name], [number] days, [money].
  We can do [date] to [date] at the [proper_name] for [money].
  I can book you in with [name] on [date] for [money].
  You could take the [number] month package at the [proper_name] for [money].
  There's a van leaving [place] at [time] that costs [money].
  I have [number] options for you.
  My top pick is the [proper_name], a [number] rated gym with a sauna.
  The closest match is a [number] night rental starting [date] for [money].
  The first is the [proper_name] at [money], and the second is the [proper_name] at [money].
  In [place], I have a workshop on [date] for [money].
  Would you like the [proper_name] for [money]?
  The [proper_name] has space from [date] to [date] at [money].
  Alternatively, there is a cheaper one at [money].
  the best rated one is [proper_name], available for [money]

inform: |
  It costs [money].
  The total comes to [money].
  That would be [money] with tax.
  It comes with a charger, a case and a spare battery.
  The price includes delivery and fitting.
  It has a rating of [number].
  The address is [address].
  Their phone number is [phone].
  It is close to the station and the library.
  They are located in [place].
  We open at [time] and close at [time].
  It starts on [date] and ends on [date].
  You would get it on [date].
  It takes about [number] minutes.
  The contract runs for [number] months.
  This one is the standard model.
  Both have air conditioning.
  The [proper_name] has a larger screen.
  Your balance is [money].
  Your parcel is in transit.
  Returns are accepted within [number] days.
  [money].
  [date] to [date].
  [number] days.
  It is made of oak.
  That is the cheapest one.
  The class is taught by [name].
  Members get free towels and a locker.
  The deposit is refundable.
  The fee is non-refundable.
  It is not an express service.
  This is a direct line.
  It arrives at [time].
  The return visit is on [date].
  The warranty covers parts and labour.
  It offers free parking, coffee and a lounge.
  There is a playground and a market nearby.
  They have a pool, but no sauna.
  The rating is [number] out of [number].
  That one is [money].
  The upgrade would bring the price to [money].
  It is the same price.
  The dates are [date] to [date].
  You would start on [date] and finish on [date].
  Your seats are in the stalls.
  All of them include insurance.
  The entrance fee is [money].
  The postcode is [address].
  You can reach them at [phone].
  It's called [proper_name].
  The [proper_name].
  It's a [number] year contract.
  Standard delivery.
  You are allowed [number] guests.
  Pets are not allowed.
  That price is for [number] people.
  It is [number] miles from the centre.
  The only difference is the size.
  This package includes installation and support.
  Customers speak very highly of it.
  Yes.
  Yes, it does.
  Yes it is!
  It sure does.
  That's right.
  Correct.
  Yes, that is included.
  Indeed they do.
  Yes, you can.
  Yep, it has that too.
  Yes, it comes with both.
  It does!
  Yes, they allow that.
  Yes, it is refundable.
  No.
  No, it doesn't.
  It is not.
  No, that is not included.
  Unfortunately it does not come with one.
  Nope.
  I'm afraid not.
  They don't, no.
  No, there is no extra charge.
  That model does not have it.
  No, it is not refundable.
  No, they don't allow that.
  No, it isn't the express one.
  Sadly there is no parking there.

no_result: |
  I couldn't find anything that matches.
  Sorry, we have nothing available on [date].
  Unfortunately there are no appointments in [place].
  There are none in that price range.
  I have no results for that search.
  We are sold out.
  I'm afraid we don't have any in that size.
  Nothing is coming up for those times.
  I don't see any within your budget.
  We do not deliver to [place].
  They are fully booked that day.
  Still nothing, sorry.
  No luck with [proper_name] either.
  It looks like there aren't any classes from [date] to [date].
  I have nothing under [money].
  I'm sorry, there is no such item in our system.
  None of our plans meet those requirements.
  That is the only one we have left.
  No vans are available for [number] people.
  My search did not return any matches.
  I have no openings in [place] for those days.
  Sorry, nothing from [proper_name] at the moment.
  There is nothing available from [place] to [place].
  Unfortunately I could not find any for that budget.
  We don't currently offer any courses in [place].
  [place] is not available.
  No matches.
  I don't have anything cheaper.
  It seems we have no other options.
  I'm not finding any that fit your criteria.

cannot: |
  I'm sorry, I can't do that.
  I don't have that information.
  Unfortunately I am unable to change it.
  That is not something we can help with.
  I do not have access to those details.
  The payment did not go through.
  I was not able to complete the reservation.
  Our policy does not allow it.
  I'm not sure, our system doesn't say.
  Sorry, the request failed.
  I cannot give discounts.
  We can't accept a return after [number] days.

apologise: |
  Sorry.
  I'm sorry about that.
  My apologies.
  I apologize for the inconvenience.
  I'm so sorry to hear that.
  Sorry, my mistake.
  I understand how frustrating that is.
  Sorry I couldn't be of more help.

read_back: |
  Please confirm: [number] tickets for [date] at [time].
  Just to confirm, you want the [proper_name] delivered to [place]?
  So that is [number] people on [date].
  Is that correct?
  Let me make sure I have this right.
  You would like to cancel the order, right?
  To be clear, you need it from [date] to [date]?
  Did you mean [place]?
  Please check the following details.
  You are ordering [number] of them for [money], correct?
  Did I get that right?
  I have you down for [time] with [name].
  Confirming [number] seats at [proper_name] on [date].
  So you want the large one, starting [date]?
  Please confirm that you want to send [money] to [name].
  You said [number], is that right?

report_done: |
  Your order has been placed.
  You're all set.
  Done!
  The appointment is booked for [date] at [time].
  I have made the reservation.
  Your reference number is [id].
  That went through successfully.
  I've refunded [money] to your card.
  Your account has been updated.
  You will receive a confirmation by email shortly.
  Consider it done.
  I will put that through for you right away.
  I was able to get you [number] seats.
  Your purchase is confirmed.
  It has been cancelled.
  I have passed this on to my manager.

instruct: |
  Try clearing your cookies.
  Please log out and back in.
  Click the link in the email.
  You will need to bring some identification.
  Go to the settings page and choose Billing.
  Turn it off and wait a minute.
  Just put the label on the box and drop it at the post office.
  You should contact the manufacturer directly.
  Turn left at the lights.
  Make sure that the cable is plugged in.

wait: |
  One moment please.
  Let me check.
  Give me a second while I look that up.
  Please hold on.
  I'll see what I can find.
  Bear with me.
  Let me pull up your account.
  Checking now.

acknowledge: |
  Okay.
  Sure.
  Great!
  Alright.
  Got it.
  I see.
  Perfect.
  Excellent choice!
  Of course.
  Certainly, I can help with that.
  I'd be happy to help.
  Sounds good.
  Understood.
  Good news!
  Thanks, [name].
  Thank you for that information.

greet: |
  Hello!
  Hi there.
  Hi [name].
  Good morning.
  Hey!
  Welcome to [proper_name].
  Good afternoon, this is [name].
  Hello, thanks for getting in touch.

close: |
  Goodbye.
  Bye!
  Have a great day.
  Have a good night!
  Take care.
  Enjoy!
  Enjoy your new phone.
  I hope you have a wonderful time.
  Thank you for choosing [proper_name].
  Thanks for using our service, goodbye.
  Come back any time.
  We hope to see you again soon.
  Good luck!
  Okay, feel free to contact us if you change your mind.
  Thank you, and have a nice weekend.
  You too!
  You're welcome.
  You are very welcome!
  No problem.
  My pleasure.
  Glad I could help.
  Any time!
  Happy to be of service.
  No worries at all.
