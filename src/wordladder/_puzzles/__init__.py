"""Setting, checking and hinting at puzzles."""
