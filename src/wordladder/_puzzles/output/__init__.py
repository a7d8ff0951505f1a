"""Puzzle files and sheets, and their wording in each language."""
