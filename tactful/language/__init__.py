"""Understanding a message: its act, its values and what the customer believes."""
