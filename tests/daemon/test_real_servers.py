"""Against Dovecot over TLS, with authenticated SMTP over STARTTLS."""

import random

import pytest

from gmd.base.clock import ManualClock
from gmd.config import load_config
from gmd.record.export import export
from gmd.record.verify import verify
from gmd.tools.check import Mark, check_up
from tests.support.club import CLASSIC, moscow
from tests.support.crowd import play_out
from tests.support.dovecot import Dovecot, needs_dovecot

pytestmark = needs_dovecot


@pytest.fixture
def club(tmp_path, new_club):
    clock = ManualClock(moscow(1))
    with Dovecot(tmp_path / "dovecot", clock) as servers:
        club = new_club(dict.fromkeys(CLASSIC, ""), servers=servers, clock=clock)
        yield club
        club.stop()


def test_a_whole_game(club):
    marks = {finding.mark for finding in check_up(load_config(club.path), club.clock)}
    assert marks - {Mark.NOTE} == {Mark.OK}  # the notes are about the cast
    club.start().fix_chance("dovecot").tick()
    club.write("Кот", "Линч: Лев", at=moscow(1, "23:01"))
    club.night()
    assert club.last("Кот", "receipt").says("late", arrived=moscow(1, "23:01"))
    play_out(club, random.Random(0))
    assert all(club.daemon.moderator.history().deal.salt in club.last(nick, "final") for nick in CLASSIC)
    assert verify(export(club.daemon.moderator.history())).ok


def test_an_untrusted_certificate_is_refused(club):
    club.configure("mail", ca_file="")
    failures = [
        finding.text for finding in check_up(load_config(club.path), club.clock) if finding.mark is Mark.FAIL
    ]
    assert [("certificate" in text) for text in failures] == [True, True]
    assert club.start().daemon.tick(only=True) is False
    assert club.mail == []
