import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.reading.subject import Subject, read_subject


@pytest.mark.parametrize(
    "subject",
    [
        "[mafia] - Лютик",
        "[MAFIA]-Лютик",
        " [ Mafia ]\xa0—  Лютик ",
        "Лютик – [mafia]",
        "Re[2]: Отв: FWD:[mafia] − Лютик",
        "RE: HA: [mаfiа] -- Лютик",
        "[Мафия] - Лютик",
        "[mafia] Re: [mafia] - Лютик",
    ],
)
def test_a_nick_joined_by_a_dash(subject):
    assert read_subject(subject, "mafia") == Subject(tagged=True, rest="Лютик", dashed=True)


@pytest.mark.parametrize(
    ("subject", "rest"),
    [
        ("Re: [mafia] День 2: отчёт", "День 2: отчёт"),
        ("[mafia]: Анна-Мария", "Анна-Мария"),
        ("[mafia] Re: Rex", "Rex"),
        ("[mafia] - ", ""),
    ],
)
def test_no_dash(subject, rest):
    assert read_subject(subject, "mafia") == Subject(tagged=True, rest=rest, dashed=False)


@pytest.mark.parametrize("subject", ["", "mafia - Лютик", "[mafia2] - Лютик"])
def test_untagged(subject):
    assert read_subject(f"Re: {subject}", "mafia") == Subject(tagged=False, rest=subject, dashed=False)


def test_another_tag():
    assert read_subject("[C++ игра] - a", "c++ игра").tagged
    assert not read_subject("[мафия] - a", "ring").tagged


@given(st.text(), st.text())
def test_the_tag_is_found_anywhere(before, after):
    assert read_subject(f"{before}[mafia]{after}", "mafia").tagged
