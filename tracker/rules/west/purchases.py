"""What purchases do, and when the situation rules one out."""

from tracker.rules.character import Marker
from tracker.rules.items import Item
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.west.data import Purchase
from tracker.rules.west.deeds import Bought
from tracker.rules.west.effort import Effort
from tracker.rules.words import Label, Name, Term, say


class Purchases:
    """Applies an action's purchases. `bought` goes on its deed; the rest is for a move to read."""

    def __init__(self, effort: Effort, *, hard_slope: bool = False, covered: bool, recovers: bool = False) -> None:
        self.effort, self.act = effort, effort.act
        self.hard_slope, self.covered, self.recovers = hard_slope, covered, recovers
        self.carried = effort.me.items
        self.metres: list[Term] = []
        self.bought = Bought()
        self.even_breath = self.stumbled = self.stalled = self.fell = self.fell_off = False
        self.aftermath: list[tuple[Label, Label]] = []

    @property
    def speed_change(self) -> int:
        return self.bought.speed

    def misfit(self, purchase: Purchase, alike: int) -> Label:
        if purchase.slope != "any" and (purchase.slope == "hard") != self.hard_slope:
            return say(f"only_on_slope.{purchase.slope}")
        match purchase.effect:
            case "exposed" if not self.covered:
                return say("only_behind_cover")
            case "catch_breath" if not self.recovers:
                return say("not_while_shooting")
            case "foul_weapon" if not any(item.weapon for item in self.carried):
                return say("no_weapon")
            case "drop_small" | "drop_large" if len(_droppable(self.carried, purchase)) <= alike:
                return say("nothing_to_drop")
        return ""

    def apply(self, purchases: list[Purchase]) -> None:
        seen: dict[str, int] = {}
        for purchase in purchases:
            seen[purchase.effect] = seen.get(purchase.effect, 0) + 1
            with self.act.section(say("consequences"), f"{purchase.effect}{seen[purchase.effect]}"):
                self._apply(purchase)
                if purchase.noise is not None or purchase.effect == "noise":
                    self._noise(purchase)

    def log_aftermath(self) -> None:
        """These lines follow the action's own."""
        for text, details in self.aftermath:
            self.act.log(text, details)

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
            case "early":
                self.bought = replace(bought, early=True)
            case "fatigue":
                effort.fatigue.append(term)
            case "stress":
                effort.stress.append(term)
            case "even_breath":
                self.even_breath = True
            case "reaction":
                self._mark("reaction")
            case "marker":
                name = purchase.name or self.act.rules[CommonRules].markers["note"].name
                self.act.put(effort.me.with_marker(Marker("note", name)))
            case "exposed":
                self.bought = replace(bought, exposed=True)
            case "catch_breath" if self._test(purchase, "endurance"):
                effort.fatigue.append(term)
            case "calm_down" if self._test(purchase, "character"):
                effort.stress.append(term)
            case "stumble" if self._test(purchase, "agility") is False:
                effort.stress.append(term)
                self.stumbled, self.fell = True, self.fell or purchase.falls
            case "stall" if self._test(purchase, "strength") is False:
                self.stalled = True
            case "fall" if self._test(purchase, "endurance") is False:
                self.fell_off = True
            case "drop_small" | "drop_large":
                if item := self._pick(purchase, _droppable(effort.me.items, purchase)):
                    self.act.drop(effort.actor, item)
                    self.bought = replace(bought, dropped=(*bought.dropped, item.id))
                    self.aftermath.append((say("drops", who=effort.me.who, item=item.name), ""))
            case "foul_weapon":
                if item := self._pick(purchase, [item for item in effort.me.items if item.weapon]):
                    self._mark("fouled", item.name)

    def _test(self, purchase: Purchase, trait: str) -> bool | None:
        verdict = self.effort.test("test", purchase.label, self.effort.trait(trait))
        if verdict:
            self.effort.details.append(verdict.words)
        return verdict.passed if verdict else None

    def _mark(self, kind: str, about: Name = "") -> None:
        self.act.put(self.effort.me.with_marker(Marker(kind, self.act.rules[CommonRules].markers[kind].name, about)))

    def _pick(self, purchase: Purchase, items: list[Item]) -> Item | None:
        items.sort(key=lambda item: not item.in_hand)
        key = (
            self.act.choose("item", purchase.label, (Option(str(item.id), item.name) for item in items))
            if items
            else ""
        )
        return next((item for item in items if str(item.id) == key), None)

    def _noise(self, purchase: Purchase) -> None:
        me, west = self.effort.me, self.effort.west
        self.aftermath.append((say("makes_noise", who=me.who), ""))
        for other in self.act.fight.characters.values():
            if other.side != me.side and not other.out:
                terms = west.trait_term(other, "attention"), Term(purchase.label, purchase.noise or 0, purchase.origin)
                verdict = self.effort.test(f"hears{other.id}", say("hears_it", who=other.who), *terms, optional=True)
                if verdict:
                    heard = say("hears" if verdict.passed else "does_not_hear", who=other.who, whom=me.who)
                    self.aftermath.append((heard, verdict.words))

    def lay_prone_if_fallen(self) -> None:
        if self.fell or self.fell_off:
            self.act.put(replace(self.effort.me, posture="prone"))
            self.aftermath.append((say("falls" if self.fell else "falls_off", who=self.effort.me.who), ""))


def _droppable(items: tuple[Item, ...], purchase: Purchase) -> list[Item]:
    size = "small" if purchase.effect == "drop_small" else "large"
    return [item for item in items if item.size == size and item.place not in ("body", "legs")]
