"""The colours that recur throughout the game."""

INK = "#1d1712"
NIGHT = "#0b1113"
BONE = "#efe3c4"
GOLD = "#c9a65a"
LAMP = "#ffcf6b"
BLOOD = "#8c2230"
ELDRITCH = "#4dffb4"  # Only the unnatural glows green.
