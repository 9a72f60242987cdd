"""What a human host does: sign-up, taking orders, closing the day, and the host's commands."""
