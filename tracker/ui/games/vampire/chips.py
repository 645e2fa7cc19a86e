"""The states that a Vampire card shows as chips, and the commands that it offers."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.character import Character, Marker
from tracker.rules.map.records import Point
from tracker.rules.memories import Aim
from tracker.rules.rulebook import CommonRules
from tracker.rules.vampire import beast, healing, health
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.powers import areas
from tracker.rules.vampire.powers.fire import Kindle
from tracker.rules.vampire.preset import Reflex, is_reflex
from tracker.rules.vampire.state import Unbalanced, Urge
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import say
from tracker.ui.cards.game_panel import Errand, clearable_chip, edit_sheet, menu_chip
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import MenuEntry, pop_up
from tracker.ui.widgets.chips import Chip
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_BLIND = "blind"


def open_reflex(controller: Controller, character: Character, action: str) -> None:
    game = controller.rules[VampireRules]
    name = words((game.actions.get(action) or game.powers[action]).name)
    controller.ask(Reflex(character.id, action), f"{character.name}: {name}")


def pick_traits(controller: Controller, character: Character) -> None:
    from tracker.ui.games.vampire.trait_picker import TraitPicker

    TraitPicker(controller, character).present(84, 44)


def menu_entries(controller: Controller, character: Character) -> Iterator[MenuEntry]:
    """What takes no action, as far as it suits the character."""
    has_a_beast = health.is_vampire(character) and not character.out
    offered = {
        "raise": health.nature(character) != "mortal" and not health.past_spending(character),
        "heal": healing.can_heal(character),
        "frenzy": has_a_beast,
        "rotschreck": has_a_beast,
    }
    for action in (action for action, suits in offered.items() if suits):
        name = sentence(controller.rules[VampireRules].actions[action].name)
        yield f"{name}…", partial(open_reflex, controller, character, action)
    powers = list(power_entries(controller, character))
    if len(powers) > 1:
        yield tr("Disciplines and stealth") + "…", partial(pop_up, controller.window, powers)
    else:
        yield from powers
    yield fire_entry(controller, Kindle(character.id))
    if not character.has_marker(_BLIND):
        blind = Marker(_BLIND, controller.rules[CommonRules].markers[_BLIND].name)
        yield sentence(blind.name), partial(controller.edit, character.with_marker(blind))
    if health.is_staked(character):
        yield tr("Pull the stake out"), partial(controller.edit, health.unstaked(character))


def power_entries(controller: Controller, character: Character) -> Iterator[MenuEntry]:
    for one in () if character.out else controller.campaign.preset.actions(controller.rules):
        unusual = one.group == "power" or one.id in ("hide", "ambush")
        if (
            unusual
            and is_reflex(controller.fight, one)
            and one.belongs_to(character)
            and _is_open(controller, character, one.id)
        ):
            yield f"{sentence(one.rule.name)}…", partial(open_reflex, controller, character, one.id)


def _is_open(controller: Controller, character: Character, action: str) -> bool:
    return not any(one.bars for one in controller.campaign.preview(Reflex(character.id, action)).objections)


def fire_entry(controller: Controller, command: Kindle) -> MenuEntry:
    return tr("Fire or sunlight") + "…", partial(controller.ask, command, tr("Fire or sunlight"))


def ground_entries(controller: Controller, at: Point) -> list[MenuEntry]:
    return [fire_entry(controller, Kindle(at=at))]


ERRANDS = (Errand(say("vampire.roll_any_traits"), "Y", pick_traits),)


def chips(controller: Controller, character: Character) -> list[Chip]:
    passing = () if character.out or controller.fight.status == "ended" else (_beast, _holds, _this_turn)
    return [chip for kind in (_harm, *passing, _healing) for chip in kind(controller, character)]


def _harm(controller: Controller, character: Character) -> Iterator[Chip]:
    if health.state(character) in ("torpor", "dead"):
        yield clearable_chip(controller, words(health.state_label(character)), "harm", health.revived(character))
    if health.is_staked(character):
        yield clearable_chip(controller, words(say("vampire.paralysed")), "harm", health.unstaked(character))
    if lost := character.trait(VAMPIRE, "blood_lost"):
        sheet = partial(edit_sheet, controller, character)
        yield Chip(words(say("vampire.blood_lost", n=lost)), "harm", sheet)


def _beast(controller: Controller, character: Character) -> Iterator[Chip]:
    for kind in beast.KINDS:
        urge = beast.urge_of(character, kind)
        text = words(beast.urge_label(controller.rules[VampireRules], kind, urge))
        clear = tr("Clear"), partial(controller.edit, beast.with_urge(character, kind, Urge()))
        if urge.rules:
            yield menu_chip(controller, text, "harm", clear)
        elif urge.successes:
            again = tr("Roll again…"), partial(open_reflex, controller, character, kind)
            yield menu_chip(
                controller, text, "accent", again, clear, tip=words(say("vampire.rolls_again", turn=urge.due))
            )


def _holds(controller: Controller, character: Character) -> Iterator[Chip]:
    for hold in holds.holds_of(controller.fight, character.id):
        end = tr("End the hold"), partial(controller.run, Reflex(hold.holder.id, "release"))
        yield menu_chip(controller, words(hold.label_for(character.id)), "accent", end)


def _this_turn(controller: Controller, character: Character) -> Iterator[Chip]:
    now = controller.fight.turn
    for when, text in ((now, words(say("vampire.dazed"))), (now + 1, tr("dazed next turn"))):
        if actions_left.is_dazed(character, when):
            yield clearable_chip(controller, text, "accent", actions_left.with_daze(character, when, dazed=False))
    if (when := character.memory(Unbalanced).turn) >= now:
        text = tr("off balance") if when == now else tr("off balance next turn")
        yield clearable_chip(controller, text, "accent", character.remembering(Unbalanced()))
    if any(
        one.user != character.id for one in areas.drawn_over(controller.rules, controller.fight, character.id, "dark")
    ):
        yield Chip(words(say("vampire.in_the_dark")), "accent")
    if any(marker.hides for marker in character.markers):
        yield Chip(tr("ambush…"), "new", partial(open_reflex, controller, character, "ambush"))
    if actions_left.is_waiting(character):
        yield Chip(tr("waiting: step in"), "good", partial(controller.open_action, character.id))
    if (extra := actions_left.celerity_left(character)) > 0:
        yield Chip(words(say("vampire.celerity_actions", n=extra)), "good")
    if turns := character.memory(Aim).turns:
        yield clearable_chip(
            controller, tr("aiming · {turns}").format(turns=turns), "calm", character.remembering(Aim())
        )


def _healing(controller: Controller, character: Character) -> Iterator[Chip]:
    if healing.can_heal(character):
        yield Chip(tr("heal…"), "new", partial(open_reflex, controller, character, "heal"))
