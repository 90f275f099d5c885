"""The Company's symbol dice, and their exact odds."""

from quarterdeck_rules.dice.exact import Odds, odds
from quarterdeck_rules.dice.pool import Pool

__all__ = ["Odds", "Pool", "odds"]
