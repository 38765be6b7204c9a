"""The built-in rows: talents, monsters' traits, mutations and critical injuries."""
