"""What is always in view while a campaign is open."""
