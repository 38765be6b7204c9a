"""Zonedeck's own files, the log as Markdown, and pictures."""
