import pytest

from gmd.base.errors import UsageError
from tests.support.club import CLASSIC

HERBALIST = """
[role.herbalist]
name = "Травница"
side = "town"
abilities = [{{ verb = "brew", words = ["отвар"], does = "protect", uses = {} }}]
"""


def test_a_definition_edited_after_the_deal_is_refused_by_its_name(new_club):
    club = new_club(CLASSIC | {"Кот": "herbalist"})
    config = club.path.read_text()
    club.path.write_text(config + HERBALIST.format(2))
    club.start().tick()
    club.start()
    club.path.write_text(config + HERBALIST.format(3))
    with pytest.raises(UsageError, match=r"role \(herbalist\): changed after the deal"):
        club.start()
