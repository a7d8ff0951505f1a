"""Reading answers, and judging them."""
