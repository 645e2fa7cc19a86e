"""Long changes for the kill test. Run as a program, it does one in each folder given, and prints each that is done."""

import sys
from contextlib import closing
from pathlib import Path

from tracker.campaign import Campaign
from tracker.rules.character import Character
from tracker.rules.commands import Next
from tracker.store.campaign.backups import back_up, newest_good
from tracker.store.rosters.roster import Roster
from tracker.store.rosters.shelving import shelved


def upgrading(campaign):
    campaign.apply(Next())


def importing(campaign):
    roster = Roster(((Character("Rider", notes="a note " * 50), 300),))
    campaign.edit_shelf(shelved(campaign.shelf, "party", roster), "import")


def restoring(campaign):
    root = campaign.path.parent / "backups"
    back_up(campaign.path, root)
    with closing(Campaign.open(newest_good(root, campaign.path).path)) as restored:
        restored.move_to(campaign.path.with_stem("restored"))


def purging(campaign):
    campaign.purge()


CHORES = {chore.__name__: chore for chore in (upgrading, importing, restoring, purging)}


def do(chore, folder):
    with closing(Campaign.open(folder / "campaign.takt")) as campaign:
        CHORES[chore](campaign)


if __name__ == "__main__":
    for number, folder in enumerate(sys.argv[2:]):
        do(sys.argv[1], Path(folder))
        print(number, flush=True)
    sys.stdin.read()
