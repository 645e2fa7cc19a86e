"""The shipped sample fights and ready opponents."""

from functools import cache
from typing import Any, cast

import msgspec

from tracker.resources_folder import RESOURCES, read_toml
from tracker.rules.character import OPPONENTS, Character, Cover, Power, Specialty, Wound
from tracker.rules.items import Place
from tracker.rules.presets import preset
from tracker.rules.questions import Answer, Throw
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import CommonRules, Rulebook
from tracker.rules.sheets import with_sheets
from tracker.rules.value_types import Posture
from tracker.rules.words import Text


class Template(Record, frozen=True):
    """A shipped character. `gear` names lines of the gear tables, as `colt` or, with a place, `colt@right`."""

    name: Text
    side: str = OPPONENTS
    count: int = 1
    notes: Text = Text("", "")
    sheets: dict[str, dict[str, int]] = {}
    gear: tuple[str, ...] = ()
    wounds: tuple[Wound, ...] = ()
    powers: tuple[Power, ...] = ()
    clan: Text = Text("", "")
    specialties: dict[str, Text] = {}
    posture: Posture = "standing"
    cover: Cover = "none"

    def character(self, rules: Rulebook, preset_name: str, language: str) -> Character:
        games = preset(preset_name).games
        tables = {key: gear for game in reversed(games) for key, gear in rules[game].gear.items()}
        items = []
        for key, _, place in (entry.partition("@") for entry in self.gear):
            items.append(replace(tables[key].item(), place=cast(Place, place or tables[key].place)))
        tags = rules[CommonRules].wound_tags
        wounds = tuple(replace(wound, name=tags[wound.tag].name) if wound.tag else wound for wound in self.wounds)
        sheets = {game.folder: self.sheets.get(game.folder, {}) for game in games}
        character = Character(getattr(self.name, language), self.side, sheets, self.posture, self.cover, wounds)
        character = replace(character, items=tuple(items), powers=self.powers, notes=getattr(self.notes, language))
        specialties = tuple(Specialty(trait, getattr(name, language)) for trait, name in self.specialties.items())
        character = replace(character, clan=getattr(self.clan, language), specialties=specialties)
        return with_sheets(rules, games, character)


class Play(Record, frozen=True):
    """One step of a sample: the active character's action, or Next if there is none. `target` counts from 1."""

    action: str = ""
    target: int = 0
    answers: dict[str, Any] = {}
    dice: dict[str, tuple[int, ...]] = {}
    initiative: tuple[int, ...] = ()

    def answers_for(self, characters: list[int]) -> dict[str, Answer]:
        answers = {key: tuple(value) if isinstance(value, list) else value for key, value in self.answers.items()}
        answers |= {key: Throw(faces) for key, faces in self.dice.items()}
        answers |= {f"initiative.{key}": Throw((die,)) for key, die in zip(characters, self.initiative, strict=False)}
        return answers | ({"target": str(characters[self.target - 1])} if self.target else {})


class Sample(Record, frozen=True):
    name: Text
    characters: tuple[Template, ...]
    plays: tuple[Play, ...] = ()


@cache
def sample(preset_name: str) -> Sample:
    return msgspec.convert(read_toml(RESOURCES / "samples" / f"{preset_name}.toml"), Sample)


def ready_opponents(rules: Rulebook, preset_name: str, language: str) -> list[Character]:
    """Those of each of the preset's games, with a sheet for all of them."""
    files = (RESOURCES / "opponents" / f"{game.folder}.toml" for game in preset(preset_name).games)
    templates = (one for file in files for one in msgspec.convert(read_toml(file), dict[str, Template]).values())
    return [template.character(rules, preset_name, language) for template in templates]
