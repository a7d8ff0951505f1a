"""Older pickles name this module as the home of CheapestLadder."""

from wordladder._queries.cheapest import CheapestLadder as CheapestLadder
