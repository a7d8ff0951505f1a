"""The files that people give us: word lists, costs, clues and puzzles, and their one reader."""
