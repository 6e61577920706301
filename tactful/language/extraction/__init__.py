"""Find the details in a message and turn them into slot values."""
