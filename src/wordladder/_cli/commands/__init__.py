"""A module for each command, with DESCRIPTION, EXAMPLES, configure(parser) and run(options)."""
