"""The daily game: its days, its words and its page."""
