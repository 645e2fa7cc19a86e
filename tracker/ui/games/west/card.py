"""The Wild West part of a card."""

from functools import partial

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
from tracker.ui.cards.game_panel import Panel, counter_row, edit_sheet, traits_row
from tracker.ui.cards.gauges import Gauge, trait_gauge
from tracker.ui.controller import Controller
from tracker.ui.games.west.timeline import Timeline
from tracker.ui.widgets.builders import pop_up
from tracker.ui.widgets.spans import GAP, Row, Span
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def _rows(controller: Controller, character: Character) -> list[Row]:
    west = controller.rules[WestRules]
    alone = len(controller.campaign.preset.games) == 1  # With the dice pool, Speed and Accuracy hardly count.
    return [
        *([traits_row(controller, character, west, "agility", "speed", "accuracy", "endurance")] if alone else []),
        counter_row(controller, character, west, "fatigue", "accent", character.trait(WEST, "endurance")),
        counter_row(controller, character, west, "stress", "stress", character.trait(WEST, "character")),
    ]


def _chips(controller: Controller, character: Character) -> list[Span]:
    chips = []
    if Modifiers(controller.rules, controller.rules[WestRules], controller.fight).count(character, "is_tired"):
        ruling = TIRED_BY_FATIGUE if character.trait(WEST, "tired") == TIRED else NOT_TIRED
        clear = tr("Clear"), partial(controller.edit, character.with_traits(WEST, tired=ruling))
        chips.append(Span(words(say("tired")), "chip", "accent", partial(pop_up, controller.window, [clear])))
    if is_overstressed(character):
        chips.append(Span(tr("on edge"), "chip", "accent", tip=tr("Stress is above Character")))
    if character.trait(WEST, "spurs"):
        chips.append(Span(words(say("spurs")), "chip", press=partial(edit_sheet, controller, character)))
    if gait := gait_of(controller.fight, character):
        chips.append(Span(words(say(f"gait.{gait}")), "chip", "calm"))
    return chips + _pending_chips(controller, character)


def _pending_chips(controller: Controller, character: Character) -> list[Span]:
    """The rest of a move has no chip: the takts' bars show it."""
    waiting = (plan for plan in character.turn.pending if plan.action not in (GO_ON, RIDE_ON))
    labels = [pending_label(controller.fight, plan) for plan in waiting]
    text = words(say("pending_count", n=len(labels)))
    return [Span(text, "chip", "calm", tip="\n".join(map(sentence, labels)))] if labels else []


def _takts(controller: Controller, character: Character) -> list[Row]:
    limit = controller.rules[WestRules].amount("takt_time")
    bars = []
    for takt in takts.TAKTS:
        used, mains = takts.time_used(character, takt), [words(d.name) for d in takts.main_deeds(character, takt)]
        tip = "\n".join([tr("Takt {takt}: {used} of {limit}").format(takt=takt, used=used, limit=limit), *mains])
        mark = Span("»" if mains else "", "small", "accent", width=0.6)
        bars += [mark, Span(look="boxes", tint="calm", tip=tip, filled=used, total=limit, width=5.4)]
    return [[Span(tr("Takts"), "small"), GAP, *bars]]


def _gauges(rules: Rulebook, character: Character) -> list[Gauge]:
    west = rules[WestRules]
    return [
        trait_gauge(west, character, "fatigue", tr("Ftg"), "accent", character.trait(WEST, "endurance")),
        trait_gauge(west, character, "stress", tr("Strs"), "stress", character.trait(WEST, "character")),
    ]


PANEL = Panel(_rows, _chips, _takts, gauges=_gauges, counters=(("fatigue", "F"), ("stress", "S")), timeline=Timeline)
