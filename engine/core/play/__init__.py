"""What a rule works with: the command, the table that it asks, prompts, the log and the snapshot."""
