"""An action told once: what the log, the TV and a phone all draw from."""
