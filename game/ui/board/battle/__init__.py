"""The final battle, which takes the place of the map."""
