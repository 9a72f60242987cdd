"""Each post is made once."""

from datetime import timedelta
from itertools import count

import pytest

from gmd.forum.board import Posted, Right
from gmd.forum.errors import ForumError, Trouble
from tests.support.marks import long


def openings(forum, thread):
    return [post.text.split("\n")[0] for post in forum.threads[thread].rows]


def sent(forum):
    return [request for request in forum.requests if "post" in request.form]


def test_a_thread_is_opened_answered_and_edited(forum, board):
    opened = board.open_thread("sign-up", "Запись", "[b]1. Маша[/b]")
    answered = board.reply("start", opened.thread_id, "Начинаем")
    board.edit("sign-up", opened.post_id, "1. Маша, 2. <Кот> & Лев")
    stored = forum.thread_titled("Запись")
    assert [opened, answered] == [Posted(stored.id, post.id) for post in stored.posts]
    assert openings(forum, stored.id) == ["1. Маша, 2. <Кот> & Лев", "Начинаем"]
    assert board.find_thread("sign-up", "Запись") == opened
    assert board.find_reply("start", stored.id) == answered
    assert board.find_reply("other", stored.id) is board.find_thread("other", "Запись") is None


def test_the_key_tells_posts_apart_and_not_the_text(forum, board, thread):
    assert board.reply("a", thread, "Счёт") == board.reply("a", thread, "Другой счёт")
    board.reply("b", thread, "Счёт")
    assert openings(forum, thread) == ["Начали", "Счёт", "Счёт"]
    assert board.open_thread("game 1", "День 1", "Утро") != board.open_thread("game 2", "День 1", "Утро")


def test_a_copy_of_our_mark_is_not_our_post(forum, connect, thread):
    connect().reply("a", thread, "Счёт")
    ours = forum.threads[thread].rows.pop()
    forum.post(thread, "Кот", ours.text)
    connect().reply("b", thread, f"[quote]{ours.text}[/quote]")
    assert connect().find_reply("a", thread) is None


def test_a_post_that_a_moderator_deleted_is_not_made_again(forum, connect, thread):
    posted = connect().reply("a", thread, "Счёт")
    forum.delete(posted.post_id)
    assert connect().reply("a", thread, "Счёт") == posted


def test_our_thread_is_found_when_it_has_sunk_or_been_renamed(forum, connect):
    forum.threads_per_page = 2
    first, second = (connect().open_thread(title, title, "Утро") for title in ("День 1", "День 2"))
    forum.threads[second.thread_id].title = "*** 2"
    for _ in range(4):
        forum.open_thread("Кот", "День 1", "Моя тема")
    assert [connect().open_thread(title, title, "Утро") for title in ("День 1", "День 2")] == [first, second]


def test_a_search_reads_only_what_is_new(forum, board, thread):
    for _ in range(50):
        forum.post(thread, "Кот", "Лев")
    board.read(thread)
    forum.requests.clear()
    board.reply("a", thread, "Счёт")
    assert [request.path for request in forum.requests] == ["/posting.php", "/viewtopic.php", "/posting.php"]


def hang_up_on(number):
    requests = count(1)

    def hook(_request):
        if next(requests) == number:
            raise ConnectionError

    return hook


@pytest.mark.parametrize("side", ["on_request", "on_served"])
@pytest.mark.parametrize("writer", ["gmd", long("Новичок")], ids=["moderator", "newcomer"])
@pytest.mark.parametrize("work", ["open", "reply", "edit"])
def test_a_kill_at_any_request_neither_loses_nor_repeats(forum, connect, work, writer, side):
    forum.join("Новичок", "secret", newcomer=True)
    for step in count(1):
        key = f"key {step}"
        if work == "edit":
            call, arguments = "edit", (key, connect(writer).open_thread(key, key, "0").post_id, key)
        elif work == "reply":
            call, arguments = "reply", (key, forum.open_thread("Лев", "Голосование", "0"), key)
        else:
            call, arguments = "open_thread", (key, key, key)

        setattr(forum, side, hang_up_on(step))
        try:
            getattr(connect(writer), call)(*arguments)
            survived = True
        except ForumError as error:
            assert error.trouble is Trouble.OUTAGE
            survived = False
        setattr(forum, side, lambda _request: None)
        posted = getattr(connect(writer), call)(*arguments)
        made = [p for t in forum.threads.values() for p in t.rows if p.text.startswith(f"{key}\n")]
        assert len(made) == 1, step
        assert posted is None or (posted.post_id, posted.awaits_approval) == (made[0].id, writer == "Новичок")
        if survived:
            break
    assert step > 5


