"""The roster, character sheets and the sick list."""
