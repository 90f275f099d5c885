"""The frame of a prize wizard. Each game brings its own steps."""
