"""What a Wild West character has done this turn, and what they remember beyond it."""

from typing import Literal, TypeAlias

from msgspec import field

from tracker.rules.character import Marker
from tracker.rules.map.records import Track
from tracker.rules.record import Deed, Memory, Record
from tracker.rules.value_types import Metres
from tracker.rules.words import Label, Term

Gait: TypeAlias = Literal["walk", "trot", "gallop"]
SHOTS = "snap_shot", "quick_shot"
"""The simple actions that are one shot."""


class Bought(Record, frozen=True, kw_only=True):
    """What a main action's purchases leave for later rules. `dropped` holds the ids of items."""

    speed: int = 0
    own_accuracy: int = 0
    accuracy_against: int = 0
    exposed: bool = False
    early: bool = False
    rounds: int = 0
    dropped: tuple[int, ...] = ()
    shots: int = 0


class Consequences(Record, frozen=True, kw_only=True):
    """What is settled with a roll and befalls the character at its own moment. `lines` are for the log."""

    fatigue: tuple[Term, ...] = ()
    stress: tuple[Term, ...] = ()
    markers: tuple[Marker, ...] = ()
    drops: tuple[int, ...] = ()
    lines: tuple[tuple[Label, Label], ...] = ()


class Mishap(Record, frozen=True):
    """A stumble or a fall, which ends a move in this takt."""

    takt: int
    floors: bool
    consequences: Consequences = field(name="toll")


class Timed(Record, frozen=True, kw_only=True):
    """A deed's place in the turn. `target` is whom it attacked, and `track` the ground that it covers on a map."""

    action: str
    name: Label = ""
    takts: tuple[int, ...]
    start: int = 0
    time: int = 0
    speed: int = 0
    target: int = 0
    track: Track = ()

    @property
    def last_unit(self) -> int:
        return self.start + max(self.time, 1) - 1

    @property
    def covers_ground(self) -> bool:
        return self.action in ("go_on", "ride_on", "short_move", "leap", "climb_over")


class Moved(Timed, Deed, frozen=True, kw_only=True, tag="west.move"):
    """A move, from its roll on. `shares` are its metres in each takt, of which `covered` lie behind the mover.

    It is `stopped` from the moment that something ends it early. `parallel` is the main action that goes with it.
    Should it end within `near_metres`, it is `spared` the fatigue of a long move. One who `got_down` to end it is no
    still target in that takt. What a Damnit! drops falls at `drops_at` metres, and `ended_after` counts the deeds
    that came before its last metre.
    """

    shares: tuple[Metres, Metres] = (0, 0)
    covered: Metres = 0
    parallel: str = ""
    bought: Bought = Bought()
    backward: bool = False
    keeps_cover: bool = False
    consequences: Consequences = field(default=Consequences(), name="toll")
    mishap: Mishap | None = None
    near_metres: Metres = 0
    spared: tuple[Term, ...] = ()
    stopped: bool = False
    fell: bool = False
    got_down: bool = False
    drops_at: Metres = 0
    ended_after: int = 0

    @property
    def metres(self) -> Metres:
        return sum(self.shares)

    def share(self, takt: int) -> Metres:
        return self.shares[takt - 1]


class MainDeed(Timed, Deed, frozen=True, kw_only=True, tag="west.main"):
    """Any other main action, with the Nice! that it has left; or, with a `time`, a simple action of a whole turn.

    In Shooting, one who `ducks` does so after each shot, and `slowdown` is that of the last shot.
    """

    does: str = ""
    bought: Bought = Bought()
    nice: int = 0
    parallel: str = ""
    ducks: bool = False
    slowdown: int = 0


class SimpleDeed(Timed, Deed, frozen=True, kw_only=True, tag="west.simple"):
    """A simple action, which fills its takt's bar.

    `breath` is the fatigue that a shout costs a sprinter, `loaded` the weapon that took a round, and `slows` the
    Speed that a quick draw takes from the action after it. `fixture` is the door or window that it opened, and
    `readied` what it made fit for use, by drawing or loading it.
    """

    variant: str = ""
    free: bool = False
    ducks: bool = False
    peeks: bool = False
    metres: Metres = 0
    breath: int = 0
    loaded: int = 0
    fixture: int = 0
    slows: int = 0
    readied: tuple[int, ...] = ()

    @property
    def leaps(self) -> bool:
        return self.action == "leap"


class ShotDeed(Timed, Deed, frozen=True, kw_only=True, tag="west.shot"):
    """One shot of a main action. It moves the clock but not the bar."""


class Listened(Record, Deed, frozen=True, tag="west.listened"):
    """A passed test of listening, and the sneakers whom it has `caught` so far."""

    takts: tuple[int, ...]
    caught: tuple[int, ...] = ()


class PlansSet(Record, Deed, frozen=True, tag="west.plans_set"):
    """These plans and reactions, bought with this main action, have been put on the card."""

    action: str
    entries: tuple[str, ...] = ()


class AtFence(Record, Memory, frozen=True, tag="west.at_fence"):
    stuck: bool = False


class SlowDraw(Record, Memory, frozen=True, tag="west.slow_draw"):
    """The Speed that a quick draw at the very end of the turn before takes from this turn's first action."""

    slows: int = 0


class Riding(Record, Memory, frozen=True, tag="west.riding"):
    """The gait that a rider last set. It counts while their horse is moving."""

    gait: Gait = "walk"
