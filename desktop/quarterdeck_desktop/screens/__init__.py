"""The screens that games share."""
