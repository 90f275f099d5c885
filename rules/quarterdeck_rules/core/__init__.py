"""What every game shares: people, money, the log, explanations and the frozen base model."""

from quarterdeck_rules.core.model import RuleError

__all__ = ["RuleError"]
