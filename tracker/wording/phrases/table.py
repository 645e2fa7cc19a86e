"""Phrases of the cards, the order and the players' window."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "turn_number": "Turn {turn}",
    "wound_to": "{severity} wound to the {part:object}",
    "wound_tagged": "{what} · {severity} wound",
    "starred": "{what}*",
    "house_star": "* house rule",
    "renumbered": "the hidden take the last numbers: {changes}",
    "keep_own_order": "keep my own order",
    "by_rating": "initiative without the die",
    "limb_short.left": "L {part}",
    "limb_short.right": "R {part}",
    "hand_short.left": "L",
    "hand_short.right": "R",
}
