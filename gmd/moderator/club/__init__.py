"""One game after another: the next sign-up, the people who are not in this game, and the club file."""
