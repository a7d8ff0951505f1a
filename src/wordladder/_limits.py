"""The limits that docs/limits.md states. They are read at each use, so tests can lower them."""

WORD_LETTERS = 1_000_000
WORDS = 100_000_000
FILE_BYTES = 512 * 2**20
JSON_DEPTH = 32
RESULT_BYTES = 2**30
EXPORTED_EDGES = 100_000_000
LABEL_BYTES = 256 * 2**20
EXACT_STEPS_WORK = 100_000_000
