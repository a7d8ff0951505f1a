"""Turns files into words."""
