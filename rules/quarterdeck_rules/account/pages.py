"""What the notebook's pages are in On the Account."""

from quarterdeck_rules.shared.notebook.directory import ships_and_prizes
from quarterdeck_rules.shared.notebook.play import PageRules

PAGES = PageRules(subjects=lambda campaign: ships_and_prizes(campaign, campaign.account.prizes))
