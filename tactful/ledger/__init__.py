"""What must outlast a process: deals, hand-offs and conversations."""
