"""`python3 run.py bench`. docs/speed.md gives the method."""
