"""The ladders between two words."""
