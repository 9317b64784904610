"""Games that start from a set position: the lessons of the tutorial."""
