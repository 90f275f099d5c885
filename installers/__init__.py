"""Builds what a GM installs."""
