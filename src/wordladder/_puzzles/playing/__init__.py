"""Hints, and the game in the terminal."""
