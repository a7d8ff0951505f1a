"""Where our own words come from: the embedded English, other languages, and their ranking."""
