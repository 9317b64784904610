"""The screens between a campaign's chapters."""
