"""The Wild West part of a card."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.west import takts
from tracker.rules.west.condition import NOT_TIRED, TIRED, TIRED_BY_FATIGUE, is_overstressed, is_tired
from tracker.rules.west.data import WEST, WestRules
from tracker.rules.words import say
from tracker.ui.card_parts import Panel, counter_row, edit_sheet, traits_row
from tracker.ui.desk import Desk
from tracker.ui.i18n import tr
from tracker.ui.pieces import GAP, Piece, Row
from tracker.ui.widgets import pop_up
from tracker.ui.wording import words


def _rows(desk: Desk, character: Character) -> list[Row]:
    west = desk.rules[WestRules]
    alone = len(desk.campaign.preset.games) == 1  # With the dice pool, Speed and Accuracy hardly count.
    return [
        *([traits_row(desk, character, west, "agility", "speed", "accuracy", "endurance")] if alone else []),
        counter_row(desk, character, west, "fatigue", "accent", character.trait(WEST, "endurance")),
        counter_row(desk, character, west, "stress", "stress", character.trait(WEST, "character")),
    ]


def _chips(desk: Desk, character: Character) -> list[Piece]:
    chips = []
    if is_tired(character):
        ruling = TIRED_BY_FATIGUE if character.trait(WEST, "tired") == TIRED else NOT_TIRED
        clear = tr("Clear"), partial(desk.edit, character.with_traits(WEST, tired=ruling))
        chips.append(Piece(words(say("tired")), "chip", "accent", partial(pop_up, desk.window, [clear])))
    if is_overstressed(character):
        chips.append(Piece(tr("on edge"), "chip", "accent", tip=tr("Stress is above Character")))
    if character.trait(WEST, "spurs"):
        chips.append(Piece(words(say("spurs")), "chip", press=partial(edit_sheet, desk, character)))
    return chips


def _takts(desk: Desk, character: Character) -> list[Row]:
    limit = desk.rules[WestRules].amount("takt_time")
    bars = []
    for takt in takts.TAKTS:
        used, mains = takts.time_used(character, takt), [words(d.name) for d in takts.main_deeds(character, takt)]
        tip = "\n".join([tr("Takt {takt}: {used} of {limit}").format(takt=takt, used=used, limit=limit), *mains])
        mark = Piece("»" if mains else "", "small", "accent", width=0.6)
        bars += [mark, Piece(look="boxes", tint="calm", tip=tip, filled=used, total=limit, width=5.4)]
    return [[Piece(tr("Takts"), "small"), GAP, *bars]]


PANEL = Panel(_rows, _chips, _takts, counters=(("fatigue", "F"), ("stress", "S")))
