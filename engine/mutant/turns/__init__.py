"""Initiative and rounds, and how a conflict starts and ends."""
