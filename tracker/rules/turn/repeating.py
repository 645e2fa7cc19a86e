"""What a character last chose to do, so that one key can do it again."""

from collections.abc import Iterable

from tracker.rules.map.path_answer import PATH, path_points
from tracker.rules.questions import Answers, Choice, Question, Roll, Throw
from tracker.rules.record import Memory, Record
from tracker.rules.resolving.resolution import Action, Resolution

LEADER = "leader"
"""An answer to no question: the id of the character whose last action an order was copied from."""
_OF_THE_MOMENT = {"range", "cover", "angle", "flank"}
"""These hold only until someone moves, as does a path drawn from where a token stood; `situation` keeps them."""


class LastAction(Record, Memory, frozen=True, tag="engine.last_action"):
    """`rolled` says that the character threw dice of their own for it."""

    action: str = ""
    answers: Answers = {}
    rolled: bool = False


def choices_in(questions: Iterable[Question], answers: Answers) -> Answers:
    """The plain answers that were given, and the options that were left as they were offered."""
    offered = {one.id: one.value for one in questions if isinstance(one, Choice) and one.keyed and one.value}
    given = {key: answer for key, answer in answers.items() if not isinstance(answer, Throw | tuple)}
    return {key: answer for key, answer in (offered | given).items() if "." not in key}


def remember_action(act: Resolution, actor: int, action: Action) -> None:
    if action.in_passing:
        return
    asked = {question.id for question in act.questions} - _OF_THE_MOMENT
    if path_points(act.answer(PATH)):
        asked.discard(PATH)
    answers = choices_in(act.questions, {key: answer for key, answer in act.answers.items() if key in asked})
    rolled = any(isinstance(one, Roll) and one.by == actor and one.throw for one in act.questions)
    act.put(act[actor].remembering(LastAction(action.id, answers, rolled)))
