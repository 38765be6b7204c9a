"""Processes for heavy work, and the queues in front of them."""
