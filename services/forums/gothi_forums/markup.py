"""Markdown to a tree of a few harmless elements. There is no HTML in between to sanitize."""

import re
from functools import cache
from typing import TYPE_CHECKING

from gothi_events.forums.api import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_TAGS = {
    "paragraph": "p",
    "heading": "h3",
    "blockquote": "blockquote",
    "bullet_list": "ul",
    "ordered_list": "ol",
    "list_item": "li",
    "em": "em",
    "strong": "strong",
    "s": "s",
    "hr": "hr",
    "hardbreak": "br",
    "softbreak": "br",
}
_LEAVES = {"text": "text", "code_inline": "code", "code_block": "pre", "fence": "pre"}
_SAFE_LINK = re.compile(r"https?://[^/]|/(?![/\\])", re.IGNORECASE)
_BARE_LINK = re.compile(r"(https?://[^\s/<>][^\s<>]*[^\s<>.,;:!?)'\"])")
_DEEPEST = 12


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough")


def parse(text: str) -> tuple[Markup, ...]:
    """Raises `RecursionError` if it is nested too deeply."""
    from markdown_it.tree import SyntaxTreeNode

    return _children(SyntaxTreeNode(_parser().parse(text)), 0, linked=False)


def _children(node: "SyntaxTreeNode", depth: int, *, linked: bool) -> tuple[Markup, ...]:
    if depth > _DEEPEST:
        raise RecursionError
    return tuple(it for child in node.children for it in _pieces(child, depth + 1, linked=linked))


def _pieces(node: "SyntaxTreeNode", depth: int, *, linked: bool) -> tuple[Markup, ...]:
    if node.type == "text" and not linked:
        parts = enumerate(_BARE_LINK.split(node.content))
        return tuple(
            _link(it, ()) if n % 2 else Markup(tag="text", text=it) for n, it in parts if it
        )
    if node.type in _LEAVES:
        return (Markup(tag=_LEAVES[node.type], text=node.content),)
    if node.type in ("link", "image"):  # an image would tell its host who reads the post
        inside = _children(node, depth, linked=True)
        href = str(node.attrs.get("href", node.attrs.get("src")))
        return (_link(href, inside),) if _SAFE_LINK.match(href) and not linked else inside
    inside = _children(node, depth, linked=linked)
    if node.type not in _TAGS or node.hidden:
        return inside
    start = node.attrs.get("start")
    return (Markup(tag=_TAGS[node.type], start=(start and int(start)) or None, children=inside),)


def _link(href: str, inside: tuple[Markup, ...]) -> Markup:
    return Markup(tag="a", href=href, children=inside or (Markup(tag="text", text=href),))
