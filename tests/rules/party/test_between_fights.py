"""What ends with a fight, and what the GM is told of those whose wounds outlast it."""

import pytest

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.character import Marker, Wound
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.record import replace
from tracker.rules.vampire.state import Beast, Urge
from tracker.wording import sentence


@pytest.mark.parametrize(
    ("wounds", "cause"),
    [
        ((Wound("leg", "heavy", "left"),) * 2, "harm 8 (bears 5)"),
        ((Wound("head", "heavy"),), "heavy wound to the head"),
        ((Wound("leg", "light", "left"),), None),
    ],
)
def test_the_gm_is_told_of_a_newcomer_who_is_hurt_enough_to_be_out(wounds, cause):
    campaign = gunfight(replace(person("A", endurance=10), wounds=wounds))
    told = [sentence(event.text) for event in campaign.log() if event.tone == "harm"]
    assert told == ([f"A starts on their feet, though hurt enough to be out: {cause}"] if cause else [])


def test_a_frenzy_and_a_raised_attribute_end_with_the_fight_and_come_back_with_undo():
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(((kindred("A"), 1),)))
    [calm] = campaign.fight.characters.values()
    markers = Marker("raised", "Strength +1"), Marker("", "on the roof")
    campaign.apply(Edit(replace(calm, markers=markers).remembering(Beast(frenzy=Urge(rules=True)))))
    campaign.end_fight()
    after = campaign.fight.characters[calm.id]
    assert (after.markers, after.memory(Beast)) == (markers[1:], Beast())
    campaign.undo()
    assert campaign.fight.characters[calm.id].memory(Beast).frenzy.rules
