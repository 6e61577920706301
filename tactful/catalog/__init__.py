"""Finding what to offer."""
