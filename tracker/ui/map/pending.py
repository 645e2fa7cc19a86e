"""What the map reads from the open action dialog: its target, and its move as the answers have it now."""

from itertools import pairwise

from tracker.campaign import Campaign
from tracker.play.turn_sheet import declared_path
from tracker.rules.character import PLAYERS
from tracker.rules.commands import Act
from tracker.rules.fight import Fight
from tracker.rules.map import plane
from tracker.rules.map.path_answer import PATH, path_points
from tracker.rules.map.previews import after_move
from tracker.rules.map.records import Path, Point
from tracker.rules.questions import TARGET, Choice
from tracker.ui.controller import Controller, Pending
from tracker.ui.map.board import length_of, metres
from tracker.ui.map.marks import Mark, Ring, Stroke, Tag
from tracker.wording.i18n import tr, trn

_SAME_LENGTH = 10


def asked(pending: Pending | None, key: str) -> Choice | None:
    """A choice of the action, or of a step inside it."""
    questions = pending.outcome.questions if pending else ()
    return next((one for one in questions if isinstance(one, Choice) and one.id.rpartition(".")[2] == key), None)


def target_of(pending: Pending | None, key: str = TARGET) -> int:
    """The id of the character or thing that is chosen under this key, or 0."""
    choice = asked(pending, key)
    return int(choice.value) if choice and choice.value and choice.value.isdigit() else 0


def dragged_path(pending: Pending | None) -> Path:
    choice = asked(pending, PATH)
    return path_points(choice.value) if choice else ()


def planned_move(campaign: Campaign, pending: Pending | None) -> tuple[list[Mark], Fight | None]:
    """The move after purchases and stumbles, beside the path that was dragged; and the fight at its end."""
    if not (pending and isinstance(pending.command, Act) and asked(pending, PATH)):
        return [], None
    fight, mover, drawn = campaign.fight, pending.actor, dragged_path(pending)
    if mover not in fight.positions:
        return [], None
    start = fight.positions[mover]
    after = after_move(campaign.rules, campaign.preset, fight, mover, pending.command.action, pending.answers)
    marks: list[Mark] = (
        [Stroke((start.at, *drawn), "accent", "dotted", 2), Ring(drawn[-1], radius=0.3)] if drawn else []
    )
    end = after.positions[mover]
    if not after.located(mover) or (end.at, end.elevation) == (start.at, start.elevation):
        return marks, None
    way, climbed = _as_far_as((start.at, *drawn), end.at), abs(end.elevation - start.elevation)
    covered, wanted = length_of(way) + climbed, length_of((start.at, *drawn)) + climbed
    length = metres(covered)
    if drawn and abs(wanted - covered) > _SAME_LENGTH:
        length = tr("{covered} of {wanted}").format(covered=length, wanted=metres(wanted))
    figure = pending.outcome.figures.get("takts")
    text = with_takts(length, figure.value if figure and isinstance(figure.value, int) else 0)
    return [*marks, Stroke(way), Ring(end.at), Tag(end.at, text, loud=True)], after


def declared_moves(campaign: Campaign) -> list[Mark]:
    """The paths that are declared and not yet begun."""
    marks: list[Mark] = []
    for character in campaign.fight.characters.values():
        if not character.out and (path := declared_path(campaign.rules, campaign.fight, character)):
            tint = "accent" if character.side == PLAYERS else "harm"
            marks += Stroke(path, tint, "dashed", 2), Ring(path[-1], tint, 0.45)
    return marks


def proposed_move(controller: Controller) -> list[Mark]:
    """The path and the target of the proposal, for as long as that is on show."""
    places, active = controller.fight.positions, controller.fight.active
    is_shown = not controller.pending and active in places and controller.selected in (0, active)
    if not (is_shown and (proposal := controller.referee.proposal)):
        return []
    path = places[active].at, *proposal.path
    marks: list[Mark] = [Stroke(path, "accent", "dashed", 2), Ring(path[-1], "accent", 0.45)] if path[1:] else []
    if proposal.target in places:
        marks.append(Stroke((path[-1], places[proposal.target].at), "harm", "dotted", 2))
    return marks


def reach(pending: Pending | None, start: Point) -> list[Mark]:
    """How far the chosen way goes in a straight line, in a game that sets a limit."""
    most = pending.outcome.figures.get("base_metres") if pending and asked(pending, PATH) else None
    if not (most and isinstance(most.value, int | float)):
        return []
    circle = tuple(plane.towards(start, degrees, most.value * 100) for degrees in range(0, 361, 4))
    return [Stroke(circle, "accent", "dotted", 1)]


def _as_far_as(path: Path, end: Point) -> Path:
    """The path cut short at a point on it, or carried on to one beyond it."""
    on_legs = [index for index, leg in enumerate(pairwise(path), 1) if plane.gap(*leg, end) <= _SAME_LENGTH]
    return (*path[: max(on_legs, default=len(path))], end)


def with_takts(length: str, takts: int) -> str:
    return f"{length} · {trn('{n} takt', '{n} takts', takts)}" if takts else length
