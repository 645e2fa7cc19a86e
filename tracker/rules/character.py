"""A character: the core that all games share, and a sheet of traits for each game."""

from typing import Literal, Self, TypeAlias, TypedDict, TypeVar, Unpack

from msgspec import field

from tracker.rules.items import Fixture, Item
from tracker.rules.map.records import Position
from tracker.rules.modifiers import Modifier
from tracker.rules.questions import Answers
from tracker.rules.record import Deed, Memory, Record, replace
from tracker.rules.value_types import Cause, Count, Metres, Posture, Severity, Shift
from tracker.rules.words import Label, Name, Who

Cover: TypeAlias = Literal["none", "hidden", "peeking"]
Limb: TypeAlias = Literal["", "left", "right"]
Tactic: TypeAlias = Literal["usual", "hold", "cover", "charge", "gm"]
"""The stance that bends what a character proposes. One left to the `gm` proposes nothing."""
TriggerKind: TypeAlias = Literal["sight", "door", "near", "attack", "words"]
LIMBS: tuple[Limb, ...] = ("", "left", "right")
SEVERITIES: tuple[Severity, ...] = ("light", "medium", "heavy")
D = TypeVar("D", bound=Deed)
M = TypeVar("M", bound=Memory)
PLAYERS, OPPONENTS, NEUTRAL = "players", "opponents", "neutral"


class Wound(Record, frozen=True):
    """`tag` is the id of a tag in the rule data. A tag that the GM typed has only a name, and perhaps no part."""

    part: str = ""
    severity: Severity = "light"
    side: Limb = ""
    tag: str = ""
    name: Name = ""
    modifiers: tuple[Modifier, ...] = ()


class Trigger(Record, frozen=True):
    """What a plan or a prepared action waits for, and the `action` that it then offers. `label` words both.

    `subject` is the character or the door that is watched; 0 is any foe, or any door.
    """

    kind: TriggerKind
    action: str
    subject: int = 0
    metres: Metres = 0
    answers: Answers = {}
    label: Label = ""


class Marker(Record, frozen=True):
    """A note on a card that the GM spends or clears, such as a reaction. `age` counts the turns ended since.

    One that `hides` keeps its bearer from the notice of other sides, but for those whom they are `seen_by`.
    """

    kind: str
    name: Name
    about: Name = ""
    modifiers: tuple[Modifier, ...] = ()
    age: int = 0
    cause: Cause | None = None
    hides: bool = False
    seen_by: tuple[int, ...] = ()
    trigger: Trigger | None = None


class Check(Record, frozen=True):
    """A roll of some traits and so many more `dice`, perhaps `against` a rival's traits. Difficulty 0 is the usual."""

    traits: tuple[str, ...] = ()
    dice: int = 0
    difficulty: Count = 0
    needed: Count = 1
    against: tuple[str, ...] = ()


class Usage(Record, frozen=True):
    """How a power is used: its roll, and the effect that it leaves for so many turns. A `free` one takes no action."""

    check: Check | None = None
    effect: str = ""
    turns: Count = 1
    modifiers: tuple[Modifier, ...] = ()
    on_another: bool = False
    free: bool = False


class Power(Record, frozen=True):
    """A named, rated ability that the GM words, such as a discipline."""

    name: Name
    rating: Count = 1
    cost: Count = 0
    usage: Usage | None = None


class Specialty(Record, frozen=True):
    """What a character is best at within a trait, such as "swords" within `melee`."""

    trait: str
    name: Name = ""


class Skill(Record, frozen=True):
    """A named bonus to the roll of the actions that it serves, given by their ids."""

    name: Name
    bonus: Shift = 1
    actions: tuple[str, ...] = ()


class Slot(Record, frozen=True):
    """A place in a phase's queue: by `time`, then by `rank`, lowest first. Equal in both is a tie."""

    phase: str
    speed: int
    rank: tuple[int, ...]
    time: int = 0


class Taken(Record, frozen=True):
    """A slot that has been resolved. It is `closed` unless the action left the character free to go on at once."""

    slot: Slot
    summary: Label = ""
    closed: bool = True
    passed: bool = False


class Plan(Record, frozen=True):
    """An action that waits for its slot, and is checked again then: a declaration, or the rest of something `begun`.

    A begun one comes no earlier than `time` in its phase. `price` is what has been paid for it, and `allowed` the
    objections that the GM has overruled. One `at_end` of its phase follows all else that the character does in it.
    One that `follows` comes right after the steps ahead of it, so its time is only foreseen. An attack that
    `waits_for` its target comes when they show, if they do.

    One with a `trigger` is only an offer to use the marker that it `spends`, made `at` a moment of its own. The
    trigger words what has happened.
    """

    action: str
    answers: Answers
    phase: str
    summary: Label = ""
    speed_change: int = 0
    begun: bool = False
    time: int = 0
    price: int = 0
    allowed: tuple[Label, ...] = ()
    at_end: bool = False
    waits_for: int = 0
    trigger: Label = ""
    spends: Marker | None = None
    at: Slot | None = None
    follows: bool = False


class Stance(Record, frozen=True):
    """How a character stands and where, and the doors, windows and horses that they have touched."""

    posture: Posture
    cover: Cover
    position: Position | None = None
    fixtures: tuple[Fixture, ...] = ()


