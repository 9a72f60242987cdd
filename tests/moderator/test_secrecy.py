"""What a player receives depends only on public facts and on what he is entitled to know."""

import random
import re

import pytest

from gmd.letters.chronicle import write_chronicle
from gmd.rules.catalog import RULESETS
from gmd.rules.events import Checked, Died, Drawn
from tests.support.club import HOST, Mail, address_of
from tests.support.crowd import play_out
from tests.support.marks import long
from tests.support.providers import Gmail

NICKS = [
    "Анна",
    "Борис",
    "Вера",
    "Глеб",
    "Даша",
    "Егор",
    "Жора",
    "Зина",
    "Илья",
    "Катя",
    "Лена",
    "Миша",
    "Нина",
    "Олег",
]
CASTS = {
    "classic": "don red, killer red, bodyguard red, artist red, don black, thug black, commissar, "
    "doctor, escort, maniac, seducer, civilian, civilian, civilian",
    "no-pm": "boss, killer, mafioso, detective, cop, doctor, necromancer, maniac, civilian, "
    "civilian, civilian, civilian, civilian, civilian",
}
VERBS = {
    "classic": "lynch kill check hunt beat guard invite heal poison shoot pistol",
    "no-pm": "vote kill block take check shoot jail heal revive",
}
RULES = {"classic": {}, "no-pm": {"extra_strike": True}}
# Orders that leave no public trace, each sent by whoever happens to hold the role.
QUIET_ORDERS = "heal Олег\nguard дона\ninvite Нина\njail Нина\nblock Нина\ntake Нина"
# One of each kind of knowledge: a clan's, a checker's, that of the dead, and none.
ALWAYS_READERS = {
    "classic": ("don red", "civilian"),
    "no-pm": ("necromancer",),
}
VICTIM = "Олег"
ELSEWHERE = "doctor@work.example"


def cards_of(ruleset):
    return dict(zip(NICKS, CASTS[ruleset].split(", "), strict=True))


def doctor_in(cards):
    return next(nick for nick in NICKS if cards[nick] == "doctor")


def reshuffled(ruleset, reader, rng):
    """The same table, with the roles that the reader does not know handed out afresh."""
    cards = cards_of(ruleset)
    rules = RULESETS[ruleset]
    players = rules.start({nick: rules.card(card) for nick, card in cards.items()}, rules.options({})).players
    clan = players[reader].clan
    unknown = [
        n for n in NICKS if n not in (reader, VICTIM, "Нина") and not (clan and players[n].clan == clan)
    ]
    return cards | dict(
        zip(unknown, rng.sample([cards[nick] for nick in unknown], len(unknown)), strict=True)
    )


def probe(club, ruleset, reader):
    """Try every order on everybody, ask all that can be asked, and take it all back."""
    verbs = VERBS[ruleset].split()
    for verb in verbs:
        club.write(reader, "\n".join(f"{verb} {nick}" for nick in NICKS))
        if verb in (verbs[5], verbs[-1]):
            club.tick(seconds=1)
    if ruleset == "classic":
        special = [f"for {nick} {verb} Нина" for nick in NICKS for verb in ("hunt", "beat")]
        special += [f"appoint {nick} as killer" for nick in NICKS]
        cancels = [f"for {nick} cancel hunt" for nick in NICKS]
    else:
        special, cancels = [f"strike Нина as doctor by {nick}" for nick in NICKS], ["cancel strike"]
    club.write(reader, "\n".join(special))
    club.write(reader, "статус\nпомощь\nроль\nохраняю дона\nлинч комиссара\nЛинч: Бориз\nклану: привет")
    club.say(reader, "\n".join([*(f"cancel {verb}" for verb in verbs), *cancels]))


