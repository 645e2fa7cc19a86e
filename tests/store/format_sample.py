"""`python -m tests.store.format_sample` writes the sample, the schema and the phrases of the current format."""

import sys
from contextlib import closing

from tests.store.format_guard import FOLDER, RELEASED, command_names, phrase_lines, schema_lines
from tracker.campaign import Campaign
from tracker.rules.character import PLAYERS
from tracker.rules.commands import Next
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.store.campaign.records import VERSION
from tracker.store.samples import sample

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


def write_list(what, lines):
    (FOLDER / f"{VERSION}.{what}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if f"{VERSION}.takt" in RELEASED:
        sys.exit(f"Format {VERSION} is released. Raise VERSION first.")
    write_list("phrases", phrase_lines())
    write_list("commands", command_names())
    write_list("schema", schema_lines())
    with closing(build()) as built:
        built.file.copy_to(FOLDER / f"{VERSION}.takt")
