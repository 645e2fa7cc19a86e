"""The presets: the only place that knows more than one game. A game is imported when first wanted."""

from functools import cache
from importlib import import_module

from tracker.rules.commands import Command, resolve_in
from tracker.rules.fight import Fight
from tracker.rules.map.data import MapRules
from tracker.rules.questions import Answers
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import CommonRules, GameRules, Rulebook, Section

_MODULES = {
    "west": "tracker.rules.west.preset",
    "pool": "tracker.rules.pool.preset",
    "vampire": "tracker.rules.vampire.preset",
    "combined": "tracker.rules.presets.combined",
}
PRESETS = tuple(_MODULES)
GAMES = tuple(name for name, module in _MODULES.items() if not module.startswith(__name__))
DEFAULT = PRESETS[0]


@cache
def preset(name: str) -> Preset:
    found: Preset = import_module(_MODULES[name]).PRESET
    return found


def game(name: str) -> type[GameRules]:
    return preset(name).games[0]


def sections() -> list[type[Section]]:
    """Every section of rule data."""
    return [*map(game, GAMES), CommonRules, MapRules]


def resolve(
    rules: Rulebook, fight: Fight, command: Command, answers: Answers | None = None, *, waive: bool = False
) -> Outcome:
    """The outcome of a command so far, with its objections and questions. Pure: it never rolls."""
    return resolve_in(rules, preset(fight.preset), fight, command, answers or {}, waive)
