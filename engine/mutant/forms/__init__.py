"""The forms and buttons from which the pages play Mutant: Year Zero."""
