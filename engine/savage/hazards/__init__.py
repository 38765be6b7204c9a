"""What harms without a blow: Fear, poison, falls, fire and a monster's breath."""
