"""The rules played without a table: the odds of a command, and the tactics of a rehearsal."""
