"""The primitives that the sets of pictures share."""
