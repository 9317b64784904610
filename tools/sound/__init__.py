"""Synthesises every effect and the music; nothing is recorded or sampled."""
