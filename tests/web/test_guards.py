"""Each guard, against the page's own server."""

import logging
import socket
from urllib.parse import urlsplit

import pytest

from gmd.base.errors import GmdError, UsageError
from gmd.web import page
from gmd.web.guards import MAX_REQUEST_BYTES
from gmd.web.server import PageServer
from tests.support.club import CLASSIC
from tests.web.visitor import Shown, Visitor

ADDRESSES = (
    "/",
    "/?roles=1",
    "/player?nick=Кот",
    "/command/table",
    "/chronicle",
    "/static/web.js",
    "/page.css",
    "/x",
)
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def club(new_club):
    """The guards need no deal."""
    return new_club().start()


def acted(club):
    with club.daemon.moderator.reading() as s:
        return bool(s.journal.last(1))


def a_form(host):
    shown = host.open("/command/open-channels")
    return {name: shown.value(f"dialog [name={name}]", "value") for name in ("token", "stage")}


def test_nothing_is_shown_or_done_without_the_link(club, host, serve):
    form, other = a_form(host), serve(club)
    with Visitor(host.server) as stranger:
        keys = (
            "",
            "я",
            urlsplit(other.link).query[4:],
            urlsplit(host.server.link).query[4:-1],
            form["token"],
        )
        answers = [stranger.get(address) for address in (*ADDRESSES, *(f"/?key={key}" for key in keys))]
        answers.append(stranger.post("/command/open-channels", data=form))
        stranger.cookies.set(f"gmd-{host.server.port}", "guess")
        answers.append(stranger.get("/"))
    assert {answer.status_code for answer in answers} == {403}
    assert len({answer.text for answer in answers}) == 1 and "Братва" not in answers[0].text
    assert not acted(club)


def test_the_key_is_in_no_page_cookie_referrer_or_log(club, serve, caplog):
    caplog.set_level(logging.DEBUG)
    server = serve(club)
    key = urlsplit(server.link).query.removeprefix("key=")
    with Visitor(server) as host:
        arrived = host.get(server.link)
        [login] = arrived.history
        host.give("open-channels")
    assert len(key) >= 32 and arrived.url == f"{host.origin}/"
    assert key not in arrived.text + login.text + str(login.headers)
    assert {"HttpOnly", "SameSite=Lax"} <= set(login.headers["Set-Cookie"].split("; "))
    assert login.headers["Referrer-Policy"] == arrived.headers["Referrer-Policy"] == "same-origin"
    ours = [record.getMessage() for record in caplog.records if not record.name.startswith("http")]
    assert ours and key not in "".join(ours)


def test_another_host_name_is_refused_even_with_the_link(host):
    for name in (
        "other.example",
        f"other.example:{host.server.port}",
        "localhost.other.example",
        "127.0.0.1.example",
    ):
        headers = {"Host": name, "X-Forwarded-Host": "localhost"}
        assert host.get("/", headers=headers).status_code == 400
        assert "set-cookie" not in host.get(host.server.link, headers=headers).headers


def test_a_form_from_another_site_does_nothing(club, host):
    form = a_form(host)
    origins = ("https://other.example", "null", "http://127.0.0.1:1", f"{host.origin}.other.example")
    answers = [
        *(host.post("/command/open-channels", data=form, headers={"Origin": origin}) for origin in origins),
        host.post("/command/open-channels", data=form, headers={"Sec-Fetch-Site": "same-site"}),
        host.post("/command/open-channels", data=form | {"token": "другой"}, headers={"Origin": host.origin}),
        host.post("/command/open-channels", data={"stage": form["stage"]}),
        host.post("/story", data={"text0": "x"}),
        host.get("/", headers={"Origin": origins[0]}),
    ]
    assert {answer.status_code for answer in answers} == {403}
    assert host.get("/command/open-channels", params=form).status_code == 200 and not acted(club)
    assert Shown(host.post("/command/open-channels", data=form).text).result == "done" and acted(club)


