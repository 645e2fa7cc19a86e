"""Phrases about the dice box."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "box.plus": "{first}+{second}",
    "box.bonus": "{dice}{bonus:+}",
    "box.roll": "Roll",
    "box.secret": "in secret",
    "box.faces": "rolled {faces}",
    "box.against": "{dice}, difficulty {difficulty}",
    "box.successes": ("{n} success", "{n} successes"),
    "box.ones": "ones: {ones}",
    "box.unreadable": "Type dice like 3d6+2: up to {dice} dice of 2 to {sides} sides, and up to ±{bonus}.",
    "box.wrong_faces": "That is not a roll of {dice}: type each die's face, with spaces between.",
}
