"""Keeping up what the players have come to know: whom they have met, and where they have looked from."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from tracker.rules.character import Character
from tracker.rules.fight import Fight, Viewpoint
from tracker.rules.memories import StayedHidden
from tracker.rules.naming import split_number
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy import perception
from tracker.rules.secrecy.lines import as_read
from tracker.rules.words import is_phrase, people_in, say, series


def mark_unseen(act: Resolution, tokens: Iterable[int]) -> None:
    """Marks each of these tokens as seen or unseen by the players' characters."""
    places = act.fight.positions
    tokens = places.keys() & tokens
    unseen = perception.out_of_sight(act.rules, act.fight, tokens)
    if changed := {
        key: replace(places[key], unseen=key in unseen) for key in tokens if places[key].unseen != (key in unseen)
    }:
        act.change(positions=places | changed)


@contextmanager
def still_in_sight(act: Resolution, key: int) -> Iterator[None]:
    """For logging what someone began in plain view, though they have left it since."""
    places = act.fight.positions
    if key in places:
        act.change(positions=places | {key: replace(places[key], unseen=False)})
    yield
    act.change(positions=places)


def look_again(act: Resolution, actor: int) -> None:
    """After a slot, so that what happens next by itself meets the same sight as if play had stopped in between."""
    fight = act.fight
    if perception.has_fog(fight) and not act.glancing:
        has_new_view = perception.is_theirs(fight, actor) or any(one.after.fixtures for one in act[actor].turn.changes)
        mark_unseen(act, fight.positions if has_new_view else [actor])
        explore(act)


def hide_the_unmet(act: Resolution) -> None:
    """After a change of map, which must not bring into view those whom only the old one's walls had kept secret."""
    unmet = [key for key in act.fight.unmet if key in act.fight.characters and not act[key].hidden]
    covered = perception.out_of_sight(act.rules, act.fight, unmet)
    if exposed := [act[key] for key in unmet if key not in covered]:
        for one in exposed:
            act.put(replace(one, hidden=True))
        act.log_for_gm(say("hidden_with_the_map", whom=series(one.who for one in exposed)))


def keep_up(act: Resolution, before: Fight) -> None:
    """Called after every change, once the map knows who is in sight."""
    _close_the_gaps(act, before)
    if act.fight.status == "prepared":
        act.change(unmet=(), explored={})
        # Who is in sight changes with every drag of a token, so only the GM's own hiding counts yet.
        hidden = perception.hidden(act.fight) & act.fight.characters.keys()
        if hidden and (hidden != perception.hidden(before) or act.fight.characters.keys() != before.characters.keys()):
            _renumber(act, before, act.fight.characters.keys() - hidden, hidden)
    else:
        _offer_to_show(act)
        _meet(act, before)
        _hear_shots(act)
        explore(act)


def _offer_to_show(act: Resolution) -> None:
    """One whom the GM hides may be a sniper, or may have been forgotten. So each attack in plain view asks."""
    attack = next((one for one in act.events if one.target and as_read(one)), None)
    attacker, turn = (act.fight.characters.get(attack.cause), attack.turn) if attack else (None, 0)
    if attacker is None or not attacker.hidden or perception.out_of_sight(act.rules, act.fight, [attacker.id]):
        return
    if act.flag("show_attacker", say("show_attacker")):
        act.put(replace(attacker, hidden=False))
    elif attacker.memory(StayedHidden).turn != turn:
        act.put(attacker.remembering(StayedHidden(turn)))
        act.log_for_gm(say("still_hidden", who=attacker.who))


def _hear_shots(act: Resolution) -> None:
    """Of a shot that they see nothing of, the players read that it is heard. A burst may have several lines."""
    shots = [
        (index, (event.cause, detail))
        for index, event in enumerate(act.events)
        for detail in event.details
        if is_phrase(detail, "gunshot")
    ]
    told = [shot for index, shot in shots if as_read(act.events[index])]
    for index, shot in shots:
        if shot not in told and _is_in_earshot(act, act.events[index].cause):
            act.events[index] = replace(act.events[index], players_see="text", retold=(say("shot_is_heard"),))
        told.append(shot)


def _is_in_earshot(act: Resolution, shooter: int) -> bool:
    """Where the map does not say, everyone in a fight is."""
    fight, ears = act.fight, perception.lookouts(act.fight)
    if not all(map(fight.located, (shooter, *ears))):
        return bool(ears)
    from tracker.rules.map.sight import Survey

    survey = Survey(act.rules, fight)
    return any(survey.hears(key, shooter, survey.data.amount("gunshot")) for key in ears)


