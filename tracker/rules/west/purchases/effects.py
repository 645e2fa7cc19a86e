"""What purchases do, and when the situation rules one out."""

from typing import assert_never

from tracker.rules.character import Marker
from tracker.rules.items import Item
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.west import hearing
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.data import Purchase
from tracker.rules.west.deeds import Bought, Consequences
from tracker.rules.west.moving import move_by_takts
from tracker.rules.west.purchases.effect_table import EFFECTS
from tracker.rules.words import Label, Name, Term, say


class Purchases:
    """Works out an action's purchases. `bought` goes on its deed, and the `consequences` come when it starts.

    `mishap` is what a stumble or a fall brings, where the move ends. The rest is for a move to read.
    """

    def __init__(self, effort: Effort, *, hard_slope: bool = False, covered: bool, recovers: bool = False) -> None:
        self.effort, self.act = effort, effort.act
        self.hard_slope, self.covered, self.recovers = hard_slope, covered, recovers
        self.carried = effort.me.items
        self.metres: list[Term] = []
        self.bought = Bought()
        self.even_breath = self.stumbled = self.stalled = self.fell = self.fell_off = False
        self.consequences, self.mishap = Consequences(), Consequences()

    @property
    def speed_change(self) -> int:
        return self.bought.speed

    def stuck(self, purchase: Purchase, alike: int) -> Label:
        if purchase.slope != "any" and (purchase.slope == "hard") != self.hard_slope:
            return say(f"only_on_slope.{purchase.slope}")
        match purchase.effect:
            case "exposed" if not self.covered:
                return say("only_behind_cover")
            case "catch_breath" if not self.recovers:
                return say("not_while_shooting")
            case "foul_weapon" if not any(item.weapon for item in self.carried):
                return say("no_weapon")
            case "drop_small" if _has_cartridges(self.carried):
                return ""
            case "drop_small" | "drop_large" if len(_droppable(self.carried, purchase)) <= alike:
                return say("nothing_to_drop")
        return ""

    def gather(self, purchases: list[Purchase]) -> None:
        """Makes the tests and choices, and changes nothing yet."""
        seen: dict[str, int] = {}
        for purchase in purchases:
            seen[purchase.effect] = seen.get(purchase.effect, 0) + 1
            with self.act.section(say("consequences"), f"{purchase.effect}{seen[purchase.effect]}"):
                if self._comes_about(purchase):
                    self._apply(purchase)
                if purchase.noise is not None or purchase.effect == "noise":
                    self._noise(purchase)

    def befall(self) -> None:
        """For an action that has no stages, all of it comes at once."""
        self.effort.stress += self.mishap.stress
        for consequences in (self.consequences, replace(self.mishap, stress=())):
            move_by_takts.suffer(self.act, self.effort.actor, consequences)
        if self.fell or self.fell_off:
            self.act.put(replace(self.effort.me, posture="prone"))

    def _apply(self, purchase: Purchase) -> None:
        effort, term, bought = self.effort, purchase.term(self.hard_slope), self.bought
        match purchase.effect:
            case "metres":
                self.metres.append(term)
            case "accuracy_against":
                self.bought = replace(bought, accuracy_against=bought.accuracy_against + int(term.amount))
            case "own_accuracy":
                self.bought = replace(bought, own_accuracy=bought.own_accuracy + int(term.amount))
            case "speed":
                self.bought = replace(bought, speed=bought.speed + int(term.amount))
            case "rounds":
                self.bought = replace(bought, rounds=bought.rounds + int(term.amount))
            case "shots":
                self.bought = replace(bought, shots=bought.shots + int(term.amount))
            case "modifier":
                marker = Marker(
                    "bought",
                    purchase.name or effort.west.modifiable[purchase.modifier.figure].name,
                    modifiers=(purchase.carried,),
                )
                self.consequences = replace(self.consequences, markers=(*self.consequences.markers, marker))
            case "words":
                pass  # The log has its words, and the GM rules on them.
            case "early":
                self.bought = replace(bought, early=True)
            case "fatigue" | "catch_breath":
                effort.fatigue.append(term)
            case "stress" | "calm_down":
                effort.stress.append(term)
            case "even_breath":
                self.even_breath = True
            case "reaction":
                effort.reactions += 1
            case "marker":
                name = purchase.name or self.act.rules[CommonRules].markers["note"].name
                self.consequences = replace(
                    self.consequences, markers=(*self.consequences.markers, Marker("note", name))
                )
            case "exposed":
                self.bought = replace(bought, exposed=True)
            case "stumble":
                self.stumbled, self.fell = True, self.fell or purchase.falls
                self._note_mishap(say("falls" if purchase.falls else "stumbles", who=effort.me.who), term)
            case "stall":
                self.stalled = True
            case "fall":
                self.fell_off = True
                self._note_mishap(say("falls_off", who=effort.me.who))
            case "drop_small" | "drop_large":
                self._drop(purchase)
            case "foul_weapon":
                if item := self._pick(purchase, [item for item in effort.me.items if item.weapon]):
                    self._mark("fouled", item.name)
            case "noise":
                pass  # Who hears it is tested after any purchase that can be heard.
            case _:
                assert_never(purchase.effect)

    def _drop(self, purchase: Purchase) -> None:
        """Spare cartridges are not counted, so a dropped one is only logged."""
        kept = tuple(item for item in self.carried if item.id not in self.bought.dropped)
        spare = purchase.effect == "drop_small" and _has_cartridges(self.carried)
        others = [Option("cartridge", say("cartridge"))] if spare else []
        if item := self._pick(purchase, _droppable(kept, purchase), *others):
            self.bought = replace(self.bought, dropped=(*self.bought.dropped, item.id))
            self.consequences = replace(self.consequences, drops=self.bought.dropped)
        elif spare:
            line = say("drops", who=self.effort.me.who, item=say("cartridge")), ""
            self.consequences = replace(self.consequences, lines=(*self.consequences.lines, line))

    def _comes_about(self, purchase: Purchase) -> bool:
        """Makes the effect's test, if it has one. The test of a mishap is named for escaping it."""
        row = EFFECTS[purchase.effect]
        if not row.test:
            return True
        name = say(f"escape.{purchase.effect}") if row.mishap else purchase.label
        if (verdict := self.effort.test("test", name, *self.effort.test_terms(row.test))) is None:
            return False
        self.effort.details.append(verdict.words)
        return verdict.passed != row.mishap

    def _mark(self, kind: str, about: Name = "") -> None:
        marker = Marker(kind, self.act.rules[CommonRules].markers[kind].name, about)
        self.consequences = replace(self.consequences, markers=(*self.consequences.markers, marker))

    def _note_mishap(self, words: Label, *stress: Term) -> None:
        self.mishap = replace(
            self.mishap, stress=(*self.mishap.stress, *stress), lines=(*self.mishap.lines, (words, ""))
        )

    def _pick(self, purchase: Purchase, items: list[Item], *others: Option) -> Item | None:
        items.sort(key=lambda item: not item.in_hand)
        options = [*(Option(str(item.id), item.name) for item in items), *others]
        key = self.act.choose("item", purchase.label, options) if options else ""
        return next((item for item in items if str(item.id) == key), None)

    def _noise(self, purchase: Purchase) -> None:
        """Each opponent in earshot tests Attention. A stumble that stops the move is heard when it does."""
        effort, me = self.effort, self.effort.me
        lines: list[tuple[Label, Label]] = [(say("makes_noise", who=me.who), "")]
        for other in hearing.in_earshot(self.act, me):
            terms = (
                *effort.test_terms("attention", of=other),
                Term(purchase.label, purchase.noise or 0, purchase.origin),
            )
            if verdict := effort.test(f"hears{other.id}", say("hears_it", who=other.who), *terms, odds=False):
                heard = say("hears" if verdict.passed else "does_not_hear", who=other.who, whom=me.who)
                lines.append((heard, verdict.words))
        if purchase.effect == "stumble" and self.stumbled:
            self.mishap = replace(self.mishap, lines=(*self.mishap.lines, *lines))
        else:
            self.consequences = replace(self.consequences, lines=(*self.consequences.lines, *lines))


def _has_cartridges(items: tuple[Item, ...]) -> bool:
    return any(item.weapon and item.weapon.use == "firearm" for item in items)


def _droppable(items: tuple[Item, ...], purchase: Purchase) -> list[Item]:
    size = "small" if purchase.effect == "drop_small" else "large"
    return [item for item in items if item.size == size and item.place not in ("body", "legs")]
