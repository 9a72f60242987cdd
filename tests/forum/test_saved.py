"""`gmd read --thread`, on pages as browsers save them."""

import json
import plistlib
from email.message import EmailMessage

import httpx
import pytest

from gmd.cli import main
from gmd.forum.saved import is_page, read_pages


@pytest.fixture
def saved(forum, thread):
    """A thread of thirteen posts, and a way to save its page as a guest."""
    for number in range(12):
        forum.post(thread, "Маша", f"Кот {number}")
    with httpx.Client(trust_env=False, verify=False) as browser:
        yield lambda start=0, t=thread: browser.get(f"{forum.url}viewtopic.php?t={t}&start={start}").text


@pytest.fixture
def run(tmp_path, capsys):
    def read(*pages, flags=("--json",)):
        files = [tmp_path / f"{number}.html" for number in range(len(pages))]
        for file, html in zip(files, pages, strict=True):
            file.write_text(html, "utf-8")
        return main(["read", "--thread", *map(str, files), *flags]), *capsys.readouterr()

    return read


def test_overlapping_pages_in_any_order_give_each_post_once(forum, thread, saved, run):
    posts = forum.threads[thread].posts
    forum.edit(posts[1].id, "Лев")
    status, out, err = run(saved(10), saved(5), saved(0), saved(99))
    assert (status, err) == (0, "")
    assert [json.loads(line) for line in out.splitlines()] == [
        {"id": p.id, "author": p.author.name, "at": p.at.isoformat(), "text": p.text, "edited": p is posts[1]}
        for p in posts
    ]


def test_a_missing_page_is_told(saved, run):
    status, out, err = run(saved(10), flags=())
    assert (status, out.splitlines()[:2]) == (0, ["#111 Маша, 2026-03-02T12:00:00+00:00", "  Кот 9"])
    assert "lack 10 " in err


def test_the_later_saving_of_a_post_stands(forum, thread, saved):
    early = saved(10).encode()
    forum.edit(forum.threads[thread].last_id, "Лев")
    forum.post(thread, "Кот", "Маша")
    late = saved(10).encode()
    assert read_pages([early, late]) == read_pages([late, early]) == read_pages([late])


def archive(html):
    message = EmailMessage()
    message.set_content(html, subtype="html", cte="quoted-printable")
    message.add_related(b"\x89PNG", "image", "png")
    return bytes(message)


@pytest.mark.parametrize(
    "save",
    [
        lambda html: html.encode("utf-8-sig"),
        lambda html: html.encode("utf-16"),
        lambda html: html.encode("cp1251"),
        lambda html: html.replace("utf-8", "koi8-r").encode("koi8-r", "xmlcharrefreplace"),
        lambda html: html.replace("utf-8", "windows-1251").encode(),
        lambda html: html.replace('href="./', 'href="https://forum.example/').replace("\n", "\r\n").encode(),
        lambda html: html.encode().replace(b"<title>", b"<title>\xd0"),
        archive,
        lambda html: plistlib.dumps(
            {"WebMainResource": {"WebResourceData": html.encode()}}, fmt=plistlib.FMT_BINARY
        ),
    ],
)
def test_every_way_of_saving_reads_alike(saved, save):
    html = saved()
    assert is_page(save(html))
    assert read_pages([save(html)]) == read_pages([html.encode()])


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<div class="Spoiler-body">Лев</div>Кот<details><summary>Ещё</summary>Лев</details>', "Кот"),
        ('Кот<div class="inline-attachment">фото.png</div><div class="notice">Лев</div>', "Кот\nЛев"),
        ("<ul><li>Кот</li><li>Лев</li></ul><!-- Маша -->", "Кот\nЛев"),
        ("<span>" * 3000 + "Кот" + "</span>" * 3000, "Кот"),
    ],
    ids=["spoilers", "attachment", "list", "deep"],
)
def test_markup_that_a_board_adds(saved, markup, text):
    first = read_pages([saved().replace("Начали", markup).encode()]).posts[0]
    assert (first.text, first.edited) == (text, False)


def test_a_bump_is_no_edit(saved):
    html = saved().replace("Начали</div>", 'Начали</div><div class="notice"><br><br>Тема поднималась</div>')
    assert not read_pages([html.encode()]).posts[0].edited


def test_what_is_not_the_thread_is_refused_by_name(forum, saved, run):
    other = saved(t=forum.open_thread("Кот", "Другая", "Лев"))
    for page, cause in [
        ("Маша: Кот", "1.html: the page is not"),
        (saved()[:3000], "1.html: the page is not what phpBB 3.3 serves: it is cut short"),
        (saved(t="99"), "Такой темы нет"),
        (other, "different threads"),
    ]:
        status, out, err = run(saved(), page)
        assert (status, out) == (2, "") and cause in err
    assert not is_page("Маша: Кот".encode())
    assert not is_page(b"bplist00 cut short")
