"""What the players may see of the map. Their window draws this, and nothing else of the fight."""

from tracker.rules.character import PLAYERS, Character, TurnState
from tracker.rules.fight import Fight
from tracker.rules.map.fog import Field, field_of_view
from tracker.rules.map.records import Position
from tracker.rules.map.sight import Survey
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.perception import concealed, lookouts, out_of_sight


class PublicMap(Record, frozen=True):
    """`fight` holds only what can be seen. The fog lies outside all the `fields`; None means that there is no fog."""

    fight: Fight
    fields: tuple[Field, ...] | None = None


def with_sight(rules: Rulebook, fight: Fight) -> Fight:
    """With each token marked as seen or unseen by the players' characters."""
    unseen = out_of_sight(rules, fight, fight.positions)
    marked = {key: replace(position, unseen=key in unseen) for key, position in fight.positions.items()}
    return replace(fight, positions=marked)


def public_map(rules: Rulebook, fight: Fight) -> PublicMap:
    unseen = {key for key, position in fight.positions.items() if position.unseen}
    unseen |= concealed(fight)
    ridden = {horse.id for horse in fight.fixtures if horse.rider in fight.positions}
    unseen = (unseen - ridden) | _giveaways(fight, unseen)
    public = Fight(
        fight.name,
        fight.preset,
        fight.status,
        active=0 if fight.active in unseen else fight.active,
        characters={key: _outwardly(one) for key, one in fight.characters.items() if key not in unseen},
        ground=tuple(item for item in fight.ground if item.id not in unseen),
        fixtures=tuple(replace(thing, locked=False) for thing in fight.fixtures if thing.id not in unseen),
        maps=fight.maps,
        obstacles=fight.obstacles,
        positions={key: _shown(fight, key) for key in fight.positions if key not in unseen},
    )
    if fight.map is None or fight.map.players_see == "all":
        return PublicMap(public)
    survey = Survey(rules, fight)
    bodies = (survey.body(key) for key in lookouts(fight) if key in fight.positions)
    return PublicMap(
        public, tuple(field_of_view(survey.terrain, survey.open_doors, one.at, one.eyes) for one in bodies)
    )


def _giveaways(fight: Fight, unseen: set[int]) -> set[int]:
    """The horse under someone unseen, and what they have let fall at their feet."""
    spots = {fight.positions[key].at for key in unseen if key in fight.characters and key in fight.positions}
    lying = (item.id for item in fight.ground if item.id in fight.positions)
    at_their_feet = {key for key in lying if fight.positions[key].at in spots}
    return at_their_feet | {horse.id for horse in fight.fixtures if horse.rider in unseen}


def _outwardly(one: Character) -> Character:
    return replace(one, sheets={}, markers=(), items=(), powers=(), notes="", turn=TurnState())


def _shown(fight: Fight, key: int) -> Position:
    """Only the players' own paths are theirs to know."""
    position = fight.positions[key]
    theirs = key in fight.characters and fight.characters[key].side == PLAYERS
    return position if theirs else replace(position, ahead=(), trail=())
