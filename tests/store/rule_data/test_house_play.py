"""Whatever the checks accept must be playable."""

import os
import random
from contextlib import suppress

import pytest

from tests.support.random_gm import any_answers, any_gear
from tracker.campaign import Campaign
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Edit
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.store.errors import TaktError
from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.house_rules import checked, new_entry, patched, reset, shipped_tree
from tracker.store.rule_data.tree import RuleTree
from tracker.wording import words

JUNK = None, "", "x", -1, 0.5, 10**30, True, [], [None], {}, {"en": 1}, [{}], float("nan")


def any_value(node, chance):
    match node.kind:
        case "number":
            low, high = node.bounds
            return chance.choice([low, high, max(low, 0), chance.randint(max(int(low), -3), min(int(high), 12) + 1)])
        case "flag":
            return not node.value
        case "choice":
            return chance.choice(list(node.options))
        case "choices":
            return chance.sample(list(node.options), 2)
        case "text":
            return dict.fromkeys(("en", "ru"), f"<b>{{0}} {chance.random()}")
    return None if node.value else {}


def any_change(rules, folders, chance):
    tree = RuleTree.unchecked(rules)
    nodes = [node for folder in folders for node in tree[folder].walk() if node.parent and node.editable]
    kinds = sorted({node.field for node in nodes} - {"Rule.about"})
    field = chance.choice(kinds + [kind for kind in kinds if kind in rule_fields.NEW_ENTRIES or "value" in kind] * 4)
    node = chance.choice([node for node in nodes if node.field == field])
    if field not in rule_fields.NEW_ENTRIES:
        return patched(rules, node.path, any_value(node, chance))
    if field in rule_fields.REFERENCES:
        return patched(rules, f"{node.path}/{chance.choice(list(node.options))}", {})
    path, entry = new_entry(node)
    rules = patched(rules, path, entry)
    for child in RuleTree.unchecked(rules)[path].shown:
        if child.kind in ("text", "choice"):
            rules = patched(rules, child.path, any_value(child, chance))
    return rules


def play(campaign, command, chance):
    answers = any_answers(campaign, command, chance)
    outcome = campaign.preview(command, answers, waive=True)
    for label in (*(one.reason for one in outcome.objections), *(one.label for one in outcome.questions)):
        words(label)
    for odds in outcome.odds[:1]:
        odds()
    with suppress(TaktError):
        campaign.apply(command, answers, waive=chance.random() < 0.5)


def play_every_action(campaign, chance):
    actions = list(campaign.preset.actions(campaign.rules))
    for action in chance.sample(actions, len(actions)):
        if not campaign.fight.active or chance.random() < 0.3:
            play(campaign, Next(), chance)
        actor = campaign.fight.characters[campaign.fight.active or chance.choice(list(campaign.fight.characters))]
        item = replace(any_gear(campaign, chance), place="both")
        with suppress(TaktError):
            campaign.apply(Edit(replace(actor, items=(item,), out=False) if chance.random() < 0.3 else actor))
        play(campaign, Act(actor.id, action.id), chance)


@pytest.mark.parametrize("seed", range(int(os.environ.get("TAKT_HOUSE_SEEDS", "1"))))
@pytest.mark.parametrize("preset", PRESETS)
def test_every_action_resolves_under_any_accepted_rules_and_after_their_removal_in_mid_fight(preset, seed):
    chance, campaign, rules = random.Random(f"{preset}{seed}"), Campaign.sample(preset, "en"), {}
    folders = [*(game.folder for game in campaign.preset.games), "common"]
    for _ in range(25):
        with suppress(TaktError):
            rules = checked(any_change(rules, folders, chance))
    assert len(rules) >= 5
    assert checked(rules) == rules
    for stage in (rules, checked(reset(rules, folders[0]))):
        campaign.edit_shelf(replace(campaign.shelf, house_rules=stage), "house rules")
        steps = campaign.file.cursor(campaign.fight_number)
        play_every_action(campaign, chance)
        assert campaign.file.cursor(campaign.fight_number) > steps
    for event in campaign.log():
        assert "house_" not in " ".join(map(words, (event.text, *event.details)))
    campaign.close()


def test_junk_in_any_kind_of_field_is_refused_or_is_sound():
    chance = random.Random(int(os.environ.get("TAKT_HOUSE_SEEDS", "1")))
    kinds = {child.field: child for node in shipped_tree().walk() for child in node.children.values()}
    for node in kinds.values():
        try:
            rules = checked({node.path: chance.choice(JUNK)})
        except TaktError as error:
            assert words(error.reason)
        else:
            assert checked(rules) == rules
