"""A ship of any Scale, rig and flag, with her damage."""
