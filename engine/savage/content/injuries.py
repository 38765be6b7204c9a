"""The published injury table, by 2d6."""

INJURIES = {
    range(2, 3): "groin",
    range(3, 5): "arm",
    range(5, 10): "torso",
    range(10, 12): "leg",
    range(12, 13): "head",
}
