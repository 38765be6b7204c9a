"""The forms and buttons from which the pages play Savage Worlds."""