def test_a_reply_of_ours_that_arrives_late_is_not_repeated(forum, connect, thread):
    connect().reply("a", thread, "Счёт")
    late = [forum.threads[thread].rows.pop()]

    def arrive(request):
        if "post" in request.form and late:
            forum.threads[thread].rows.append(late.pop())

    forum.on_request = arrive
    connect().reply("a", thread, "Счёт")
    assert openings(forum, thread) == ["Начали", "Счёт"]


def test_a_thread_where_somebody_always_posts_first(forum, board, thread):
    def cross(request):
        if "post" in request.form:
            forum.post(thread, "Кот", "Лев")

    forum.on_request = cross
    board.reply("a", thread, "Счёт")
    assert openings(forum, thread) == ["Начали", "Лев", "Лев", "Счёт"]


def test_a_session_that_ends_between_the_form_and_the_post(forum, board, thread):
    forum.on_request = lambda request: forum.end_sessions() if sent(forum) == [request] else None
    board.reply("a", thread, "Счёт")
    assert openings(forum, thread) == ["Начали", "Счёт"]


def test_the_lock_outlasts_later_posts(forum, board):
    opened = board.open_thread("vote", "Голосование", "Начали")
    board.reply("close", opened.thread_id, "Конец", lock=True)
    board.reply("count", opened.thread_id, "Итог")
    board.edit("vote", opened.post_id, "Кончили")
    assert board.read(opened.thread_id).locked
    assert openings(forum, opened.thread_id) == ["Кончили", "Конец", "Итог"]


def test_a_member_cannot_lock_or_pass_a_lock(forum, connect, thread, fails):
    board = connect("Маша")
    posted = board.reply("close", thread, "Конец", lock=True)
    assert not board.read(thread).locked
    forum.threads[thread].locked = True
    assert board.reply("close", thread, "Конец", lock=True) == posted
    assert "Тема закрыта" in fails(Trouble.LOCKED, board.reply, "count", thread, "Итог")
    fails(Trouble.LOCKED, board.edit, "close", posted.post_id, "Итог")


def test_the_flood_interval_is_waited_out(forum, connect, thread, fails):
    board = connect("Маша")
    board.reply("a", thread, "Раз")
    board.reply("b", thread, "Два")
    forum.flood_interval = timedelta(minutes=5)
    assert "слишком часто" in fails(Trouble.LATER, board.reply, "c", thread, "Три")
    assert openings(forum, thread) == ["Начали", "Раз", "Два"]


def test_what_the_forum_will_not_take(forum, board, thread, fails):
    fails(Trouble.TOO_BIG, board.reply, "a", thread, "я" * (board.max_length + 1))
    fails(Trouble.TOO_BIG, board.reply, "a", thread, '"' * 20_000)
    assert forum.requests == []
    board.reply("a", thread, "я" * board.max_length)
    forum.max_length = 100
    assert "слишком длинное" in fails(Trouble.REFUSED, board.reply, "b", thread, "я" * 100)
    fails(Trouble.MISSING, board.reply, "b", "99", "Счёт")
    forum.members["gmd"].may_post = False
    fails(Trouble.FORBIDDEN, board.reply, "b", thread, "Счёт")
    fails(Trouble.FORBIDDEN, board.open_thread, "b", "День 1", "Утро")


def test_a_title_is_made_fit(forum, board):
    title = "🌙 Ночь\n" + "я" * 200
    assert board.open_thread("a", title, "Текст") == board.open_thread("a", title, "Текст")
    assert [thread.title for thread in forum.threads.values()] == ["Ночь " + "я" * 115]
    board.reply("b", forum.open_thread("Кот", "🌙", "Моя тема"), "Счёт")


