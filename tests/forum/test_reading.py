"""A thread is read whole, or not at all."""

from datetime import timedelta

import pytest

from gmd.demo.phpbb_markup import page
from gmd.demo.phpbb_site import Response
from gmd.forum.errors import Trouble


def texts(thread):
    return [post.text for post in thread.posts]


def fill(forum, thread, count):
    return [forum.post(thread, "Кот", str(number)) for number in range(count)]


def test_a_post_has_its_author_and_the_forums_time(forum, clock, board, thread):
    forum.clock_ahead = timedelta(seconds=7)
    post_id, at = forum.post(thread, "Маша", "Кот"), forum.now()
    clock.advance(minutes=5)
    read = board.read(thread)
    post = read.posts[-1]
    assert (post.id, post.author_id, post.author, post.at) == (post_id, forum.members["Маша"].id, "Маша", at)
    assert (read.id, read.title, read.locked, read.read_at) == (thread, "Голосование", False, forum.now())


def test_only_the_authors_own_words_are_read(forum, board, thread):
    cases = {
        "[b][color=red]Кот[/color][/b]": "Кот",
        "[quote=Лев][quote=Кот]Маша[/quote]Лев[/quote]": "",
        "[quote]Лев[/quote]Кот[quote]Маша[/quote]": "Кот",
        "Ко[quote]Лев[/quote]т": "Ко\nт",
        "Кот\n\n  извини ": "Кот\n\nизвини",
        "Кот :) 🙂": "Кот :) 🙂",
        "[url=http://example.org/]Кот[/url][img]http://example.org/a.png[/img]": "Кот",
        "[code]Кот\nЛев[/code]": "Кот\nЛев",
        "[s]Лев[/s] Кот": "[s]Лев[/s] Кот",
        '<div class="notice">Кот</div> &amp;': '<div class="notice">Кот</div> &amp;',
    }
    forum.members["Маша"].signature = "Лев"
    for typed in cases:
        forum.post(thread, "Маша", typed)
    read = board.read(thread)
    assert texts(read)[1:] == list(cases.values())
    assert not any(post.edited for post in read.posts)


def test_a_guest_has_no_id_and_a_coloured_name_has(forum, board, thread):
    forum.post(thread, "Маша ", "Кот")
    forum.post(thread, "gmd", "Кот")
    authors = [(post.author, post.author_id) for post in board.read(thread).posts[1:]]
    assert authors == [("Маша", None), ("gmd", board.member_id())]


def test_an_edit_without_a_trace_changes_the_digest(forum, board, thread):
    first, last = forum.post(thread, "Маша", "Кот"), forum.post(thread, "Кот", "[quote]а[/quote]Лев")
    before = board.read(thread).posts
    forum.edit(first, "Лев")
    forum.edit(last, "[quote]б[/quote]Лев")
    after = board.read(thread).posts
    assert [post.edited for post in after] == [False, True, False]
    assert [old.digest == new.digest for old, new in zip(before, after, strict=True)] == [True, False, False]


@pytest.mark.parametrize("reader", ["gmd", "Маша"])
def test_a_deleted_post_is_gone_even_for_a_moderator(forum, connect, thread, reader):
    forum.delete(fill(forum, thread, 12)[9])
    assert texts(connect(reader).read(thread))[1:] == [str(n) for n in range(12) if n != 9]


def test_a_post_in_the_queue_is_marked(forum, board, thread):
    forum.join("Новичок", newcomer=True)
    forum.post(thread, "Новичок", "Кот")
    assert [post.awaits_approval for post in board.read(thread).posts] == [False, True]


@pytest.mark.parametrize("per_page", [1, 2, 3, 10, 11, 50])
def test_pages_of_any_size(forum, board, thread, per_page):
    forum.posts_per_page = per_page
    ids = fill(forum, thread, 10)
    assert [post.id for post in board.read(thread).posts][1:] == ids


def test_a_board_that_serves_only_whole_pages(forum, board, thread):
    def round_down(request):
        request.query["start"] = str(int(request.query.get("start", 0)) // 10 * 10)

    ids = fill(forum, thread, 24)
    forum.on_request = round_down
    assert [post.id for post in board.read(thread).posts][1:] == ids


@pytest.mark.parametrize("added", [0, 1, 5])
def test_a_deletion_between_two_pages_loses_no_other_post(forum, board, thread, added):
    ids = fill(forum, thread, 14)

    def meddle(request):
        if request.query.get("start", "0") != "0" and forum.find(ids[2]):
            forum.delete(ids[2], for_good=True)
            fill(forum, thread, added)

    forum.on_request = meddle
    assert [post.id for post in board.read(thread).posts] == [p.id for p in forum.threads[thread].posts]


def test_a_thread_that_never_holds_still(forum, board, thread, fails):
    fill(forum, thread, 30)

    def meddle(request):
        if request.query.get("start", "0") != "0":
            forum.delete(forum.threads[thread].rows[1].id, for_good=True)

    forum.on_request = meddle
    fails(Trouble.LATER, board.read, thread)


def serve_instead(forum, thread, change=str, **facts):
    stored = forum.threads[thread]
    usual = {"posts": stored.rows, "total": len(stored.rows), "editable": [], "following": None}
    html = change(page("topic", reader=forum.members["gmd"], thread=stored, **usual | facts))
    forum.on_request = lambda request: Response(html) if request.path == "/viewtopic.php" else None


def test_fewer_posts_than_the_thread_counts(forum, board, thread, fails):
    fill(forum, thread, 2)
    serve_instead(forum, thread, total=4)
    assert "counts 4 posts and shows 3" in fails(Trouble.UNREADABLE, board.read, thread)


@pytest.mark.parametrize(
    "change",
    [
        lambda html: "",
        lambda html: "<h1>Домен продаётся</h1>",
        lambda html: html[: html.index("Начали") + 3],
        lambda html: html.replace('class="post', 'class="entry'),
        lambda html: html.replace('class="content"', 'class="text"'),
        lambda html: html.replace('class="author"', ""),
        lambda html: html.replace('datetime="', 'datetime="вчера '),
        lambda html: html.replace('class="pagination"', ""),
    ],
)
def test_a_page_that_does_not_parse_is_never_no_posts(forum, board, thread, fails, change):
    serve_instead(forum, thread, change)
    fails(Trouble.UNREADABLE, board.read, thread)


def test_a_new_style(forum, board, thread, fails):
    forum.garbled = True
    fails(Trouble.UNREADABLE, board.read, thread)
    fails(Trouble.UNREADABLE, board.open_thread, "key", "День 1", "Утро")


def test_a_page_withheld_names_its_cause(forum, board, thread, fails):
    assert "Такой темы нет" in fails(Trouble.MISSING, board.read, "99")
    forum.closed = True
    assert "ремонт" in fails(Trouble.OUTAGE, board.read, thread)
    forum.closed, forum.members["gmd"].may_read = False, False
    fails(Trouble.FORBIDDEN, board.read, thread)


def test_a_thread_is_named_by_number_or_link(forum, board, thread, fails):
    post = forum.post(thread, "Кот", "Лев")
    for name in (
        f" {thread} ",
        f"<{board.link(thread)}>",
        f"{forum.url}viewtopic.php?f=2&t={thread}&start=10&sid=0a",
        f"{forum.url}viewtopic.php?p={post}#p{post}",
    ):
        assert board.thread_named(name) == thread
    for name in ("голосование", "https://other.example/viewtopic.php?t=1", f"{forum.url}viewtopic.php?p=9"):
        fails(Trouble.MISSING, board.thread_named, name)
