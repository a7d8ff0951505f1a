"""The limits that docs/limits.md states. They are read at each use, so tests can lower them."""

WORD_LETTERS = 1_000_000
ALPHABET = 1_000_000
WORDS = 100_000_000
STREAMED_WORDS = 10_000_000  # to add, remove or avoid, from an iterator that may be endless
RUNGS = 1_000_000
FILE_BYTES = 512 * 2**20
SAVED_STREAM_BYTES = 2**31 - 1  # of a saved graph that cannot be mapped, such as a pipe
LINE_LETTERS = 10_000_000
GZIP_RATIO = 100
GZIP_FREE_BYTES = 32 * 2**20  # this much may be unpacked at any ratio
JSON_DEPTH = 32
RESULT_BYTES = 2**30
EXPORTED_EDGES = 100_000_000
LABEL_BYTES = 1536 * 2**20
TABLE_BYTES = 64 * 2**20  # of one distance table, which is then of about 16,000 words
EXACT_STEPS_WORK = 100_000_000
PUZZLE_WORK = 1_000_000_000
CLUE_WORK = 20_000_000
INFLECTED_FORMS = 3_000_000
INFLECTION_WORK = 20_000_000
GAME_WORDS = 200_000  # that a player of the game's page can reach
GAME_BYTES = 450_000  # up to which a page also holds the words that its days cannot reach
GAME_CHANGES = 2_000  # words by which a dictionary may differ from a level, and still be that level
GAME_DAYS = 20_000
DROPPED_PUZZLES = 50_000  # in a row, for lacking clues, a featured word or the right difficulty
