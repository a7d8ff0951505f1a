"""Files of pairs, ladders, puzzles and answers."""
