"""The offer to end a fight: its summary, what goes back to the party, and the way on to the next one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QVBoxLayout

from tracker.rules.commands.ending import lapsing_effects, summary
from tracker.rules.labels import side_label
from tracker.rules.party.fighters import changed_meanwhile, namesakes, recruits
from tracker.rules.words import Phrase, say, series
from tracker.ui.cards.card_face import side_tint
from tracker.ui.controller import Controller
from tracker.ui.prepare.fights import new_fight
from tracker.ui.prepare.resting import offer_rest
from tracker.ui.prepare.stock import condition, counters
from tracker.ui.prepare.unfinished import open_fight
from tracker.ui.widgets.builders import MenuEntry, button, pop_up, shortened
from tracker.ui.widgets.controls import Picker, tick
from tracker.ui.widgets.facts import Fact, long_facts
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, panel, prose, scrolling
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class EndDialog(Framed):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, "", tr("End the fight · Enter"))
        self.controller, fight = controller, controller.fight
        self.keep_party_version: dict[int, bool] = {}
        self.joining: dict[int, QCheckBox] = {}
        turns, *lines = summary(controller.rules, fight)
        self.entitle(fight.name, words(turns), self._verdict())
        self.summary = long_facts(row for line in lines if isinstance(line, Phrase) for row in self._rows(line))
        columns = self.columns()
        columns.addLayout(headed(tr("Summary"), self.summary), 1)
        columns.addLayout(headed(tr("Party"), scrolling(column(panel(self._party_column()), None))), 1)
        self.cancel_button.setText(tr("Fight on · Esc"))
        self.onward = button(tr("End, and on to the next…"), self._offer_next)
        self.foot_row.addWidget(self.onward)

    def _verdict(self) -> str:
        if not self.controller.fight.decided:
            return ""
        sides = dict.fromkeys(one.side for one in self.controller.fight.characters.values() if not one.out)
        standing = tr("Left standing: {sides}").format(sides=words(series(map(side_label, sides))))
        return standing if sides else sentence(say("everybody_out"))

    def _rows(self, line: Phrase) -> list[Fact]:
        who = self.controller.fight.characters.get(getattr(line.values.get("name"), "id", 0))
        if who is None:
            return [Fact(sentence(line), "heading")]
        spent = counters(self.controller.rules, self.controller.games, who)
        facts = Fact(sentence(series((line.values["value"], *spent))), tint="harm" if who.out else "muted")
        return [Fact(who.name, "strong", side_tint(who.side), words(side_label(who.side))), facts]

    def _party_column(self) -> QVBoxLayout:
        shelf, fight, parts = self.controller.campaign.shelf, self.controller.fight, column()

        def note(text: str) -> None:
            parts.addWidget(prose(text))

        note(tr("The party takes its wounds, counters and ammunition into the next fight."))
        if departed := [gone.left.name for key, gone in fight.departed.items() if key in shelf.party]:
            note(tr("So do those who left this fight early: {names}").format(names=", ".join(departed)))
        for fighter in changed_meanwhile(shelf, fight):
            changed = tr("{name} was changed in the party during this fight").format(name=fighter.name)
            parts.addWidget(prose(changed, "strong"))
            note(tr("In this fight: {state}").format(state=condition(self.controller.rules, fighter)))
            note(
                tr("In the party: {state}").format(
                    state=condition(self.controller.rules, shelf.party[fighter.party_id])
                )
            )
            versions = {False: tr("Keep the result of this fight"), True: tr("Keep the party's version")}
            parts.addWidget(
                Picker(fighter.name, versions, False, partial(self.keep_party_version.__setitem__, fighter.id))
            )
        for line in lapsing_effects(fight):
            parts.addWidget(prose(sentence(line), "strong"))
        taken = namesakes(shelf, fight)
        for fighter in recruits(shelf, fight):
            replaces = fighter.name in taken
            text = tr("{name} replaces their namesake in the party") if replaces else tr("{name} joins the party")
            self.joining[fighter.id] = tick(text.format(name=shortened(fighter.name, 12)), not replaces)
            parts.addWidget(self.joining[fighter.id])
        return parts

    def _finish(self, then: Callable[[], object] = lambda: None) -> None:
        joining = [key for key, box in self.joining.items() if box.isChecked()]
        kept = [key for key, keep in self.keep_party_version.items() if keep]
        if self.accept_after(partial(self.controller.campaign.end_fight, kept, joining), self.controller):
            then()

    def confirm(self) -> None:
        self._finish()

    def _offer_next(self) -> None:
        controller, campaign = self.controller, self.controller.campaign
        ways: list[MenuEntry] = [
            (head.name, partial(open_fight, controller, number))
            for number, head in campaign.fights().items()
            if head.status != "ended" and number != campaign.fight_number
        ]
        ways.append((tr("New fight…"), partial(new_fight, controller)))
        ways.append((tr("The party rests…"), partial(offer_rest, controller)))
        pop_up(self, [(shortened(text, 30), partial(self._finish, way)) for text, way in ways], self.onward)


def offer_to_end(controller: Controller) -> None:
    EndDialog(controller).present(68, min(20 + 3.4 * len(controller.fight.characters), 46))
