"""`gmd web` and `gmd demo --web`. Each prints the login link first, and runs until it is interrupted."""

import os
import signal
import sys
import time
import webbrowser
from argparse import Namespace
from contextlib import closing, suppress

from gmd.base.clock import system_clock
from gmd.base.language import tr
from gmd.web.server import PageServer

DEMO_POLL_SECONDS = 1


def web(arguments: Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    server = PageServer(arguments.config, system_clock, arguments.port, arguments.url)
    with closing(server), suppress(KeyboardInterrupt):
        print(server.link, flush=True)
        if sys.stderr.isatty():
            advice = tr(
                "Open this link in a browser, and show it to nobody. Ctrl+C closes the page, not the game."
            )
            print(advice, file=sys.stderr)
        server.run()
    return 0


def host_a_demo(arguments: Namespace, ruleset: str) -> int:
    # The demo brings its mail servers with it, which the page itself does not need.
    from gmd.demo.game import open_demo
    from gmd.demo.live import LiveDirector

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    options = {name: getattr(arguments, name) for name in ("language", "players", "seed", "theme")}
    with (
        suppress(KeyboardInterrupt),
        open_demo(arguments.out, ruleset=ruleset, **options) as demo,
        closing(PageServer(demo.config, demo.clock, arguments.port)) as server,
    ):
        if sys.stderr.isatty():
            print(demo.script.narrator["warming_up"], file=sys.stderr)
        director = LiveDirector(demo)
        director.play_until_an_evening()
        with server.in_a_thread():
            print(server.link, demo.script.narrator["hosting"], sep="\n", flush=True)
            if sys.stdout.isatty() and _has_a_screen():
                webbrowser.open(server.link)
            polled_at = int(time.monotonic())
            while True:
                time.sleep(DEMO_POLL_SECONDS)
                before, polled_at = polled_at, int(time.monotonic())
                director.play_on(polled_at - before)
    return 0


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over the terminal."""
    return sys.platform in ("win32", "darwin") or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
