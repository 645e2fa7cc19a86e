"""A page of the rules reference, as rich text."""

from html import escape

from tracker.store.rule_data.house_rules import is_added, is_changed
from tracker.store.rule_data.tree import Node
from tracker.ui.house import describe
from tracker.ui.widgets.theme import colour, em
from tracker.wording import sentence
from tracker.wording.i18n import tr


def page(node: Node) -> str:
    parts = [
        f"<p style='font-size: {em(1.5)}px; font-weight: bold; margin-bottom: 0'>{_text(describe.title(node))}</p>"
    ]
    where = [describe.title(above) for above in node.lineage[:-1]] + [""] * bool(node.get("origin"))
    parts.append(f"<p style='margin-top: 2px'>{_tinted(' · '.join(where), 'muted')}{_origin(node)}</p>")
    if node.parent is None:
        rows = [
            [f"<b>{_link(chapter)}</b><br>" + " · ".join(_link(entry, "text") for entry in chapter.shown)]
            for chapter in describe.chapters(node)
            if chapter.value
        ]
        return "".join([*parts, _grid(rows)])
    if about := describe.about(node):
        parts.append(f"<p>{_text(about)}</p>")
    telling = filter(describe.is_telling, describe.figures(node))
    parts.append(_grid([[_tinted(sentence(one.label), "muted"), _lines(one)] for one in telling]))
    for table in describe.tables(node):
        if table.shown:
            heading = "" if table is node else f"<h4>{_text(describe.title(table))}</h4>"
            parts.append(heading + _entries(table, linked=table is node))
    return "".join(parts)


def _lines(node: Node) -> str:
    return _text(
        describe.value_words(node).replace("; ", "\n") if node.kind == "record" else describe.value_words(node)
    )


def _entries(table: Node, *, linked: bool) -> str:
    heads = {one.key: sentence(one.label) for entry in table.shown for one in describe.columns(entry)}
    rows = [["", *(_tinted(head, "muted") for head in heads.values()), ""]] if heads else []
    for entry in table.shown:
        told = {one.key: one for one in describe.columns(entry)}
        name = _link(entry) if linked else _text(describe.title(entry))
        for note in filter(None, (describe.about(entry), describe.details(entry, list(told.values())))):
            name += "<br>" + _tinted(note, "muted")
        cells = (f"<b>{_text(describe.value_words(told[key]))}</b>" if key in told else "" for key in heads)
        same = entry.get("origin") == table.lineage[-2].get("origin") and not is_changed(entry)
        rows.append([name, *cells, "" if same else _origin(entry)])
    return _grid(rows)


def _origin(node: Node) -> str:
    marks = [describe.origin(node)]
    if not node.field and node.parent and is_changed(node):
        marks.append("● " + (tr("added in this campaign") if is_added(node.path) else tr("changed in this campaign")))
    return _tinted(" ".join(marks), "accent" if node.get("origin") == "house" else "muted")


def _grid(rows: list[list[str]]) -> str:
    style = f"border-bottom: 1px solid {colour('line').name()}; padding: {em(0.3)}px {em(1)}px {em(0.3)}px 0"
    lines = ("<tr>" + "".join(f"<td style='{style}'>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return (
        f"<table width='99%' style='border-collapse: collapse; margin-top: 6px'>{''.join(lines)}</table>"
        if rows
        else ""
    )


def _link(node: Node, tint: str = "accent") -> str:
    return f"<a href='{node.path}' style='text-decoration: none'>{_tinted(describe.title(node), tint)}</a>"


def _tinted(text: str, tint: str) -> str:
    return f"<span style='color: {colour(tint).name()}'>{_text(text)}</span>"


def _text(text: str) -> str:
    return escape(text).replace("\n", "<br>")
