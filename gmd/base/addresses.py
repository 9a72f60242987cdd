"""Mail addresses: which are usable, and which lead to the same mailbox."""

import re

_ADDRESS = re.compile(r"[a-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){0,8}")
_SAME_DOMAIN = {"googlemail.com": "gmail.com", "ya.ru": "yandex.ru", "yandex.com": "yandex.ru"}


def clean_address(text: str) -> str:
    """The address in lower-case ASCII. Raises `ValueError` if no letter could be sent to it."""
    bare = text.strip().lower().removesuffix(">").rpartition("<")[2].removeprefix("mailto:")
    local, _, domain = bare.rpartition("@")
    try:
        address = f"{local}@{domain if domain.isascii() else domain.encode('idna').decode()}"
    except UnicodeError:
        address = ""
    if not _ADDRESS.fullmatch(address):
        raise ValueError(f'"{text}" is not a mail address; write it like name@example.org')
    return address


def mailbox_of(address: str) -> str:
    """One spelling for all the addresses of a mailbox: no +tag, and no dots where Gmail ignores them."""
    local, _, domain = address.lower().rpartition("@")
    domain = _SAME_DOMAIN.get(domain, domain)
    local = local.partition("+")[0]
    return f"{local.replace('.', '') if domain == 'gmail.com' else local}@{domain}"
