"""What can be shown to the players, printed or exported, gathered from the games in play."""
