"""The author's Prolog rules, and the engine that runs them."""
