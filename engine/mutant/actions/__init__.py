"""What a turn is spent on: the base of every skill roll, manoeuvres and healing."""
