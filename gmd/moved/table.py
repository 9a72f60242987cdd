"""Every name that a released gmd had and this one has moved or renamed."""

MODULES = {
    "gmd.addresses": "gmd.base.addresses",
    "gmd.calendar": "gmd.base.calendar",
    "gmd.clock": "gmd.base.clock",
    "gmd.errors": "gmd.base.errors",
    "gmd.marks": "gmd.base.marks",
    "gmd.resources": "gmd.base.resources",
    "gmd.toml": "gmd.base.toml",
    "gmd.checkup": "gmd.tools.check",
    "gmd.proofs": "gmd.tools.template_check",
    "gmd.rehearsal": "gmd.tools.read_letter",
    "gmd.moderator.sitting": "gmd.moderator.transaction",
    "gmd.moderator.enrolment": "gmd.moderator.config_sync",
    "gmd.moderator.chronicling": "gmd.moderator.history",
    "gmd.moderator.poll": "gmd.moderator.violations_vote",
    "gmd.moderator.intake": "gmd.moderator.inbound.intake",
    "gmd.moderator.backlog": "gmd.moderator.inbound.old_mail",
    "gmd.moderator.visit": "gmd.moderator.inbound.received",
    "gmd.moderator.turns": "gmd.moderator.inbound.player_letters",
    "gmd.moderator.desk.correspondence": "gmd.moderator.inbound.host_letters",
    "gmd.moderator.ordering": "gmd.moderator.inbound.file_orders",
    "gmd.moderator.questions": "gmd.moderator.inbound.confirmations",
    "gmd.moderator.talk": "gmd.moderator.inbound.talk",
    "gmd.moderator.roster": "gmd.moderator.people.roster",
    "gmd.moderator.lobby": "gmd.moderator.people.signup",
    "gmd.moderator.legacy": "gmd.moderator.people.carry_over",
    "gmd.moderator.dealing": "gmd.moderator.cycle.dealing",
    "gmd.moderator.play": "gmd.moderator.cycle.day_log",
    "gmd.moderator.timekeeping": "gmd.moderator.cycle.deadlines",
    "gmd.moderator.nightfall": "gmd.moderator.cycle.night",
    "gmd.moderator.ending": "gmd.moderator.cycle.ending",
    "gmd.moderator.post": "gmd.moderator.outbound.outbox",
    "gmd.moderator.replies": "gmd.moderator.outbound.receipts",
    "gmd.moderator.reports": "gmd.moderator.outbound.reports",
    "gmd.moderator.summary": "gmd.moderator.outbound.summary",
    "gmd.moderator.failures": "gmd.moderator.outbound.undelivered",
    "gmd.moderator.desk.see": "gmd.moderator.desk.inspect",
    "gmd.moderator.desk.mend": "gmd.moderator.desk.corrections",
    "gmd.moderator.desk.afterwards": "gmd.moderator.desk.after_game",
    "gmd.letters.press": "gmd.letters.renderer",
    "gmd.letters.masthead": "gmd.letters.game_info",
    "gmd.letters.annals": "gmd.letters.chronicle_view",
    "gmd.store.ledger": "gmd.store.raw_sql",
    "gmd.demo.pen": "gmd.demo.letter_writer",
    "gmd.demo.notebook": "gmd.demo.bot_memory",
    "gmd.demo.post": "gmd.demo.mailboxes",
    "gmd.demo.glossary": "gmd.demo.letter_reader",
    "gmd.reading.automatic": "gmd.reading.parts.automatic",
    "gmd.reading.bounces": "gmd.reading.parts.bounces",
    "gmd.reading.charsets": "gmd.reading.parts.charsets",
    "gmd.reading.headers": "gmd.reading.parts.headers",
    "gmd.reading.html": "gmd.reading.parts.html",
    "gmd.reading.mime": "gmd.reading.parts.mime",
    "gmd.reading.headings": "gmd.reading.quoting.headings",
    "gmd.reading.quote_lines": "gmd.reading.quoting.lines",
    "gmd.reading.quote_words": "gmd.reading.quoting.words",
    "gmd.reading.quotes": "gmd.reading.quoting.new_text",
    "gmd.reading.names": "gmd.reading.naming.names",
    "gmd.reading.declension": "gmd.reading.naming.declension",
    "gmd.reading.spelling": "gmd.reading.naming.spelling",
    "gmd.reading.phrases": "gmd.reading.naming.phrases",
    "gmd.reading.orders.clouds": "gmd.reading.orders.qualifiers",
    "gmd.reading.orders.scene": "gmd.reading.orders.sender_context",
    "gmd.reading.orders.plain": "gmd.reading.orders.fixed_forms",
    "gmd.reading.orders.prose": "gmd.reading.orders.free_text",
    "gmd.reading.orders.ledger": "gmd.reading.orders.found_orders",
    "gmd.rules.hand": "gmd.rules.host_acts",
    "gmd.rules.classic.dusk": "gmd.rules.classic.prepare",
    "gmd.rules.classic.harm": "gmd.rules.classic.attacks",
    "gmd.rules.no_pm.court": "gmd.rules.no_pm.verdict",
    "gmd.rules.no_pm.dark": "gmd.rules.no_pm.night_moves",
}

# By today's module: an old name, or "Class.old_attribute", and what it is now.
# That is a name in the same module or class, or "module:name".
NAMES: dict[str, dict[str, str]] = {
    "gmd.config.schema": {"Config.masthead": "game_info"},
    "gmd.moderator.cycle.day_log": {"Play": "DayLog", "DayLog.voice": "sender_view"},
    "gmd.moderator.desk.inspect": {"outbox": "show_outbox"},
    "gmd.moderator.inbound.received": {"Visit": "ReceivedLetter"},
    "gmd.moderator.outbound.outbox": {"Kind": "LetterKind"},
    "gmd.moderator.outbound.receipts": {"Replies": "Receipts"},
    "gmd.moderator.service": {"Moderator.press": "renderer", "Moderator.sitting": "transaction"},
    "gmd.moderator.transaction": {
        "Sitting": "GameTransaction",
        "GameTransaction.customs": "procedure",
        "GameTransaction.ledger": "raw_sql",
        "GameTransaction.play": "day_log",
        "GameTransaction.press": "renderer",
    },
    "gmd.store.raw_sql": {"Ledger": "RawSql"},
}

# Today's name of a parameter, and the name it had.
PARAMETERS = {"game_info": "masthead", "raw_sql": "ledger", "received": "visit", "renderer": "press"}

for _part in ("desk", "letters", "mail", "orders", "rules", "store"):
    _table = __import__(f"gmd.moved.part_{_part}", fromlist=["NAMES"])
    for _module, _names in _table.NAMES.items():
        NAMES.setdefault(_module, {}).update(_names)
    MODULES |= _table.MODULES
    PARAMETERS |= _table.PARAMETERS
