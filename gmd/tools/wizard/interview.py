"""The course of `gmd init`: ask, check, mend, and only then write."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from gmd.base.clock import Clock
from gmd.base.errors import UsageError
from gmd.base.language import speaking, terminal_language, tr, translatable
from gmd.base.zones import city_of
from gmd.config import system_keyring
from gmd.mail.account import MailError, Trouble
from gmd.tools.check import check_up
from gmd.tools.findings import Mark
from gmd.tools.passwords import keep_password, try_logins
from gmd.tools.service import SLEEP_NOTICE
from gmd.tools.wizard import questions
from gmd.tools.wizard.answers import Answers
from gmd.tools.wizard.terminal import choose, say, show_table

Question = Callable[[Answers], None]

CHANGES: dict[Question, str] = {
    questions.password: translatable("Enter the password again"),
    questions.mailbox: translatable("Change the game's address"),
    questions.servers: translatable("Change the provider or its servers"),
    questions.host: translatable("Change your own address"),
    questions.name: translatable("Change the name"),
    questions.rules: translatable("Change the rules or the number of players"),
    questions.deadline: translatable("Change the deadline or the time zone"),
}
ADVICE = {
    Trouble.LOGIN: translatable(
        "The provider did not take this address and password. Check the address, and that the password is an "
        "app password of this very mailbox. A new one may take a while to start working."
    ),
    Trouble.CONNECT: translatable(
        "The server does not answer. Check the internet connection and the server's name. "
        "A VPN, an antivirus or an office network may block mail programs."
    ),
    Trouble.TLS: translatable(
        "No safe connection could be made. Check the server's name and port, and this machine's date. "
        "An antivirus that inspects mail can also cause this."
    ),
    Trouble.SERVER: translatable("Open the mailbox in a browser: the provider may have blocked it."),
}
_STYLES = {Mark.OK: "", Mark.NOTE: "yellow", Mark.FAIL: "red"}


def interview(path: Path, clock: Clock) -> bool:
    """Say whether the config that was written has passed the check."""
    answers = Answers(path, questions.language())
    with speaking(answers.language):
        try:
            passed = _ask_and_check(answers, clock)
        except KeyboardInterrupt:
            say(tr("Stopped; nothing is written. `gmd init` starts again."))
            raise
        _write(answers)
        _say_what_next(answers, passed=passed)
    return passed


def _ask_and_check(answers: Answers, clock: Clock) -> bool:
    say(
        tr("Enter takes the answer in [brackets]. You can change any answer at the end; Ctrl+C leaves."),
        "dim",
    )
    for question in (questions.name, questions.rules, questions.mailbox, questions.host, questions.deadline):
        question(answers)
    questions.password(answers)
    go_on: dict[Question | bool, str] = {True: tr("Yes, check the mailbox")}
    prompt, likely = tr("Is all of that right?"), None
    _show(answers)
    while True:
        step = choose(prompt, go_on | {ask: tr(text) for ask, text in CHANGES.items()}, likely)
        if step is False:
            return False
        if step is not True:
            _change(answers, step)
            if False not in go_on:
                _show(answers)
                continue
        try:
            passed, likely = _check(answers, clock)
        except KeyboardInterrupt:  # he is tired of waiting, and keeps his answers
            passed, likely = False, None
        if passed:
            return True
        prompt = tr("What shall we do?")
        go_on = {True: tr("Check again"), False: tr("Save it as it is, to mend later")}


def _change(answers: Answers, question: Question) -> None:
    before = answers.address, answers.provider, answers.imap, answers.smtp
    question(answers)
    if before != (answers.address, answers.provider, answers.imap, answers.smtp):
        questions.password(answers)  # one mailbox's password is never sent to another's server unasked


def _show(answers: Answers) -> None:
    say()
    show_table(
        [
            (tr("Game"), answers.name),
            (tr("The rules"), questions.rulesets()[answers.ruleset]),
            (tr("Players"), str(answers.seats)),
            (tr("The game's address"), f"{answers.address} ({questions.provider_name(answers)})"),
            (tr("Your address"), answers.host),
            (tr("Deadline"), f"{answers.deadline}, {city_of(answers.zone)}"),
        ]
    )
    say()


def _check(answers: Answers, clock: Clock) -> tuple[bool, Question | None]:
    """Whether it passed, and if not, the question that is likely to mend it."""
    say(tr("Checking. gmd logs in and sends itself a letter, which may take a minute."), "dim")
    config, passed = answers.config(), True
    try:
        try_logins(config.mail)
    except MailError as error:
        say(str(error), "red")
        say(tr(ADVICE[error.trouble]))
        if error.trouble is not Trouble.LOGIN:
            return False, None if answers.provider else questions.servers
        if not answers.password.isascii():
            say(tr("The password has letters that are not Latin: was the keyboard in another layout?"))
        return False, questions.password
    for finding in check_up(config, clock):
        say(f"{finding.mark.label} {finding.text}", _STYLES[finding.mark])
        if finding.hint:
            say(f"{' ' * len(finding.mark.label)} {finding.hint}")
        passed &= finding.mark is not Mark.FAIL
    return passed, None


def _write(answers: Answers) -> None:
    if system_keyring.is_open_to_services():
        with suppress(UsageError):
            system_keyring.keep(answers.address, answers.password)
            answers.in_keyring = True
    text, mail = answers.text(), answers.config().mail
    with answers.path.open("x", encoding="utf-8") as file:
        file.write(text)
    say()
    say(tr("The settings are in {file}.", file=answers.path.absolute()))
    say(keep_password(mail, answers.password))


def _say_what_next(answers: Answers, *, passed: bool) -> None:
    option = "" if answers.path == Path("config.toml") else f' -c "{answers.path}"'
    say()
    say(tr("Post this for the players once gmd is running:"), "bold")
    print(f"\n{answers.announcement()}\n")  # unwrapped, to be copied
    say(tr("Next, in this folder:"), "bold")
    show_table(
        [
            *([] if passed else [(f"gmd check{option}", tr("first, until it finds nothing to mend"))]),
            (f"gmd service install{option}", tr("starts the game in the background, also after a restart")),
            (f"gmd run{option}", tr("or runs it in this window, while the window is open")),
        ]
    )
    say()
    say(tr(SLEEP_NOTICE))
    if answers.language != terminal_language():
        command = "setx GMD_LANG {}" if sys.platform == "win32" else "export GMD_LANG={}"
        say(
            tr(
                "To have the other commands speak English too: {command}",
                command=command.format(answers.language),
            )
        )
