"""Cards, the countdown and Hold, and how a fight starts and ends."""
