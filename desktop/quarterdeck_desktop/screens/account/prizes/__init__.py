"""Its prize wizard."""
