# yaml-language-server: $schema=ontology.schema.json
# Drafted by `tactful learn` from 164 conversations. Correct it freely: once you have
# edited it, learning again keeps it. `tactful check` validates it.
format: 1
name: the Pot & Kettle assistant
# Guessed from the currency signs in the transcripts.
locale: en_US
currency: USD

# What customers come for. An inner list of slots means any one of them. A step with
# `system: true` is passed to the team until you give it a `webhook`.
tasks:
  order_status:  # 48 conversations
    label: track an order
    required: [order_id, email]
    contact: [name]
    steps:
      look_up_order:
        label: look up the order
        system: true
        webhook: http://127.0.0.1:8765/orders
        say: Order {{ order_id }} is {{ response.status }}.
    examples:
      - my order hasn't arrived yet
      - my order hasn't arrived yet. Order 40172635
      - hello. my order hasn't arrived yet. it's order 40172635
      - my order hasn't arrived yet. The order number is 40172635
      - What's the status of my order?
      - I'd like to check on an order
      - Has my order shipped?
      - Good morning. Has my order shipped?
      - hello. i'd like to check on an order. order 40172635
      - Where is my order?
      - hey. i need to track a package. the order number is 40172635
      - Hello. Has my order shipped?
      - hi there. any update on my delivery?
      - Could you look up where my shipment is
      - Hello. The tracking page hasn't moved in days. The order number is 40172635
      - can you tell me when my package will arrive
      - i never got a tracking number. it's order 40172635
      - Good morning. any update on my delivery?
      - Good morning. wondering if my stuff has been sent yet
      - it's been ten days and no parcel
      - still waiting for my french press, is it on the way? The order number is 40172635
      - I ordered a french press last week and it still hasn't come. Order 40172635
      - i need to track a package
      - my delivery is late
      - I ordered a chef's knife last week and it still hasn't come. Order 40172635
      - Good morning. my delivery is late
      - good morning. i ordered a cutting board last week and it still hasn't come
      - I never got a tracking number
      - hey. i ordered a chef's knife last week and it still hasn't come
      - the tracking page hasn't moved in days

  return:  # 44 conversations
    label: return an item
    required: [order_id, email, item, reason, used, refund_method]
    contact: [name]
    steps:
      look_up_order:
        label: look up the order
        system: true
      create_return_label:
        label: create the return label
        system: true
    examples:
      - I want to return something
      - looking to return an item
      - can you start a return for me. Order 40172635
      - I need to make a return
      - Please help me with a return. Order 40172635
      - please help me with a return
      - can you start a return for me. The order number is 40172635
      - i want to send back part of my order
      - Hi. I want to send back part of my order
      - I want to return something. The order number is 40172635
      - I got two of the same thing as gifts and want to return one. It's order 40172635
      - can you start a return for me
      - Hi there. I'd like to return a toaster
      - how do i send something back. It's order 40172635
      - I got two of the same thing as gifts and want to return one
      - how do i send something back
      - Hi there. I changed my mind about a purchase and want to send it back
      - I'd like to return a casserole dish
      - Hello. how do i send something back
      - Can I return the blender I bought?
      - Can I return the baking tray I bought?
      - Can I return the casserole dish I bought?
      - Can I return the coffee grinder I bought?
      - Hi there. The toaster isn't what I expected, I'd like to return it
      - I'd like to return a kettle
      - Good morning. I bought the wrong size and need to return it
      - I'd like to return a french press
      - the kettle isn't what i expected, i'd like to return it

  damaged_item:  # 36 conversations
    label: report a damaged item
    required: [order_id, email, item, damage, remedy]
    contact: [name]
    steps:
      look_up_order:
        label: look up the order
        system: true
      open_damage_claim:
        label: open the damage claim
        system: true
    examples:
      - hello. i received a damaged item
      - I received a damaged item
      - Hi. I received a damaged item
      - item arrived broken
      - it got damaged in shipping
      - My order arrived damaged
      - It got damaged in shipping. The order number is 40172635
      - Hello. Something in my package got smashed
      - Something in my package got smashed
      - Good morning. It got damaged in shipping
      - I received a damaged item. The order number is 40172635
      - i need to report a damaged delivery. it's order 40172635
      - hi. the box was crushed and what's inside is cracked. the order number is 40172635
      - The box was crushed and what's inside is cracked. It's order 40172635
      - i need to report a damaged delivery
      - The box was crushed and what's inside is cracked
      - opened the box and it's in pieces
      - hey. opened the box and it's in pieces
      - hi my new casserole dish is broken out of the box
      - hi my new stockpot is broken out of the box. order 40172635
      - You sent me a broken coffee grinder
      - hi my new stockpot is broken out of the box
      - Really disappointed, my coffee grinder showed up damaged. Order 40172635
      - The baking tray I got today is broken
      - You sent me a broken baking tray

  change_address:  # 32 conversations
    label: change an address
    required: [name, order_id, email, new_address, phone]
    steps:
      look_up_order:
        label: look up the order
        system: true
      update_shipping_address:
        label: update the shipping address
        system: true
    examples:
      - I put the wrong address on my order
      - hey. I put the wrong address on my order
      - I'd like it shipped to a different address
      - Hi there. wrong shipping address, help!
      - wrong shipping address, help!
      - Please deliver my order to my office instead
      - please deliver my order to my office instead. order 40172635
      - good morning. is it too late to change the shipping address?
      - Hi. my package is going to the wrong address
      - Is it too late to change the shipping address?
      - I need to change my delivery address
      - i want to update the address for an order
      - my package is going to the wrong address
      - i want to update the address for an order. order 40172635
      - can you send my order somewhere else?
      - hey. oops, typo in my street number, can you fix it
      - oops, typo in my street number, can you fix it

  wholesale:  # 4 conversations, too few to learn from
    label: help with wholesale
    contact: [name, [email, phone]]
    ends_in: hand_off
    examples:
      - Do you sell wholesale?
      - I run a cafe and want to buy in bulk. Do you have trade prices?

