import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_forums.markup import parse
from gothi_forums.texts import content_of
from tests.rules.strategies import seeded

TAGS = {"text", "p", "h3", "blockquote", "ul", "ol", "li", "em", "strong", "s", "code", "pre"}
TAGS |= {"hr", "br", "a"}


def sketch(nodes):
    return "".join(
        it.text
        if it.tag == "text"
        else f"{it.tag}{(it.href and f'={it.href}') or ''}({it.text or sketch(it.children)})"
        for it in nodes
    )


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**Hail**, *Njal*\n~~no~~ `x`", "p(strong(Hail), em(Njal)br()s(no) code(x))"),
        ("# Law\n\n> said\n\n- one\n- two", "h3(Law)blockquote(p(said))ul(li(one)li(two))"),
        ("<script>alert(1)</script>", "p(<script>alert(1)</script>)"),
        ("[rules](/rules) [x](https://a.example)", "p(a=/rules(rules) a=https://a.example(x))"),
        ("See https://a.example/b.", "p(See a=https://a.example/b(https://a.example/b).)"),
        ("![map](https://a.example/m.png)", "p(a=https://a.example/m.png(map))"),
        ("[x](javascript:alert(1))", "p([x](javascript:alert(1)))"),
        ("[x](//a.example) [y](ftp://a) [z](data:image/png;base64,AA)", "p(x y z)"),
    ],
)
def test_markdown_comes_to_harmless_elements(typed, shown):
    assert sketch(parse(typed)) == shown


PIECES = ["[", "](", ")", "<", ">", "![", "*", "`", "\n", " ", "/", "\\", "1. ", "&#106;", "a"]
PIECES += ["javascript:", "https://", "<img src=x onerror=y>", "\t", "]: "]


@seeded(200)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_no_text_makes_another_element_or_another_kind_of_link(typed):
    waiting = list(parse(typed))
    while waiting:
        waiting += (it := waiting.pop()).children
        assert it.tag in TAGS
        assert it.href is None or re.match(r"https?://|/($|[^/\\\s])", it.href)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("a" * 10_001, "post_too_long"),
        (">" * 50 + " deep", "too_much_markup"),
        ("*" * 2000 + "a" + "*" * 2000, "too_much_markup"),
        ("[a] " * 500 + "\n\n[a]: /" + "b" * 5000, "too_much_markup"),
    ],
    ids=lambda it: it[:15],
)
async def test_a_post_that_is_too_large_is_refused_and_never_cut(typed, code):
    with pytest.raises(Refused) as caught:
        await content_of(typed, Settings())
    assert caught.value.code == code
