"""Maps, saves and settings: everything that lives in a file."""
