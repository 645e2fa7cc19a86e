"""The working state of one command, and the shape of a preset that commands run against.

They stand together because each names the other: a preset's actions and its turn order work on a resolution.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import Literal, Unpack

from tracker.rules.character import Character, Plan, Slot
from tracker.rules.fight import Event, Fight, FightChanges, Tone
from tracker.rules.items import Item
from tracker.rules.map.records import Position
from tracker.rules.memories import Fate, WentOut
from tracker.rules.questions import Answers
from tracker.rules.record import Record, replace
from tracker.rules.resolving.asking import NO_TERMS, Asking
from tracker.rules.resolving.outcome import Figure, Odds, Outcome
from tracker.rules.resolving.targets import targets
from tracker.rules.rulebook import GameRules, Rule, Rulebook
from tracker.rules.secrecy.lines import decide, subject
from tracker.rules.secrecy.perception import unseen
from tracker.rules.turn.order import has_closed
from tracker.rules.words import Label, Sum, say

Group = Literal["move", "attack", "defence", "body", "hands", "manoeuvre", "power", "other"]


class Action(Record, frozen=True):
    """An entry of the action dialog. `perform` gets the resolution and the actor's id.

    One that is done `in_passing` does not take the place of the last action, which a key repeats.
    One that is open `when_out` decides for itself whether the character can do it.
    One that only `belongs_to` some, as a power does, is not listed for anyone else.
    One that is `at_hand` for a character as things stand has a button of its own.
    """

    id: str
    group: Group
    rule: Rule
    perform: Callable[[Resolution, int], None]
    in_passing: bool = False
    when_out: bool = False
    belongs_to: Callable[[Character], bool] = lambda _: True
    at_hand: Callable[[Fight, Character], object] = lambda _fight, _character: False


class TurnOrder(ABC):
    """A game's way of ordering a turn. By default each character has one slot in each phase."""

    may_declare_first = False
    """Whether the GM may choose between resolving actions as they come and taking declarations first."""
    declares_openly = False
    """Whether the players hear the opponents' declarations."""

    @abstractmethod
    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        """The phases of this turn. In INITIATIVE nobody is active, and Next calls `roll_initiative`."""

    @abstractmethod
    def standing(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        """The character's place in a phase, whether or not they have anything left to do in it."""

    def slot(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot | None:
        """The character's next unresolved slot in a phase."""
        return None if has_closed(character, phase) else self.standing(rules, fight, character, phase)

    def seat(self, character: Character) -> tuple[int, ...]:
        """The character's rank in every turn, where no die decides it."""
        return ()

    def roll_initiative(self, act: Resolution, characters: list[int]) -> None:  # noqa: B027
        """Asks for the dice of a new turn, or of those who join in mid-turn."""

    def start_turn(self, act: Resolution) -> None:  # noqa: B027
        """Called when a new turn has begun, after the characters' turn states are cleared."""

    def end_turn(self, act: Resolution) -> None:  # noqa: B027
        """Called before the characters' turn states are cleared."""

    def interrupt(self, act: Resolution, actor: int, action: Action) -> None:
        """Decides whether a character may act outside their slot."""
        act.object(say("not_their_turn", who=act[actor].who))

    def suggest(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        """The action that the dialog opens at, where the character is in the middle of something."""
        return ""

    def under_way(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        """The action that the character's next slot goes on with, where that is no plan: the next of several shots."""
        return ""

    def due_pending(self, rules: Rulebook, fight: Fight, character: Character) -> Plan | None:
        """The pending plan that the character's next slot in this phase is for."""
        return None

    def resumes(self, rules: Rulebook, fight: Fight, character: Character) -> bool:
        """Whether the slot that has come is for a part of an action that may have had to wait for others."""
        return False

    def without_waits(self, fight: Fight, character: Character) -> Character:
        """The character with nothing that tells who else has had a slot, before their action or inside it."""
        return character

    def carry_out(self, act: Resolution, actor: int, plan: Plan) -> None:
        if action := act.preset.action(act.rules, plan.action):
            action.perform(act, actor)
        else:
            act.rule_out(say("no_such_action"))

    def give_up(self, act: Resolution, actor: int, plan: Plan) -> None:  # noqa: B027
        """Called when a begun plan has been dropped."""

    def after_passing(self, act: Resolution) -> None:  # noqa: B027
        """Called when the active character has let the present slot go."""

    def holds_back(self, fight: Fight) -> bool:
        """Whether something that has been logged is not on the cards yet, because it waits for a tie."""
        return False

    def has_paid_to_act(self, fight: Fight, character: Character) -> bool:
        """Whether the slot that has come was bought, so that Next offers the actions instead of letting it go."""
        return False

    def ordered_by(self, rules: Rulebook, fight: Fight) -> Label:
        """What the figures of the order are in this phase, if not the usual ones."""
        return ""

    def goes_on(self, fight: Fight, character: Character) -> Label:
        """An action from an earlier phase that lasts through this one."""
        return ""

    def status(self, rules: Rulebook, fight: Fight, character: Character) -> Label:
        """A few words for the initiative list in place of the usual ones, such as "waiting"."""
        return ""

    def declare(self, act: Resolution, actor: int, action: Action, keep: Callable[[], None]) -> None:
        """`keep` checks the action and adds it to the actor's plans."""
        keep()

    def before_declaring(self, act: Resolution, actor: int) -> None:  # noqa: B027
        """May ask which phase a declaration is for, and move the rehearsed fight there."""

    def may_declare_more(self, act: Resolution, actor: int) -> bool:
        return act.stays


def _unchanged(rules: Rulebook, character: Character) -> Character:
    return character


def _any_harm(rules: Rulebook, fight: Fight, character: Character) -> float | None:
    return None


class Preset(Record, frozen=True):
    """`review` brings a character's derived state into line after the GM adds or edits them.

    `condition` words how a character stands, in a game where the bare counters would not tell it.
    `exposure` is what a target's place and pace do to a shooter's shot, or None if they have nothing to shoot with.
    `bearable_harm` is the most harm that does not propose going out, if the game has such a limit.
    `pay_for_rest` takes someone before a rest of so many nights and after a free one, and gives what they can afford.
    `target_refusal` is what the game has against an attacker's choice of target. It is asked before a shot waits.
    """

    games: tuple[type[GameRules], ...]
    order: TurnOrder
    actions: Callable[[Rulebook], Iterable[Action]]
    review: Callable[[Rulebook, Character], Character] = _unchanged
    condition: Callable[[Rulebook, Character], Iterable[Label]] | None = None
    bearable_harm: Callable[[Rulebook, Fight, Character], float | None] = _any_harm
    exposure: Callable[[Resolution, int, int], Sum | None] | None = None
    pay_for_rest: Callable[[Rulebook, Character, Character, int, Collection[str]], Character] | None = None
    target_refusal: Callable[[Resolution, int, int], Label] = lambda act, attacker, target: ""

    def action(self, rules: Rulebook, action: str) -> Action | None:
        return next((entry for entry in self.actions(rules) if entry.id == action), None)


class Resolution(Asking):
    """Gathers a command's new fight, events, preview and questions. It never outlives one call of `resolve`.

    An action sets `summary` (its line in the initiative list), `note` (a figure beside its name in the dialog),
    `stays` (the actor goes on at once) and `speed_change` (what declaring it does to its slot).
    A shot that `waits_in_secret` would have been made now but for someone unseen.
    `actor` is whoever is acting, and so causes the lines logged; it is 0 in the GM's own changes.
    """

    def __init__(self, rules: Rulebook, preset: Preset, fight: Fight, answers: Answers) -> None:
        super().__init__(answers)
        self.rules, self.preset, self.fight = rules, preset, fight
        self.actor, self._logged_at = 0, fight.positions
        self.events: list[Event] = []
        self.figures: dict[str, Figure] = {}
        self.odds: list[Callable[[], Odds]] = []
        self.name: Label = ""
        self.summary: Label = ""
        self.note: Label = ""
        self.slot: Slot | None = None
        self.stays = False
        self.waits_in_secret = False
        self.interrupting = False
        self.speed_change = 0

    def __getitem__(self, character: int) -> Character:
        return self.fight.characters[character]

    def put(self, character: Character) -> None:
        self.fight = self.fight.with_character(character)

    def change(self, **changes: Unpack[FightChanges]) -> None:
        self.fight = replace(self.fight, **changes)

    def new_id(self) -> int:
        self.change(serial=self.fight.serial + 1)
        return self.fight.serial

    def scratch(self, answers: Answers | None = None) -> Resolution:
        """A throw-away resolution from the present state, to try something out."""
        trial = Resolution(self.rules, self.preset, self.fight, answers or {})
        trial.actor = self.actor
        return trial

    def show(
        self, key: str, label: Label, value: Label, terms: Sum = NO_TERMS, *, signed: bool = False, whose: Label = ""
    ) -> None:
        self.figures[self.prefix + key] = Figure(label, value, terms, signed, whose)

    def log(
        self,
        text: Label,
        *details: Label,
        tone: Tone = "plain",
        target: int = 0,
        private: bool = False,
        shows: Label = "",
        heard_by: Collection[int] | None = None,
    ) -> None:
        """Writes a line about the `who` of its text, or else about the actor. The players read it if they see them.

        They also read what is done to a `target` whom they see, and a sound if one of them is among `heard_by`.
        Of another side's line they read only what it `shows`, if that is given, and nothing if it is `private`.
        """
        event = self._on_the_map(replace(self._event(text, details, tone), target=target))
        self.events.append(decide(self.rules, self.fight, event, private=private, shows=shows, heard_by=heard_by))

    def adopt(self, trial: Resolution) -> None:
        """Makes real what was tried on a scratch copy. The paths that its lines carry are not drawn again."""
        self.fight, self._logged_at = trial.fight, self._logged_at | trial._logged_at
        self.events += trial.events

    def log_for_gm(self, text: Label, *details: Label, tone: Tone = "ruling") -> None:
        self.events.append(replace(self._event(text, details, tone), players_see="nothing"))

    def announce(self, text: Label, *details: Label) -> None:
        """Writes what the GM says to the whole table."""
        self.events.append(self._event(text, details, "plain"))

    def _event(self, text: Label, details: tuple[Label, ...], tone: Tone) -> Event:
        return Event(text, tuple(one for one in details if one != ""), tone, turn=self.fight.turn, cause=self.actor)

    def _on_the_map(self, event: Event) -> Event:
        """With the ground that its doer has covered since their last line, and the line to its target."""
        doer, places = subject(event), self.fight.positions
        if doer not in places:
            return event
        here, earlier = places[doer], self._logged_at.get(doer)
        self._logged_at = self._logged_at | {doer: here}
        shot = (here.at, places[event.target].at) if event.target in places else ()
        return replace(event, path=here.trail if earlier and earlier.at != here.at else (), shot=shot)

    def pick_target(
        self, actor: int, *, allies_first: bool = False, likely: int | None = None, scene: Fight | None = None
    ) -> Character | None:
        """An action that names its `likely` target, or 0, is one for the fallen too, and they stay on show.

        Who is in sight is read from the `scene`, if the game has a better one than the fight as it stands.
        """
        options, default = targets(self.rules, scene or self.fight, actor, allies_first=allies_first)
        if likely is not None:
            options, default = [replace(option, folded=False) for option in options], str(likely or default)
        if not options:
            self.rule_out(say("no_target"))
            return None
        return self[int(self.choose("target", say("target"), options, default, keyed=True) or 0)]

    def tied_slot(self, other: int) -> Slot | None:
        """Someone else's next slot, if it comes no later than the moment at which the present action ends."""
        now, theirs = self.slot, self.preset.order.slot(self.rules, self.fight, self[other], self.fight.phase)
        tied = theirs and now and (theirs.time, theirs.rank) <= (now.time, now.rank) and other != self.fight.active
        return theirs if tied and not self[other].out and not self.fight.by_hand else None

    def take_out(self, victim: int, fate: Fate = "") -> None:
        """Puts a character out of the fight. One tied with whoever is acting still gets that slot."""
        final_slot = self.tied_slot(victim)
        self.put(replace(self[victim], out=True).with_turn(final_slot=final_slot))
        self.stand_down(victim, fate)
        who = self[victim].who
        self.log(
            say("harm.goes_out", who=who, how=say(f"fate.{fate}")) if fate else say("goes_out", who=who), tone="harm"
        )

    def stand_down(self, victim: int, fate: Fate = "") -> None:
        """Notes how someone went out. They no longer peek or ride."""
        self.put(self[victim].remembering(WentOut(fate)).no_longer_peeking())
        if horse := self.fight.horse_of(victim):
            self.fight = self.fight.with_fixture(replace(horse, rider=0))

    def drop(self, owner: int, item: Item) -> None:
        self.put(self[owner].without_item(item))
        secret = {key: one for key, one in self.fight.dropped_unseen.items() if key != item.id}
        secret |= {item.id: owner} if owner in unseen(self.fight, [owner]) else {}
        self.change(ground=(*self.fight.ground, item), dropped_unseen=secret)
        if here := self.fight.positions.get(owner):
            self.fight = self.fight.with_position(item.id, Position(here.at, elevation=here.elevation))

    def outcome(self, waived: bool) -> Outcome:
        return Outcome(
            self.fight,
            tuple(self.events),
            tuple(self.questions),
            tuple(self.objections),
            self.figures,
            tuple(self.odds),
            tuple(self.stale),
            self.name,
            self.note,
            waived,
            tuple(self.told),
            self.deed,
        )
