"""What the Company does with the pages of the notebook."""
