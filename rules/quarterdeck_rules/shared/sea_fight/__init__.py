"""A sea fight in a campaign: the engine of `ship.fight`, played on a prize of either game."""
