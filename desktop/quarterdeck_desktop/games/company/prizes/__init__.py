"""The prize wizard: a panel for each step, in a frame that they share."""
