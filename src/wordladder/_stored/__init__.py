"""What only we write, and must read back: pickles, saved graphs, fingerprints and games."""

# Older pickles look for classes in these. The package's top level has them all, and stands in.
MOVED_MODULES = ("_costs", "_puzzles.check", "_puzzles.grade", "_puzzles.hints", "_puzzles.puzzle")
