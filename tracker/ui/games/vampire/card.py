"""The Vampire part of a card."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.character import Character, Power
from tracker.rules.items import DamageKind
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire import healing, health, pools
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.attacking.damage import Hurt, kind_label
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.words import say
from tracker.ui.cards.game_panel import Panel, counter_row, traits_row
from tracker.ui.cards.gauges import Gauge, trait_gauge
from tracker.ui.controller import Controller
from tracker.ui.games.vampire import chips
from tracker.ui.widgets.builders import pop_up
from tracker.ui.widgets.spans import GAP, Row, Span
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

_BOX_WIDTH, _TRACK_WIDTH = 1.7, 11.9


def _rows(controller: Controller, character: Character) -> Iterator[Row]:
    game = controller.rules[VampireRules]
    yield traits_row(controller, character, game, "strength", "dexterity", "stamina", "wits")
    yield _track(controller, character)
    yield _damage_buttons(controller, character)
    if health.has_blood_pool(character):
        yield counter_row(controller, character, game, "blood", "harm", health.generation(game, character).blood)
    yield counter_row(controller, character, game, "willpower_points", "calm", character.trait(VAMPIRE, "willpower"))


def _track(controller: Controller, character: Character) -> Row:
    game, marks = controller.rules[VampireRules], health.marks(character)
    names = [words(say("aside", text=level.name, aside=-level.penalty)) for level in health.levels(game, character)]
    width = min(_BOX_WIDTH, _TRACK_WIDTH / (len(names) + 1))
    boxes = [
        Span(
            mark, "cell", "harm" if mark else "", partial(_offer_marks, controller, character, index), name, width=width
        )
        for index, name in enumerate([*names, sentence(say("vampire.state.incapacitated"))])
        for mark in [marks[index : index + 1]]
    ]
    level = health.health_level(game, character)
    if level is None or not _felt_penalty(game, character):
        return *boxes, GAP
    tip = f"{words(level.name)}: {tr('penalty to pools and initiative')}"
    return *boxes, GAP, Span(number(-_felt_penalty(game, character)), "strong", "harm", tip=tip)


def _felt_penalty(game: VampireRules, character: Character) -> int:
    return pools.wound_penalty(game, character) if health.state(character) == "up" else 0


def _offer_marks(controller: Controller, character: Character, box: int) -> None:
    marks = health.marks(character)

    def write(mark: str) -> None:
        controller.edit(health.with_box(character, box, mark))

    entries = [(f"{mark}  {sentence(kind_label(kind))}", partial(write, mark)) for kind, mark in health.MARKS.items()]
    pop_up(controller.window, [*entries[::-1], *([(tr("Clear"), partial(write, ""))] if box < len(marks) else [])])


def _damage_buttons(controller: Controller, character: Character) -> Row:
    def one_more(kind: DamageKind) -> Span:
        tip = tr("{counter}: one more").format(counter=words(controller.rules[VampireRules].traits[kind].name))
        press = partial(controller.run, Hurt(character.id), {"kind": kind})
        return Span(f"+{health.MARKS[kind]}", "button", press=press, tip=tip, width=1.7)

    spans = [*map(one_more, reversed(health.MARKS)), GAP]
    if healing.can_heal(character):
        name = words(controller.rules[VampireRules].actions["heal"].name)
        heal = partial(chips.open_reflex, controller, character, "heal")
        spans.append(Span(tr("heal…"), "small", "good", heal, name))
    return *spans, Span(
        tr("damage…"), "small", press=partial(_hurt, controller, character), tip=tr("Damage from anything")
    )


def _hurt(controller: Controller, character: Character) -> None:
    controller.ask(Hurt(character.id), character.name)


def _disciplines(game: VampireRules, character: Character) -> list[str]:
    physical = [Power(game.traits[key].name, character.trait(VAMPIRE, key)) for key in health.PHYSICAL_DISCIPLINES]
    powers = (*physical, *character.powers)
    return [words(say("vampire.rated", name=power.name, dots=power.rating)) for power in powers if power.rating]


def _footer(controller: Controller, character: Character) -> list[Row]:
    disciplines = _disciplines(controller.rules[VampireRules], character)
    return [[Span(" · ".join(disciplines), "prose")]] if disciplines else []


def _gauges(rules: Rulebook, character: Character) -> list[Gauge]:
    game, marks = rules[VampireRules], health.marks(character)
    penalty = _felt_penalty(game, character)
    note = number(-penalty) if penalty else ""
    gauges = [Gauge(tr("Health"), "", "harm", len(marks), health.boxes(game, character), signs=marks, note=note)]
    if health.has_blood_pool(character):
        gauges.append(
            trait_gauge(game, character, "blood", tr("Blood"), "harm", health.generation(game, character).blood)
        )
    most = character.trait(VAMPIRE, "willpower")
    return [*gauges, trait_gauge(game, character, "willpower_points", tr("Will"), "calm", most)]


PANEL = Panel(
    lambda controller, character: list(_rows(controller, character)),
    chips.chips,
    _footer,
    counters=(("blood", "V"), ("willpower_points", "P")),
    gauges=_gauges,
    how_out=health.down_label,
    hurt=_hurt,
    menu=chips.menu_entries,
    errands=chips.ERRANDS,
    ties=lambda fight, character: [hold.label_for(character.id) for hold in holds.holds_of(fight, character.id)],
)
