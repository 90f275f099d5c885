"""A small campaign of each game, whose every figure a test can work out by hand."""
