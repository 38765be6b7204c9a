"""Zonedeck's own files, and the log as Markdown."""
