"""The real rules played with nobody at the table: a command's odds, and rehearsals."""
