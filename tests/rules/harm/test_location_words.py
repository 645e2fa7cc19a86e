import pytest

from tests.rules.west.scenes import person
from tests.support.scenes import gunfight
from tracker.rules.harm.wounding import Exposure, propose_wound
from tracker.rules.questions import Throw
from tracker.rules.resolving.resolution import Resolution
from tracker.wording import words

LUNGS = 7


def wounded(severity, exposure):
    campaign = gunfight(person("A"))
    act = Resolution(campaign.rules, campaign.preset, campaign.fight, {"wound.location": Throw((LUNGS,))})
    (victim,) = campaign.fight.characters
    propose_wound(act, victim, severity, exposure)
    return act[victim].wounds[0], act.events[0]


@pytest.mark.parametrize(("severity", "part"), [("light", "chest"), ("medium", "lungs")])
def test_a_light_wound_does_not_reach_the_lungs(severity, part):
    assert wounded(severity, Exposure())[0].part == part


def test_over_cover_the_log_names_no_die_that_nobody_owns():
    assert words(wounded("medium", Exposure("upper"))[1].details[0]).endswith("7 (1 to 11, only the parts that show)")
