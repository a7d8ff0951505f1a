"""A graph or an answer for other programs: Graphviz, NetworkX and SciPy."""
