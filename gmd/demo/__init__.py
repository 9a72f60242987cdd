"""A whole game on one machine: embedded mail servers, a fast clock and bot players."""
