import pytest

from gmd.base.addresses import clean_address, mailbox_of
from gmd.reading.letter import read_letter


@pytest.mark.parametrize(
    "addresses",
    [
        "ivan.k@gmail.com IvanK+mafia@googlemail.com",
        "ivan@icloud.com ivan@me.com ivan@mac.com",
        "ivan.k@yandex.ru ivan-k@yandex.ru ivan-k@ya.ru ivan.k@yandex.by ivan.k@yandex.kz ivan.k@yandex.com",
        "ivank@proton.me ivan.k@protonmail.com ivan_k@pm.me ivan-k@protonmail.ch",
        "ivan@почта.рф ivan@xn--80a1acny.xn--p1ai",
    ],
)
def test_aliases_are_one_mailbox_whose_spelling_is_stable(addresses):
    [mailbox] = set(map(mailbox_of, addresses.split()))
    assert mailbox_of(mailbox) == mailbox


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ivan@mail.ru", "ivan@bk.ru"),
        ("ivan@outlook.com", "ivan@hotmail.com"),
        ("ivan.k@yandex.ru", "ivank@yandex.ru"),
        ("ivan.k@icloud.com", "ivan-k@icloud.com"),
        ("ivan@straße.de", "ivan@strasse.de"),
    ],
)
def test_lookalikes_are_different_people(one, other):
    assert mailbox_of(one) != mailbox_of(other)


def test_a_sender_at_a_non_ascii_domain_is_the_one_who_registered():
    registered = clean_address("Ivan@Straße.de")
    sender = read_letter("From: Иван <ivan@straße.de>\n\n".encode()).sender
    assert registered == mailbox_of(sender) == "ivan@xn--strae-oqa.de"


def test_a_domain_that_dns_cannot_spell_is_refused_and_matches_nobody():
    with pytest.raises(ValueError, match="not a mail address"):
        clean_address("ivan@по_чта.рф")
    assert mailbox_of("ivan@по_чта.рф") == "ivan@по_чта.рф"
