"""The shape of the Wild West rule data."""

from collections.abc import Callable, Iterator
from math import inf
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, structs

from tracker.rules.character import Character
from tracker.rules.game_profile import GameProfile
from tracker.rules.harm.wound_sum import harm
from tracker.rules.modifiers import Modifier
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import GameRules, OwnDice, Rule, Rulebook, require_known
from tracker.rules.value_types import Count, Metres, Posture, Shift
from tracker.rules.west.condition import is_tired
from tracker.rules.west.deeds import SHOTS
from tracker.rules.west.profile import DECLARED, WEST
from tracker.rules.west.purchases.effect_table import EFFECTS, Effect
from tracker.rules.words import Label, Origin, Term, Text, say

Time: TypeAlias = Annotated[int, Meta(ge=0, le=24)]
Factor: TypeAlias = Annotated[float, Meta(ge=0, le=99)]
_SHORTER_NAMES = "harder_to_hit", "easier_to_hit", "own_accuracy", "winded", "worry", "exposed", "early"


class BoughtModifier(Modifier, frozen=True, kw_only=True):
    figure: str = "attack"
    amount: Shift = 1


class Purchase(Record, frozen=True, kw_only=True):
    """One line of a Nice! or Damnit! list. Without a name of its own it is named after its effect.

    `slope` limits a climbing purchase to one kind of slope, and `hard_amount` replaces `amount` on a hard one.
    `noise` is the bonus of the opponents' Attention roll, if the purchase gives them one. `about` is its full wording.
    """

    price: Annotated[int, Meta(ge=1, le=20)]
    effect: Effect
    amount: Annotated[float, Meta(ge=-99, le=99)] = 0
    cap: Annotated[int, Meta(ge=1, le=99)] | None = None
    slope: Literal["any", "easy", "hard"] = "any"
    hard_amount: Annotated[float, Meta(ge=-99, le=99)] | None = None
    falls: bool = False
    noise: Shift | None = None
    modifier: BoughtModifier = BoughtModifier()
    name: Text | None = None
    about: Text | None = None
    origin: Origin = "text"

    @property
    def carried(self) -> Modifier:
        """The modifier that the buyer bears until the turn ends."""
        return replace(Modifier(**structs.asdict(self.modifier)), game=WEST, origin=self.origin)

    @property
    def label(self) -> Label:
        return self.label_on(hard_slope=False)

    def amount_on(self, hard_slope: bool) -> float:
        return self.hard_amount if hard_slope and self.hard_amount is not None else self.amount

    def label_on(self, hard_slope: bool) -> Label:
        return self.about or self.name or self._worded("buy", hard_slope)

    def short_on(self, hard_slope: bool) -> Label:
        """Two or three words, for the dialog's lists and for sums."""
        return self.name or self._worded("short" if self._usual_name in _SHORTER_NAMES else "buy", hard_slope)

    def term(self, hard_slope: bool = False) -> Term:
        return Term(self.short_on(hard_slope), self.amount_on(hard_slope), self.origin)

    @property
    def _usual_name(self) -> str:
        """Some effects go by another name in each direction."""
        more, less = {
            "metres": ("farther", "shorter"),
            "accuracy_against": ("easier_to_hit", "harder_to_hit"),
            "fatigue": ("winded", "fatigue"),
            "stress": ("worry", "stress"),
        }.get(self.effect, (self.effect, self.effect))
        # "Winded" and "worry" do not say their amount, so they stand for 1 alone.
        return more if self.amount > 0 and (self.amount == 1 or less != self.effect) else less

    def _worded(self, prefix: str, hard_slope: bool) -> Label:
        phrase, amount = f"{prefix}.{self._usual_name}", self.amount_on(hard_slope)
        if self.effect == "modifier":
            return say(phrase, amount=self.modifier.amount)
        if self.effect == "metres":
            return say(phrase, metres=abs(amount))
        return say(phrase, amount=amount) if EFFECTS[self.effect].has_amount else say(phrase)


class Rolled(Rule, frozen=True, kw_only=True):
    """A main action: one that takes the player's 2d10. `area` names the trait that adds to it."""

    area: str = ""
    nice: dict[str, Purchase] = {}
    damnit: dict[str, Purchase] = {}

    @property
    def has_purchases(self) -> bool:
        return bool(self.nice or self.damnit)


class Distance(Record, frozen=True):
    """Fixed metres plus metres for each point of Agility."""

    metres: Metres = 0
    per_agility: Factor = 0


class ShotsAt(Record, frozen=True):
    """What a move does to shots at the mover, from so many metres on, by the angle to the line of fire."""

    from_metres: Metres = 0
    along: Shift = 0
    oblique: Shift = 0
    across: Shift = 0


class Parallel(Record, frozen=True):
    """What a move does to a main action done with it, beyond the usual penalty."""

    roll: Shift = 0
    accuracy: Shift = 0


class Move(Rolled, frozen=True, kw_only=True):
    """`bonus`, `no_roll` and `damnit_cap` hold only without a leg wound. Limits named `..._agility` are multiples."""

    distance: Distance
    backward: Distance | None = None
    hard: Distance | None = None
    down: Distance | None = None
    hard_down: Distance | None = None
    least_metres: Metres = 0
    bonus: Shift = 0
    no_roll: bool = False
    nice_cap: Count | None = None
    damnit_cap: Count | None = None
    one_takt_agility: Factor | None = None
    fatigue: Shift = 0
    down_fatigue: Shift = 0
    far_agility: Factor | None = None
    far_fatigue: Shift = 0
    posture: Posture = "standing"
    stairs: bool = False
    quiet: bool = False
    sharpest_turn: Annotated[int, Meta(ge=0, le=180)] | None = None
    shots_at: ShotsAt = ShotsAt()
    parallel: dict[str, Parallel] = {}


