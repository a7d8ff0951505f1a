"""Pickles from the first release look for CheapestLadder in this module."""

from wordladder._results import CheapestLadder as CheapestLadder
