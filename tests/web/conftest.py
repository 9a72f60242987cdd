from contextlib import ExitStack, closing

import pytest

from gmd.web.server import PageServer
from tests.web.visitor import Visitor


@pytest.fixture
def serve(new_club):
    """Serves a club's page on a free port."""
    with ExitStack() as stack:

        def start(club, **options):
            server = stack.enter_context(closing(PageServer(club.path, club.clock, **options)))
            stack.enter_context(server.in_a_thread())
            return server

        yield start


@pytest.fixture
def visit(serve):
    """The host, logged in to a club's page."""
    with ExitStack() as stack:
        yield lambda club: stack.enter_context(Visitor(serve(club))).log_in()


@pytest.fixture
def host(club, visit):
    return visit(club)
