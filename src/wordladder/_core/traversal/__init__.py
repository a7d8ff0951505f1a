"""Breadth-first search, and what is built from it for later questions."""
