# Each way of writing a currency, with the currencies it can mean. A code stands for itself.
currency:
  (?:us|american) dollars?|us\$: USD
  'canadian(?: dollars?)?|ca?\$': CAD
  '(?:australian|aussie)(?: dollars?)?|au?\$': AUD
  \$|dollars?|dolars?|bucks?: USD CAD AUD NZD SGD HKD MXN
  €|euros?: EUR
  £|pounds?|quid|sterling: GBP
  ¥|yen: JPY CNY
  yuan|rmb: CNY
  ₹|rupees?|rs: INR PKR
  pesos?: MXN ARS COP CLP PHP
  francs?: CHF
  reais|r\$: BRL
  kron(?:a|or|e|er): SEK NOK DKK ISK
  baht: THB
  rand: ZAR
  usd|eur|gbp|cad|aud|nzd|jpy|chf|inr|cny|mxn|brl|sek|nok|dkk|zar|sgd|hkd|pln|aed|krw|btc: ""
scale:
  k|grand|thousand|gs: 1000
  hundred: 100
  mil|million: 1000000
sum_words: grand thousand hundred million
digits: (?:\d{1,3}(?:[,.]\d{3}){1,3}|\d{1,3} 000|\d{1,12})(?:[.,]\d{1,2}(?!\d))?
amount: '(?:{digits}(?:(?: and a half)? ?{scale})?|{number_in_words} {scale}(?: and a half)?)'
sum: '(?:{currency} ?{amount}(?: ?usd| dollars)?|(?<!\d[.,/:]){amount}(?: ?{currency}(?!\d|(?<![a-z]) \d{2}))?)'
sums: (?:(?<=between ){sum} and |{sum}{range_word}(?=\D{0,4}(?:\d[\d,.]{2}|\d+ ?{scale})))?{sum}
marked_sum: '{currency}|\d+k|{scale}'
amount_parts: >-
  (?P<figure>{digits}|(?<![a-z]){number_in_words}(?= {scale}))(?P<half> and a half)? ?(?P<scale>{scale}(?![a-z]))?(?P<half_after> and a half)?

rate_unit:
  person|head|adult|traveler|traveller|guest|ticket|pp|each(?! [a-z]*(?:night|day|week))|apiece: person
  night|nightly: night
  day|daily: day
  week|weekly: week
  month|monthly: month
  year|yearly: year
  hour|hourly: hour
  item|unit|room: ""
rate: >-
  (?:(?:max|tops|or less|or so) )?(?:(?:(?:per|an?|each|every|for each) |/ ?){rate_unit}|pp|each|apiece|nightly|daily)(?:(?: (?:per|an?) | ?/ ?){rate_unit})?
rate_before: '(?:nightly|daily|weekly|monthly|per[ -]{rate_unit})(?: (?:budget|rate|price|limit|max))?{is}'

quoted_before:
  - (?:cant|cannot|wont|couldnt|not|dont want to) (?:really )?(?:afford|pay|paying|spend|spending|do|justify)
  - you (?:said|quoted|told me|charged me)|why (?:is it|does it cost)|(?:is|does) (?:the|that)|(?:i|we) (?:paid|spent)|dont have
quoted_after:
  - '(?:is|seems|sounds|thats|\?+!* ?thats)(?: (?:way|a bit|a little|far|just|still|really|much|kind of|kinda))* (?:too|over|above|out of|more than|steep|expensive|pricey|a lot|crazy|ridiculous|insane)'
  - (?:one|option|offer)(?! (?:adult|person|week|night|child|kid))
