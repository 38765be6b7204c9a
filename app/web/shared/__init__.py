"""What more than one screen has."""
