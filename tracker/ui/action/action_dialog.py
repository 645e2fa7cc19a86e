"""The action dialog of every game, docked beside the fight: who acts, their actions, and the chosen one's questions."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.play import beginning
from tracker.play.draft import Draft
from tracker.rules.character import PLAYERS, SEVERITIES, Character
from tracker.rules.commands import Act, Command, due_plan
from tracker.rules.commands.play import glance
from tracker.rules.fight import Fight
from tracker.rules.labels import wound_label
from tracker.rules.presets import preset, resolve
from tracker.rules.questions import TARGET, Answers
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Action
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn.repeating import LastAction
from tracker.rules.words import series
from tracker.ui import keys
from tracker.ui.action.action_list import ActionList, Entry
from tracker.ui.action.command_panel import CommandPanel
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import shortcut
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import GAP, Span
from tracker.ui.widgets.theme import colour, em
from tracker.ui.widgets.tile import Face, Tile
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_MARGIN, _GAP, _PREVIEW_SHARE = 0.8, 0.3, 0.34
_EDGE = 2
"""The pixels that keep a scroll bar, which stands in the right margin, off the border."""


class ActionDialog(CommandPanel):
    """Until it is `engaged` with a command it only offers a character's actions, and leaves the window its keys."""

    repeat_wanted = Signal()
    play_on_wanted = Signal()
    skip_wanted = Signal()
    engaging = Signal()

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(controller, parent)
        self.setAccessibleName(tr("Action dialog"))
        self.title = PaintedPanel(self)
        self.list = ActionList(self, self.open_group, self.choose)
        self.repeat_button = Tile(self.foot, self.repeat_wanted.emit)
        self.play_on_button = Tile(self, self.play_on_wanted.emit, Face(tr("Play on"), keys.PLAY_ON))
        self.play_on_button.setToolTip(tr("Play the opponents' actions until someone is needed"))
        self.drop_button = Tile(self, self.skip_wanted.emit, Face(tr("Drop it"), "⇧" + tr("Space")))
        self.remedy_button = Tile(self.foot, lambda: self.choose(self._remedies()[0].id))
        self.close_button = Tile(self.foot, self.rejected.emit, Face(tr("Close"), "Esc"))
        self.character = Character("")
        self.actions_by_id: dict[str, Action] = {}
        self._stage = controller.rules, controller.fight
        self._given: Answers = {}
        self._name, self._chips = Span(), list[Span]()
        self._entries: dict[str, Entry] = {}
        shortcut(self.form, "F1", self._explain)

    @property
    def command(self) -> Command:
        return self.draft.command

    @property
    def action(self) -> str:
        """The id of the chosen action, if any."""
        return self.command.action if self.engaged and isinstance(self.command, Act) else ""

    def offer(self, character: Character) -> None:
        """Shows a character's actions, with none chosen."""
        self.engaged, self._given = False, {}
        self._meet(self.controller.rules, self.controller.fight, character)
        self._show_actions(self._usual_action().group)
        last = self.actions_by_id.get(character.memory(LastAction).action)
        if last:
            again, refusal = tr("Again: {action}").format(action=sentence(last.rule.name)), self._entry(last).refusal
            self.repeat_button.wear(Face(again, keys.REPEAT, dimmed=bool(refusal), tip=refusal))
        self.foot.tell([])
        self.foot.show_buttons([self.repeat_button] if last else [], [self.close_button])
        self._show_parts(with_actions=True, title="")
        self.arrange()
        self.controller.show_pending(None)

    def begin(self, draft: Draft) -> None:
        self._given = {}
        self._show_draft(draft, frozenset())

    def start(self, character: Character, action: str, group: str, given: Answers) -> None:
        """Opens at an action, or at the likeliest of a group, or of all. `given` outlasts a change of action."""
        self._meet(self.controller.rules, self.controller.fight, character)
        chosen = self.actions_by_id.get(action) or self._usual_action(group)
        self._given = given
        self._show_draft(beginning.picked(self.controller.table, character, chosen.id, given), frozenset())

    def choose(self, action: str) -> None:
        """Changes to another action of the same character. The target stays."""
        if not self.engaged:
            self.start(self.character, action, "", {})
        elif action == self.action:
            self.pointer.start(self.draft)
        elif self.action:
            kept = self._given | {key: self.answers[key] for key in (TARGET,) if key in self.answers}
            if self.draft.request.then:
                command = Act(self.character.id, action)
                draft = Draft(
                    self.controller.table, replace(self.draft.request, command=command, answers=kept, waived=False)
                )
                draft.drop_stale()
            else:
                draft = beginning.picked(self.controller.table, self.character, action, kept)
            self._show_draft(draft, self.shown.followers)

    def open_group(self, group: str) -> None:
        """At the group's likeliest action; if the group is open already, at its next."""
        members = [action.id for action in self.actions_by_id.values() if action.group == group]
        if self.action in members:
            self.choose(members[(members.index(self.action) + 1) % len(members)])
        elif members:
            self.choose(self._usual_action(group).id)

    def give(self, answers: Answers) -> None:
        self._given = self._given | answers
        for question, answer in answers.items():
            self.draft.give(question, answer)
        self.refresh()
        self.pointer.move_on(self.draft)

    def follow_the_fight(self) -> None:
        """After an edit that leaves the turn where it was."""
        self.draft.update()
        self._show_draft(self.draft, self.shown.followers, focus=False)

    def stops_above(self) -> Sequence[QWidget]:
        return [self.list.stop()] if self.action else []

    def refresh(self) -> None:
        if self.action and not self.draft.barred:
            self.list.note_the_chosen(words(self.outcome.note))
        super().refresh()

    def ways_out(self) -> Sequence[Tile]:
        for remedy in self._remedies():
            self.remedy_button.wear(Face(sentence(remedy.rule.name), keys.short(self.keymap.of_action(remedy.id))))
            return [self.remedy_button]
        return ()

    def _remedies(self) -> list[Action]:
        offered = map(self.actions_by_id.get, self.outcome.remedies if self.action else ())
        return [action for action in offered if action and not self._entry(action).refusal]

    def turn(self, by: int) -> None:
        if not (self.action and self.list.stop().hasFocus()):
            super().turn(by)
            return
        ordered = [one.id for group in keys.GROUP_KEYS for one in self.actions_by_id.values() if one.group == group]
        self.choose(ordered[(ordered.index(self.action) + by) % len(ordered)])
        self.list.stop().setFocus()

    def _show_draft(self, draft: Draft, followers: frozenset[int], *, focus: bool = True) -> None:
        self.engage(draft, followers)
        self._meet(draft.rules, draft.fight, draft.actor or Character(""))
        action = self.actions_by_id.get(self.action)
        if action:
            self._show_actions(action.group)
        self._show_parts(with_actions=action is not None, title=draft.request.title)
        self.engaging.emit()
        self.refresh()
        if focus:
            self.pointer.start(draft)

    def _meet(self, rules: Rulebook, fight: Fight, character: Character) -> None:
        if (rules, fight, character) != (*self._stage, self.character) or not self.actions_by_id:
            self._stage, self.character, self._entries = (rules, fight), character, {}
            self.keymap = keys.Keymap(preset(fight.preset))
            self.actions_by_id = {action.id: action for action in preset(fight.preset).actions(rules)}

    def _entry(self, action: Action) -> Entry:
        if action.id not in self._entries:
            rules, fight = self._stage
            note, refusal = glance(rules, preset(fight.preset), fight, Act(self.character.id, action.id))
            self._entries[action.id] = Entry(action, words(note), words(refusal))
        return self._entries[action.id]

    def _usual_action(self, group: str = "") -> Action:
        """What is declared or suggested, or else the first that is allowed; of attacks, the game's usual one."""
        rules, fight = self._stage
        among = [one for name in keys.GROUP_KEYS for one in self.actions_by_id.values() if one.group == name]
        among = [one for one in among if one.group == group] or among
        if group == "attack":
            among.sort(key=lambda one: self.keymap.of_action(one.id) != keys.USUAL_ATTACK)
        plan, order = due_plan(fight, self.character), preset(fight.preset).order
        likely = plan and plan.action, order.suggest(rules, fight, self.character)
        expected = next((one for key in likely for one in among if one.id == key), None)
        if expected is None and group == "attack" and self._needs_only_its_gun(among[0]):
            return among[0]
        return expected or next((one for one in among if not self._entry(one).refusal), among[0])

    def _needs_only_its_gun(self, attack: Action) -> bool:
        """Someone whose gun is holstered or empty is more likely to ready it than to use their fists."""
        (rules, fight), me = self._stage, self.character
        if not self._entry(attack).refusal or any(
            one.in_hand and one.weapon and not one.weapon.ranged for one in me.items
        ):
            return False
        return bool(resolve(rules, fight, Act(me.id, attack.id)).remedies)

    def _show_actions(self, group: str) -> None:
        actions = self.actions_by_id.values()
        entries = [self._entry(action) for action in actions if action.group == group]
        self.list.show_entries([action.group for action in actions], entries, self.action, self.keymap)

    def _show_parts(self, *, with_actions: bool, title: str) -> None:
        (rules, fight), character = self._stage, self.character
        worst_last = sorted(character.wounds, key=lambda wound: SEVERITIES.index(wound.severity))
        wounds = [wound_label(rules, wound) for wound in worst_last] if with_actions else []
        chips = [Span(words(wounds[-1]), "chip", "harm")] if wounds else []
        if rest := wounds[:-1]:
            chips.append(Span(tr("{count} more").format(count=len(rest)), "chip", "harm", tip=words(series(rest))))
        live = bool(self.action) and not self.draft.request.then and character.id == fight.active
        pending = live and self.action == beginning.pending_action(self.controller.table, character)
        if pending:
            chips = [Span(words(self.outcome.note), "chip", "accent")] if self.outcome.note else []
        self.setWindowTitle(title or character.name)
        self._name, self._chips = Span(title or character.name, "title"), chips
        self.drop_button.setVisible(pending)
        self.play_on_button.setVisible(pending and character.side != PLAYERS)
        self.list.setVisible(with_actions)
        self.form.setVisible(self.engaged)
        self.preview.setVisible(self.engaged)

    def arrange(self) -> None:
        margin, gap = em(_MARGIN), em(_GAP)
        room, top = self.width() - 2 * margin - _EDGE, self._arrange_title(margin)
        if not self.list.isHidden():
            self.list.setGeometry(margin, top, room, self.list.arrange(room))
            top += self.list.height() + gap
        foot = self.foot.arrange(room)
        if not self.engaged:
            self._show_title(with_target=False)
            self.foot.setGeometry(margin, top, room, foot)
            self.resize(self.width(), top + foot + margin)
            return
        bottom = self.height() - foot - em(0.5)
        self.foot.setGeometry(margin, bottom, room, foot)
        free, whole = bottom - gap - top, self.preview.board.arrange(room)
        least = min(whole, round(free * _PREVIEW_SHARE))
        self.form.arrange(room, free - whole - gap)
        preview = min(whole, max(least, free - gap - self.form.body.height()))
        self.form.setGeometry(margin, top, room + margin, free - preview - gap)
        self.preview.setGeometry(margin, top + free - preview, room + margin, preview)
        self._show_title(with_target=self.form.body.height() > self.form.height())

    def _show_title(self, *, with_target: bool) -> None:
        """A form that scrolls may take its row of targets out of view."""
        field = self.form.fields.get(TARGET) if with_target else None
        chosen = [one.label for one in field.question.options if one.id == field.question.value] if field else []
        targets = [Span(f"→ {words(name)}", "strong", "accent") for name in chosen]
        self.title.show_rows([[self._name, *(targets or self._chips), GAP]])

    def _arrange_title(self, margin: int) -> int:
        right, top, line = self.width() - margin - _EDGE, em(0.4), em(1.85)
        for button in (self.drop_button, self.play_on_button):
            if not button.isHidden():
                button.setGeometry(right - button.wanted_width, top, button.wanted_width, line)
                right -= button.wanted_width + em(_GAP)
        self.title.setGeometry(margin, top, right - margin, line)
        return top + line + (em(_GAP) if self.list.isHidden() else 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # An offer's height follows from its contents, and not the other way round.
        if self.engaged or event.size().width() != event.oldSize().width():
            self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("line") if self.engaged else Qt.PenStyle.NoPen)
            painter.setBrush(colour("panel"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)

    def _explain(self) -> None:
        from tracker.ui.house.reference import open_reference

        action = self.actions_by_id.get(self.action)
        open_reference(self.controller, action.rule if action else None)
