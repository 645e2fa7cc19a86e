"""A sample fight grown to a crowd of wounded characters."""

from tracker.campaign import Campaign
from tracker.rules.character import Wound
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.questions import Throw
from tracker.rules.record import replace

WOUNDS = Wound("arm", "light", "left"), Wound("belly", "medium"), Wound("leg", "medium", "right")


def crowd(preset, language, size=12, wounds=3):
    """Everyone has so many wounds, or in Vampire so much damage."""
    campaign = Campaign.sample(preset, language)
    cast = list(campaign.fight.characters.values())
    foes = [replace(one, out=False, hidden=False) for one in cast if one.side != "players"]
    while len(campaign.fight.characters) < size:
        add = Add(((foes[len(campaign.fight.characters) % len(foes)], 1),))
        campaign.apply(add, {question.id: Throw((5,)) for question in campaign.preview(add).questions})
    for one in campaign.fight.characters.values():
        if preset == "vampire":
            campaign.apply(Edit(one.with_traits("vampire", lethal=wounds // 2, bashing=wounds - wounds // 2)))
        else:
            campaign.apply(Edit(replace(one, wounds=WOUNDS[:wounds])))
    return campaign