def _meet(act: Resolution, before: Fight) -> None:
    present = act.fight.characters.keys()
    met_before = set() if before.status == "prepared" else before.characters.keys() - set(before.unmet)
    strangers = present - met_before
    # Someone who only showed in passing is in a line that the players read, and so has been met too.
    glimpsed = {who.id for event in act.events for label in as_read(event)[:1] for who in people_in(label)}
    unmet = (perception.unseen(act.fight, strangers) & strangers) - glimpsed
    act.change(unmet=tuple(sorted(unmet)))
    if strangers - unmet and (unmet or before.unmet):
        _renumber(act, before, strangers - unmet, unmet)
    for key in before.unmet if before.status == "running" else ():
        if key in present and key not in unmet | glimpsed:
            act.log(say("comes_into_view", who=act[key].who))


def _renumber(act: Resolution, before: Fight, arriving: Collection[int], unmet: Collection[int]) -> None:
    """Namesakes are numbered in the order that the players meet them, so that no number tells of anyone else.

    The GM's names change too, since players and GM must mean the same man by "Bandit 2".
    """
    families: dict[str, list[Character]] = {}
    for one in sorted(act.fight.characters.values(), key=lambda one: split_number(one.name)[1]):
        families.setdefault(split_number(one.name)[0], []).append(one)
    kept_back = {*unmet, *before.unmet}
    names = {
        one.id: name
        for stem, family in families.items()
        if family[1:] and any(one.id in kept_back for one in family)
        for one, name in _in_order_of_meeting(stem, family, arriving, unmet, before)
        if name != one.name
    }
    _rename(act, before, names)


def _close_the_gaps(act: Resolution, before: Fight) -> None:
    """When someone whom the players have not met is removed or renamed, their unmet namesakes move up."""
    now, was = act.fight.characters, before.characters
    unmet = was if before.status == "prepared" else before.unmet
    changed = (key for key in unmet if key in was and (key not in now or now[key].name != was[key].name))
    for key in changed:
        stem, freed = split_number(was[key].name)
        if key in now and split_number(now[key].name)[0] == stem:
            continue
        holders, names = {one.name: one for one in now.values()}, {}
        for number in count(max(freed, 1)):
            following = holders.get(f"{stem} {number + 1}")
            if following is None or following.id not in unmet or following.party_id:
                break
            names[following.id] = f"{stem} {number}"
        if f"{stem} {max(freed, 1)}" not in holders:
            _rename(act, before, names)


def _rename(act: Resolution, before: Fight, names: dict[int, str]) -> None:
    changes = [say("becomes", old=act[key].name, new=name) for key, name in names.items() if key in before.characters]
    for key, name in names.items():
        act.put(replace(act[key], name=name))
    act.events = [replace(event, text=perception.renamed(event.text, names)) for event in act.events]
    if changes:
        act.log_for_gm(say("renumbered_as_met", changes=series(changes)))


def _in_order_of_meeting(
    stem: str, family: list[Character], arriving: Collection[int], unmet: Collection[int], before: Fight
) -> Iterator[tuple[Character, str]]:
    first = [one for one in family if one.id in arriving and not one.party_id]
    later = [one for one in family if one.id in unmet and not one.party_id]
    known = [max(split_number(one.name)[1], 1) for one in family if one not in (*first, *later)]
    numbers = count(max(known, default=0) + 1)
    added = [one for one in family if one.id not in before.characters]
    if first:
        for one, number in zip((*first, *later), numbers, strict=False):
            # A lone newcomer would have had no number but for the unmet.
            yield one, stem if number == 1 and (one.name == stem or added == [one]) else f"{stem} {number}"


def explore(act: Resolution) -> None:
    """Notes where the players' characters are looking from."""
    fight, explored = act.fight, act.fight.explored
    if not (perception.has_fog(fight) and fight.obstacles):
        return
    from tracker.rules.map.sight import Survey

    survey, known = Survey(act.rules, fight), set(explored.values())
    bodies = (survey.body(key) for key in perception.lookouts(fight) if key in fight.positions)
    doors = tuple(sorted(survey.open_doors))
    if new := [one for one in (Viewpoint(body.at, body.eyes, doors) for body in bodies) if one not in known]:
        act.change(explored=explored | dict(enumerate(new, max(explored, default=0) + 1)))
