"""The Wild West part of a card."""

from collections.abc import Iterator

from tracker.rules.character import Character
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn.pending import pending_label
from tracker.rules.west.condition import NOT_TIRED, TIRED, TIRED_BY_FATIGUE, is_overstressed
from tracker.rules.west.data import WestRules
from tracker.rules.west.moving.riding import gait_of
from tracker.rules.west.profile import WEST
from tracker.rules.west.turn import takts
from tracker.rules.west.turn.moments import GO_ON, RIDE_ON
from tracker.rules.words import say
from tracker.ui.cards.game_panel import Panel, Spent, TurnStrip, clearable_chip, traits_line
from tracker.ui.cards.gauges import Gauge, trait_gauge
from tracker.ui.controller import Controller
from tracker.ui.widgets.chips import Chip
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def _gauges(rules: Rulebook, character: Character) -> list[Gauge]:
    west = rules[WestRules]
    return [
        trait_gauge(west, character, "fatigue", "accent", character.trait(WEST, "endurance")),
        trait_gauge(west, character, "stress", "stress", character.trait(WEST, "character")),
    ]


def _chips(controller: Controller, character: Character) -> Iterator[Chip]:
    if Modifiers(controller.rules, controller.rules[WestRules], controller.fight).count(character, "is_tired"):
        ruling = TIRED_BY_FATIGUE if character.trait(WEST, "tired") == TIRED else NOT_TIRED
        yield clearable_chip(controller, words(say("tired")), "accent", character.with_traits(WEST, tired=ruling))
    if is_overstressed(character):
        yield Chip(tr("on edge"), "accent", tip=tr("Stress is above Character"))
    # The rest of a move has no chip: the takts' bars show it.
    if waiting := [plan for plan in character.turn.pending if plan.action not in (GO_ON, RIDE_ON)]:
        first = tr("may respond") if waiting[0].trigger else words(waiting[0].summary)
        labels = (sentence(pending_label(controller.fight, plan)) for plan in waiting)
        yield Chip(first + f" +{len(waiting) - 1}" * (len(waiting) > 1), "calm", tip="\n".join(labels))


def _remarks(controller: Controller, character: Character) -> Iterator[str]:
    if gait := gait_of(controller.fight, character):
        yield words(say(f"gait.{gait}"))
    if character.trait(WEST, "spurs"):
        yield words(say("spurs"))


def _pace(controller: Controller, character: Character) -> str:
    move = takts.moving(character, takts.current_takt(controller.fight))
    return words(move.name).lower() if move else ""


def _figures(controller: Controller, character: Character) -> list[str]:
    traits = "agility", "speed", "accuracy", "endurance", "character"
    return [traits_line(controller, character, controller.rules[WestRules], *traits)]


def _takts(rules: Rulebook, character: Character) -> list[Spent]:
    """A main action fills its takt."""
    limit, bars = rules[WestRules].amount("takt_time"), []
    for takt in takts.TAKTS:
        used, mains = takts.time_used(character, takt), [words(d.name) for d in takts.main_deeds(character, takt)]
        tip = ", ".join([tr("Takt {takt}: {used} of {limit}").format(takt=takt, used=used, limit=limit), *mains])
        bars.append(Spent(1 if mains else min(used / max(limit, 1), 1), tip))
    return bars


def _timeline(controller: Controller) -> TurnStrip:
    from tracker.ui.games.west.timeline import Timeline

    return Timeline(controller)


PANEL = Panel(
    _gauges,
    _chips,
    _remarks,
    _figures,
    counters=(("fatigue", "F"), ("stress", "S")),
    spent=_takts,
    pace=_pace,
    timeline=_timeline,
    foreign_objects=("car", "van", "dumpster"),
)
