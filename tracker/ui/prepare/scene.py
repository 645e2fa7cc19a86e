"""The scene: what lies on the ground, the doors, windows and horses; and one carried item by itself."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLayout, QWidget

from tracker.campaign.between_fights import set_scene
from tracker.rules.commands.edits import Edit, MoveItem
from tracker.rules.items import Fixture, Item, Swing
from tracker.rules.naming import unique_names
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.item import ItemDialog, ItemRows
from tracker.ui.prepare.rows import Draft, Rows
from tracker.ui.prepare.stock import sturdiness_names
from tracker.ui.widgets.builders import button, pop_up, shortened
from tracker.ui.widgets.controls import Picker, Stepper, captioned, text_field, tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, panel, prose, row, scrolling, wide
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def _everyone(controller: Controller) -> dict[int, str]:
    return {key: one.name for key, one in controller.fight.characters.items()}


class GroundRows(ItemRows):
    """`takers` has whom each item is to be given to."""

    def __init__(self, controller: Controller) -> None:
        self.takers: dict[Draft[Item], int] = {}
        super().__init__(controller, controller.games, controller.fight.ground)

    def heading(self) -> str:
        return tr("On the ground")

    def whereabouts(self, draft: Draft[Item]) -> QWidget:
        takers = {0: tr("Lies here")} | {key: f"→ {name}" for key, name in _everyone(self.controller).items()}
        return wide(
            Picker(tr("Give to"), takers, self.takers.get(draft, 0), partial(self.takers.__setitem__, draft)), 10
        )


class FixtureRows(Rows[Fixture]):
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.sturdiness = sturdiness_names(controller)
        kinds = Fixture("door", ""), Fixture("window", ""), Fixture("horse", "")
        adders = {self._kind(blank): partial(self._put_up, blank) for blank in kinds}
        super().__init__(tr("On the scene"), controller.fight.fixtures, adders)

    @staticmethod
    def _kind(fixture: Fixture) -> str:
        return sentence(say(f"outfit.{fixture.kind}"))

    def _put_up(self, blank: Fixture) -> None:
        [name] = unique_names(self._kind(blank), 1, (words(other.name) for other in self.values))
        self.add(Fixture(blank.kind, name))

    def controls(self, draft: Draft[Fixture]) -> Iterator[QWidget | QLayout]:
        thing = draft.value

        def state(field: str) -> QWidget:
            return tick(sentence(say(f"fixture.{field}")), getattr(thing, field), draft.setter(field))

        top = row(text_field(self._kind(thing), thing.name, draft.setter("name"), self._kind(thing)))
        lines = column(top)
        if thing.kind == "horse":
            riders = {0: tr("No rider")} | _everyone(self.controller)
            top.addWidget(wide(Picker(tr("Rider"), riders, thing.rider, draft.setter("rider")), 12))
            top.addWidget(state("moving"))
        else:
            lines.addLayout(row(*map(state, ("open", "locked", "broken")), None, spacing=1.2))
            if self.sturdiness:
                sturdiness = Picker(tr("Sturdiness"), self.sturdiness, thing.sturdiness, draft.setter("sturdiness"))
                top.addWidget(wide(sturdiness, 14))
                harm = {"axe_damage": tr("Axe blows"), "lock_damage": tr("Lock damage")}.items()
                steppers = (Stepper(name, getattr(thing, key), (0, 999), draft.setter(key)) for key, name in harm)
                lines.addLayout(captioned(steppers, 2))
                if thing.kind == "door":
                    ways = {way: sentence(say("swinging", way=say(f"swings.{way}"))) for way in get_args(Swing)}
                    swings = Picker(sentence(say("swings")), ways, thing.swings, draft.setter("swings"))
                    lines.addLayout(row(*map(state, ("bolted", "iron")), None, spacing=1.2))
                    lines.addWidget(swings)
        yield panel(lines)


class SceneDialog(Framed):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Ground, doors and horses"), tr("Save · Enter"))
        self.controller, self.ground, self.fixtures = controller, GroundRows(controller), FixtureRows(controller)
        columns = self.columns()
        for rows, hint in (
            (self.ground, tr("Whatever is dropped in the fight lands here too.")),
            (self.fixtures, tr("Put here what can be opened, broken down or ridden.")),
        ):
            columns.addWidget(scrolling(column(rows, prose(hint), None)), 1)

    def confirm(self) -> None:
        takers = [self.ground.takers.get(draft, 0) for draft in self.ground.lines]
        work = partial(set_scene, self.controller.campaign, self.ground.values, self.fixtures.values, takers)
        self.accept_after(work, self.controller)


def edit_scene(controller: Controller) -> None:
    dialog = SceneDialog(controller)
    dialog.present(84, 40, dialog.ground.adders[0])


def edit_carried(controller: Controller, character_id: int, item_id: int) -> None:
    owner = controller.fight.characters[character_id]
    item = next(item for item in owner.items if item.id == item_id)
    games = controller.games
    dialog = ItemDialog(
        controller.window, controller, games, item, lambda new: controller.campaign.apply(Edit(owner.with_item(new)))
    )

    def offer() -> None:
        others = {key: name for key, name in _everyone(controller).items() if key != character_id}
        ways = {0: tr("Put on the ground")} | {
            key: tr("Give to: {name}").format(name=one) for key, one in others.items()
        }
        moves = {key: partial(dialog.finish, partial(controller.run, MoveItem(item_id, key))) for key in ways}
        pop_up(dialog, [(shortened(text, 30), moves[key]) for key, text in ways.items()], part_with)

    part_with = button(tr("Give or drop…"), offer)
    dialog.foot_row.addWidget(part_with)
    dialog.start()
