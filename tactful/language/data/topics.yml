# How questions are compared with the ontology's facts. Model-written.

# Words that say nothing of a question's topic, among them those that point at an offer.
empty_words: >-
  a an the this that these those it they them there here i me my we us our you your he she their
  is are am was were be been being do does did have has had will would can could shall should may
  might must not no yes ok so and or but if then than of in on at to for from with by about as into
  what which who when where why how any some all each every much many more most very really just also
  too still again else please thanks thank hi hello hey tell know let like want wanted wondering
  wonder ask give say said need get got going go come comes take takes make see look looks exactly
  actually currently usually roughly kind sort type one ones first second third last other option
  offer thing things anything something available possible able sounds good great fine well now sure
  question quick curious btw oh um up out under over before after afterwards later
  time times method methods accept use allowed allow free full whole exact final overall ever even
  back way ways work works mean means anyway maybe right yeah no nope though really bit little hmm
  booking order think remind confirm package deal stay staying place

# Anything has a price or a length, so these words alone do not show which thing is meant.
attributes: price duration date location phone discount

# Words and phrases that ask the same thing. Each is read as the first of its line.
synonyms:
  - price, prices, priced, cost, costs, total, expensive, pricey, rate, rates, fee, fees, charge, how much, damage
  - duration, how long, how many days, how many nights, how many weeks, how fast, how soon, length
  - date, dates, day, days
  - location, located, situated, whereabouts, address
  - nearby, near, close by, close to, around, neighborhood, neighbourhood, area, surroundings, vicinity, walking distance
  - include, includes, included, including, inclusive, cover, covers, covered
  - pay, payment, payments, paying, paid
  - card, cards, credit card, credit cards, debit, mastercard, amex, paypal, cash
  - cancel, cancellation, cancellations, cancelling, canceling, cancelled, canceled, back out
  - refund, refunds, refundable, refunded, money back
  - return, returns, returning, send it back, come back, get back, coming back
  - leave, leaves, leaving, depart, departs, departure, departing, start, starts, begin, begins, set off, out of
  - review, reviews, reviewed, rating, ratings, rated, score, scores, feedback, any good
  - child, children, kid, kids, toddler, toddlers, little ones
  - discount, discounts, cheaper, reduced, reduction, pay less
  - details, detail, info, information, describe, description, tell me more, tell me about, more about
  - open, opening, hours, close, closing, closed, opening times, opens, closes
  - delivery, deliver, delivered, shipping, ship, shipped, parcel, postage
  - warranty, guarantee, guaranteed
  - facilities, amenities, amenity, perks, extras, features
  - person, each, everyone, all of us, both of us, head, apiece
  - policy, policies, rules, terms, conditions
  - city, cities, places, towns
  - phone, telephone, phone number, contact number
  - prerequisites, prerequisite, prereq, prereqs
  - require, required, requires, necessary, mandatory, due
