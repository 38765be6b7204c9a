"""The map editor. Its form is a draft, from which the server draws it again at each change."""