def a_day_of_probing(new_club, ruleset, cards, reader):
    club = new_club(cards, ruleset=ruleset, rules=RULES[ruleset]).start().fix_chance("same")
    club.tick()
    others = [nick for nick in NICKS if nick != reader]
    # How much the others write is a secret too.
    for nick in others:
        for _ in range(1 + (cards[nick] == "doctor") * NICKS.index(nick)):
            club.write(nick, f"{RULESETS[ruleset].vote} {VICTIM}\n{QUIET_ORDERS}")
    probe(club, ruleset, reader)
    club.night()
    probe(club, ruleset, reader)
    return club


def a_day_of_mishaps(on, ruleset, cards, reader):
    """With one morning letter. What befalls the doctor must not show who he is."""
    club = on(Gmail, cards, ruleset=ruleset, rules=RULES[ruleset], one_morning_letter=True)
    club.start().fix_chance("same").servers.use_up()
    for hours in (0, 0, 25):  # the deal is bounced for the provider's limit, and sent again
        club.tick(hours=hours)
    doctor = doctor_in(cards)
    for nick in NICKS:
        club.write(nick, f"{RULESETS[ruleset].vote} {VICTIM}\nклану: пишет {nick}")
    club.write(ELSEWHERE, "heal Нина\nроль", reply=club.last(doctor, "role"))
    club.servers.deliver(club.letter(doctor, "heal Олег"), withheld="empty")
    for _ in range(4):
        club.tick(minutes=1)
    club.night()
    club.host("опубликовать")
    assert club.inbox(ELSEWHERE) == []
    return club


def all_he_gets(club, reader):
    unsealed = re.compile(r"\b[0-9a-f]{64}\b|[0-9a-f]{8}…")
    letters = [
        (
            mail.kind,
            mail.subject,
            mail["Date"],
            sorted(mail.message.keys()),
            unsealed.sub("", mail.text + mail.html),
        )
        for mail in club.inbox(reader)
    ]
    moderator = club.daemon.moderator
    page = unsealed.sub("", write_chronicle(moderator.renderer, moderator.history()))
    # The game's letters to itself lie in a mailbox that a co-host may open.
    checks = [Mail("", sent.raw).text for sent in club.servers.sent if sent.recipient == club.servers.address]
    club.close()
    return letters, page, checks


@pytest.mark.parametrize(
    ("ruleset", "reader"),
    [
        (name, nick) if card in ALWAYS_READERS[name] else long(name, nick)
        for name in CASTS
        for card, nick in {c: n for n, c in reversed(cards_of(name).items())}.items()
    ],
)
def test_reshuffling_the_roles_he_does_not_know_changes_nothing_he_gets(new_club, ruleset, reader):
    first, second = cards_of(ruleset), reshuffled(ruleset, reader, random.Random(reader))
    assert first != second
    got = all_he_gets(a_day_of_probing(new_club, ruleset, first, reader), reader)
    assert {"role", "report", "receipt", "morning"} <= {letter[0] for letter in got[0]}
    assert all_he_gets(a_day_of_probing(new_club, ruleset, second, reader), reader) == got


@pytest.mark.parametrize(
    ("ruleset", "reader"),
    [("classic", "Борис"), long("classic", "Миша"), long("no-pm", "Анна"), ("no-pm", "Глеб")],
)
def test_nor_does_it_with_one_morning_letter_and_trouble_in_the_mail(on, ruleset, reader):
    first = second = cards_of(ruleset)
    rng = random.Random(reader)
    while doctor_in(second) == doctor_in(first):
        second = reshuffled(ruleset, reader, rng)
    club = a_day_of_mishaps(on, ruleset, first, reader)
    mates = {mate.nick for mate in club.table.clan(club.table.players[reader].clan)} - {reader}
    assert {nick for nick in NICKS if f"пишет {nick}" in club.last(reader, "receipt")} == mates
    assert club.last(reader, "morning").tells(Died, nick=VICTIM)
    assert club.inbox(reader, "report") == []
    # A locked phone shows the subject and the first words.
    for kind in ("role", "receipt", "morning"):
        previews = {(mail.subject, mail.text[:140]) for mail in club.mail if mail.kind == kind}
        assert len(previews) == 1
    got = all_he_gets(club, reader)
    assert got[2]
    assert all_he_gets(a_day_of_mishaps(on, ruleset, second, reader), reader) == got


