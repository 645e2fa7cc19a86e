"""The dice-pool part of a card."""

from tracker.rules.character import Character
from tracker.rules.pool.attacks import aimed_turns
from tracker.rules.pool.data import POOL, PoolRules
from tracker.rules.words import say
from tracker.ui.card_parts import Panel, counter_row, traits_row
from tracker.ui.desk import Desk
from tracker.ui.pieces import Piece, Row
from tracker.ui.wording import words

_TOKEN_PIPS = 5


def _stands_alone(desk: Desk) -> bool:
    """Beside another game's panel this one has a single row, so that the card is no taller."""
    return len(desk.campaign.preset.games) == 1


def _rows(desk: Desk, character: Character) -> list[Row]:
    pool = desk.rules[PoolRules]
    pips = max(character.trait(POOL, "penalty_tokens"), _TOKEN_PIPS)
    tokens = counter_row(desk, character, pool, "penalty_tokens", "harm", pips)
    if not _stands_alone(desk):
        *_, less, count, more = tokens
        name = Piece(words(say("pool.penalty")), "small", tip=words(pool.traits["penalty_tokens"].name))
        return [[*traits_row(desk, character, pool, "shooting", "reaction"), name, less, count, more]]
    return [
        traits_row(desk, character, pool, "reaction", "body", "wits", "defence"),
        traits_row(desk, character, pool, "shooting", "melee", "athletics"),
        tokens,
    ]


def _chips(desk: Desk, character: Character) -> list[Piece]:
    moves = character.deeds("move") if _stands_alone(desk) else []
    chips = [Piece(words(deed.name), "chip", "accent") for deed in moves]
    target = desk.fight.characters.get(character.turn.memory.get("aimed_at", 0))
    if target and not target.out:
        chips.append(
            Piece(words(say("pool.aiming", n=aimed_turns(character, target.id), whom=target.who)), "chip", "good")
        )
    return chips


PANEL = Panel(_rows, _chips, counters=(("penalty_tokens", "J"),))
