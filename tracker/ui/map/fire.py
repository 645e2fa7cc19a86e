"""Lines of fire: between an attacker and a target, and from all who could shoot someone at the end of a move."""

from collections.abc import Iterator

from tracker.campaign import Campaign
from tracker.rules.fight import Fight
from tracker.rules.map import plane
from tracker.rules.map.labels import thing_label
from tracker.rules.map.previews import Threat, threats
from tracker.rules.map.sight import Sighting, between
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Sum, say
from tracker.ui.map.board import metres
from tracker.ui.map.marks import Mark, Ring, Stroke, Tag
from tracker.wording import number, words
from tracker.wording.i18n import tr, trn

_MOST_TAGS = 6
_MOST_LINES = 3


def line_of_fire(rules: Rulebook, fight: Fight, shooter: int, target: int) -> list[Mark]:
    sighting = between(rules, fight, shooter, target) if shooter != target else None
    if sighting is None:
        return []
    start, end = fight.positions[shooter].at, fight.positions[target].at
    tint = "harm" if sighting.seen else "muted"
    text = " · ".join(filter(None, (metres(sighting.metres * 100), _shelter(rules, fight, sighting))))
    return [
        *_obstacle(fight, sighting),
        Stroke((start, end), tint, "dashed", 1.5),
        Ring(end, tint, 1.35),
        Tag(plane.between(start, end, 0.5), text, tint),
    ]


def exposure(campaign: Campaign, fight: Fight, mover: int) -> tuple[list[Mark], str]:
    """The lines from those who could shoot the mover where they stand in this fight, and the same in words."""
    foes = sorted(threats(campaign.rules, campaign.preset, fight, mover), key=lambda one: one.sighting.metres)
    armed = [one for one in foes if one.penalty is not None]
    marks: list[Mark] = []
    for rank, one in enumerate(armed):
        start, end = fight.positions[one.shooter].at, fight.positions[mover].at
        marks += *_obstacle(fight, one.sighting), Stroke((start, end), "harm", "dashed", 1.2)
        if rank < _MOST_TAGS and one.penalty is not None:
            text = f"{metres(one.sighting.metres * 100)} · {number(one.penalty.total, signed=True)}"
            marks.append(Tag(plane.between(start, end, 0.4), text, "harm"))
    return marks, "\n".join(_in_words(fight, foes))


def _in_words(fight: Fight, foes: list[Threat]) -> Iterator[str]:
    """Those who would shoot alike share a line, and the easiest shots come first."""
    alike: dict[str, list[Threat]] = {}
    for one in sorted(foes, key=lambda one: -one.ease):
        if one.penalty is not None:
            alike.setdefault(_penalty(one.penalty), []).append(one)
    for penalty, group in list(alike.items())[:_MOST_LINES]:
        text = trn("{names} can shoot: {penalty}", "{names} can each shoot: {penalty}", len(group))
        yield text.format(names=_names(fight, group), penalty=penalty)
    for text, group in (
        (tr("Can also shoot: {names}"), [one for rest in list(alike.values())[_MOST_LINES:] for one in rest]),
        (tr("In sight, but no shot: {names}"), [one for one in foes if one.penalty is None and one.sighting.seen]),
        (tr("Out of sight: {names}"), [one for one in foes if not one.sighting.seen]),
    ):
        if group:
            yield text.format(names=_names(fight, group))


def _names(fight: Fight, group: list[Threat]) -> str:
    names = [fight.characters[one.shooter].name for one in group]
    return ", ".join(names[:_MOST_TAGS]) + "…" * bool(names[_MOST_TAGS:])


def _penalty(penalty: Sum) -> str:
    terms = (f"{words(term.source)} {number(term.amount, signed=True)}" for term in penalty.terms)
    return ", ".join(terms) or tr("no penalty")


def _shelter(rules: Rulebook, fight: Fight, sighting: Sighting) -> str:
    if sighting.cover == "none":
        return tr("in the dark") if sighting.in_the_dark else ""
    cover = tr("cover: {cover}").format(cover=words(say(f"situation.cover.{sighting.cover}")))
    return f"{cover} ({words(thing_label(rules, fight, sighting.obstacle))})" if sighting.obstacle else cover


def _obstacle(fight: Fight, sighting: Sighting) -> list[Mark]:
    drawn = fight.obstacles.get(sighting.obstacle)
    return [Stroke(drawn.points, "stress", width=3)] if drawn else []
