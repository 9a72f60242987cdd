"""What a host's letter brings besides its new text: saved pages, or a thread copied from the browser."""

from dataclasses import replace
from email import message_from_bytes
from email.message import Message
from itertools import takewhile

from gmd.base.marks import OPENING
from gmd.commands import ALL_COMMANDS
from gmd.moderator.forum import votes
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.commands import Command, read_commands
from gmd.reading.letter import Letter
from gmd.reading.turn import without_keys
from gmd.reading.votes import read_list

WITH_TEXT = frozenset(name for name, spec in ALL_COMMANDS.items() if spec.takes_text)
_TAKE_FILES = frozenset(name for name, spec in ALL_COMMANDS.items() if spec.takes_files)
_TOP_LINES = 5  # in which a command may claim all the text below it


def is_needed_whole(s: GameTransaction, letter: Letter) -> bool:
    """Of a letter from the host or the co-host."""
    text = without_keys(letter.text)
    commands, _ = read_commands(text, _TAKE_FILES)
    return any(command.name in _TAKE_FILES for command in commands) or is_bare_votes(s, letter, text)


def is_bare_votes(s: GameTransaction, letter: Letter, text: str) -> bool:
    """Whether he has left out the word `votes`. The players' posts must not be taken for his commands."""
    if not (s.dealt and s.config.on_a_forum):
        return False
    top = "\n".join([*filter(str.strip, text.splitlines())][:_TOP_LINES])
    if any(command.name in WITH_TEXT for command in read_commands(top, WITH_TEXT)[0]):
        return False
    if copied_thread(s, letter):
        return True
    awaited = s.phase is Phase.NIGHT and not s.config.board and votes.are_awaited(s)
    return awaited and not read_commands(text, WITH_TEXT)[0] and bool(read_list(text, s.roster.names)[0])


def copied_thread(s: GameTransaction, letter: Letter) -> str | None:
    """It is full of what looks like quotes and signatures, so the letter's new text may stop short."""
    from gmd.forum.copied import read_copied

    above_ours = takewhile(lambda line: OPENING not in line, letter.body.splitlines())
    body = without_keys("\n".join(line for line in above_ours if not line.startswith(">")))
    return body if read_copied(body, s.config.zone, s.now) else None


def with_the_whole_letter(s: GameTransaction, letter_id: int, command: Command) -> Command:
    words = copied_thread(s, s.inbox.letter(letter_id)) or command.words
    return replace(command, words=words, files=tuple(_attached(message_from_bytes(s.inbox.raw(letter_id)))))


def _attached(message: Message) -> list[bytes]:
    name, payload = message.get_filename(), message.get_payload()
    if not isinstance(payload, list):
        data = message.get_payload(decode=True)
        return (
            [data] if name and isinstance(data, bytes) and message.get_content_maintype() != "image" else []
        )
    parts = [part for part in payload if isinstance(part, Message)]
    if name:  # a page saved as one file is itself in MIME
        return [(parts[0] if message.get_content_maintype() == "message" else message).as_bytes()]
    return [data for part in parts for data in _attached(part)]
