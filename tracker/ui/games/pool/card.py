"""The dice-pool part of a card."""

from collections.abc import Iterator

from tracker.rules.character import Character
from tracker.rules.memories import Aim
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.deeds import Moved
from tracker.rules.pool.holds import Held, holder_of
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import say
from tracker.ui.cards.game_panel import Panel, clearable_chip, traits_line
from tracker.ui.cards.gauges import Gauge, trait_gauge
from tracker.ui.controller import Controller
from tracker.ui.widgets.chips import Chip
from tracker.wording import words


def _gauges(rules: Rulebook, character: Character) -> list[Gauge]:
    return [trait_gauge(rules[PoolRules], character, "penalty_tokens", "harm")]


def _chips(controller: Controller, character: Character) -> Iterator[Chip]:
    pool, aim = controller.rules[PoolRules], character.memory(Aim)
    yield from (Chip(words(deed.name), "accent") for deed in character.deeds(Moved))
    if holder := holder_of(controller.fight, character):
        yield clearable_chip(
            controller, words(say("pool.held_by", who=holder.who)), "harm", character.remembering(Held())
        )
    tokens = Modifiers(controller.rules, pool, controller.fight).terms(character, "tokens")
    if lost := sum(term.amount for term in tokens) * (pool.rows["penalty_token"].shooting or 0):
        tip = "\n".join(words(say("named", name=term.source, value=term.amount)) for term in tokens)
        yield Chip(words(say("pool.dice_lost", dice=lost)), "accent", tip=tip)
    target = controller.fight.characters.get(aim.target)
    if target and not target.out:
        yield Chip(words(say("pool.aiming", n=aim.turns, whom=target.who)), "good")


def _figures(controller: Controller, character: Character) -> list[str]:
    groups = ("reaction", "body", "wits", "defence"), ("shooting", "melee", "athletics")
    return [traits_line(controller, character, controller.rules[PoolRules], *group) for group in groups]


PANEL = Panel(_gauges, _chips, figures=_figures, counters=(("penalty_tokens", "J"),))
