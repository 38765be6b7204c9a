"""Programs that make the pictures in static/. Zonedeck does not need them to run."""
