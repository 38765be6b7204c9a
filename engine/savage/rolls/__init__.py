"""Trait rolls: their modifiers, the Wild Die, Bennies, and opposed and free rolls."""
