"""The page's addresses. Each answers with the whole page, and perhaps a dialog open over it."""

import logging
import mimetypes
from contextlib import ExitStack
from typing import Any

from flask import Flask, Response, abort, g, redirect, request, send_file
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as AnyResponse

from gmd.base.errors import GmdError, for_the_log
from gmd.base.language import speaking, tr
from gmd.base.resources import resource
from gmd.commands import ALL_COMMANDS
from gmd.commands.spec import Effect
from gmd.letters.chronicle import write_chronicle
from gmd.letters.renderer import renderer_for
from gmd.moderator import history
from gmd.moderator.desk.call import MAX_TEXT
from gmd.reading.commands import Command
from gmd.web import forms, html, page
from gmd.web.answers import Replies, Reply
from gmd.web.game import HostedGame, MovedOnError, NoGameError
from gmd.web.guards import MAX_REQUEST_BYTES, Guards, add_headers

log = logging.getLogger(__name__)

_CHRONICLE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


def create_app(game: HostedGame, guards: Guards) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # the registry of Windows may call it plain text
    mimetypes.add_type("text/css", ".css")
    app, routes = Flask(__name__), _Routes(game, guards.form_token)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.before_request(routes.speak_the_games_language)
    app.before_request(guards.check)
    app.after_request(add_headers)
    app.teardown_request(lambda _: g.language.close())
    app.get("/")(routes.home)
    app.get("/player")(routes.player)
    app.get("/command/<name>")(routes.form)
    app.post("/command/<name>")(routes.command)
    app.get("/answer/<name>")(routes.answer)
    app.post("/story")(routes.story_preview)
    app.get("/chronicle")(routes.chronicle)
    app.get("/<any('page.css', 'chronicle.css'):name>")(routes.shared_style)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(GmdError, routes.trouble)
    app.register_error_handler(Exception, _fault)
    return app


class _Routes:
    def __init__(self, game: HostedGame, form_token: str) -> None:
        self._game = game
        self._form_token = form_token
        self._replies = Replies()

    def speak_the_games_language(self) -> None:
        g.language = ExitStack()
        g.language.enter_context(speaking(self._game.config.game.language))

    def home(self) -> str:
        return self._page()

    def player(self) -> str:
        return self._page(player=request.args.get("nick", ""))

    def form(self, name: str) -> str:
        here = html.address(request.path, False, **request.args)
        return self._page(command=_known(name), values=request.args, here=here)

    def command(self, name: str) -> AnyResponse | tuple[str, int]:
        spec, values = ALL_COMMANDS[_known(name)], request.form
        timeless = spec.effect is Effect.LOOKS or spec.timeless
        try:
            if code := values.get("code"):
                command = Command("confirm", code)
            else:
                files = (file.read() for _, file in request.files.items(multi=True) if spec.takes_files)
                command = Command(name, forms.words_of(name, values), tuple(filter(None, files)))
            answer = self._game.command(command, None if timeless or code else values.get("stage", ""))
        except forms.TwoWaysError:
            return self._page(command=name, values=values, setback="two_ways"), 422
        except MovedOnError:
            return self._page(command=name, values=values, setback="moved_on"), 409
        except GmdError as error:
            return self._page(command=name, values=values, setback="failed", cause=str(error)), 503
        kept = self._replies.keep(Reply(name, answer, values))
        return redirect(html.address(f"/answer/{kept}", _uncovered()), 303)

    def answer(self, name: str) -> AnyResponse | str:
        if (reply := self._replies.named(name)) is None:
            return redirect("/", 303)
        return self._page(command=reply.command, values=reply.values, reply=reply, here=request.path)

    def story_preview(self) -> str:
        return html.story(request.form.get("text0", "")[:MAX_TEXT])

    def chronicle(self) -> Response:
        with self._game.reading() as s:
            if not s.dealt:
                abort(404)
            text = write_chronicle(s.renderer, history.history(s))
        return Response(text, headers={"Content-Security-Policy": _CHRONICLE_POLICY})

    def shared_style(self, name: str) -> Response:
        return send_file(resource("templates") / name, "text/css")

    def trouble(self, error: GmdError) -> tuple[str, int]:
        """The page goes on asking, and shows the game as soon as there is one."""
        config, cause = self._game.config, None if isinstance(error, NoGameError) else str(error)
        return renderer_for(config.game_info).markup(
            "web/trouble", cause=cause
        ), 200 if cause is None else 503

    def _page(self, **dialog: Any) -> str:
        with self._game.reading() as s:
            return page.render(
                s, _uncovered(), self._form_token, self._game.config_error, page.Dialog(**dialog)
            )


def _uncovered() -> bool:
    return html.ROLES in request.args


def _known(command: str) -> str:
    return command if command in ALL_COMMANDS else abort(404)


def _refusal(error: HTTPException) -> Response:
    reason = tr("There is no such page.") if error.code == 404 else error.description
    return Response(reason, error.code, mimetype="text/plain")


def _fault(error: Exception) -> Response:
    log.error("the page failed: %s", for_the_log(error))
    text = tr("gmd has failed ({kind}). Its terminal shows where.", kind=type(error).__name__)
    return Response(text, 500, mimetype="text/plain")
