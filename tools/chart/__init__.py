"""Builds the chart's packed data from its public sources. docs/chart.md says how to run it."""
