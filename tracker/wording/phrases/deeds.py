"""What the button that confirms an action says, by the action's id, or else by its group; and results."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "deed.any_attack": "attack",
    "deed.any_move": "move",
    "deed.walk": "walk",
    "deed.run": "run",
    "deed.sprint": "sprint",
    "deed.zigzag": "run",
    "deed.crawl": "crawl",
    "deed.sneak": "sneak",
    "deed.climb": "climb",
    "deed.shoot": "fire",
    "deed.shooting": "fire",
    "deed.snap_shot": "fire",
    "deed.strafe": "fire",
    "deed.aim": "take aim",
    "deed.melee": "strike",
    "deed.reload": "reload",
    "deed.wound": "wound",
    "told.move": ("covers {metres} m in {n} takt", "covers {metres} m in {n} takts"),
    "told.shots": "shots at them: {amount:+}",
    "told.shots_between": "shots at them: {least:+} to {most:+}",
}
