"""What lies round the games: the main menu, the hall of fame and the list of games."""
