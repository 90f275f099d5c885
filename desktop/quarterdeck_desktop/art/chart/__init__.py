"""The sea chart as an engraver would draw it. The GM's map and the players' share it."""
