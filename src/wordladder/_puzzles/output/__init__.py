"""Puzzle files, sheets, and the daily game's page."""
