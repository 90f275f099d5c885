"""Benchmarks, the gallery, and the scripts that build data."""
