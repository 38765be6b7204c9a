"""What a game builds its panels from: buttons, forms and sheet views."""
