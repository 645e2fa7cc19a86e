"""The characters and gear that a GM can pick from, and how they read in a list."""

from collections.abc import Iterator, Sequence

from tracker.rules.character import Character
from tracker.rules.harm.wounding import why_unfit
from tracker.rules.items import Item, Weapon
from tracker.rules.labels import item_label, marker_label, out_label, wound_label
from tracker.rules.memories import is_dead
from tracker.rules.presets import GAMES, preset
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.words import Label, say, series
from tracker.store.samples import ready_opponents
from tracker.ui.controller import Controller
from tracker.ui.widgets.chips import Chip
from tracker.ui.widgets.listing import Entry
from tracker.wording import number, sentence, words
from tracker.wording.i18n import language, tr, trn

_MOST_KEY_TRAITS = 8


def games_of(rules: Rulebook, preset_name: str) -> list[GameRules]:
    return [rules[game] for game in preset(preset_name).games]


def key_traits(games: Sequence[GameRules]) -> list[tuple[GameRules, str]]:
    """The few traits that decide a fight under these games."""
    if len(games) > 1:
        return [(game, key) for game in games for key in game.declared.key_traits_combined][:_MOST_KEY_TRAITS]
    return [(game, key) for game in games for key in game.declared.key_traits[:_MOST_KEY_TRAITS]]


def gear_on_offer(controller: Controller, games: Sequence[GameRules]) -> list[Item]:
    """The games' tables, then the campaign's own gear."""
    return [*(gear.item() for game in games for gear in game.gear.values()), *controller.campaign.shelf.gear.values()]


def sturdiness_names(controller: Controller) -> dict[str, str]:
    """The kinds of door that this fight's games know."""
    tables = (getattr(game, "sturdiness", {}) for game in controller.games)
    return {key: sentence(rule.name) for table in tables for key, rule in table.items()}


def counters(rules: Rulebook, games: Sequence[GameRules], character: Character) -> Iterator[Label]:
    """Those that are not at zero, and those that matter most when they are, such as blood."""
    for game in games:
        if worded := preset(game.folder).condition:
            yield from worded(rules, character)
            continue
        for key, trait in game.traits.items() if game.folder in character.sheets else ():
            if trait.kind == "counter" and ((value := character.trait(game.folder, key)) or trait.default):
                yield say("shelf.figure", name=trait.name, value=value)


def own_games(rules: Rulebook, character: Character) -> list[GameRules]:
    return [rules[preset(name).games[0]] for name in GAMES if name in character.sheets]


def condition(rules: Rulebook, character: Character) -> str:
    """Wounds, markers and counters, in words."""
    wounds = (wound_label(rules, wound) for wound in character.wounds)
    dead = [out_label(character)] * is_dead(character)
    facts = series(
        (
            *dead,
            *wounds,
            *map(marker_label, character.markers),
            *counters(rules, own_games(rules, character), character),
        )
    )
    return words(facts) or tr("unhurt")


def character_entry(controller: Controller, character: Character, *marks: Chip) -> Entry:
    """With the figures of this fight's game; one who has no such sheet is told by the games they do have."""
    games = [game for game in controller.games if game.folder in character.sheets]
    figures = [
        f"{words(game.traits[key].short or game.traits[key].name)} {character.trait(game.folder, key)}"
        for game, key in key_traits(games)[:3]
    ]
    if character.wounds:
        marks = Chip(trn("{n} wound", "{n} wounds", len(character.wounds)), "harm"), *marks
    if is_dead(character):
        marks = (Chip(words(out_label(character)), "harm"),)
    elif games and why_unfit(controller.rules, controller.campaign.preset, controller.fight, character):
        marks = Chip(tr("too hurt to fight"), "harm"), *marks[1:]
    if not games:
        sheets = series(say(f"preset.{name}") for name in GAMES if name in character.sheets)
        figures = [tr("Other rules: {games}").format(games=words(sheets))]
    about = " · ".join(filter(None, (*figures, words(series(map(item_label, character.items))))))
    return Entry(character, character.name, about, marks, character.notes[:500])


def library_entries(controller: Controller) -> list[Entry]:
    """The campaign's own opponents, then those that ship for this fight's games, which have the id 0."""
    own = sorted(controller.campaign.shelf.library.values(), key=lambda one: one.name.casefold())
    ready = ready_opponents(controller.rules, controller.fight.preset, language())
    mark = Chip(tr("ready-made"))
    return [
        *(character_entry(controller, one) for one in own),
        *(character_entry(controller, one, mark) for one in ready),
    ]


def item_entry(item: Item, games: Sequence[GameRules] = ()) -> Entry:
    """A campaign's own gear has an id; a line of a table has none."""
    facts: list[Label] = [say(f"gear.use.{item.weapon.use}")] if item.weapon else []
    if item.weapon and item.weapon.capacity:
        facts.append(say("shelf.rounds", n=item.weapon.capacity))
    facts += [tr("Armour").lower()] * bool(item.armour)
    if item.weapon and any("damage" in game.declared.item_fields for game in games):
        facts += _damage(item.weapon)
    else:
        facts += say(f"gear.size.{item.size}"), say(f"place.{item.place}")
    house = any(gear.origin == "house" and gear.item() == item for game in games for gear in game.gear.values())
    marks = [] if item.id else [Chip(words(say("origin.house")) if house else tr("ready-made"))]
    return Entry(item, words(item.name), " · ".join(map(words, facts)), marks)


def _damage(weapon: Weapon) -> list[Label]:
    dice = number(weapon.damage, signed=weapon.adds_strength)
    return [say("shelf.figure", name=say("gear.damage"), value=dice), say(f"gear.damage_kind.{weapon.damage_kind}")]
