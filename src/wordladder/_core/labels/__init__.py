"""Distance labels: how they answer a question, and how they are built."""
