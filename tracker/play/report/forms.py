"""A report as plain text, BBCode or HTML. In each, whatever the GM typed stays text."""

import html
from base64 import b64encode
from collections.abc import Callable
from typing import NamedTuple

from tracker.play.report.contents import Report, Sheet
from tracker.rules.fight import Event
from tracker.rules.words import Label, say, series
from tracker.wording import sentence, sentence_runs, words
from tracker.wording.i18n import language, tr
from tracker.wording.sums import Footnote


class Form(NamedTuple):
    """Each string is a template for text that `escape` has been over."""

    suffix: str
    escape: Callable[[str], str]
    page: str
    turn: str
    heading: str
    line: str
    name: str
    detail: str
    spoiler: str


def _escape_bbcode(text: str) -> str:
    # Forums agree on no tag that switches BBCode off, but none reads a tag through a zero-width space.
    return text.replace("[", "[\u200b")


_HTML_PAGE = """<!DOCTYPE html>
<html lang="{language}">
<head><meta charset="utf-8"><title>{title}</title></head>
<body style="font-family: sans-serif">
<h2>{title}</h2>
{body}</body>
</html>
"""
_HTML_PICTURE = '<p><img alt="{name}" style="max-width: 100%" src="data:image/jpeg;base64,{data}"></p>\n'
TEXT = Form(
    suffix="txt",
    escape=str,
    page="{title}\n{body}",
    turn="\n== {} ==\n",
    heading="\n{}\n",
    line="{}\n",
    name="{}",
    detail="\n    {}",
    spoiler="{title}:\n{body}",
)
BBCODE = Form(
    suffix="txt",
    escape=_escape_bbcode,
    page="[b]{title}[/b]\n{body}",
    turn="\n[b]{}[/b]\n",
    heading="\n[b][u]{}[/u][/b]\n",
    line="{}\n",
    name="[b]{}[/b]",
    detail="\n[i]{}[/i]",
    spoiler="[spoiler={title}]\n{body}[/spoiler]\n",
)
HTML = Form(
    suffix="html",
    escape=html.escape,
    page=_HTML_PAGE,
    turn="<h2>{}</h2>\n",
    heading="<h3>{}</h3>\n",
    line="<p>{}</p>\n",
    name="<b>{}</b>",
    detail="<br><small>{}</small>",
    spoiler="<details><summary>{title}</summary>\n{body}</details>\n",
)
FORMS = {"text": TEXT, "bbcode": BBCODE, "html": HTML}


def write_report(report: Report, form: Form, jpeg: bytes = b"") -> str:
    """Only HTML can carry a picture. It lies inside the page, which is then one file to post."""
    body = "".join(_line(line, form) for line in report.story) or form.line.format(tr("Nothing has happened yet."))
    if jpeg and form is HTML:
        body += _HTML_PICTURE.format(name=html.escape(tr("Map")), data=b64encode(jpeg).decode())
    body += "".join(_sheet(sheet, form) for sheet in report.sheets)
    return form.page.format(title=form.escape(words(report.title)), body=body, language=language())


def _sheet(sheet: Sheet, form: Form) -> str:
    facts = [*sheet.state, say("told.sees", whom=series(sheet.sees))] if sheet.sees else sheet.state
    text = form.heading.format(form.escape(sheet.who.name))
    text += "".join(form.line.format(_marked_up(fact, form)) for fact in facts)
    if dice := "".join(_line(line, form) for line in map(Footnote().marked, sheet.dice)):
        text += form.spoiler.format(title=tr("Dice and sums"), body=dice)
    return text


def _line(event: Event, form: Form) -> str:
    text = _marked_up(say("told.by_the_gm", what=event.text) if event.tone == "ruling" else event.text, form)
    text += "".join(form.detail.format(form.escape(sentence(detail))) for detail in event.details)
    return {"turn": form.turn, "phase": form.heading}.get(event.tone, form.line).format(text)


def _marked_up(label: Label, form: Form) -> str:
    return "".join((form.name if is_name else "{}").format(form.escape(run)) for run, is_name in sentence_runs(label))
