"""A proposal, and the steps that it is made of."""

from typing import TypeAlias

from tracker.rules.commands import Command
from tracker.rules.map.path_answer import PATH, path_points
from tracker.rules.map.records import Path
from tracker.rules.questions import Answers
from tracker.rules.record import Record
from tracker.rules.words import Label, series


class Step(Record, frozen=True):
    command: Command
    answers: Answers
    words: Label


Steps: TypeAlias = tuple[Step, ...]


class Proposal(Record, frozen=True):
    """One whole action. It has several steps where a game enters them apart, such as a walk and its shot."""

    steps: Steps
    reason: Label
    target: int = 0

    @property
    def line(self) -> Label:
        return series(step.words for step in self.steps)

    @property
    def path(self) -> Path:
        """The points after the token's own."""
        return tuple(point for step in self.steps for point in path_points(step.answers.get(PATH)))
