"""The dice-pool part of a card."""

from tracker.rules.character import Character
from tracker.rules.pool.attacks import aimed_turns
from tracker.rules.pool.data import POOL, PoolRules
from tracker.rules.words import say
from tracker.ui.board import Piece, Row
from tracker.ui.card_parts import Panel, counter_row, traits_row
from tracker.ui.desk import Desk
from tracker.ui.wording import words

_TOKEN_PIPS = 5


def _rows(desk: Desk, character: Character) -> list[Row]:
    pool = desk.rules[PoolRules]
    pips = max(character.trait(POOL, "penalty_tokens"), _TOKEN_PIPS)
    tokens = counter_row(desk, character, pool, "penalty_tokens", "harm", pips)
    if len(desk.campaign.preset.games) > 1:
        return [tokens]
    return [
        traits_row(desk, character, pool, "reaction", "body", "wits", "defence"),
        traits_row(desk, character, pool, "shooting", "melee", "athletics"),
        tokens,
    ]


def _chips(desk: Desk, character: Character) -> list[Piece]:
    chips = [
        Piece(words(deed.name), "chip", "accent")
        for deed in character.deeds("move")
        if len(desk.campaign.preset.games) == 1
    ]
    if target := desk.fight.characters.get(character.turn.memory.get("aimed_at", 0)):
        chips.append(
            Piece(words(say("pool.aiming", n=aimed_turns(character, target.id), whom=target.who)), "chip", "good")
        )
    return chips


PANEL = Panel(_rows, _chips, counters=(("penalty_tokens", "J"),))
