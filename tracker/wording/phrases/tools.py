"""Phrases about the dice box and exported files."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "box.plus": "{first}+{second}",
    "box.bonus": "{dice}{bonus:+}",
    "box.roll": "Roll",
    "box.secret": "in secret",
    "box.faces": "rolled {faces}",
    "box.against": "{dice}, difficulty {difficulty}",
    "box.successes": ("{n} success", "{n} successes"),
    "box.botch": "botch",
    "box.ones": "ones: {ones}",
    "box.unreadable": "Type dice like 3d6+2: up to {dice} dice of 2 to {sides} sides, and up to ±{bonus}.",
    "box.wrong_faces": "That is not a roll of {dice}: type each die's face, with spaces between.",
    "export.campaign_name": "“{file}” belongs to a campaign, so nothing was written. Choose another name.",
    "export.not_written": "“{file}” could not be written ({cause}). If it is open in another program, close it there.",
}
