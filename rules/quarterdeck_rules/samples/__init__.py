"""The sample campaigns. Each is played through the rules from a script, as it is opened."""
