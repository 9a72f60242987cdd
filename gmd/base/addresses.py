"""Mail addresses: which are usable, and which lead to the same mailbox."""

import re
from functools import lru_cache

from gmd.base.language import tr

_ADDRESS = re.compile(r"[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){0,8}")
# Only where one name is one person under every domain. Mail.ru's and Microsoft's domains are not so.
_SAME_DOMAIN = {
    "googlemail.com": "gmail.com",
    **dict.fromkeys(("ya.ru", "yandex.com", "yandex.by", "yandex.kz", "yandex.ua"), "yandex.ru"),
    **dict.fromkeys(("me.com", "mac.com"), "icloud.com"),
    **dict.fromkeys(("protonmail.com", "protonmail.ch", "pm.me"), "proton.me"),
}
_SAME_SPELLING = {
    "gmail.com": str.maketrans("", "", "."),
    "yandex.ru": str.maketrans("-", ".", ""),
    "proton.me": str.maketrans("", "", ".-_"),
}


def clean_address(text: str) -> str:
    """The address in lower-case ASCII. Raises `ValueError` if no letter could be sent to it."""
    bare = text.strip().lower().removesuffix(">").rpartition("<")[2].removeprefix("mailto:")
    local, _, domain = bare.rpartition("@")
    address = f"{local}@{ascii_domain(domain) or ''}"
    if not _ADDRESS.fullmatch(address):
        raise ValueError(tr('"{text}" is not a mail address; write it like name@example.org', text=text))
    return address


def ascii_domain(domain: str) -> str | None:
    """The domain as DNS spells it, or None if it has no such spelling.

    By IDNA 2008. Python's own codec turns "straße.de" into "strasse.de", which is somebody else's.
    """
    if domain.isascii():
        return domain
    import idna

    try:
        return idna.encode(domain, uts46=True).decode()
    except UnicodeError:
        return None


@lru_cache(maxsize=512)
def mailbox_of(address: str) -> str:
    """One spelling for all the addresses of a mailbox: no +tag, and none of the provider's aliases."""
    local, _, domain = address.lower().rpartition("@")
    domain = ascii_domain(domain) or domain
    domain = _SAME_DOMAIN.get(domain, domain)
    return f"{local.partition('+')[0].translate(_SAME_SPELLING.get(domain, {}))}@{domain}"
