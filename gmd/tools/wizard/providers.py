"""Whose mailbox an address is, and where that provider hands out app passwords."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from gmd.base.language import tr, translatable
from gmd.mail.account import Security

OTHER, OUTLOOK = "", "outlook"
USUAL_SECURITY = {
    **dict.fromkeys((993, 465), Security.TLS),
    **dict.fromkeys((143, 587, 25), Security.STARTTLS),
}


class Provider(NamedTuple):
    name: str
    domains: str  # a pattern
    steps: str


# Keyed as the presets of `mail.provider`.
PROVIDERS = {
    "yandex": Provider(
        translatable("Yandex"),
        r"ya\.ru|narod\.ru|yandex\.(ru|com|by|kz|ua|com\.tr)",
        translatable(
            "1. At https://mail.yandex.ru/#setup/client allow access over IMAP, with app passwords.\n"
            "2. At https://id.yandex.ru/security/app-passwords make a password for Mail."
        ),
    ),
    "mailru": Provider(
        "Mail.ru",
        r"(mail|bk|list|inbox|internet)\.ru",
        translatable(
            "At https://account.mail.ru/user/2-step-auth/passwords add a password for external apps, "
            "with full access to Mail."
        ),
    ),
    "gmail": Provider(
        "Gmail",
        r"(gmail|googlemail)\.com",
        translatable(
            "1. At https://myaccount.google.com/security turn on 2-Step Verification.\n"
            "2. At https://myaccount.google.com/apppasswords make an app password."
        ),
    ),
    "fastmail": Provider(
        "Fastmail",
        r"fastmail\.(com|fm)",
        translatable("In Settings, under Privacy & Security, make an app password for IMAP and SMTP."),
    ),
}


def guess_provider(address: str) -> str:
    domain = address.rpartition("@")[2]
    if re.fullmatch(r"(outlook|hotmail|live|msn)\.(com|[a-z]{2}|com?\.[a-z]{2})", domain):
        return OUTLOOK
    return next((key for key, known in PROVIDERS.items() if re.fullmatch(known.domains, domain)), OTHER)


def likely_meant(address: str) -> str:
    """The address at a well-known domain, if its own looks like a slip of that one; or else itself."""
    name, _, domain = address.rpartition("@")
    close = get_close_matches(domain, ("yandex.ru", "mail.ru", "gmail.com"), n=1, cutoff=0.8)
    return f"{name}@{close[0]}" if close and not guess_provider(address) else address


def password_steps(provider: str) -> str:
    if provider not in PROVIDERS:
        return tr(
            "gmd needs the mailbox's password. Most providers want a separate app password here: "
            "look for it in the mailbox's security settings, and allow IMAP there."
        )
    lead = tr("gmd needs an app password, not the usual one. Log in to the game's mailbox in a browser.")
    return f"{lead}\n{tr(PROVIDERS[provider].steps)}"
