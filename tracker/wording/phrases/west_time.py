"""Phrases about moving and acting in the Wild West's takts."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "buy.early": "done by the end of takt 1",
    "buy.rounds": "rounds {amount:+}",
    "rule.Purchase.effect.early": "a full reload is done by the end of takt 1",
    "rule.Purchase.effect.rounds": "changes the rounds that a full reload puts in",
}
