"""The transport: IMAP in, SMTP out. It knows nothing of Mafia or the database."""
