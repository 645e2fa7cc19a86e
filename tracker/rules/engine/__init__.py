"""What every game is played with: asking, resolving, modifiers, the turn order and what players may see."""
