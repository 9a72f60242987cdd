"""Telling a letter's new text from its quotes and signature."""
