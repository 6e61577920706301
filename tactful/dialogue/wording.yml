# What every assistant says, unless its ontology's `wording` has the same key.

greet: Hello!
acknowledge: You're welcome.
prompt: >-
  What can I help you with?
  {% if tasks | length > 1 %}For example: {{ tasks[:4] | listed('or') }}.{% endif %}
help: >-
  You can ask me to {{ tasks | listed('or') }}. Give me the details in any order, and change
  them whenever you like. You can also say "start over" or ask for a person.
disclose: I'm {{ assistant }}, a bot and not a person.
decline: Sorry, that's not something I can help with.
clarify: Sorry, I didn't catch that.
too_long: That message is too long for me. Please keep it under {{ limit }} characters.
apology: Sorry, something went wrong on my side. Please try that again.
offer_hand_off: That's not something I can do here. Shall I pass it on to the team?
switching: "OK, a new request: {{ task }}.{% if first %} We can come back to the other one afterwards.{% endif %}"
resume: "Shall we go back to your earlier request ({{ task }})?"
rest: No problem, I'll leave it there. Just say if you'd like to pick it up again.
wait: Of course, take your time.
goodbye: Thanks for stopping by. Goodbye!
goodbye_unfinished: Nothing has been confirmed or stored. Come back any time. Goodbye!
start_over: OK, let's start again.
anything_else: Is there anything else I can help with?

# Details
ask: What is the {{ label }}?
ask_choice: "Which {{ label }} would you like: {{ choices | listed('or') }}?"
noted: "Got it: {{ details }}."
window: >-
  {% if first and last %}between {{ first }} and {{ last }}{% elif first %}from {{ first }} on
  {%- else %}by {{ last }}{% endif %}
explain: I need it to handle your request.
explain_nothing: I only ask for what I need to handle your request.
passed_over: Let's leave that for now.
not_offered: I don't have anything {{ detail }}, so I'll look for the closest I can get.
only_these: "For the {{ label }} I have: {{ choices | listed }}."
hint_place: Just the name of a city will do.
hint_date: A date such as "August 13" or "next Friday" will do.
hint_duration: Something like "5 days" or "a week" will do.
hint_money: An amount such as 2,000 will do.
hint_count: Just a number will do.
hint_choice: I know {{ choices | listed }}.
hint_yes_no: A yes or a no will do.
hint_name: Just the name will do.
hint_email: It should look like name@example.com.
hint_phone: Please include the area code.
hint_id: Please type it exactly as it appears.
hint_text: A few words will do.
doubt_past: '"{{ text }}" is in the past.'
doubt_before_start: With "{{ text }}" as the {{ label }}, it would end before it starts.
doubt_same_place: '"{{ text }}" is where you would start from.'
doubt_too_low: '"{{ text }}" is too low for the {{ label }}{% if min %}: the least is {{ min }}{% endif %}.'
doubt_too_high: '"{{ text }}" is more than I can do for the {{ label }}{% if max %}: the most is {{ max }}{% endif %}.'
doubt_malformed: '"{{ text }}" doesn''t look like a valid {{ label }}.'
doubt_other_currency: My prices are in {{ currency }}, and I can't convert "{{ text }}".

# Offers
item: "{{ title }} for {{ price }}."
offer_one: |-
  Here is what I found: {{ options[0] }}
  Would you like it?
offer_several: |-
  Here is what I found:
  {% for option in options %}{{ loop.index }}. {{ option }}
  {% endfor %}Which would you like?
propose: |-
  Nothing {% if again %}else {% endif %}matches exactly, but this comes close ({{ changes | join('; ') }}):
  {{ options[0] }}
  Would that work for you?
change: "{{ new }} instead of {{ old }}"
change_over: "{{ gap }} over your {{ label }}"
change_under: "{{ gap }} under your {{ label }}"
change_lacking: without {{ missing | listed('or') }}
change_other: not {{ old }}
reachable: The choices include {{ choices | listed }}{% if more %}, and {{ more }} more{% endif %}.
nothing_for: I found nothing that fits {{ detail }}.
none_of_these: None of those fits that description, so I've looked again.
nothing_more: That's all I have that fits.
nothing_better: Nothing else that fits your wishes beats that.
no_longer_fits: "{{ title }} doesn't fit that."
price_is_final: I can't change the price.
struck_off: OK, not {{ titles | listed('or') }}.
no_match: >-
  I'm sorry, I have nothing that fits{% if fixed %} with your {{ fixed | listed }} as given{% endif %},
  even with other changes. Tell me if you'd like to try something different.
prompt_choice: >-
  {% if titles | length > 1 %}Which would you like: {{ titles | listed('or') }}?
  {% else %}Would you like {{ titles[0] }}?{% endif %}
prompt_change: No problem. What would you like to change?
prompt_stuck: Is there something different you'd like me to look for?
gone: I'm sorry, that is no longer available on those terms.

# Questions
answer_unknown: I'm sorry, I don't have that information.
answer_later: I can tell you that once I have something to offer.
answer_check: >-
  {% if with_it %}Yes, {{ with_it | listed }} {{ 'are' if with_it[1:] else 'is' }} listed {{ detail }}.
  {% if without_it %}{{ without_it | listed }} {{ "aren't" if without_it[1:] else "isn't" }}.{% endif %}
  {% else %}No, {{ without_it | listed }} {{ "aren't" if without_it[1:] else "isn't" }} listed {{ detail }}.{% endif %}

# Closing
confirm: |-
  {{ item }}
  Shall I go ahead{% if replacing %}, in place of {{ replacing }}{% endif %}?
confirm_again: Shall I go ahead with the above?
summary: "{{ title }}, {{ price }}"
replaced: It replaces {{ reference }}, which is now cancelled.
recap: "You have {{ reference }}: {{ summary }}."
contact_updated: "I now have {{ details }} on file."
closed: That's confirmed. The reference is {{ reference }}.
finished: Thank you{% if name is defined and name %}, {{ name }}{% endif %}. Your reference is {{ reference }}.
confirm_request: |-
  Here is your request: {{ task }}.
  {% for line in lines %}- {{ line }}
  {% endfor %}Is that right?{% if replacing %} It will replace {{ replacing }}.{% endif %}
requested: I've recorded your request for the team under reference {{ reference }}.
completed: The reference for this is {{ reference }}.
step_done: "Done: {{ step }}."
steps_left: >-
  I haven't been able to {{ steps | listed }} myself, so I've recorded your request for the team
  under reference {{ reference }}.
hand_off: >-
  There is no person in this chat, but I've left a note for the team with what you told me,
  under reference {{ reference }}.
hand_off_stuck: I'm sorry, I'm not getting this right.
finished_request: Thank you. The team has your details under reference {{ reference }}.
no_contact: I have no way to reach you on file, so please keep that reference.
deal_stands: "{{ reference }} stays as it is. To drop it, say \"cancel\"."
confirm_cancel: Do you want to cancel {{ reference }} ({{ summary }})?
cancelled: "{{ reference }} is cancelled."
kept: OK, {{ reference }} stays as it is.
dropped: OK, I've dropped that. Nothing was confirmed.
nothing_to_cancel: OK. There is nothing open here for me to cancel.
