tasks:
  book: {required: [origin, destination]}
slots:
  origin:
    type: place
    role: from
    label: departure city
    values: &cities
      New York: [the Big Apple]
  destination:
    type: place
    role: to
    many: true
    any: [anywhere, surprise me, where can I go]
    values: *cities
  region:
    type: choice
    many: true
    values: {Europe: [european], Italy: [], France: [], Mexico: [], California: [], Canada: [canadian]}
  climate:
    type: choice
    values: {warm: [hot, sunny, sun], cool: [cold]}
  start: {type: date, role: start, label: departure date, any: [anytime, whenever, any day]}
  end: {type: date, role: end, label: return date}
  nights: {type: duration, role: length, unit: nights, min: 1, max: 60}
  adults: {type: count, role: adults, after: [tickets, ticket, guests], min: 1, max: 12}
  children: {type: count, role: children, min: 0, max: 12}
  budget:
    type: money
    before: [spend, afford, pay]
    after: [budget, max, tops, to spend]
    any: [no budget, no limit, unlimited]
    per: {person: adults + children, night: nights}
    min: 1
  rating: {type: count, before: [rated], after: [star, stars, "*"], any: [any hotel], min: 1, max: 5}
  amenities:
    type: choice
    many: true
    values: {wifi: [wi-fi, internet], breakfast: [], parking: [], pool: [], gym: [], spa: []}
  cabin:
    type: choice
    values: {economy: [coach], business: [business class]}
  nearby:
    type: choice
    many: true
    values: {the beach: [beach], a park: [park]}
  preference:
    type: choice
    values: {cheapest: [cheap, cheaper], best: [better]}
  name: {type: name}
  email: {type: email}
  phone: {type: phone}
