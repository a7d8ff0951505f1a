"""Puts questions to the core, and gives the answers back as strings."""
