"""The Rules screen: the reference, and this campaign's switches and tables."""
