"""Strain, illness and marooning."""
