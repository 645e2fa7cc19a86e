"""The dice-pool turn, a house rule: initiative, then one slot each."""

from tracker.rules.character import Character, Slot
from tracker.rules.fight import Fight
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.deeds import Attacked, move_to_remember
from tracker.rules.pool.holds import holder_of
from tracker.rules.pool.several_targets import named_and_left
from tracker.rules.pool.weapon_types import proper_weapon
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Resolution, TurnOrder
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn.initiative import Initiative
from tracker.rules.turn.order import optional_declaring
from tracker.rules.turn.repeating import LastAction
from tracker.rules.weapons import is_loaded, readiest_first
from tracker.rules.words import Sum, Term, add_up, say


def initiative_terms(rules: Rulebook, fight: Fight, character: Character) -> list[Term]:
    """Wits, the worst wound and the modifiers: all of the rating but the attribute that it starts from."""
    pool = rules[PoolRules]
    modifiers = Modifiers(rules, pool, fight)
    terms = modifiers.trait_terms(character, "wits") + modifiers.terms(character, "initiative")
    if worst := character.worst_wound():
        penalty = pool.amounts[f"initiative_{worst}"]
        terms.append(Term(say("wound_heading"), penalty.value, penalty.origin))
    return terms


def _rating(rules: Rulebook, fight: Fight, character: Character) -> Sum:
    reaction = Modifiers(rules, rules[PoolRules], fight).trait_terms(character, "reaction")
    return add_up(*reaction, *initiative_terms(rules, fight, character))


_INITIATIVE = Initiative(_rating)


class PoolOrder(TurnOrder):
    may_declare_first = True

    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        return (*_INITIATIVE.phases(rules, fight), *optional_declaring(fight), "act")

    def standing(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        return _INITIATIVE.standing(rules, fight, character, phase)

    def roll_initiative(self, act: Resolution, characters: list[int]) -> None:
        _INITIATIVE.roll(act, characters)

    def start_turn(self, act: Resolution) -> None:
        _INITIATIVE.start_turn(act)

    def end_turn(self, act: Resolution) -> None:
        everyone = act.fight.characters.items()
        act.change(characters={key: one.remembering(move_to_remember(one)) for key, one in everyone})

    def under_way(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        """The attack on the next of several targets."""
        last, made = character.memory(LastAction).action, character.deeds(Attacked)
        left = (fight.characters[key] for key in named_and_left(fight, made))
        goes_on = character.id == fight.active and last in rules[PoolRules].attacks and any(not one.out for one in left)
        return last if goes_on else ""

    def suggest(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        """What the weapon in hand is for. With that empty, another that is loaded comes before reloading."""
        if holder_of(fight, character):
            return "wrestling"
        held = readiest_first(item for item in character.items if item.in_hand and item.weapon)
        weapon = held[0].weapon if held else None
        if weapon is None or not weapon.ranged:
            return "melee"
        if weapon.use == "thrown" or is_loaded(held[0]):
            return "hurling" if weapon.use == "thrown" else "shooting"
        spare = any(proper_weapon(item, "shooting") and is_loaded(item) for item in character.items)
        return "draw" if spare else "reload"
