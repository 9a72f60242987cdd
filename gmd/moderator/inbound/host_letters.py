"""A letter from the host or the co-host."""

from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import Line, Maybe
from gmd.commands.spec import Caller
from gmd.moderator import desk
from gmd.moderator.inbound import confirming, pasted, player_questions
from gmd.moderator.inbound.pasted import WITH_TEXT
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import MAX_COMMANDS, Command, keyword, read_commands
from gmd.reading.turn import without_keys
from gmd.store.tables import About, Fate, Standing

LINES_QUOTED = 5
TERSE = 3  # words of arguments


def hear(s: GameTransaction, received: ReceivedLetter) -> Fate:
    if not received.proven:
        if not _commands(received.text):
            received.say("answer_to_be_heard")
            return Fate.NO_ORDER
        confirming.ask(s, received, About.UNPROVEN)
        received.say("command_unproven", text=received.text[:1500])
        return Fate.HELD
    if number := player_questions.replied_to(s, received):
        _reply_to_question(s, received, number)
    else:
        _obey(s, received)
    # A signature is cut without a word; what may be a command, or the end of a text, is not.
    if cut := without_keys(received.letter.unread):
        ends_in_text = number or any(command.name in WITH_TEXT for command in _commands(received.text))
        if (ends_in_text or _commands(cut)) and not pasted.copied_thread(s, received.letter):
            received.say("cut_off", text=cut[:1500])
    return Fate.ANSWERED


def _commands(text: str) -> list[Command]:
    return read_commands(text, WITH_TEXT)[0]


def _reply_to_question(s: GameTransaction, received: ReceivedLetter, number: int) -> None:
    """Plain words go to the player, and plain commands are carried out. With a mixture neither is safe."""
    lines = received.text.split("\n")
    suspect = [line for line in lines if _may_be_command(s, line)]
    commands, others = read_commands(received.text, WITH_TEXT)
    writes = any(ALL_COMMANDS[command.name].writes_to_one for command in commands)
    may_answer = any(
        ALL_COMMANDS[each.name].may_be_a_reply and not each.words.startswith("+") for each in commands
    )
    if not suspect:
        answer = Command("answer", f"{number}: {received.text}")
        received.notes += desk.run(s, answer, received.arrived, letter_id=received.letter_id).notes
    elif (
        len(suspect) >= len(commands)
        and all(map(_is_terse, suspect))
        and (writes or not (others or may_answer))
    ):
        _carry_out(s, received, received.text)
        if not writes:
            received.say("question_still_open", number=number)
    else:
        received.say("answer_or_command", number=number, lines=[x[:200] for x in suspect[:LINES_QUOTED]])


def _may_be_command(s: GameTransaction, line: str) -> bool:
    """«Написать можно так: …» starts with a command's word and has its colon, and is prose all the same."""
    for command in _commands(line):
        if command.name not in WITH_TEXT:
            return _looks_meant(s, command)
        words = _before_the_colon(line)
        return not words or any(map(str.isdigit, words)) or bool(s.roster.all_names.leading(words)[0])
    return False


def _is_terse(line: str) -> bool:
    """As against «Предупреждение Коту я снял», which would read as a warning with its reason."""
    arguments = ALL_COMMANDS[_commands(line)[0].name].arguments
    takes_words = any(isinstance(part.given if isinstance(part, Maybe) else part, Line) for part in arguments)
    return len(_before_the_colon(line).split()) <= (1 if takes_words and ":" not in line else TERSE)


def _before_the_colon(line: str) -> str:
    """Of a command's arguments."""
    return "".join(command.words for command in _commands(line.partition(":")[0] + ":")).rstrip(":")


def _obey(s: GameTransaction, received: ReceivedLetter) -> None:
    first, _, rest = received.text.partition("\n")
    answer = keyword(first.strip(" .!"))
    if answer not in ("yes", "no"):
        _carry_out(s, received, received.text)
        return
    asked = confirming.settle(s, received)
    if not asked or answer == "no":
        received.say("questions_dropped" if asked else "nothing_to_confirm")
    for question in asked if answer == "yes" else ():
        if question.about is About.COMMAND:
            received.notes += desk.run_confirmed(s, question, received.arrived, received.letter_id).notes
        else:
            _carry_out(
                s, received, without_keys(confirming.held_letter(s, question).text), question.letter_id
            )
    if rest.strip():
        _carry_out(s, received, rest)


def _carry_out(s: GameTransaction, received: ReceivedLetter, text: str, held_id: int | None = None) -> None:
    commands, others = read_commands(text, WITH_TEXT)
    if pasted.is_bare_votes(s, s.inbox.letter(held_id) if held_id else received.letter, text):
        commands, others = [Command("votes", text)], []
    if len(commands) > MAX_COMMANDS:
        received.say("too_many_commands", limit=MAX_COMMANDS)
        return
    caller = Caller.HOST if received.person.standing is Standing.HOST else Caller.COHOST
    for command in commands:
        received.say("command", name=command.name, words=command.words.partition("\n")[0][:80])
        if takes_files := ALL_COMMANDS[command.name].takes_files:
            command = pasted.with_the_whole_letter(s, held_id or received.letter_id, command)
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
