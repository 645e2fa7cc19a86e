"""Sorts a command's questions into the form: what is done, then the tokens, then each step as it was asked."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.rules.questions import TARGET, Extras, Question, Roll
from tracker.ui.action.fields.choice_fields import is_verdict
from tracker.ui.keys import ORDER
from tracker.wording import sentence


class Step(NamedTuple):
    heading: str
    questions: list[Question]


class Steps:
    """A section is a step of its own if it has a roll or a verdict, or belongs to a nested action."""

    def __init__(self, questions: Sequence[Question]) -> None:
        self.lead: list[Question] = []
        self.what: list[Question] = []
        self.tokens: list[Question] = []
        sections = {sentence(one.section) for one in questions if _decides(one) or "." in one.id} - {""}
        steps: dict[str, list[Question]] = {}
        last: list[Question] = []
        decided = False
        for question in questions:
            section, decided = sentence(question.section), decided or is_verdict(question)
            if question.part == "tokens" or isinstance(question, Extras):
                self.tokens.append(question)
            elif question.part == "aside" or question.id.partition("#")[0] == ORDER:
                last.append(question)
            elif question.part == "lead" and question.id == "metres":
                self.lead.append(question)
            elif section in sections or decided:
                steps.setdefault(section, []).append(question)
            else:
                self.what.append(question)
        self.what.sort(key=lambda one: (one.id != TARGET, one.part != "lead"))
        self.later = [Step(_heading(section, asked[0]), asked) for section, asked in steps.items()]
        self.later += [Step("", last)] if last else []

    @property
    def attack(self) -> list[Question]:
        """The dice or the verdict that come after the tokens, less those that a purchase has brought about."""
        asked = (one for step in self.later for one in step.questions)
        return [one for one in asked if _decides(one) and one.part == "main" and "." not in one.id]


def _decides(question: Question) -> bool:
    return isinstance(question, Roll) or is_verdict(question)


def _heading(section: str, first: Question) -> str:
    """A roll, a verdict and a wound speak for themselves."""
    return section if "." in first.id and not first.id.startswith("wound.") else ""