def test_the_page_cannot_be_framed_cached_or_made_to_load_from_elsewhere(host):
    for address in ADDRESSES:
        headers = host.get(address).headers
        assert {"default-src 'none'", "frame-ancestors 'none'"} <= set(
            headers["Content-Security-Policy"].split("; ")
        )
        assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")
    assert all(node.attributes.get("src", "/").startswith("/") for node in host.open().all("*"))
    assert host.get("/static/..%2Fguards.py").status_code == 404


def test_a_tunnel_may_end_at_another_port(club, host):
    headers = {"Host": "localhost:9000", "Origin": "http://localhost:9000"}
    answer = host.post("/command/open-channels", data=a_form(host), headers=headers, follow_redirects=False)
    assert answer.headers["Location"].startswith("/answer/") and acted(club)


@pytest.mark.parametrize("passed_on", ["mafia.example.org", "127.0.0.1"])
def test_a_proxy_is_named_by_its_url(club, serve, passed_on):
    server = serve(club, public_url="HTTPS://Mafia.example.org:443/")
    assert server.link.startswith("https://mafia.example.org/?key=")
    with Visitor(server) as proxy:
        proxy.headers["Host"] = passed_on
        login = proxy.get(f"/?{urlsplit(server.link).query}", follow_redirects=False)
        cookie, *flags = login.headers["Set-Cookie"].split("; ")
        assert "Secure" in flags and login.headers["Location"] == "/"
        proxy.headers["Cookie"] = cookie
        form = a_form(proxy)
        for origin, status in (("https://other.example", 403), ("https://mafia.example.org", 303)):
            answer = proxy.post(
                "/command/open-channels", data=form, headers={"Origin": origin}, follow_redirects=False
            )
            assert answer.status_code == status
        assert proxy.get("/", headers={"Host": "other.example"}).status_code == 400
    assert acted(club)


def test_users_text_stays_text(play, visit):
    club = play({**CLASSIC, MARKUP: "civilian"}, name=MARKUP)
    club.say(MARKUP, f"ведущему: {MARKUP}", subject="[mafia]")
    host = visit(club)
    story = host.give("story", text0=f"</textarea>{MARKUP} [url=javascript:alert(1)]тут[/url]")
    card = host.open(story.all(".seats th a")[-1].attributes["href"])
    refused = host.give("deadline", moment0=f'">{MARKUP}')
    pages = (story, card, refused, host.give("announce", text0=MARKUP), host.open("/command/penalty"))
    for shown in pages:
        assert shown.all("img, [onerror], [href^=javascript]") == [] and shown.text("h1") == MARKUP
    assert card.text("dialog h2") == MARKUP and MARKUP in card.text(".letter")
    assert MARKUP in story.text("#preview") and story.text("#editor").startswith("</textarea>")


def test_a_request_past_the_limit_is_refused_before_its_body_is_read(host):
    with socket.create_connection(("127.0.0.1", host.server.port)) as connection:
        length = f"Content-Length: {MAX_REQUEST_BYTES + 1}"
        connection.sendall(f"POST /command/story HTTP/1.1\r\nHost: localhost\r\n{length}\r\n\r\n".encode())
        assert connection.recv(100).split()[1] == b"413"
    assert host.get("/", headers={"X-Long": "x" * 40_000}).status_code == 431
    refused = host.give("story", text0="я" * 20_001)
    assert refused.result == "text_too_long" and len(refused.text("dialog textarea")) == 20_001


@pytest.mark.logs_errors
def test_a_fault_quotes_nothing(host, monkeypatch, caplog):
    secret = "Рысь is the Commissar"
    monkeypatch.setattr(page, "heading_of", lambda s: {}[secret])
    answer = host.get("/")
    assert answer.status_code == 500 and "KeyError" in caplog.text and secret not in answer.text + caplog.text


def test_it_listens_on_loopback_and_names_a_wrong_option(club, host):
    assert host.server.link.startswith("http://127.0.0.1:")
    with pytest.raises(GmdError, match=f"port {host.server.port}"):
        PageServer(club.path, club.clock, host.server.port)
    for options in (
        {"port": 70000},
        {"public_url": "mafia.example.org"},
        {"public_url": "https://example.org/mafia"},
    ):
        with pytest.raises(UsageError, match=r"--port|--url"):
            PageServer(club.path, club.clock, **options)
