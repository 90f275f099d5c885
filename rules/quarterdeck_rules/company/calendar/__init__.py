"""Time passing, and what it brings."""
