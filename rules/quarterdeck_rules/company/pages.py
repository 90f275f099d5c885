"""What the notebook's pages are in A pirate company."""

from quarterdeck_rules.shared.notebook.directory import ships_and_prizes
from quarterdeck_rules.shared.notebook.play import PageRules

PAGES = PageRules(subjects=lambda campaign: ships_and_prizes(campaign, campaign.company.prizes))
