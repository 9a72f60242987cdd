"""The game on a forum: what is posted there, and what is read there. Nothing here makes a request."""
