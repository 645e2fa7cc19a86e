"""The log as plain text, BBCode or HTML. In each, whatever the GM typed stays text."""

import html
from base64 import b64encode
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tracker.rules.fight import Event
from tracker.wording import runs, sentence
from tracker.wording.i18n import language, tr
from tracker.wording.sums import Footnote


class Format(NamedTuple):
    """Each string is a template for text that `escape` has been over."""

    suffix: str
    escape: Callable[[str], str]
    page: str
    heading: str
    line: str
    name: str
    detail: str


def _escape_bbcode(text: str) -> str:
    # Forums agree on no tag that switches BBCode off, but none reads a tag through a zero-width space.
    return text.replace("[", "[\u200b")


_HTML_PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head><meta charset="utf-8"><title>{title}</title></head>
<body style="font-family: sans-serif">
<h2>{title}</h2>
{lines}</body>
</html>
"""
_HTML_PICTURE = '<p><img alt="{name}" style="max-width: 100%" src="data:image/jpeg;base64,{data}"></p>\n'
TEXT = Format("txt", str, "{title}\n{lines}", "\n{}\n", "{}\n", "{}", "\n    {}")
BBCODE = Format(
    "txt", _escape_bbcode, "[b]{title}[/b]\n{lines}", "\n[b][u]{}[/u][/b]\n", "{}\n", "[b]{}[/b]", "\n[i]{}[/i]"
)
HTML = Format("html", html.escape, _HTML_PAGE, "<h3>{}</h3>\n", "<p>{}</p>\n", "<b>{}</b>", "<br><small>{}</small>")


def write_log(title: str, events: Iterable[Event], form: Format, jpeg: bytes = b"") -> str:
    """Only HTML can carry a picture. It lies inside the page, which is then one file to post."""
    lines = "".join(_line(event, form) for event in map(Footnote().marked, events))
    if jpeg and form is HTML:
        lines = _HTML_PICTURE.format(name=html.escape(tr("Map")), data=b64encode(jpeg).decode()) + lines
    return form.page.format(title=form.escape(title), lines=lines, language=language())


def _line(event: Event, form: Format) -> str:
    text = form.escape(tr("GM: ")) if event.tone == "ruling" else ""
    text += "".join((form.name if is_name else "{}").format(form.escape(run)) for run, is_name in runs(event.text))
    text += "".join(form.detail.format(form.escape(sentence(detail))) for detail in event.details)
    return (form.heading if event.tone in ("turn", "phase") else form.line).format(text)
