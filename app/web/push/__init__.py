"""Live pages: the socket that pushes what has changed, and what a page sends back."""
