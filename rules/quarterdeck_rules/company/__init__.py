"""A pirate company: its articles, its Morale and Infamy, and its prizes."""

from quarterdeck_rules.company.shares import Split, split_pot

__all__ = ["Split", "split_pot"]
