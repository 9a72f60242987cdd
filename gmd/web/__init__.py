"""The host's page. It looks through `Moderator.reading`, acts through the desk, and decides nothing."""
