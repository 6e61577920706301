"""One turn of a conversation: reason, choose, act."""
