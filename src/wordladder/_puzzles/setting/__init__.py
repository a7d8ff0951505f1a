"""Drawing puzzles at random, and making them from given words."""
