"""All that stands between trauma and its victim: armour, reactions and Shake It Off. And the Rot."""
