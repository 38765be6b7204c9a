"""The GM's page."""
