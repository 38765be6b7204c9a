"""The built-in powers, as data of the same form as a GM's own."""
