"""Word lists, in every layout."""
