"""A letter from the host or the co-host."""

from gmd.commands import ALL_COMMANDS
from gmd.commands.spec import Caller
from gmd.moderator import desk
from gmd.moderator.inbound import questions
from gmd.moderator.inbound.pasted import with_the_whole_letter
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import MAX_COMMANDS, Command, keyword, read_commands
from gmd.reading.turn import without_keys
from gmd.store.tables import About, Fate, Standing

WITH_TEXT = frozenset(name for name, spec in ALL_COMMANDS.items() if spec.takes_text)
LINES_QUOTED = 5


def hear(s: GameTransaction, received: ReceivedLetter) -> Fate:
    if not received.proven:
        if not _commands(received.text):
            received.say("answer_to_be_heard")
            return Fate.NO_ORDER
        questions.ask(s, received, About.UNPROVEN)
        received.say("command_unproven", text=received.text[:1500])
        return Fate.HELD
    _obey(s, received)
    # A signature is cut without a word; what may be a command, or the end of a text, is not.
    if cut := without_keys(received.letter.unread):
        ends_in_text = any(command.name in WITH_TEXT for command in _commands(received.text))
        if ends_in_text or _commands(cut):
            received.say("cut_off", text=cut[:1500])
    return Fate.ANSWERED


def _commands(text: str) -> list[Command]:
    return read_commands(text, WITH_TEXT)[0]


def _obey(s: GameTransaction, received: ReceivedLetter) -> None:
    first, _, rest = received.text.partition("\n")
    answer = keyword(first.strip(" .!"))
    if answer not in ("yes", "no"):
        _carry_out(s, received, received.text)
        return
    asked = questions.settle(s, received)
    if not asked or answer == "no":
        received.say("questions_dropped" if asked else "nothing_to_confirm")
    for question in asked if answer == "yes" else ():
        if question.about is About.COMMAND:
            received.notes += desk.run_confirmed(s, question, received.arrived, received.letter_id).notes
        else:
            _carry_out(s, received, without_keys(questions.held_letter(s, question).text))
    if rest.strip():
        _carry_out(s, received, rest)


def _carry_out(s: GameTransaction, received: ReceivedLetter, text: str) -> None:
    commands, others = read_commands(text, WITH_TEXT)
    if len(commands) > MAX_COMMANDS:
        received.say("too_many_commands", limit=MAX_COMMANDS)
        return
    caller = Caller.HOST if received.person.standing is Standing.HOST else Caller.COHOST
    for command in commands:
        received.say("command", name=command.name, words=command.words.partition("\n")[0][:80])
        if takes_files := ALL_COMMANDS[command.name].takes_files:
            command = with_the_whole_letter(s, received, command)
        if caller is Caller.HOST and not takes_files and (swallowed := _commands_inside(s, command)):
            received.say("command_inside_text", lines=swallowed[:LINES_QUOTED])
        else:
            stale = s.dealt and received.answered is not None and received.answered.day_id != s.day.id
            answer = desk.run(
                s,
                command,
                received.arrived,
                letter_id=received.letter_id,
                answers_earlier_day=stale,
                caller=caller,
            )
            received.notes += answer.notes
    if others or not commands:
        received.say("not_commands", lines=[line[:200] for line in others[:LINES_QUOTED]])


def _commands_inside(s: GameTransaction, command: Command) -> list[str]:
    """The later lines of a text that look meant as commands. Sent on, they could tell a player a secret."""
    lines = command.words.split("\n")[1:]
    return [line[:200] for line in lines if any(_looks_meant(s, inner) for inner in _commands(line))]


def _looks_meant(s: GameTransaction, command: Command) -> bool:
    """As against a sentence of prose that happens to start with a command's word."""
    words, spec = command.words.strip(" .!"), ALL_COMMANDS[command.name]
    if not spec.usage:
        return not words
    if spec.takes_text or s.roster.all_names.leading(words)[0]:
        return True
    first = words.partition(" ")[0]
    return keyword(first) in ("noun", "town", "mafia", "host") or any(char.isdigit() for char in first)
