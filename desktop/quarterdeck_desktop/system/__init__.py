"""What each operating system needs of us that Qt does not see to."""