# Types are guessed from the questions and their answers. `text` accepts anything.
slots:
  order_id:  # asked in 134 conversations
    type: id
    label: order number
    ask: What is your order number? It starts with PK.
    pattern: '(?i)PK-[0-9]{6}'
  email:  # asked in 148 conversations
    type: email
    label: e-mail address
    ask: What is the email address on the order?
  name:  # asked in 32 conversations
    type: name
    ask: May I have your full name?
  item:  # asked in 71 conversations
    type: text
    ask: Which item is this about?
  reason:  # asked in 39 conversations
    type: text
    ask: May I ask why you're returning it?
  used:  # asked in 39 conversations
    type: yes_no
    label: used
    ask: Have you used it at all?
  damage:  # asked in 17 conversations
    type: text
    ask: Can you describe the damage?
  new_address:  # asked in 23 conversations
    type: text
    ask: What is the new delivery address?
  phone:  # asked in 23 conversations
    type: phone
    label: phone number
    ask: What's a good phone number for the delivery?
  refund_method:
    type: choice
    ask: Would you like a refund or store credit?
    values: {refund: [money back], store credit: [credit, voucher]}
  remedy:
    type: choice
    ask: Would you like a replacement or a refund?
    values: {replacement: [new one, replace], refund: [money back]}

# Answers to customers' questions. A draft is never said until you check it and approve it.
facts:
  deliver_saturdays:
    questions:
      - Do you deliver on Saturdays?
      - Are there weekend deliveries?
      - Do you deliver on weekends?
    answer: We deliver Monday to Saturday, but not on Sundays.
    approved: false
  refund:
    questions:
      - When will I get my money back?
      - How long does a refund take?
      - How soon will the refund show up?
      - How long until I see the refund?
    answer: Refunds take 5 to 7 business days to reach your card.
    approved: false
  shipping_many_days:
    questions:
      - How many days does standard shipping take?
      - How long does shipping take?
      - What's the normal delivery time?
      - How long does delivery usually take?
    answer: Standard shipping usually takes 3 to 5 business days.
    approved: false
  return_who_pays:
    questions:
      - Who pays for the return postage?
      - Do I have to pay for return shipping?
    answer: Return shipping is free of charge.
    approved: true

beliefs:
  satisfied: {weight: 0.8, fade: 0.3, opposite: disappointed}
  neutral: {weight: 1, fade: 1}
  disappointed: {weight: 1.5, fade: 0.03, opposite: satisfied}

# Replacements for the built-in replies, and lines that rules/ can say.
wording:
  sympathy: I'm sorry to hear that.
  used_items: Used items need a decision from our team.
