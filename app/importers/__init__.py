"""Other tools' characters, made into sheets. A new format goes in its game's folder and in `recognise.py`."""
