"""All that the players' window shows. It is drawn from this alone."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tracker.rules.character import PLAYERS, Character
from tracker.rules.fight import Event, Fight
from tracker.rules.labels import out_label
from tracker.rules.questions import Basket
from tracker.rules.record import Record, replace
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.lines import as_declared, public_log
from tracker.rules.secrecy.perception import has_started, names_any, public_names, renamed, unseen
from tracker.rules.turn.advancing import heading
from tracker.rules.turn.initiative_rows import Line, done_in_phase, lineup
from tracker.rules.turn.order import INITIATIVE
from tracker.rules.turn.pending import pending_labels
from tracker.rules.words import Label, Who, say


class Seat(Record, frozen=True):
    """A line of the players' order. It tells of no tie, which may be with someone unseen."""

    who: Who
    side: str
    state: Literal["active", "waiting", "done", "out"]
    figure: int | None = None
    done: tuple[Label, ...] = ()
    pending: tuple[Label, ...] = ()


class PublicView(Record, frozen=True):
    """`party` are the players' own characters. Before a fight starts, everything is empty."""

    heading: Label = ""
    order: tuple[Seat, ...] = ()
    party: tuple[Character, ...] = ()
    log: tuple[Event, ...] = ()


class Choosing(Record, frozen=True):
    """A player's action while its dialog is open, with the purchases that they have made or may make."""

    who: Who
    action: Label
    baskets: tuple[Basket, ...]


def public_view(
    rules: Rulebook, preset: Preset, fight: Fight, events: Iterable[Event], before: PublicView | None = None
) -> PublicView:
    """While someone unseen acts, the heading and the order stay as they were `before`, and so leave no gap."""
    if not has_started(fight):
        return PublicView()
    out_of_sight, names = unseen(fight), public_names(fight)
    seen = {key: one for key, one in fight.characters.items() if key not in out_of_sight}
    party = tuple(known_character(one, names[key]) for key, one in seen.items() if one.side == PLAYERS)
    log = tuple(public_log(fight, events))

    def told(labels: Iterable[Label]) -> tuple[Label, ...]:
        return tuple(renamed(label, names) for label in labels if label and not names_any(label, out_of_sight))

    def seat(line: Line) -> Seat:
        character = line.character
        who = Who(character.id, names[character.id])
        if line.state == "out":
            return Seat(who, character.side, "out", done=(out_label(character),))
        if fight.phase == INITIATIVE or fight.status == "ended":
            return Seat(who, character.side, "waiting")
        if character.side != PLAYERS:
            # What they have done is in the log, as far as it showed.
            return Seat(who, character.side, line.state, line.figure, (), told(_declared(rules, preset, character)))
        done = [*done_in_phase(fight, character), preset.order.goes_on(fight, character)]
        return Seat(who, character.side, line.state, line.figure, told(done), told(pending_labels(fight, character)))

    order = tuple(seat(line) for line in lineup(rules, preset, fight) if line.character.id in seen)
    if fight.active not in out_of_sight:
        return PublicView(_heading(rules, preset, fight), order, party, log)
    if before is None or {one.who for one in before.order} != {one.who for one in order}:
        return PublicView(say("turn_number", turn=fight.turn), order, party, log)
    held = tuple(replace(one, done=told(one.done), pending=told(one.pending)) for one in before.order)
    return PublicView(before.heading, held, party, log)


def known_character(one: Character, name: str) -> Character:
    """A player's character, without the GM's notes on them."""
    return replace(one, name=name, notes="")


def _declared(rules: Rulebook, preset: Preset, character: Character) -> Iterator[Label]:
    for plan in character.turn.plans if preset.order.declares_openly else ():
        if action := preset.action(rules, plan.action):
            yield as_declared(action.group, plan.summary)


def _heading(rules: Rulebook, preset: Preset, fight: Fight) -> Label:
    if fight.status == "ended":
        return say("fight_ends")
    note = preset.order.ordered_by(rules, fight)
    return say("aside", text=heading(fight), aside=note) if note else heading(fight)


def choosing(fight: Fight, actor: int, action: Label, draft: Outcome) -> Choosing | None:
    """What the players see of an open dialog: nothing, unless one of them is acting."""
    character = fight.characters.get(actor)
    if character is None or character.side != PLAYERS or actor in unseen(fight):
        return None
    baskets = []
    for basket in draft.questions:
        if isinstance(basket, Basket):
            # Why a purchase is refused stays with the GM: the reason may be something that the players do not know.
            offers = tuple(replace(offer, refusal="") for offer in basket.offers if offer.bought or not offer.refusal)
            if offers:
                baskets.append(replace(basket, offers=offers, proposal=()))
    return Choosing(Who(actor, public_names(fight)[actor]), action, tuple(baskets))
