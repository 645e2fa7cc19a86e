"""The dice-pool part of a card."""

from tracker.rules.character import Character
from tracker.rules.harm.wound_sum import harm
from tracker.rules.memories import Aim
from tracker.rules.pool.data import POOL, PoolRules
from tracker.rules.pool.deeds import LastMove, Moved
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import say, series
from tracker.ui.cards.game_panel import Panel, counter_row, traits_row
from tracker.ui.cards.gauges import Gauge, trait_gauge
from tracker.ui.controller import Controller
from tracker.ui.widgets.spans import Row, Span
from tracker.wording import words
from tracker.wording.i18n import tr

_TOKEN_PIPS = 5


def _stands_alone(controller: Controller) -> bool:
    """Beside another game's panel this one has a single row, so that the card is no taller."""
    return len(controller.campaign.preset.games) == 1


def _rows(controller: Controller, character: Character) -> list[Row]:
    pool = controller.rules[PoolRules]
    pips = max(character.trait(POOL, "penalty_tokens"), _TOKEN_PIPS)
    tokens = counter_row(controller, character, pool, "penalty_tokens", "harm", pips)
    if not _stands_alone(controller):
        *_, less, count, more = tokens
        name = Span(words(say("pool.penalty")), "small", tip=words(pool.traits["penalty_tokens"].name))
        return [[*traits_row(controller, character, pool, "shooting", "reaction"), name, less, count, more]]
    return [
        traits_row(controller, character, pool, "reaction", "body", "wits", "defence"),
        traits_row(controller, character, pool, "shooting", "melee", "athletics"),
        tokens,
    ]


def _chips(controller: Controller, character: Character) -> list[Span]:
    moves = character.deeds(Moved)
    chips = [Span(words(deed.name), "chip", "accent") for deed in moves]
    pool, aim = controller.rules[PoolRules], character.memory(Aim)
    owed = pool.rows[character.memory(LastMove).owed]
    if owed.shooting and not character.out:
        chips.append(Span(words(say("pool.still_costs", pace=owed.name, dice=owed.shooting)), "chip", "accent"))
    chips += _harm_chip(controller, character)
    target = controller.fight.characters.get(aim.target)
    if target and not target.out:
        chips.append(Span(words(say("pool.aiming", n=aim.turns, whom=target.who)), "chip", "good"))
    return chips


def _harm_chip(controller: Controller, character: Character) -> list[Span]:
    """The harm against what the character bears, and the dice that the tokens it brings take away."""
    rules, fight, pool = controller.rules, controller.fight, controller.rules[PoolRules]
    tokens = Modifiers(rules, pool, fight).terms(character, "tokens")
    lost = sum(term.amount for term in tokens) * (pool.rows["penalty_token"].shooting or 0)
    total, bearable = harm(rules, character), controller.campaign.preset.bearable_harm(rules, fight, character)
    facts = [say("harm.total", harm=f"{total}/{int(bearable)}" if bearable is not None else total)] if total else []
    facts += [say("pool.dice_lost", dice=lost)] if lost else []
    tip = "\n".join(words(say("named", name=term.source, value=term.amount)) for term in tokens)
    return [Span(words(series(facts)), "chip", "harm", tip=tip)] if facts else []


def _gauges(rules: Rulebook, character: Character) -> list[Gauge]:
    pips = max(character.trait(POOL, "penalty_tokens"), _TOKEN_PIPS)
    return [trait_gauge(rules[PoolRules], character, "penalty_tokens", tr("Pen"), "harm", pips)]


PANEL = Panel(_rows, _chips, gauges=_gauges, counters=(("penalty_tokens", "J"),))
