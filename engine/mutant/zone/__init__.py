"""Life in the Zone: its hazards, the time that passes, recovery, and making camp."""
