"""Which part of the map each zone gets: its place, its cell, and the course of its borders."""
