locale: en_GB
currency: GBP
tasks:
  refund: {required: [order_id]}
slots:
  order_id: {type: id, pattern: "[0-9]{10}"}
  voucher: {type: id, label: voucher code, pattern: "^[A-Z]{2}-[0-9]{4}$"}
  username: {type: id, pattern: "[a-z0-9_]{4,20}"}
  date: {type: date, label: purchase date}
  visit: {type: date, before: [engineer]}
  loan: {type: duration, unit: days}
  amount: {type: money}
  quantity: {type: count, after: [items, boxes], min: 1}
  size: {type: choice, values: [S, M, large, 2 litre, other]}
  opened: {type: yes_no}
  reason: {type: text, before: [the reason]}
  name: {type: name}
  email: {type: email}
  phone: {type: phone}
