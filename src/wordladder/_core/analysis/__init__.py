"""Questions about many words at once."""
