"""The form of each command that has choices. `ui/panel.py` gives it a tab."""
