# Corrections to the states in report.html. Run `tactful learn` again to apply them.
format: 1

# A state renamed to ask_x is the question for the slot x.
rename:
  say_shipped: say_order_delayed
  ask_item_arrived_broken: ask_item
  offer_store_credit: ask_refund_method
  offer_replacement: ask_remedy
  # ask_where: ask_destination

merge:
  ask_damage: [ask_wrong]
  # ask_order_id: [ask_order_number, ask_reference]

drop:
  # - say_other
