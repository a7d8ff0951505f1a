"""The compiled engine. It knows nothing of files or terminals."""
