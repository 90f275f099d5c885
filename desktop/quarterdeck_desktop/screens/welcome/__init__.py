"""The first screen: campaigns to open, and a company to found."""
