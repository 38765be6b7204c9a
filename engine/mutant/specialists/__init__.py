"""The specialist skills: Inspire, Sic a Dog, Command and Jury-Rig."""
