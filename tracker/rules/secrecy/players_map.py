"""What the players may see of the map. Their window draws this, and nothing else of the fight."""

from tracker.rules.character import PLAYERS
from tracker.rules.fight import Fight
from tracker.rules.items import Fixture
from tracker.rules.map import plane
from tracker.rules.map.fog import Field, field_of_view, is_traced
from tracker.rules.map.records import Position
from tracker.rules.map.sight import Survey
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.perception import concealed, has_fog, is_offered_in_secret, lookouts, outwardly, public_names


class PublicMap(Record, frozen=True):
    """`fight` holds only what can be seen. The fog lies outside all the `fields`; None means that there is no fog.

    It is thin over the ground that was seen earlier, which is `explored`. Without all of that it is not `whole`.
    """

    fight: Fight
    fields: tuple[Field, ...] | None = None
    explored: tuple[Field, ...] = ()
    whole: bool = True


def public_map(rules: Rulebook, fight: Fight, most_traced: int | None = None) -> PublicMap:
    """Tracing takes time, so of the explored ground that has not been traced yet, only so many fields are."""
    unseen = {key for key, position in fight.positions.items() if position.unseen}
    hidden = concealed(fight)
    lurkers = hidden.union(fight.unmet)
    unseen |= hidden | {item.id for item in fight.ground if fight.dropped_unseen.get(item.id) in lurkers}
    ridden = {horse.id for horse in fight.fixtures if horse.rider in fight.positions}
    unseen = (unseen - ridden) | _giveaways(fight, unseen)
    unseen |= {thing.id for thing in fight.fixtures} - fight.obstacles.keys() - fight.positions.keys()
    names = public_names(fight)
    public = Fight(
        "",
        fight.preset,
        fight.status,
        active=0 if fight.active in unseen or is_offered_in_secret(fight) else fight.active,
        characters={key: outwardly(one, names[key]) for key, one in fight.characters.items() if key not in unseen},
        ground=tuple(item for item in fight.ground if item.id not in unseen),
        fixtures=tuple(replace(thing, locked=False) for thing in fight.fixtures if thing.id not in unseen),
        maps=fight.maps,
        obstacles=fight.obstacles,
        positions={key: _shown(fight, key) for key in fight.positions if key not in unseen},
    )
    if not has_fog(fight) or not fight.obstacles:
        return PublicMap(public)
    survey = Survey(rules, fight)
    bodies = (survey.body(key) for key in lookouts(fight) if key in fight.positions)
    fields = tuple(field_of_view(survey.terrain, survey.open_doors, one.at, one.eyes) for one in bodies)
    viewpoints = [(survey.terrain, frozenset(one.open_doors), one.at, one.eyes) for one in fight.explored.values()]
    put_off = set() if most_traced is None else set([one for one in viewpoints if not is_traced(*one)][most_traced:])
    earlier = (field_of_view(*one) for one in viewpoints if one not in put_off)
    fixtures = tuple(_as_far_as_seen(fight, thing, fields) for thing in public.fixtures)
    explored = tuple(field for field in dict.fromkeys(earlier) if field not in fields)
    return PublicMap(replace(public, fixtures=fixtures), fields, explored, not put_off)


def _as_far_as_seen(fight: Fight, thing: Fixture, fields: tuple[Field, ...]) -> Fixture:
    """A door or window that is out of sight is drawn shut and whole, whoever has been through it."""
    if thing.id not in fight.obstacles or not (thing.open or thing.broken):
        return thing
    start, end = fight.obstacles[thing.id].points
    spots = [plane.between(start, end, share) for share in (0.1, 0.5, 0.9)]
    return (
        thing
        if any(field.holds(spot) for field in fields for spot in spots)
        else replace(thing, open=False, broken=False)
    )


def _giveaways(fight: Fight, unseen: set[int]) -> set[int]:
    """The horse under someone unseen, and what is at their feet, unless someone in view stands there too."""
    standing = {key: place.at for key, place in fight.positions.items() if key in fight.characters}
    spots = set(standing.values()) - {at for key, at in standing.items() if key not in unseen}
    at_their_feet = {key for key, place in fight.positions.items() if key not in standing and place.at in spots}
    return at_their_feet | {horse.id for horse in fight.fixtures if horse.rider in unseen}


def _shown(fight: Fight, key: int) -> Position:
    """Only the players' own paths are theirs to know."""
    position = fight.positions[key]
    theirs = key in fight.characters and fight.characters[key].side == PLAYERS
    return position if theirs else replace(position, ahead=(), trail=())
