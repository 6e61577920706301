"""The names by which the policy, the actions and the store know each other's parts in Rasa."""

REASON = "action_reason"
# A plain response, so that it can be said when the action server is what has failed.
APOLOGY = "utter_apology"
LISTEN = "action_listen"
# Slots beside the state's own: the policy's place in the flow, and the store's alarm.
FLOW_STATE = "flow_state"
STORE_FAILED = "store_failed"
