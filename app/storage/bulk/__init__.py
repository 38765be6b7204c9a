"""A whole room at once, without holding up the others: reading it out, importing it and deleting it."""
