"""Games that start from a set position: the tutorial's lessons, and the chapters of a campaign."""
