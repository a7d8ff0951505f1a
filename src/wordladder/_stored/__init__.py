"""All that reads what users have stored: pickles, saved graphs, fingerprints, puzzles and games."""

# Older pickles look for classes in these. The package's top level has them all, and stands in.
MOVED_MODULES = ("_costs", "_puzzles.check", "_puzzles.grade", "_puzzles.hints")
