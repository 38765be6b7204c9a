"""Using a mutation, what its uses do, and filling in a new one."""
