"""Names as people write them, in English, Swedish, Hungarian and German. The lists are model-made."""
