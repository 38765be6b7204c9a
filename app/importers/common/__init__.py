"""What the readers of both games share."""
