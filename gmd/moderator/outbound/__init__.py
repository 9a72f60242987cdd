"""The letters that the moderator writes, and the outbox that holds them."""
