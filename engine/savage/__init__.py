"""Savage Worlds, on zones. docs/savage.md lists what is automated, and each ruling."""
