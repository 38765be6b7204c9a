"""Using a mutation, and its misfires."""
