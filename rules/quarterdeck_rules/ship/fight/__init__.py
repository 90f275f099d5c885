"""The sea fight, as any game's dice can play it. All of it is House."""
