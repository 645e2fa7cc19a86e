"""The rows of a sheet for wounds, markers, powers and skills."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from tracker.rules.character import SEVERITIES, Marker, Skill, Wound
from tracker.rules.commands.tags import NOTE
from tracker.rules.record import with_fields
from tracker.rules.rulebook import CommonRules, GameRules
from tracker.rules.validation import tag_of
from tracker.rules.words import Label, say
from tracker.ui.prepare.rows import Draft, Rows
from tracker.ui.widgets.builders import no_mnemonic, plain_tip, pop_up
from tracker.ui.widgets.controls import Picker, Stepper, phrased, text_field
from tracker.ui.widgets.layouts import wide
from tracker.ui.widgets.theme import em, metrics
from tracker.wording import sentence
from tracker.wording.i18n import tr


class WoundRows(Rows[Wound]):
    def __init__(self, common: CommonRules, wounds: Iterable[Wound]) -> None:
        self.common = common
        super().__init__(tr("Wounds"), wounds, {tr("Wound"): self._offer})

    def _places(self) -> dict[tuple[str, str], str]:
        places = {}
        for key, part in self.common.parts.items():
            for side in ("right", "left") if part.sided else ("",):
                places[key, side] = sentence(say(f"limb.{side}", part=part.name) if side else part.name)
        return places | {("", ""): sentence(say("no_part"))}

    def _offer(self) -> None:
        entries = [(text, partial(self._add_at, *place)) for place, text in self._places().items()]
        for key, tag in self.common.wound_tags.items():
            wound = Wound(tag.part, side="right" if self.common.parts[tag.part].sided else "", tag=key, name=tag.name)
            entries.append((sentence(tag.name), partial(self.add, wound)))
        pop_up(self, entries, self.adders[0])

    def _add_at(self, part: str, side: str) -> None:
        self.add(with_fields(Wound(part), {"side": side}))

    def controls(self, draft: Draft[Wound]) -> Iterator[QWidget]:
        wound, places = draft.value, self._places()
        if wound.part in self.common.parts:
            places.setdefault((wound.part, wound.side), sentence(self.common.parts[wound.part].name))

        def change(**changes: object) -> None:
            draft.change(**changes)
            draft.change(tag=tag_of(self.common, draft.value))

        place = Picker(tr("Where"), places, (wound.part, wound.side), lambda to: change(part=to[0], side=to[1]))
        yield wide(place, 10)
        levels = phrased("severity", SEVERITIES)
        yield wide(Picker(sentence(say("severity")), levels, wound.severity, draft.setter("severity")), 7.5)
        yield text_field(sentence(say("tag")), wound.name, lambda name: change(name=name), sentence(say("tag")))


class MarkerRows(Rows[Marker]):
    def __init__(self, common: CommonRules, games: Iterable[GameRules], markers: Iterable[Marker]) -> None:
        meant = {NOTE, *(kind for game in games for kind in game.declared.markers)}
        self.kinds = {key: rule for key, rule in common.markers.items() if key in meant}
        super().__init__(tr("Markers"), markers, {tr("Marker"): self._offer})

    def _offer(self) -> None:
        kinds = self.kinds.items()
        entries = [(sentence(rule.name), partial(self.add, Marker(key, rule.name))) for key, rule in kinds]
        pop_up(self, entries, self.adders[0])

    def controls(self, draft: Draft[Marker]) -> Iterator[QWidget]:
        yield text_field(tr("Marker"), draft.value.name, draft.setter("name"))
        yield text_field(tr("Details"), draft.value.about, draft.setter("about"), tr("Details"))


class SkillRows(Rows[Skill]):
    """A new skill is named after the action that it is added for, and may then be given others."""

    def __init__(self, actions: Mapping[str, Label], skills: Iterable[Skill]) -> None:
        self.names = {key: sentence(name) for key, name in actions.items()}
        super().__init__(sentence(say("skills")), skills, {sentence(say("skill")): self._offer})

    def _offer(self) -> None:
        entries = [(name, partial(self.add, Skill(name, actions=(key,)))) for key, name in self.names.items()]
        pop_up(self, entries, self.adders[0])

    def controls(self, draft: Draft[Skill]) -> Iterator[QWidget]:
        yield text_field(sentence(say("skill")), draft.value.name, draft.setter("name"))
        yield Stepper(sentence(say("skill.bonus")), draft.value.bonus, (-20, 20), draft.setter("bonus"))
        serves = QPushButton()
        serves.setAutoDefault(False)
        serves.setAccessibleName(sentence(say("skill.serves")))
        serves.setMenu(QMenu(serves))
        for key, name in self.names.items():
            entry = serves.menu().addAction(no_mnemonic(name))
            entry.setCheckable(True)
            entry.setChecked(key in draft.value.actions)
            entry.toggled.connect(partial(self._serve, draft, serves, key))
        self._name_actions(draft, serves)
        yield wide(serves, 11)

    def _serve(self, draft: Draft[Skill], serves: QPushButton, action: str, on: bool) -> None:
        others = tuple(key for key in draft.value.actions if key != action)
        draft.change(actions=(*others, action) if on else others)
        self._name_actions(draft, serves)

    def _name_actions(self, draft: Draft[Skill], serves: QPushButton) -> None:
        text = ", ".join(name for key, name in self.names.items() if key in draft.value.actions) or "—"
        serves.setText(no_mnemonic(metrics().elidedText(text, Qt.TextElideMode.ElideRight, em(8))))
        serves.setToolTip(plain_tip(f"{serves.accessibleName()}: {text}"))