@pytest.mark.parametrize("ruleset", CASTS)
@pytest.mark.parametrize("seed", [long(0), 1, long(2), long(3)])
def test_every_letter_of_a_bot_game_is_within_its_readers_entitlement(new_club, ruleset, seed):
    rules = RULES[ruleset] | ({"reveal_on_death": "nothing"} if ruleset == "classic" else {})
    club = new_club(
        cards_of(ruleset),
        ruleset=ruleset,
        rules=rules,
        one_morning_letter=(seed + (ruleset == "classic")) % 2 == 1,
    )
    club.start().fix_chance(f"secret{seed}")
    club.tick()
    players = club.table.players
    play_out(club, random.Random(seed))
    history = club.daemon.moderator.history()
    events = [event for day in history.days for event in day.night.events]
    keys = {nick: club.last(nick, "role").key for nick in NICKS}

    for reader, player in players.items():
        mates = {nick for nick, other in players.items() if player.clan and other.clan == player.clan}
        checked = {
            event.suspect for event in events if isinstance(event, Checked) and event.checker == reader
        }
        letters = [mail for mail in club.inbox(reader) if mail.kind != "final"]
        everything = "\n".join(mail.text + mail.html for mail in letters)
        assert not any(mail.tells(Drawn) for mail in letters)
        assert history.deal.seed in club.last(reader, "final")
        assert history.deal.seed not in everything + "".join(str(mail.message.items()) for mail in letters)
        assert {nick for nick in NICKS if keys[nick] in everything} == {reader}
        assert {nick for nick in NICKS if address_of(nick) in everything} <= mates
        assert {event.suspect for mail in letters for event in mail.events(Checked)} == checked
        for nick in set(NICKS) - mates - checked - {reader}:
            his_role = re.compile(rf"(?i){nick}[ (—:,]+{club.word('roles', players[nick].role)}\b")
            assert his_role.search(club.last(reader, "final").text)
            # In no-PM the role of a dead mafioso or maniac is public.
            public = ruleset == "no-pm" and players[nick].side != "town"
            for mail in letters:
                named = len(his_role.findall(mail.text))
                assert named <= (public and mail.tells(Died, nick=nick))

    for kind in ("report", "morning"):
        for date in {mail["Date"] for mail in club.mail if mail.kind == kind}:
            batch = [mail for mail in club.mail if (mail.kind, mail["Date"]) == (kind, date)]
            assert [mail.to for mail in batch] == [
                a for a in map(address_of, NICKS) if a in {m.to for m in batch}
            ]
            assert (
                len({(mail.subject, mail.text[:140] if kind == "morning" else mail.text) for mail in batch})
                == 1
            )


def test_a_drawn_hunter_is_never_told_so(new_club):
    """Drawn, the Commissar loses his check; he reads just what he would as somebody's guest."""
    cards, mornings = cards_of("classic"), []
    for orders in (
        {"Жора": "check Анна\nhunt Анна", "Егор": "beat Анна"},
        {"Жора": "check Анна", "Илья": "invite Жора"},
    ):
        club = new_club(cards).start().fix_chance("same")
        club.tick()
        club.orders(**orders)
        club.night()
        night = club.daemon.moderator.history().days[0].night
        mornings.append(
            (any(isinstance(event, Drawn) for event in night.events), club.last("Жора", "morning").text)
        )
        assert club.last(HOST, "summary").tells(Drawn) == mornings[-1][0]
        assert not club.last(HOST, "forum").tells(Drawn)
    assert [drawn for drawn, _ in mornings] == [True, False]
    assert mornings[0][1] == mornings[1][1]
