"""Each question of `gmd init`. It offers the earlier answer, if it is being asked again."""

import re
from urllib.parse import urlsplit

from gmd.base import zones
from gmd.base.addresses import clean_address, mailbox_of
from gmd.base.calendar import read_time
from gmd.base.encodings import is_garbled
from gmd.base.language import terminal_language, tr
from gmd.mail.account import Security, Server
from gmd.rules.catalog import build_ruleset
from gmd.rules.deal import MAX_SEATS, cast_for
from gmd.rules.options import RulesError
from gmd.tools.wizard.answers import Answers
from gmd.tools.wizard.providers import (
    OTHER,
    OUTLOOK,
    PROVIDERS,
    USUAL_SECURITY,
    guess_provider,
    likely_meant,
    password_steps,
)
from gmd.tools.wizard.terminal import ask, ask_password, choose, say

LONGEST_NAME = 100


def language() -> str:
    options = {"ru": "Русский", "en": "English"}
    return choose("Язык / Language", options, terminal_language(), hint="(1, 2, Enter)")


def name(answers: Answers) -> None:
    def read(text: str) -> str:
        text = " ".join(text.split())
        if len(text) > LONGEST_NAME:
            raise ValueError(tr("A name may have up to {most} characters.", most=LONGEST_NAME))
        if not text.replace("\N{ZERO WIDTH JOINER}", "").isprintable() or is_garbled(text):
            raise ValueError(tr("Some of these characters cannot be read; type it again."))
        return text

    answers.name = ask(tr("The game's name"), read, answers.name or tr("Mafia"))


def rulesets() -> dict[str, str]:
    return {
        "classic": tr("Classic: mafia clans, a commissar, a doctor"),
        "no-pm": tr("No private messages: the town talks only in public"),
        "custom": tr("Your own cast, from a library of roles"),
    }


def rules(answers: Answers) -> None:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,3}", text) or int(text) > MAX_SEATS:
            raise ValueError(tr("Write a number, up to {most}.", most=MAX_SEATS))
        try:
            cast_for(build_ruleset(answers.ruleset), int(text), [], [])
        except RulesError as error:
            raise ValueError(str(error)) from None
        return int(text)

    answers.ruleset = choose(tr("The rules"), rulesets(), answers.ruleset)
    answers.seats = ask(tr("How many players"), read, str(answers.seats))


def mailbox(answers: Answers) -> None:
    def read(text: str) -> str:
        address = _another_than(answers.host, text)
        if guess_provider(address) == OUTLOOK:
            raise ValueError(
                tr(
                    "Outlook.com lets no program in by a password. Make the game a mailbox at Yandex, "
                    "Mail.ru or Gmail, or set mail.token_command by hand after `gmd init --example`."
                )
            )
        return address

    say(tr("The game needs a new mailbox of its own: gmd reads and answers all that comes to it."), "dim")
    address = ask(tr("The game's address"), read, answers.address)
    if address != answers.address:
        answers.address, answers.provider = address, guess_provider(address)
        answers.imap, answers.smtp, answers.user = None, None, ""
        if answers.provider:
            say(tr("That is {provider}; gmd knows its servers.", provider=provider_name(answers)), "dim")
        else:
            servers(answers)


def provider_name(answers: Answers) -> str:
    return tr(PROVIDERS[answers.provider].name) if answers.provider else f"{answers.imap}, {answers.smtp}"


def servers(answers: Answers) -> None:
    options = {key: tr(provider.name) for key, provider in PROVIDERS.items()} | {OTHER: tr("Another")}
    answers.provider = choose(tr("Who provides this mailbox?"), options, answers.provider)
    if answers.provider:
        return
    say(tr("The provider's help names both servers, under setting up a mail program."), "dim")
    domain = answers.address.rpartition("@")[2]
    answers.imap = _server(tr("Incoming server (IMAP)"), answers.imap or f"imap.{domain}", 993)
    answers.smtp = _server(tr("Outgoing server (SMTP)"), answers.smtp or f"smtp.{domain}", 465)
    user = ask(tr("Login"), _printable, answers.user or answers.address)
    answers.user = "" if user == answers.address else user


def host(answers: Answers) -> None:
    question = tr("Your own address, for the secret summaries")
    answers.host = ask(question, lambda text: _another_than(answers.address, text), answers.host)


def deadline(answers: Answers) -> None:
    def read(text: str) -> str:
        text = re.sub(r"^(\d{1,2})(?:[ ,-](\d\d))?$", lambda found: f"{found[1]}:{found[2] or '00'}", text)
        hours, minutes = divmod(int(read_time(text).total_seconds()) // 60, 60)
        return f"{hours:02}:{minutes:02}"

    answers.deadline = ask(tr("Turns are taken each day until"), read, answers.deadline)
    guess = answers.zone or zones.guess_zone()
    city = zones.city_of(guess)
    answers.zone = ask(
        tr("By the time of which city"),
        lambda text: guess if text == city else zones.read_zone(text),
        city,
        sorted(zones.cities(answers.language)),
    )


def password(answers: Answers) -> None:
    say()
    say(password_steps(answers.provider))
    answers.password = ask_password()


def _another_than(taken: str, text: str) -> str:
    address = clean_address(text)
    if "." not in address.rpartition("@")[2] and not address.endswith("@localhost"):
        raise ValueError(tr("The end of the address is missing, such as .com."))
    if (meant := likely_meant(address)) != address:  # a stranger's domain would get the password or the roles
        address = choose(tr("Which is right?"), {meant: meant, address: address})
    if taken and mailbox_of(address) == mailbox_of(taken):
        raise ValueError(tr("Your own mailbox and the game's must be two different ones."))
    return address


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError(tr("Some of these characters cannot be read; type it again."))
    return text


def _server(question: str, earlier: Server | str, usual_port: int) -> Server:
    def read(text: str) -> tuple[str, int]:
        fault = ValueError(tr("Write it like mail.example.org, or with a port: mail.example.org:993"))
        try:
            parts = urlsplit("//" + re.sub(r"\s*[:\s]\s*(?=\d+$)", ":", text.rpartition("://")[2]))
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise fault from None
        if not re.fullmatch(r"[\w.:-]+", name) or "@" in text or port == 0:
            raise fault
        return name, port or usual_port

    name, port = ask(question, read, str(earlier))
    if port in USUAL_SECURITY:
        return Server(name, port, USUAL_SECURITY[port])
    options = {Security.TLS: "SSL/TLS", Security.STARTTLS: "STARTTLS"}
    if Server(name, port, Security.NONE).is_loopback:
        options = {Security.NONE: tr("None: the server is on this machine")} | options
    return Server(name, port, choose(tr("Its encryption"), options))
