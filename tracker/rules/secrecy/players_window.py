"""All that the players' window shows. It is drawn from this alone."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tracker.rules.character import PLAYERS, Character, TurnState
from tracker.rules.fight import Event, Fight
from tracker.rules.labels import marker_label, out_label
from tracker.rules.memories import LastTarget, Lead
from tracker.rules.questions import Basket, Offer, Roll
from tracker.rules.record import Record, replace
from tracker.rules.resolving.carried_modifiers import with_modifiers
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.resolving.resolution import Preset
from tracker.rules.resolving.situation import Surroundings
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.lines import as_declared, public_log
from tracker.rules.secrecy.next_seen import next_seen
from tracker.rules.secrecy.perception import (
    has_started,
    is_foreign,
    names_any,
    nobody_is_left,
    outwardly,
    public_names,
    renamed,
    unseen,
)
from tracker.rules.turn.advancing import heading
from tracker.rules.turn.initiative_rows import Line, done_in_phase, lineup
from tracker.rules.turn.order import INITIATIVE
from tracker.rules.turn.pending import pending_labels
from tracker.rules.turn.repeating import LastAction
from tracker.rules.turn.simultaneous import Unfelt
from tracker.rules.words import Label, Who, is_phrase, say, series

_OF_OTHERS_OR_OF_WAITS = Lead, LastTarget, LastAction, Surroundings, Unfelt


class Seat(Record, frozen=True):
    """A line of the players' order. It tells of no tie, which may be with someone unseen."""

    who: Who
    side: str
    state: Literal["active", "waiting", "done", "out"]
    figure: int | None = None
    done: tuple[Label, ...] = ()
    pending: tuple[Label, ...] = ()


class PublicView(Record, frozen=True):
    """`party` are the players' own characters, with the `states` that are on each, and `others` those whom they see.

    Before a fight starts, everything is empty.
    """

    heading: Label = ""
    order: tuple[Seat, ...] = ()
    party: tuple[Character, ...] = ()
    others: tuple[Character, ...] = ()
    states: dict[int, tuple[Label, ...]] = {}
    log: tuple[Event, ...] = ()

    @property
    def active(self) -> int:
        return next((seat.who.id for seat in self.order if seat.state == "active"), 0)


class Choosing(Record, frozen=True):
    """A player's action while its dialog is open, with what they must `roll` and the purchases of that roll."""

    who: Who
    action: Label
    roll: Label
    baskets: tuple[Basket, ...]


def public_view(rules: Rulebook, preset: Preset, fight: Fight, events: Iterable[Event]) -> PublicView:
    if not has_started(fight):
        return PublicView()
    shown = next_seen(rules, preset, fight)
    fight, events = shown.fight, [*events, *shown.events]
    out_of_sight, names = unseen(fight), public_names(fight)
    seen = {key: one for key, one in fight.characters.items() if key not in out_of_sight}
    party = tuple(known_character(preset, fight, one, names[key]) for key, one in seen.items() if one.side == PLAYERS)
    others = tuple(outwardly(one, names[key]) for key, one in seen.items() if one.side != PLAYERS)
    states = {one.id: tuple(states_of(rules, preset, fight, one)) for one in party}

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
        done = [
            *done_in_phase(fight, preset.order.without_waits(fight, character)),
            preset.order.goes_on(fight, character),
        ]
        return Seat(who, character.side, line.state, line.figure, told(done), told(pending_labels(fight, character)))

    order = tuple(seat(line) for line in lineup(rules, preset, fight) if line.character.id in seen)
    return PublicView(_heading(rules, preset, fight), order, party, others, states, tuple(public_log(fight, events)))


def known_character(preset: Preset, fight: Fight, one: Character, name: str) -> Character:
    """A player's character, without the GM's notes on them and whatever another side's power has put on them."""
    one = preset.order.without_waits(fight, one)
    markers = (marker for marker in one.markers if not (marker.cause and is_foreign(fight, marker.cause.user)))
    memory = tuple(kept for kept in one.turn.memory if not isinstance(kept, _OF_OTHERS_OR_OF_WAITS))
    return replace(one, name=name, notes="", markers=tuple(markers), turn=TurnState(memory=memory))


def states_of(rules: Rulebook, preset: Preset, fight: Fight, one: Character) -> Iterator[Label]:
    """A character's markers, and their timed effects but for those that count by another side's turns."""
    games = [rules[game] for game in preset.games]
    yield from (with_modifiers(games, marker_label(marker), marker.modifiers) for marker in one.markers)
    for effect in fight.effects:
        if effect.bearer == one.id and (one.side != PLAYERS or not is_foreign(fight, effect.anchor)):
            name = with_modifiers(games, effect.name, effect.modifiers)
            yield say("aside", text=name, aside=say("summary.turns", n=effect.count))


def _declared(rules: Rulebook, preset: Preset, character: Character) -> Iterator[Label]:
    for plan in character.turn.plans if preset.order.declares_openly else ():
        if action := preset.action(rules, plan.action):
            yield as_declared(action.group, plan.summary)


def _heading(rules: Rulebook, preset: Preset, fight: Fight) -> Label:
    if fight.status == "ended":
        return say("fight_ends")
    if nobody_is_left(fight):
        return say("everybody_out") if fight.characters.keys() - unseen(fight) else ""
    note = preset.order.ordered_by(rules, fight)
    return say("aside", text=heading(fight), aside=note) if note else heading(fight)


def choosing(fight: Fight, actor: int, action: Label, draft: Outcome) -> Choosing | None:
    """What the players see of an open dialog: nothing, unless one of them is acting."""
    character = fight.characters.get(actor)
    if character is None or character.side != PLAYERS or actor in unseen(fight):
        return None
    asked = (one for one in draft.questions if isinstance(one, Basket))
    baskets = [replace(one, offers=offers, proposal=()) for one in asked if (offers := tuple(_known_offers(one)))]
    return Choosing(Who(actor, public_names(fight)[actor]), action, _to_roll(actor, draft), tuple(baskets))


def _known_offers(basket: Basket) -> Iterator[Offer]:
    """One that is refused for anything but its price is left out: the reason may be something that they do not know."""
    for offer in basket.offers:
        if is_phrase(offer.refusal, "needs_tokens") or not offer.refusal:
            yield offer
        elif offer.bought:
            yield replace(offer, refusal="")


def _to_roll(actor: int, draft: Outcome) -> Label:
    """Such as "2d10 + 5" or "4 dice, difficulty 8". The terms stay with the GM until the roll is made."""
    rolls = (one for one in draft.questions if isinstance(one, Roll) and one.by == actor)
    if (roll := next((one for one in rolls if one.throw is None and not one.spare), None)) is None:
        return ""
    dice: Label = say("dice", count=roll.count, sides=roll.sides)
    if roll.takes == "successes":
        dice = say("told.dice", n=roll.count)
    elif amount := roll.terms.whole:
        dice = say("told.plus" if amount > 0 else "told.minus", dice=dice, amount=abs(amount))
    return say("told.must_roll", dice=series((dice, roll.note)) if roll.note else dice)
