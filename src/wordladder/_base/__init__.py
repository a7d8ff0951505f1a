"""Checks, limits, spelling and messages, which every other layer may use."""
