"""What a host's letter brings besides its new text: saved pages, or a thread copied from the browser."""

from dataclasses import replace
from email import message_from_bytes
from email.message import Message
from itertools import takewhile

from gmd.base.marks import OPENING
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import Command


def with_the_whole_letter(s: GameTransaction, received: ReceivedLetter, command: Command) -> Command:
    """A copied thread is full of what looks like quotes and signatures, so the new text may stop short."""
    from gmd.forum.copied import read_copied

    above_ours = takewhile(lambda line: OPENING not in line, received.letter.body.splitlines())
    body = "\n".join(line for line in above_ours if not line.startswith(">"))
    words = body if read_copied(body, s.config.zone, s.now) else command.words
    files = _attached(message_from_bytes(s.inbox.raw(received.letter_id)))
    return replace(command, words=words, files=tuple(files))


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
