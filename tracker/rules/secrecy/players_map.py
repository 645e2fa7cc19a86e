"""What the players may see of the map. Their window draws this, and nothing else of the fight."""

from tracker.rules.character import PLAYERS, Character, TurnState
from tracker.rules.fight import Fight
from tracker.rules.map.fog import Field, field_of_view
from tracker.rules.map.records import Position
from tracker.rules.map.sight import Survey
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook


class PublicMap(Record, frozen=True):
    """`fight` holds only what can be seen. The fog lies outside all the `fields`; None means that there is no fog."""

    fight: Fight
    fields: tuple[Field, ...] | None = None


def _lookouts(fight: Fight) -> list[int]:
    """The players' characters whose eyes count: those still standing, or else those who are down."""
    theirs = [one for one in fight.characters.values() if one.side == PLAYERS and one.id in fight.positions]
    shown = [one for one in theirs if not one.hidden]
    return [one.id for one in shown if not one.out] or [one.id for one in shown]


def with_sight(rules: Rulebook, fight: Fight) -> Fight:
    """With each token marked as seen or unseen by the players' characters."""
    unseen: set[int] = set()
    if fight.map and fight.map.players_see == "sight":
        survey, lookouts = Survey(rules, fight), _lookouts(fight)
        theirs = {key for key, character in fight.characters.items() if character.side == PLAYERS}
        others = fight.positions.keys() - theirs
        unseen = {key for key in others if not any(survey.sighting(lookout, key).seen for lookout in lookouts)}
    marked = {key: replace(position, unseen=key in unseen) for key, position in fight.positions.items()}
    return replace(fight, positions=marked)


def public_map(rules: Rulebook, fight: Fight) -> PublicMap:
    unseen = {key for key, position in fight.positions.items() if position.unseen}
    unseen |= {key for key, character in fight.characters.items() if character.hidden}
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
    bodies = map(survey.body, _lookouts(fight))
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
