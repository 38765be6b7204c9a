"""What everything is made of: models and their field flags, sentences, refusals and differences."""
