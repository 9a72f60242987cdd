"""A letter from the host or the co-host."""

from gmd.commands import COMMANDS
from gmd.moderator import desk, questions
from gmd.moderator.sitting import Sitting
from gmd.moderator.visit import Visit
from gmd.reading.commands import MAX_COMMANDS, keyword, read_commands
from gmd.reading.turn import without_keys
from gmd.store.tables import About, Fate, Standing

WITH_TEXT = frozenset(name for name, spec in COMMANDS.items() if spec.takes_text)
COHOST_COMMANDS = ("story", "status")
LINES_QUOTED = 5


def hear(s: Sitting, visit: Visit) -> Fate:
    if not visit.proven:
        if not read_commands(visit.text, WITH_TEXT)[0]:
            visit.say("answer_to_be_heard")
            return Fate.NO_ORDER
        questions.ask(s, visit, About.UNPROVEN)
        visit.say("command_unproven", text=visit.text[:1500])
        return Fate.HELD
    first, _, rest = visit.text.partition("\n")
    answer = keyword(first.strip(" .!"))
    if answer not in ("yes", "no"):
        _carry_out(s, visit, visit.text)
        return Fate.ANSWERED
    asked = questions.settle(s, visit)
    if not asked or answer == "no":
        visit.say("questions_dropped" if asked else "nothing_to_confirm")
    for question in asked if answer == "yes" else ():
        if question.about is About.COMMAND:
            visit.notes += desk.run_confirmed(s, question, visit.arrived, visit.letter_id).notes
        else:
            _carry_out(s, visit, without_keys(questions.held_letter(s, question).text))
    if rest.strip():
        _carry_out(s, visit, rest)
    return Fate.ANSWERED


def _carry_out(s: Sitting, visit: Visit, text: str) -> None:
    commands, others = read_commands(text, WITH_TEXT)
    if len(commands) > MAX_COMMANDS:
        visit.say("too_many_commands", limit=MAX_COMMANDS)
        return
    cohost = visit.person.standing is Standing.COHOST
    for command in commands:
        visit.say("command", name=command.name, words=command.words.partition("\n")[0][:80])
        if cohost and command.name not in COHOST_COMMANDS:
            visit.say("not_for_cohost")
        else:
            visit.notes += desk.run(s, command, visit.arrived, letter_id=visit.letter_id).notes
    if others or not commands:
        visit.say("not_commands", lines=[line[:200] for line in others[:LINES_QUOTED]])
