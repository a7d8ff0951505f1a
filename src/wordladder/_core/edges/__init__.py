"""Which words are one step apart."""