class Change(Record, frozen=True):
    """What an action did to a stance, and the moment `at` which it comes true.

    It has `taken` these things from the ground and `dropped` those. `lay` is where a taken thing or a horse was.
    """

    at: Slot
    before: Stance
    after: Stance
    taken: tuple[Item, ...] = ()
    lay: dict[int, Position] = {}
    dropped: tuple[int, ...] = ()


class BeforeTie(Record, frozen=True):
    """How a character was before they acted, or were acted on, `at` a moment that others share.

    `taken`, `changes` and `wounds` count those that they had. `sheets` are kept only if they have changed.
    """

    at: Slot
    taken: int = 0
    changes: int = 0
    wounds: int = 0
    deeds: tuple[Deed, ...] = ()
    plans: tuple[Plan, ...] = ()
    pending: tuple[Plan, ...] = ()
    memory: tuple[Memory, ...] = ()
    markers: tuple[Marker, ...] = ()
    out: bool = False
    unseen: bool = False
    sheets: dict[str, dict[str, int]] = {}


class TurnState(Record, frozen=True):
    """What a character has done this turn. Only `memory` outlives the turn."""

    taken: tuple[Taken, ...] = ()
    deeds: tuple[Deed, ...] = ()
    plans: tuple[Plan, ...] = ()
    pending: tuple[Plan, ...] = ()
    stage: Literal["before", "during", "after"] = "before"
    final_slot: Slot | None = field(default=None, name="last_gasp")
    """The slot of one who went out in a tie, and still acts in it."""
    memory: tuple[Memory, ...] = ()
    changes: tuple[Change, ...] = ()
    before_tie: BeforeTie | None = None


class TurnChanges(TypedDict, total=False):
    taken: tuple[Taken, ...]
    deeds: tuple[Deed, ...]
    plans: tuple[Plan, ...]
    pending: tuple[Plan, ...]
    stage: Literal["before", "during", "after"]
    final_slot: Slot | None
    memory: tuple[Memory, ...]
    changes: tuple[Change, ...]
    before_tie: BeforeTie | None


class Character(Record, frozen=True):
    """A party member gets a new `revision` at each change. A fighter has their member's `party_id` and revision.

    `clan` is a name as the GM wrote it. One who has a `summoner` was called up by a power, and goes with the fight.
    """

    name: str
    side: str = OPPONENTS
    sheets: dict[str, dict[str, int]] = {}
    posture: Posture = "standing"
    cover: Cover = "none"
    wounds: tuple[Wound, ...] = ()
    markers: tuple[Marker, ...] = ()
    items: tuple[Item, ...] = ()
    powers: tuple[Power, ...] = ()
    notes: str = ""
    out: bool = False
    hidden: bool = False
    rounds_spent: int = 0
    turn: TurnState = TurnState()
    party_id: int = 0
    revision: int = 0
    id: int = 0
    portrait: str = ""
    clan: Name = ""
    specialties: tuple[Specialty, ...] = ()
    summoner: int = 0
    skills: tuple[Skill, ...] = ()
    tactic: Tactic = "usual"

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    def trait(self, game: str, trait: str) -> int:
        return self.sheets.get(game, {}).get(trait, 0)

    def with_traits(self, game: str, /, **traits: int) -> Self:
        return replace(self, sheets={**self.sheets, game: {**self.sheets.get(game, {}), **traits}})

    def with_turn(self, **changes: Unpack[TurnChanges]) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def no_longer_peeking(self) -> Self:
        """For one who has gone out, and lies where they showed."""
        return replace(self, cover="none") if self.cover == "peeking" else self

    def deeds(self, kind: type[D]) -> list[D]:
        return [deed for deed in self.turn.deeds if isinstance(deed, kind)]

    def with_deed(self, deed: Deed) -> Self:
        return self.with_turn(deeds=(*self.turn.deeds, deed))

    def amending(self, deed: D, amended: D) -> Self:
        return self.with_turn(deeds=tuple(amended if other is deed else other for other in self.turn.deeds))

    def memory(self, kind: type[M]) -> M:
        return next((kept for kept in self.turn.memory if type(kept) is kind), None) or kind()

    def remembering(self, memory: Memory) -> Self:
        """With this in place of the memory of its type. One that holds only defaults is forgotten."""
        kept = [other for other in self.turn.memory if type(other) is not type(memory)]
        kept += [memory] if memory != type(memory)() else []
        return self.with_turn(memory=tuple(sorted(kept, key=lambda one: type(one).__name__)))

    def with_item(self, item: Item) -> Self:
        """With this item in place of the one that has its id, or else added."""
        if any(carried.id == item.id for carried in self.items):
            return replace(self, items=tuple(item if carried.id == item.id else carried for carried in self.items))
        return replace(self, items=(*self.items, item))

    def without_item(self, item: Item) -> Self:
        return replace(self, items=tuple(carried for carried in self.items if carried.id != item.id))

    def with_marker(self, marker: Marker) -> Self:
        return replace(self, markers=(*self.markers, marker))

    def has_marker(self, *kinds: str) -> bool:
        return any(marker.kind in kinds for marker in self.markers)

    def hides_from(self, other: "Character") -> bool:
        """Whether stealth or a power keeps the other from noticing this character, even in plain view."""
        return other.side != self.side and any(one.hides and other.id not in one.seen_by for one in self.markers)

    def worst_wound(self, *parts: str) -> Severity | None:
        """The worst severity among wounds of these parts, or of any part if none is named."""
        found = [wound.severity for wound in self.wounds if wound.part in parts or (wound.part and not parts)]
        return max(found, key=SEVERITIES.index, default=None)
