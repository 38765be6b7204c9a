"""The only way out of the state: what one seat may see and do."""
