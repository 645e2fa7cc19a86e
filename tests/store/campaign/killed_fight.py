"""An endless fight for the kill test. Run as a program, it prints the number of each step once that is done."""

import random
import sys
from itertools import count
from pathlib import Path

from tracker.campaign import Campaign
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Edit
from tracker.rules.record import replace


def play(campaign, step):
    """The same step of the same fight always does the same."""
    chance = random.Random(step)
    active, kind = campaign.fight.characters[campaign.fight.active], chance.random()
    walk = Act(active.id, "walk"), {"metres": 1}
    if kind < 0.1 and campaign.file.cursor(campaign.fight_number) > 10:
        campaign.undo()
    elif kind < 0.2 and campaign.step_name(redo=True):
        campaign.redo()
    elif kind < 0.4:
        campaign.apply(Edit(replace(active, notes=f"{step} " * chance.randint(1, 1000))))
    elif kind < 0.7 and campaign.preview(*walk).ready:
        campaign.apply(*walk)
    else:
        campaign.apply(Next())


if __name__ == "__main__":
    opened = Campaign.open(Path(sys.argv[1]))
    for number in count(int(sys.argv[2])):
        play(opened, number)
        print(number, flush=True)
