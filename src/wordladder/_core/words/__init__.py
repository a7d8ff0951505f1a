"""Strings to integers, and back."""
