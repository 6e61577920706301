"""What a domain author declares: slots, tasks, catalog, beliefs, facts and wording."""
