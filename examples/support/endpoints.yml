# For `rasa shell` and `rasa run`. `tactful chat` runs the actions in its own process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook

tracker_store:
  type: tactful.components.store.LedgerTrackerStore
