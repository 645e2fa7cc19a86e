"""The Vampire part of a card."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.character import Character, Power
from tracker.rules.items import DamageKind
from tracker.rules.vampire import blood, health, pools, turn
from tracker.rules.vampire.damage import Hurt, kind_label
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.words import say
from tracker.ui.card_parts import Panel, counter_row, edit_sheet, traits_row
from tracker.ui.desk import Desk
from tracker.ui.i18n import tr
from tracker.ui.parts import open_part
from tracker.ui.pieces import GAP, Piece, Row
from tracker.ui.widgets import pop_up
from tracker.ui.wording import number, sentence, words


def _rows(desk: Desk, character: Character) -> Iterator[Row]:
    game = desk.rules[VampireRules]
    yield traits_row(desk, character, game, "strength", "dexterity", "stamina", "wits")
    yield _track(desk, character)
    yield _damage_buttons(desk, character)
    if health.has_blood_pool(character):
        yield counter_row(desk, character, game, "blood", "harm", health.generation(game, character).blood)
    yield counter_row(desk, character, game, "willpower_points", "calm", character.trait(VAMPIRE, "willpower"))


def _track(desk: Desk, character: Character) -> Row:
    game, marks = desk.rules[VampireRules], health.marks(character)
    names = [words(say("aside", text=level.name, aside=-level.penalty)) for level in game.health.values()]
    boxes = [
        Piece(mark, "cell", "harm" if mark else "", partial(_offer_marks, desk, character, index), name, width=1.7)
        for index, name in enumerate([*names, sentence(say("vampire.state.incapacitated"))])
        for mark in [marks[index : index + 1]]
    ]
    level = health.health_level(game, character)
    if level is None or not level.penalty or health.state(character) != "up":
        return *boxes, GAP
    tip = f"{words(level.name)}: {tr('penalty to pools and initiative')}"
    return *boxes, GAP, Piece(number(-level.penalty), "strong", "harm", tip=tip)


def _offer_marks(desk: Desk, character: Character, box: int) -> None:
    """Choosing a mark for an empty box fills the track up to it; choosing one for a marked box changes that box."""
    marks = health.marks(character)

    def write(mark: str) -> None:
        track = marks[:box].ljust(box, mark or " ") + mark + marks[box + 1 :]
        marked = health.with_marks(character, track)
        desk.edit(marked if mark or health.state(marked) == "up" else health.with_state(marked, "incapacitated"))

    entries = [(f"{mark}  {sentence(kind_label(kind))}", partial(write, mark)) for kind, mark in health.MARKS.items()]
    pop_up(desk.window, [*entries[::-1], *([(tr("Clear"), partial(write, ""))] if box < len(marks) else [])])


def _damage_buttons(desk: Desk, character: Character) -> Row:
    def one_more(kind: DamageKind) -> Piece:
        tip = tr("{counter}: one more").format(counter=words(desk.rules[VampireRules].traits[kind].name))
        press = partial(desk.run, Hurt(character.id), {"kind": kind})
        return Piece(f"+{health.MARKS[kind]}", "button", press=press, tip=tip, width=1.7)

    pieces = [*map(one_more, reversed(health.MARKS)), GAP]
    if not blood.heal_refusal(character) and health.marks(character).strip(health.MARKS["aggravated"]):
        name = words(desk.rules[VampireRules].actions["heal"].name)
        heal = partial(desk.ask, blood.Heal(character.id), f"{character.name}: {name}")
        pieces.append(Piece(tr("heal…"), "small", "good", heal, name))
    return *pieces, Piece(tr("damage…"), "small", press=partial(_hurt, desk, character), tip=tr("Damage from anything"))


def _hurt(desk: Desk, character: Character) -> None:
    desk.ask(Hurt(character.id), character.name)


def _disciplines(game: VampireRules, character: Character) -> list[str]:
    physical = [Power(game.traits[key].name, character.trait(VAMPIRE, key)) for key in health.PHYSICAL_DISCIPLINES]
    powers = (*physical, *character.powers)
    return [words(say("vampire.rated", name=power.name, dots=power.rating)) for power in powers if power.rating]


def _chips(desk: Desk, character: Character) -> Iterator[Piece]:
    def clearable(text: str, tint: str, cleared: Character) -> Piece:
        return Piece(text, "chip", tint, partial(pop_up, desk.window, [(tr("Clear"), partial(desk.edit, cleared))]))

    if health.state(character) in ("torpor", "dead"):
        yield clearable(words(health.state_label(character)), "harm", health.with_state(character, "incapacitated"))
    for ahead, text in enumerate((words(say("vampire.dazed")), tr("dazed next turn"))):
        if (key := turn.dazed_key(desk.fight.turn + ahead)) in character.turn.memory and not character.out:
            yield clearable(text, "accent", character.remembering(**{key: 0}))
    if turn.is_waiting(character) and not character.out:
        step_in = partial(open_part, "action.action_dialog:open_action", desk, character.id)
        yield Piece(tr("waiting: step in"), "chip", "good", step_in)
    if (extra := turn.celerity_left(character)) > 0:
        yield Piece(words(say("vampire.celerity_actions", n=extra)), "chip", "good")
    if turns := character.turn.memory.get("aim"):
        yield clearable(tr("aiming · {turns}").format(turns=turns), "calm", character.remembering(aim=0))
    if armour := pools.worn(character):
        figures = [sum(getattr(piece, kind) for piece in armour) for kind in reversed(health.MARKS)]
        soaks = "/".join(map(str, figures if len(set(figures)) > 1 else figures[:1]))
        tip = "\n".join(words(item.name) for item in character.items if item.armour in armour)
        yield Piece(f"{words(say('vampire.armour'))} {soaks}", "chip", "", partial(edit_sheet, desk, character), tip)
    if not health.is_vampire(character):
        yield Piece(tr("mortal"), "chip", press=partial(edit_sheet, desk, character))


def _footer(desk: Desk, character: Character) -> list[Row]:
    disciplines = _disciplines(desk.rules[VampireRules], character)
    return [[Piece(" · ".join(disciplines), "prose")]] if disciplines else []


PANEL = Panel(
    lambda desk, character: list(_rows(desk, character)),
    lambda desk, character: list(_chips(desk, character)),
    _footer,
    counters=(("blood", "V"), ("willpower_points", "P")),
    wound_tags=False,
    hurt=_hurt,
)
