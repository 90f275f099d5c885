"""The ship on the chart: where she is, her course, and what the sea has in it."""
