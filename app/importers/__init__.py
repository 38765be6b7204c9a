"""Other tools' characters, made into sheets. One file reads one format."""