class MainAction(Rolled, frozen=True, kw_only=True):
    """`does` picks what the action does besides its roll and purchases; `amount` is that thing's one figure."""

    does: Literal[
        "nothing",
        "shoot",
        "aim",
        "melee",
        "reload",
        "recover",
        "first_aid",
        "rouse",
        "ride",
        "notice",
        "prepare",
        "clean",
        "listen",
        "named",
    ] = "nothing"
    amount: Shift = 0


class Restricted(Rule, frozen=True, kw_only=True):
    """Forbidden by a wound of one of these parts, during one of these main actions, or when tired."""

    not_wounded: tuple[str, ...] = ()
    not_during: tuple[str, ...] = ()
    not_tired: bool = False


class Variant(Restricted, frozen=True, kw_only=True):
    time: Time = 0
    fatigue: Count = 0


class SimpleAction(Restricted, frozen=True, kw_only=True):
    """A `free` one takes time but never Nice!."""

    group: Literal["attack", "move", "body", "hands"]
    free: bool = False
    variants: dict[str, Variant]


class Stowage(Restricted, frozen=True, kw_only=True):
    """The time to take something from a place or put it there. With `legs`, a leg wound slows it too."""

    time: Time
    quick_draw: bool = False
    legs: bool = False


class ReloadClass(Rule, frozen=True, kw_only=True):
    """The times of a weapon's reloading steps. With no `load` it is reloaded only as a main action."""

    load: Time | None = None
    empty: Time | None = None
    close: Time | None = None
    empties_one_handed: bool = False
    muzzle_loader: bool = False


class Sturdiness(Rule, frozen=True, kw_only=True):
    kick: Shift
    axe_blows: Annotated[int, Meta(ge=1, le=99)]


class TokenRow(Record, frozen=True, kw_only=True):
    """The tokens for totals from `low` to `high`, either of which may be open.

    In an open row, `step` gives one more of each of its tokens for every so many points further out.
    """

    low: Shift | None = None
    high: Shift | None = None
    nice: Annotated[int, Meta(ge=0, le=20)] = 0
    damnit: Annotated[int, Meta(ge=0, le=20)] = 0
    step: Annotated[int, Meta(ge=1, le=99)] | None = None
    origin: Origin = "house"

    @property
    def label(self) -> Label:
        if self.low is not None and self.high is not None:
            return say("token_row.between", low=self.low, high=self.high)
        if self.low is not None:
            return say("token_row.from", low=self.low)
        return say("token_row.any") if self.high is None else say("token_row.up_to", high=self.high)

    @property
    def span(self) -> tuple[float, float]:
        return -inf if self.low is None else self.low, inf if self.high is None else self.high

    def tokens(self, total: int) -> tuple[int, int]:
        further = min(total - self.span[0], self.span[1] - total)
        more = int(further // self.step) if self.step and (self.low is None) != (self.high is None) else 0
        return self.nice and self.nice + more, self.damnit and self.damnit + more


class WestRules(GameRules, frozen=True, kw_only=True):
    folder: ClassVar[str] = WEST
    declared: ClassVar[GameProfile] = DECLARED
    moves: dict[str, Move]
    mains: dict[str, MainAction]
    token_rows: dict[str, TokenRow]
    simple: dict[str, SimpleAction]
    stowage: dict[str, Stowage]
    reload_classes: dict[str, ReloadClass]
    sturdiness: dict[str, Sturdiness]

    def __post_init__(self) -> None:
        for action in (*self.moves.values(), *self.mains.values()):
            require_known(action.area, ("", *self.traits))
        for move in self.moves.values():
            for parallel in move.parallel:
                require_known(parallel, self.mains)
        for gear in self.gear.values():
            require_known(gear.weapon.reload_class if gear.weapon else "", ("", *self.reload_classes))

    def contradictions(self) -> Iterator[tuple[str, Label]]:
        for key, move in self.moves.items():
            if not move.distance.per_agility and move.least_metres > move.distance.metres:
                reason = say("house.at_most", most=move.distance.metres, other=say("rule.Move.distance"))
                yield f"moves/{key}/least_metres", reason
        for key, row in self.token_rows.items():
            if row.span[0] > row.span[1]:
                yield f"token_rows/{key}/low", say("house.at_most", most=row.span[1], other=say("rule.TokenRow.high"))

    def rolled(self, action: str) -> Rolled | None:
        return self.moves.get(action) or self.mains.get(action)

    @property
    def skill_actions(self) -> dict[str, Label]:
        """Those with a roll of their own, and the single shots, to whose Accuracy a skill adds."""
        actions: dict[str, Rule] = {
            **self.moves,
            **{key: one for key, one in self.mains.items() if one.does != "named"},
        }
        return {key: action.name for key, action in (actions | {key: self.simple[key] for key in SHOTS}).items()}

    def counted(self, rules: Rulebook, character: Character, counter: str, trait: Callable[[str], int]) -> int:
        if counter == "harm":
            return harm(rules, character)
        if counter == "strength":
            return trait("strength")
        if counter == "is_tired":
            return int(is_tired(character, trait("endurance")))
        return super().counted(rules, character, counter, trait)

    @property
    def own_dice(self) -> OwnDice:
        return OwnDice(2, 10)
