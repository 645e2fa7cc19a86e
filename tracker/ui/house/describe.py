"""Puts the rule data into words, for the editor, the reference and the docs alike."""

from tracker.rules.words import Text, say
from tracker.store.rule_data.tree import Node
from tracker.wording import PHRASES, number, sentence, words

PROSE = ("name", "about")
_GOES_WITHOUT_SAYING = ("any", "nothing", "standing", "light")
_SAID_BY_ITS_NAME = ("metres", "accuracy_against", "own_accuracy", "speed", "fatigue", "stress")
_SPEAK_FOR_THEMSELVES = ("effect", "does", "weapon")
_MOST_COLUMNS = 3


def title(node: Node) -> str:
    name = node.get("name")
    typed = name and name["en"] == name["ru"]
    return ("★ " if node.get("star") else "") + (words(node.label) if typed else sentence(node.label))


def about(node: Node) -> str:
    return value_words(node["about"]) if node.get("about") else ""


def origin(node: Node) -> str:
    return words(say(f"origin.{node.get('origin')}")) if node.get("origin") else ""


def chapters(section: Node) -> list[Node]:
    """A section's tables: what is particular to it first, then what every section has."""
    return sorted(section.shown, key=lambda one: (one.field.startswith("Section."), one.field.startswith("GameRules.")))


def tables(node: Node) -> list[Node]:
    return [node] if node.kind == "table" else [child for child in node.shown if child.kind == "table"]


def figures(node: Node) -> list[Node]:
    """A record's fields, without its words and its tables."""
    if node.kind != "record":
        return [] if node.kind == "table" else [node]
    return [child for child in node.shown if child.key not in PROSE and child.kind != "table"]


def columns(entry: Node) -> list[Node]:
    """The few figures that stand for an entry in its table."""
    if "price" in entry.children:
        return [entry["price"], entry["cap"]]
    if entry.lineage[-2].field.endswith(".token_rows"):
        return [entry["low"], entry["high"], entry["nice"], entry["damnit"]]
    if "in_force" in entry.children:
        return [entry["amount"], entry["in_force"]]
    found = [one for one in figures(entry) if one.editable and (one.kind == "number" or one.key == "value")]
    if "does" in entry.children:
        return []
    return found if len(found) <= _MOST_COLUMNS else []


def value_words(node: Node) -> str:
    if node.value is None:
        return "—"
    match node.kind:
        case "text":
            return words(Text(**node.plain))
        case "flag":
            return words(say("yes" if node.value else "no"))
        case "number":
            return number(node.value, signed=(node.shape.ge or 0) < 0)
        case "choice":
            return words(node.options[node.value])
        case "choices":
            return ", ".join(words(node.options[one]) for one in node.value) or "—"
        case "row":
            return ", ".join(words(Text(one["en"], one["ru"]) if isinstance(one, dict) else one) for one in node.value)
    if "per_agility" in node.children:
        return _distance(node.get("metres"), node.get("per_agility"))
    return "; ".join(fact(one) for one in figures(node) if is_telling(one))


def _distance(metres: float, per_agility: float) -> str:
    fixed, by_agility = words(say("metres", metres=metres)), words(say("house.per_agility", metres=per_agility))
    return " + ".join([fixed] * bool(metres or not per_agility) + [by_agility] * bool(per_agility))


def is_telling(node: Node) -> bool:
    """Whether a field says anything: a zero or an unticked box does not, unless the rule must state it."""
    if node.field == "SimpleAction.group":
        return False
    if node.value is not None and node.default is None:
        return True
    if node.kind == "record":
        return any(map(is_telling, figures(node)))
    return bool(node.value) and (node.key == "wound" or node.value not in _GOES_WITHOUT_SAYING)


def fact(node: Node) -> str:
    if node.key == "use":
        return value_words(node)
    if node.value is True and node.key != "value":
        return words(node.label)
    if node.kind == "record" and "per_agility" not in node.children:
        return words(say("aside", text=node.label, aside=value_words(node)))
    return words(say("named", name=node.label, value=value_words(node)))


def details(entry: Node, told: list[Node]) -> str:
    """What an entry says besides its name and the figures already told."""
    if entry.get("effect") in _SAID_BY_ITS_NAME and not entry.get("name"):
        told = [*told, entry["effect"], entry["amount"]]
    rest = [one for one in figures(entry) if one not in told and is_telling(one)]
    rest.sort(key=lambda one: one.key not in _SPEAK_FOR_THEMSELVES)
    return "; ".join(value_words(one) if one.key in _SPEAK_FOR_THEMSELVES else fact(one) for one in rest)


def searchable(node: Node) -> str:
    """All the words on a rule's page, and those that a GM may know it by."""
    found: list[str] = []
    for one in node.walk():
        if (also := f"search.{one.key}") in PHRASES and one.value:
            found.append(words(say(also)))
        if not one.field:
            found += title(one), origin(one)
        elif one.kind in ("table", "record"):
            found.append(words(one.label) if one.children else "")
        elif is_telling(one):
            found.append(value_words(one) if one.key in PROSE else fact(one))
    return " ".join(found)
