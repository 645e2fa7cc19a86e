"""What a character is about to do this turn, for the rules that must know before it happens."""

from tracker.rules.character import Character
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn import rehearsal
from tracker.rules.west.deeds import Moved


def foreseen(act: Resolution, character: Character) -> Character:
    """The character as they are now, with the deeds that they have declared or begun added. For reading only."""
    if act.declaring or not (character.turn.plans or character.turn.pending):
        return character
    done = character.turn.deeds
    coming = rehearsal.rehearse_turn(act, character.id).characters[character.id].turn.deeds[len(done) :]
    unbegun = (replace(deed, covered=0, stopped=False) if isinstance(deed, Moved) else deed for deed in coming)
    return character.with_turn(deeds=(*done, *unbegun))
