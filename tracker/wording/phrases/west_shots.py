"""Phrases about Wild West shots."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "shot.no_more_snaps": ("only {n} snap shot in a takt", "only {n} snap shots in a takt"),
    "shot.range_is": "range {metres}",
    "shot.at_random": "fire into the cover at random",
    "shot.hits_anyway": "the GM rules that it hits",
    "shot.into_cover": "into the cover, at random",
    "shot.quality": "weapon's quality",
    "shot.top_face": "a {face} always hits",
    "rule.MainAction.does.named": "what the GM names",
    "shot.nothing_left": "nothing left to fire",
}
