from contextlib import ExitStack, closing

import pytest

from gmd.base.clock import ManualClock
from gmd.demo.servers import Servers
from tests.mail.helpers import NOW
from tests.support.dovecot import Dovecot, needs_dovecot


@pytest.fixture
def clock():
    return ManualClock(NOW)


@pytest.fixture
def servers(clock):
    with Servers(clock) as running:
        yield running


@pytest.fixture(params=["pymap", pytest.param("dovecot", marks=needs_dovecot)])
def provider(request, clock, tmp_path):
    """Each of the two real IMAP servers in turn."""
    with Servers(clock) if request.param == "pymap" else Dovecot(tmp_path, clock, tls=False) as running:
        yield running


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def keep(stack):
    """Close a mailbox or a sender when the test ends."""
    return lambda client: stack.enter_context(closing(client))
