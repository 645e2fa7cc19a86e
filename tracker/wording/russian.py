"""The little Russian grammar that phrases need for names which the GM may change."""

_ADJECTIVES = {"ая": "ую", "яя": "юю"}
_NOUNS = {"а": "у", "я": "ю"}


def accusative(thing: str) -> str:
    """Of a thing, not a creature: «левая рука» → «левую руку». Words after the noun stay, as in «мочку уха»."""
    word, space, rest = thing.partition(" ")
    if rest and word[-2:] in _ADJECTIVES:
        return word[:-2] + _ADJECTIVES[word[-2:]] + space + accusative(rest)
    return word[:-1] + _NOUNS.get(word[-1:], word[-1:]) + space + rest
