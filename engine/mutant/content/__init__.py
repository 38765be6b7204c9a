"""The built-in rows: a new weapon, mutation or foe goes here."""
