"""Puts the page together from its views."""

from dataclasses import dataclass, field

from gmd.commands import ALL_COMMANDS
from gmd.moderator.desk.call import MAX_TEXT
from gmd.moderator.forum import paste
from gmd.moderator.overview import Overview, overview
from gmd.moderator.transaction import GameTransaction
from gmd.web import forms, html, menu, needs, night, seats
from gmd.web.answers import Reply
from gmd.web.game import stage_of
from gmd.web.guards import MAX_REQUEST_BYTES
from gmd.web.heading import heading_of


@dataclass(frozen=True, slots=True)
class Dialog:
    """What lies over the page: a player, a command's form, or its answer."""

    player: str | None = None
    command: str | None = None
    values: forms.Values = field(default_factory=forms.Values)
    reply: Reply | None = None
    setback: str = ""  # why the form has come back without reaching the desk
    cause: str = ""
    here: str = "/"  # its own address


def render(s: GameTransaction, uncovered: bool, form_token: str, config_error: str, dialog: Dialog) -> str:
    """Unless the roles are `uncovered`, no view holds anything that gives one away."""
    standing = overview(s) if s.dealt else Overview([], {}, [])
    table, quota = seats.seats_of(s, uncovered, standing.last_chances), needs.quota_of(s)
    shown = s.renderer.shown  # mended nicks go into the views alone, and not into what he has typed

    def form_link(command: str, roles: bool = uncovered, **given: object) -> str:
        named = {forms.field_for(command, kind): value for kind, value in given.items()}
        return html.address(
            f"/command/{command}", roles, **{name: v for name, v in named.items() if name and v}
        )

    return s.renderer.with_nicks({}).markup(
        "web/page",
        uncovered=uncovered,
        token=form_token,
        stage=stage_of(s),
        heading=shown(heading_of(s)),
        seats=shown(table),
        sides=[(camp, seats.hue_of(s.table, camp.players[0])) for camp in standing.sides if uncovered],
        needs=shown(needs.needs_of(s, uncovered, standing, quota, config_error)),
        quota=quota,
        night=shown(night.night_of(s, uncovered)),
        story=night.waiting_story(s),
        largest_form=MAX_REQUEST_BYTES,
        longest_story=MAX_TEXT,
        paste=paste.latest(s),
        menu=menu.menu_of(s),
        dialog=dialog,
        notes=shown(dialog.reply.notes) if dialog.reply else [],
        card=shown(seats.card_of(s, table, dialog.player, uncovered)) if dialog.player is not None else None,
        parts=forms.parts_of(dialog.command) if dialog.command else [],
        choices=menu.choices_of(s) if dialog.command else None,
        specs=ALL_COMMANDS,
        link=html.address,
        form_link=form_link,
        prose=html.prose,
        story_html=html.story,
    )
