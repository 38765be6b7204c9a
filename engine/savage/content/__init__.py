"""The built-in rows: a new Edge, weapon, power or foe goes here."""
