"""Phrases about what lies between two characters."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "situation.metres": "distance, m",
    "situation.cover": "target's cover",
    "situation.cover.none": "none",
    "situation.cover.partial": "partial",
    "situation.cover.head_only": "head only",
    "situation.cover.full": "full",
    "situation.angle": "the target moves",
    "situation.angle.along": "toward or away",
    "situation.angle.oblique": "at a slant, to 45°",
    "situation.angle.across": "across",
    "situation.flank": "attack from",
    "situation.flank.front": "the front",
    "situation.flank.flank": "the flank",
    "situation.flank.rear": "behind",
}
