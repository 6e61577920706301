"""What the action server loads."""
