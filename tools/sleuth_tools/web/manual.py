"""The pages of docs/ that a visitor needs, as HTML for the site's help/ folder."""

import html
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sleuth_tools import paths
from sleuth_tools.drive import Files
from sleuth_tools.web.server import POLICY

PAGES = {
    "story-desk": "The desk",
    "writing-teatime": "Teatime as text",
    "teatime-format": "Teatime's keys",
    "writing-expedition": "Writing an Expedition",
    "expedition-format": "Expedition's keys",
    "expedition-proofs": "What is proved",
    "case-files": "Text and pictures",
    "playing": "Playing",
    "playing-teatime": "Teatime's rules",
    "playing-expedition": "Expedition's rules",
    "endless": "Endless",
}
_FRAME = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Pocket Sleuth</title>
<link rel="icon" href="../icon-192.png">
<link rel="stylesheet" href="../help.css">
<nav><a href="../">Pocket Sleuth</a>{links}</nav>
<main>
{body}</main>
</html>
"""


def manual_files() -> Files:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    links = "".join(f' <a href="{name}.html">{html.escape(title)}</a>' for name, title in PAGES.items())
    files = Files()
    for name, title in PAGES.items():
        tokens = markdown.parse((paths.DOCS / f"{name}.md").read_text("utf-8"))
        for before, token in pairwise(tokens):
            if before.type == "heading_open":
                before.attrSet("id", _anchor(token.content))
            files |= _follow_links(token.children or [])
        body = markdown.renderer.render(tokens, markdown.options, {})
        page = _FRAME.format(policy=POLICY, title=html.escape(title), links=links, body=body)
        files[f"help/{name}.html"] = page.encode()
    return files


def _anchor(heading: str) -> str:
    kept = (letter for letter in heading.lower() if letter.isalnum() or letter in " -_")
    return "".join(kept).replace(" ", "-")


def _follow_links(tokens: list[Token]) -> Files:
    """Points links at the pages made here, leaves any other as plain words, and gives the pictures."""
    pictures = Files()
    for token in tokens:
        if token.type == "image":
            name = str(token.attrs["src"])
            pictures[f"help/{name}"] = (paths.DOCS / name).read_bytes()
        elif token.type == "link_open":
            page, mark, anchor = str(token.attrs.pop("href")).partition("#")
            if not page or page.removesuffix(".md") in PAGES:
                token.attrSet("href", f"{page.replace('.md', '.html')}{mark}{anchor}")
    return pictures
