"""Bytes to text to rows and records, and writing a file safely."""
