import pytest

from gmd.mail.folders import Folder, folders_to_read, spam_folders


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


def test_the_folders_under_inbox_are_read_unless_they_hold_sent_or_discarded_mail():
    flags = {"INBOX.Gesendet": {r"\sent"}, "INBOX.Lists": {r"\noselect"}}
    names = ["INBOX", "INBOXES", "INBOX.Lists.Mafia", "INBOX.Junk", "INBOX.Junk.Old", "INBOX.Gesendet.2026"]
    names += ["INBOX.Sent Items", "INBOX.Drafts", "INBOX.Trash", "INBOX.Trash.Old", "INBOX.Sentinel", *flags]
    assert folders_to_read([Folder(name, ".", frozenset(flags.get(name, ()))) for name in names]) == {
        "INBOX": False,
        "INBOX.Junk": True,
        "INBOX.Junk.Old": True,
        "INBOX.Lists.Mafia": False,
        "INBOX.Sentinel": False,
    }
