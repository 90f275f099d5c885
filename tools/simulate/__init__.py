"""`python3 run.py simulate`: the real rules, played with fixed plans."""
