"""A graph or an answer in another form: pickles, exports and pictures."""
