import pytest

from gmd.mail.folders import Folder, spam_folders


@pytest.mark.parametrize(
    ("name", "delimiter", "flags", "is_spam"),
    [
        ("Pourriel", "/", {r"\junk"}, True),
        ("Мусор", "/", {r"\spam"}, True),
        ("СПАМ", "|", set(), True),
        ("Junk", "", set(), True),
        ("INBOX.Junk", ".", set(), True),
        ("[Gmail]/Spam", "/", set(), True),
        ("Archive/Spam", "/", set(), False),
        ("Spam", "/", {r"\noselect"}, False),
        ("Trash", "/", {r"\trash"}, False),
    ],
)
def test_spam_is_known_by_flag_or_by_name(name, delimiter, flags, is_spam):
    assert spam_folders([Folder(name, delimiter, frozenset(flags))]) == ([name] if is_spam else [])


def test_inbox_is_never_spam():
    assert spam_folders([Folder("INBOX", "/", frozenset())], named="INBOX") == []