def test_an_edit_touches_only_our_post_and_only_to_change_it(forum, clock, connect, thread, fails):
    fails(Trouble.FORBIDDEN, connect().edit, "a", forum.threads[thread].rows[0].id, "Чужое")
    board = connect("Маша")
    posted = board.reply("a", thread, "Раз")
    board.edit("a", posted.post_id, "Раз")
    assert len(sent(forum)) == 1
    forum.edit_time = timedelta(minutes=5)
    clock.advance(minutes=5)
    fails(Trouble.FORBIDDEN, board.edit, "a", posted.post_id, "Два")
    fails(Trouble.MISSING, board.edit, "a", "9", "Два")


@pytest.mark.parametrize("shown", [True, False])
def test_posts_that_await_approval(forum, connect, thread, shown):
    forum.shows_own_unapproved = shown
    forum.join("Новичок", "secret", newcomer=True)
    board = connect("Новичок")
    for _ in range(2):
        assert board.open_thread("a", "День 1", "Утро").awaits_approval
        assert board.reply("b", thread, "Счёт").awaits_approval
    forum.post(thread, "Кот", "Лев")
    assert (board.find_reply("b", thread) is not None) == shown
    forum.approve()
    day, reply = forum.thread_titled("День 1"), forum.threads[thread].rows[1]
    assert board.find_thread("a", "День 1") == Posted(day.id, day.rows[0].id)
    assert board.find_reply("b", thread) == Posted(thread, reply.id)
    assert (len(forum.threads), openings(forum, thread)) == (2, ["Начали", "Счёт", "Лев"])


def test_the_self_test_posts_nothing_and_claims_only_what_it_sees(forum, connect):
    def rights(name):
        return [connect(name).self_test().rights[right] for right in Right]

    forum.join("Новичок", "secret", newcomer=True)
    forum.clock_ahead = timedelta(seconds=-40)
    found = connect().self_test()
    assert (found.member_id, found.section_title) == (forum.members["gmd"].id, "Мафия")
    assert (found.clock_ahead, found.warnings) == (timedelta(seconds=-40), ())
    assert rights("gmd") == [True, None, None, True, None]
    forum.open_thread("Маша", "День 1", "Утро")
    assert rights("gmd") == [True, True, True, True, None]
    assert rights("Маша") == [True, True, True, False, True]
    assert rights("Новичок") == [True, True, None, False, False]
    forum.members["Кот"].may_post = False
    assert rights("Кот") == [False, False, None, None, None]
    assert sent(forum) == []


def test_a_board_that_forbids_links_gets_their_addresses(forum, board, thread):
    forum.allows_links = False
    board.reply("k", thread, "[url=https://a.example]Правила[/url] [img]https://a.example/1.png[/img]")
    (_, post) = forum.threads[thread].posts
    assert post.text.startswith("Правила (https://a.example) https://a.example/1.png\n")


@pytest.mark.parametrize(("before", "after"), [(2, 0), (2, 1), (0, 2), (6, 2)])
def test_our_unapproved_post_hides_no_other_and_is_not_repeated(forum, connect, thread, before, after):
    forum.posts_per_page, forum.members["Кот"].newcomer = 3, True
    for _ in range(before):
        forum.post(thread, "Маша", "Лев")
    posted = connect("Кот").reply("k", thread, "Счёт")
    for _ in range(after):
        forum.post(thread, "Маша", "Лев")
    restarted = connect("Кот")
    assert restarted.reply("k", thread, "Счёт") == posted
    read = [post.id for post in restarted.read(thread).posts if not post.awaits_approval]
    assert read == [post.id for post in forum.threads[thread].posts]
    assert len(forum.threads[thread].rows) == before + after + 2


def test_a_thread_that_has_been_silent_for_a_year(forum, clock, connect, thread):
    clock.advance(days=400)
    assert connect().reply("k", thread, "Набор") == connect().reply("k", thread, "Набор")
    assert len(connect().read(thread).posts) == 2
