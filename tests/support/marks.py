"""Parameters for the long variant of a test, which `make soak` runs and `make test` leaves out."""

import pytest


def long(*values):
    return pytest.param(*values, marks=pytest.mark.soak)
