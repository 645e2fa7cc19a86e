import random
import subprocess
import sys

import msgspec
import pytest

from tests import ROOT
from tests.store.format_sample import FOLDER
from tests.support.long_play import play_actions
from tracker.campaign import Campaign, past
from tracker.rules.commands import Act, Command, Next
from tracker.rules.presets import PRESETS, resolve
from tracker.rules.record import GameRecord, Record, descendants, replace
from tracker.rules.west.data import WestRules
from tracker.store.campaign.stored_names import command_named, import_all_rules


@pytest.mark.parametrize("preset", PRESETS)
def test_each_step_resolves_again_to_what_it_stored(preset):
    campaign = Campaign.sample(preset, "en")
    play_actions(campaign, 12, random.Random(2))
    steps = past.steps_from(campaign, 1)
    assert (len(steps), steps[-1].after) == (campaign.file.cursor(1), campaign.fight)
    for step in steps:
        order, rules = step.order, campaign.rules_of(step.order.house_rules)
        again = resolve(rules, step.before, order.command, order.answers, waive=order.waive)
        assert (again.fight, again.events) == (step.after, step.entry.events)


def test_a_step_knows_the_house_rules_of_its_time_and_what_was_waived():
    campaign = Campaign.sample("west", "en")
    first = campaign.file.cursor(1) + 1
    for price in (2, 3):
        campaign.edit_shelf(replace(campaign.shelf, house_rules={"west/moves/run/nice/farther/price": price}), "edit")
        campaign.apply(Next(), waive=price == 3)
    campaign.edit_shelf(replace(campaign.shelf, house_rules={}), "edit")
    campaign.purge()
    orders = [step.order for step in past.steps_from(campaign, first - 1)]
    books = [campaign.rules_of(order.house_rules) for order in orders]
    prices = [rules[WestRules].moves["run"].nice["farther"].price for rules in books]
    assert (prices, [order.waive for order in orders]) == ([1, 2, 3], [False, False, True])


def test_steps_of_format_1_have_no_order():
    campaign = Campaign.open(FOLDER / "1-in-play.takt")
    first = past.steps_from(campaign, 1)[0]
    assert (first.order, first.before.characters) == (None, {})
    campaign.close()


def test_every_command_has_a_name_of_its_own_and_fields_that_can_be_read_back():
    import_all_rules()
    for kind in (kind for kind in descendants(Command) if kind.__module__.startswith("tracker.")):
        assert kind.__module__.startswith("tracker.rules."), kind
        assert kind.__subclasses__() or command_named(vars(kind)["stored_as"]) is kind
        msgspec.json.Decoder(kind)
        assert not {"bytes", "Shelf"} & {getattr(one.type, "__name__", 0) for one in msgspec.structs.fields(kind)}
    assert (Act.stored_as, command_named("commands.Gone"), command_named("gone.Act")) == ("commands.Act", None, None)


def test_a_fresh_start_finds_the_class_of_every_stored_record():
    import_all_rules()
    kinds = [kind for kind in descendants(GameRecord) if issubclass(kind, Record)]
    tags = [kind.__struct_config__.tag for kind in kinds if kind.__module__.startswith("tracker.")]
    script = "import sys, tracker.store.campaign.stored_names as names; [*map(names.record_tagged, sys.argv[1:])]"
    assert subprocess.run([sys.executable, "-c", script, *sorted(tags)], cwd=ROOT, check=False).returncode == 0
