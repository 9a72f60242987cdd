"""Marks that say where and when a test is run."""

import sys

import pytest

takes_open_files_away = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody delete or move a file that is open"
)


def long(*values):
    """Parameters for the long variant of a test, which `make soak` runs and `make test` leaves out."""
    return pytest.param(*values, marks=pytest.mark.soak)
