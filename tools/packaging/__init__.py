"""Helps to build the packaged program; docs/building.md explains."""
