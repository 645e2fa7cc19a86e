"""A fight on the bare rules, for tests that need no file and no window."""

from tracker.rules.character import Character
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.fight import Fight
from tracker.rules.presets import preset, resolve
from tracker.rules.record import replace
from tracker.store.rule_data.loading import load_rules
from tracker.wording import words

SHIPPED = load_rules()


class Refused(Exception):
    pass


class Table:
    def __init__(self, preset, *characters, house_rules=None):
        self.rules = load_rules(house_rules) if house_rules else SHIPPED
        self.fight, self.events = Fight("Test", preset), []
        self._previewed = None, None
        if characters:
            self.do(Add(tuple((character, 1) for character in characters)))

    def __getitem__(self, name) -> Character:
        return next(character for character in self.fight.characters.values() if character.name == name)

    @property
    def active(self):
        return self.fight.characters[self.fight.active].name if self.fight.active else None

    @property
    def log(self):
        return "\n".join(words(line) for event in self.events for line in (event.text, *event.details))

    @property
    def actions(self):
        return list(preset(self.fight.preset).actions(self.rules))

    def preview(self, command, answers=None, waive=False):
        """Also words everything, so that a phrase with no wording fails whichever test reaches it."""
        outcome = resolve(self.rules, self.fight, command, answers, waive=waive)
        labels = [outcome.name, outcome.note, *(objection.reason for objection in outcome.objections)]
        labels += [line for event in outcome.events for line in (event.text, *event.details)]
        labels += [label for figure in outcome.figures.values() for label in (figure.label, figure.value, figure.terms)]
        for question in outcome.questions:
            labels += question.label, question.section, question.note
            for option in (*getattr(question, "options", ()), *getattr(question, "offers", ())):
                labels += option.label, option.refusal
        for label in labels:
            words(label)
        self._previewed = self._asking(command, answers, waive), outcome
        return outcome

    def _asking(self, command, answers, waive):
        return self.rules, self.fight, command, dict(answers or {}), waive

    def do(self, command, answers=None, waive=False):
        """What has just been previewed is not resolved again."""
        asked, outcome = self._previewed
        if asked != self._asking(command, answers, waive):
            outcome = self.preview(command, answers, waive)
        if outcome.refusals:
            raise Refused("; ".join(words(objection.reason) for objection in outcome.refusals))
        assert outcome.question is None, f"unanswered: {outcome.question.id}"
        self.fight = outcome.fight
        self.events += outcome.events
        return outcome

    def act(self, name, action, answers=None, waive=False, **more):
        return self.do(Act(self[name].id, action), (answers or {}) | more, waive)

    def next(self, answers=None):
        return self.do(Next(), answers)

    def edit(self, name, /, **changes):
        return self.do(Edit(replace(self[name], **changes)))


def question(outcome, key):
    return next((asked for asked in outcome.questions if asked.id == key), None)
