"""Resetting a fight and ending it."""

from collections.abc import Container

from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands.play import Command
from tracker.rules.fight import Departure, Fight
from tracker.rules.labels import item_label, out_label, wound_label
from tracker.rules.memories import InitiativeRoll, WentOut, lasting_turn_state
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import pending
from tracker.rules.turn.initiative_rows import by_side
from tracker.rules.words import Label, say, series


class Reset(Command, frozen=True):
    """Back to turn 1, with everyone in the condition they entered in."""

    stored_as = "commands.Reset"

    def apply(self, act: Resolution) -> None:
        act.name = say("step.reset")
        if act.fight.status != "prepared":
            _dispel(act, spared=act.fight.opening)
        fight = act.fight
        if fight.status != "prepared":
            effects = tuple(effect for effect in fight.opening_effects if effect.bearer in fight.characters)
            act.change(ground=fight.opening_ground, fixtures=fight.opening_fixtures, effects=effects)
            act.change(dropped_unseen={})
            act.change(positions=fight.opening_positions, opening_positions={})
        characters = {key: _as_entered(act, now, fight.opening.get(key, now)) for key, now in fight.characters.items()}
        act.change(status="prepared", turn=1, characters=characters, opening={})
        returned = {key: _as_entered(act, gone.left, gone.entered) for key, gone in fight.departed.items()}
        act.change(departed={key: Departure(one, one) for key, one in returned.items()})
        act.log(act.name, tone="ruling")


def _dispel(act: Resolution, spared: Container[int] = ()) -> None:
    """Clears away the summoned, and the darkness and fires that arose in the course of the fight."""
    fight = act.fight
    kept = {key: one for key, one in fight.characters.items() if not one.summoner or key in spared}
    act.change(characters=kept, opening={key: one for key, one in fight.opening.items() if key in kept})
    act.change(by_hand=tuple(key for key in fight.by_hand if key in kept))
    act.change(effects=tuple(effect for effect in fight.effects if effect.bearer in kept))
    if arisen := {key for key, one in fight.obstacles.items() if one.cause and one.cause.since}:
        act.change(obstacles={key: one for key, one in fight.obstacles.items() if key not in arisen})


def _as_entered(act: Resolution, now: Character, then: Character) -> Character:
    """Resets wounds, counters, markers and items. The name and the traits stay as the GM last wrote them."""
    entered = replace(now, posture=then.posture, cover=then.cover, out=then.out, turn=lasting_turn_state(then))
    entered = replace(entered, wounds=then.wounds, markers=then.markers, items=then.items, rounds_spent=0)
    for game in act.preset.games:
        traits = act.rules[game].traits
        # The flags and choices of a character's condition, such as #tired, share a group with the counters.
        condition = [trait.group for trait in traits.values() if trait.kind == "counter"]
        passing = (key for key, trait in traits.items() if trait.kind != "number" and trait.group in condition)
        entered = entered.with_traits(game.folder, **{key: act.rules[game].value(then, key) for key in passing})
    return entered


class End(Command, frozen=True):
    stored_as = "commands.End"

    def apply(self, act: Resolution) -> None:
        if act.fight.status == "ended":
            act.rule_out(say("fight_is_over"))
        act.name = say("step.end")
        for key in act.fight.characters:
            pending.drop_all(act, key, say("fight_is_over"))
        _dispel(act)
        act.log(say("fight_ends"), say("summary.turns", n=_turns_played(act.fight)), tone="phase")
        for line in summary(act.rules, act.fight, act.preset)[1:]:
            act.log(line, private=True)
        for line in lapsing_effects(act.fight):
            act.log(line, private=True)
        act.change(status="ended", active=0, turn=_turns_played(act.fight))
        _let_the_moment_pass(act)


def _let_the_moment_pass(act: Resolution) -> None:
    """What lasts only for a fight, such as a frenzy, an aim or a raised Attribute, ends with it."""
    passing = {kind for game in act.preset.games for kind in game.declared.passing_markers}
    for character in act.fight.characters.values():
        markers = tuple(marker for marker in character.markers if marker.kind not in passing and not marker.cause)
        memory = tuple(kept for kept in character.turn.memory if isinstance(kept, WentOut | InitiativeRoll))
        act.put(replace(character, markers=markers).with_turn(memory=memory))
    act.change(effects=())


def lapsing_effects(fight: Fight) -> list[Label]:
    """Timed effects count turns, so those on the party's side do not outlast the fight, and the GM is told so."""
    bearers = ((effect, fight.characters[effect.bearer]) for effect in fight.effects)
    ours = ((effect, bearer) for effect, bearer in bearers if bearer.party_id or bearer.side == PLAYERS)
    return [say("party.effect_lapses", who=bearer.who, name=effect.name) for effect, bearer in ours]


def _turns_played(fight: Fight) -> int:
    """The last blow of a turn starts the next one, which does not count until someone acts in it."""
    begun = any(character.turn.taken for character in fight.characters.values())
    return fight.turn if begun or fight.status == "ended" else max(fight.turn - 1, 1)


def summary(rules: Rulebook, fight: Fight, preset: Preset | None = None) -> list[Label]:
    """Turns, each character's wounds, rounds spent and condition by the preset, and what is left on the ground."""
    lines: list[Label] = [say("summary.turns", n=_turns_played(fight))]
    for character in by_side(fight):
        facts: list[Label] = [out_label(character) if character.out else say("summary.standing")]
        facts += [wound_label(rules, wound) for wound in character.wounds]
        if preset and preset.condition:
            facts += preset.condition(rules, character)
        if character.rounds_spent:
            facts.append(say("summary.rounds", n=character.rounds_spent))
        lines.append(say("named", name=character.who, value=series(facts)))
    if fight.ground:
        lines.append(say("summary.ground", items=series(map(item_label, fight.ground))))
    return lines
