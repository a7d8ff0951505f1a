"""WordGraph, and all else that makes one or looks inside it.

The layers above see only graphs, and those below only engines.
"""

from wordladder._graph.word_graph import WordGraph

__all__ = ["WordGraph"]  # the oldest pickles look for it here too
