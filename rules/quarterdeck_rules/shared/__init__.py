"""What every game has: the roster, the log, bookkeeping and the rulebook. It knows no game."""
