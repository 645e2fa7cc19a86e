"""`python -m tests.store.format_sample` writes the sample campaign of the current format. Older ones are kept."""

from contextlib import closing
from pathlib import Path

from tracker.campaign import Campaign
from tracker.rules.character import PLAYERS
from tracker.rules.commands import Next
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.store.campaign.records import VERSION
from tracker.store.samples import sample

FOLDER = Path(__file__).parent / "formats"
NAME = 'Ёжик <b>&"O\'Neil"'
HOUSE_RULES = {"west/moves/run/nice/farther/price": 2}


def build():
    """The sample fight of each preset; then, in the first, a party, house rules and a step to redo."""
    campaign = Campaign.sample(PRESETS[0], "en")
    for preset in PRESETS[1:]:
        campaign.new_fight(sample(preset).name.en, preset)
        campaign.play_sample("en")
    campaign.switch_to(1)
    everyone = campaign.fight.characters
    party = {key: one for key, one in everyone.items() if one.side == PLAYERS}
    library = {key: one for key, one in everyone.items() if key not in party}
    shelf = replace(campaign.shelf, party=party, library=library, house_rules=HOUSE_RULES, serial=max(everyone))
    campaign.edit_shelf(replace(shelf, name=NAME), say("shelf.renamed", name=NAME))
    campaign.apply(Next())
    campaign.undo()
    return campaign


if __name__ == "__main__":
    with closing(build()) as built:
        built.file.copy_to(FOLDER / f"{VERSION}.takt")
