"""The Vampire part of a card."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.character import Character, Power
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire import health, pools
from tracker.rules.vampire.attacking.damage import Hurt, kind_label
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.powers.fire import Kindle
from tracker.rules.words import say
from tracker.ui.cards.game_panel import Panel, traits_line
from tracker.ui.cards.gauges import Gauge, trait_gauge
from tracker.ui.controller import Controller
from tracker.ui.games.vampire import chips
from tracker.ui.widgets.builders import MenuEntry
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr


def _gauges(rules: Rulebook, character: Character) -> list[Gauge]:
    game = rules[VampireRules]
    blood = trait_gauge(game, character, "blood", "harm", health.generation(game, character).blood)
    will = trait_gauge(game, character, "willpower_points", "calm", character.trait(VAMPIRE, "willpower"))
    return [_track(game, character), *([blood] if health.has_blood_pool(character) else []), will]


def _track(game: VampireRules, character: Character) -> Gauge:
    marks = health.marks(character)
    names = [words(say("aside", text=level.name, aside=-level.penalty)) for level in health.levels(game, character)]
    boxes = *names, sentence(say("vampire.state.incapacitated"))
    penalty = pools.wound_penalty(game, character) if health.state(character) == "up" else 0
    note = number(-penalty) if penalty else ""
    return Gauge(tr("Health"), "harm", len(marks), len(boxes), signs=marks, boxes=boxes, note=note)


def _box_menu(controller: Controller, character: Character, box: int) -> list[MenuEntry]:
    def write(mark: str) -> None:
        controller.edit(health.with_box(character, box, mark))

    entries = [(f"{mark}  {sentence(kind_label(kind))}", partial(write, mark)) for kind, mark in health.MARKS.items()]
    return [*entries[::-1], *([(tr("Clear"), partial(write, ""))] if box < len(health.marks(character)) else [])]


def _hurt_menu(controller: Controller, character: Character) -> Iterator[MenuEntry]:
    game = controller.rules[VampireRules]
    for kind in reversed(health.MARKS):
        text = tr("{counter}: one more").format(counter=words(game.traits[kind].name))
        yield text, partial(controller.run, Hurt(character.id), {"kind": kind})
    yield tr("Damage from anything") + "…", partial(_hurt, controller, character)
    yield chips.fire_entry(controller, Kindle(character.id))


def _hurt(controller: Controller, character: Character) -> None:
    controller.ask(Hurt(character.id), character.name)


def _remarks(controller: Controller, character: Character) -> Iterator[str]:
    if not health.is_vampire(character) and not character.summoner:
        yield tr("ghoul") if health.nature(character) == "ghoul" else tr("mortal")
    if pools.worn(character):
        figures = [pools.armour_against(character, kind) for kind in reversed(health.MARKS)]
        soaks = "/".join(map(str, figures if len(set(figures)) > 1 else figures[:1]))
        yield f"{words(say('vampire.armour'))} {soaks}"


def _figures(controller: Controller, character: Character) -> Iterator[str]:
    game = controller.rules[VampireRules]
    if character.clan:
        yield words(character.clan)
    yield traits_line(controller, character, game, "strength", "dexterity", "stamina", "wits")
    physical = [Power(game.traits[key].name, character.trait(VAMPIRE, key)) for key in health.PHYSICAL_DISCIPLINES]
    powers = (power for power in (*physical, *character.powers) if power.rating)
    yield ", ".join(words(say("vampire.rated", name=power.name, dots=power.rating)) for power in powers)


PANEL = Panel(
    _gauges,
    chips.chips,
    _remarks,
    _figures,
    counters=(("blood", "V"), ("willpower_points", "P")),
    box=_box_menu,
    how_out=health.down_label,
    hurt=_hurt,
    hurt_menu=_hurt_menu,
    menu=chips.menu_entries,
    errands=chips.ERRANDS,
    ground=chips.ground_entries,
    foreign_objects=("trough", "wagon", "horse"),
)
