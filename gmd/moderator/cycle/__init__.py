"""The course of a game: the deal, days, deadlines, nights and the end."""
