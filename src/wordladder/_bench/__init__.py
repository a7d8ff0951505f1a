"""Judges a solution of Word Ladder I and II, and races solvers."""
