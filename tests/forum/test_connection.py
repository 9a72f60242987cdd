"""The login, the session, and the caps on what a forum may cost."""

import gzip
import logging
import re
import socket
import subprocess
import sys
from dataclasses import replace

import pytest

from gmd.demo.phpbb import StandInForum
from gmd.demo.phpbb_markup import page
from gmd.demo.phpbb_site import Response
from gmd.forum import web
from gmd.forum.address import address_fault, address_warning
from gmd.forum.engines import board_for
from gmd.forum.errors import Trouble
from gmd.forum.phpbb.board import PhpbbBoard


def logins(forum):
    return sum("password" in request.form for request in forum.requests)


def answer_threads_with(forum, response):
    forum.on_request = lambda request: response if request.path == "/viewtopic.php" else None


def test_one_login_serves_until_the_session_ends(forum, board, thread, monkeypatch):
    board.read(thread)
    board.read(thread)
    assert logins(forum) == 1
    forum.end_sessions()
    board.read(thread)
    monkeypatch.setitem(web.HEADERS, "User-Agent", "another")
    board.read(thread)
    assert logins(forum) == 3


def test_a_refused_password_is_never_sent_again(forum, board, thread, fails):
    board.read(thread)
    forum.change_password("gmd", "new")
    for _ in range(4):
        assert "Неверное имя или пароль" in fails(Trouble.PASSWORD, board.read, thread)
    assert forum.members["gmd"].failed_logins == 1


def test_a_captcha_stops_the_logins(forum, board, thread, fails):
    forum.members["gmd"].failed_logins = 3
    fails(Trouble.CAPTCHA, board.read, thread)
    fails(Trouble.CAPTCHA, board.self_test)
    assert logins(forum) == 1


def test_an_outage_passes(forum, board, thread, fails):
    forum.down = True
    fails(Trouble.OUTAGE, board.read, thread)
    forum.down = False
    assert board.read(thread).posts


@pytest.mark.parametrize(
    ("response", "trouble"),
    [
        (Response("Bad Gateway", 502), Trouble.OUTAGE),
        (Response(b"junk", 200, {"Content-Encoding": "gzip"}), Trouble.OUTAGE),
        (Response("", 403, {"cf-mitigated": "challenge"}), Trouble.CAPTCHA),
        (Response('<div class="smart-captcha"></div>'), Trouble.CAPTCHA),
        (Response("Forbidden", 403), Trouble.FORBIDDEN),
        (Response("Not Found", 404), Trouble.UNREADABLE),
        (Response("", 302, {"Location": "./viewtopic.php?t=1"}), Trouble.UNREADABLE),
        (Response("x" * 100_001), Trouble.TOO_BIG),
        (Response(gzip.compress(b"x" * 5_000_000), 200, {"Content-Encoding": "gzip"}), Trouble.TOO_BIG),
    ],
)
def test_an_answer_that_is_not_the_forums(forum, connect, thread, fails, response, trouble):
    answer_threads_with(forum, response)
    fails(trouble, connect(page_bytes=100_000).read, thread)


def test_a_packed_page_is_read(forum, board, thread):
    stored = forum.threads[thread]
    facts = {"thread": stored, "posts": stored.rows, "total": 1, "editable": [], "following": None}
    packed = gzip.compress(page("topic", reader=forum.members["gmd"], **facts).encode())
    answer_threads_with(forum, Response(packed, 200, {"Content-Encoding": "gzip"}))
    assert board.read(thread).posts[0].text == "Начали"


def test_a_redirect_to_another_origin_is_not_followed(forum, clock, board, thread, fails):
    with StandInForum(clock) as other:
        answer_threads_with(forum, Response("", 302, {"Location": f"{other.url}index.php?sid={'a' * 32}"}))
        text = fails(Trouble.UNREADABLE, board.read, thread)
    assert other.url.rstrip("/") in text and "sid" not in text
    assert other.requests == []


def test_a_plea_for_fewer_requests_is_heeded(forum, clock, board, thread, fails):
    answer_threads_with(forum, Response("", 429, {"Retry-After": "120"}))
    fails(Trouble.LATER, board.read, thread)
    answer_threads_with(forum, None)
    clock.advance(seconds=119)
    fails(Trouble.LATER, board.read, thread)
    clock.advance(seconds=1)
    assert board.read(thread).posts


def test_a_long_thread_is_read_with_pauses_up_to_a_cap(forum, clock, connect, thread, fails):
    forum.posts_per_page = 2
    for _ in range(25):
        forum.post(thread, "Кот", "Лев")
    read = connect().read(thread)
    assert (clock() - read.read_at).seconds == 2
    assert "20 pages" in fails(Trouble.TOO_BIG, connect(call_pages=20).read, thread)
    assert "seconds" in fails(Trouble.TOO_BIG, connect(call_seconds=0).read, thread)


def test_a_server_that_never_answers(forum, clock, fails):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        account = replace(
            forum.account(forum.members["gmd"]), url=f"http://127.0.0.1:{silent.getsockname()[1]}"
        )
        fails(Trouble.OUTAGE, PhpbbBoard(account, clock, pytest.fail, web.Caps(page_seconds=0.05)).member_id)


def test_no_secret_reaches_a_log_or_an_error(forum, board, thread, fails, caplog):
    caplog.set_level(logging.DEBUG)
    board.reply("a", thread, "Счёт")
    account = forum.account(forum.members["gmd"])
    said = f"{account.password} sid={'0a' * 16}"
    answer_threads_with(forum, Response(page("message", reader=forum.members["gmd"], text=said)))
    told = fails(Trouble.MISSING, board.read, thread) + caplog.text + repr(account)
    assert account.password not in told and not re.search("[0-9a-f]{32}", told)


@pytest.mark.parametrize("tail", ["", "/", "/index.php", "/viewforum.php?f=2&sid=0a", "/app.php/help/faq"])
def test_the_address_may_be_that_of_any_page(forum, tail):
    account = replace(forum.account(forum.members["gmd"]), url=f"https://forum.example/mafia{tail}")
    assert board_for("phpbb", account).link("5") == "https://forum.example/mafia/viewtopic.php?t=5"


def test_plain_http_earns_a_warning_except_on_loopback(forum, caplog):
    board_for("phpbb", replace(forum.account(forum.members["gmd"]), url="http://forum.example/"))
    assert "plain http" in caplog.text
    for url in ("https://forum.example", "http://localhost:80/", "http://127.0.0.1/", "http://[::1]/"):
        assert address_warning(url) is address_fault(url) is None


@pytest.mark.parametrize(
    "url", ["forum.example", "ftp://a.example", "https://a:b@a.example", "http://a:x/", ""]
)
def test_what_is_no_address(url):
    assert address_fault(url)


def test_the_interface_loads_no_library():
    code = "import sys, gmd.forum.engines; sys.exit('httpx' in sys.modules or 'selectolax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_board_that_does_not_follow_our_clock_is_waited_for(forum, clock, thread, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: clock.advance(seconds=seconds))
    board = PhpbbBoard(forum.account(forum.members["gmd"]), clock, lambda _seconds: None)
    assert board.reply("k", thread, "Счёт").post_id == forum.threads[thread].last_id
    board.close()
