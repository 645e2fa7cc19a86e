"""Writes rules.md from the rule data: `python docs/generate_rules.py`."""

from collections.abc import Iterator
from pathlib import Path

from tracker.store.rule_data.house_rules import shipped_tree
from tracker.store.rule_data.tree import Node
from tracker.ui.house import describe

PAGE = Path(__file__).with_name("rules.md")
INTRODUCTION = """\
# The rules and their origins

Every rule that Takt plays by, as it ships. `python docs/generate_rules.py` writes this page from `resources/rules`.
F1 shows the same in the program, with the campaign's [house rules](house-rules.md) applied.

| Origin | Meaning |
|---|---|
| text | The game's rule text states it. |
| reading | The text is unclear, and this is how Takt reads it. |
| published | The text is silent, and the game's published rules supply it. |
| house | Takt's own default, for a GM to replace. |

★ marks a setting in Campaign → Readings of the rules. A purchase with no cap may be repeated.
"""


def rows(entry: Node, prefix: str = "") -> Iterator[str]:
    """A rule's row, then those of its purchases and variants."""
    name, told = prefix + describe.title(entry), describe.columns(entry)
    stated = [one for one in told if describe.is_telling(one) or one.key == "time"]
    figures = [describe.value_words(one) if one.key == "value" else describe.fact(one) for one in stated]
    figures.append(describe.details(entry, told))
    origin = entry.get("origin") or entry.lineage[-3].get("origin")
    cells = name, "; ".join(filter(None, figures)), describe.about(entry), origin
    yield "| " + " | ".join(cell.replace("|", "\\|").replace("\n", " ") for cell in cells) + " |"
    for table in describe.tables(entry):
        for inner in table.shown:
            yield from rows(inner, f"{name} › {describe.title(table)} › ")


def markdown() -> str:
    lines = [INTRODUCTION]
    for section in shipped_tree().sections.values():
        lines += f"## {describe.title(section)}", ""
        for chapter in describe.chapters(section):
            if chapter.shown:
                lines += (
                    f"### {describe.title(chapter)}",
                    "",
                    "| Rule | Figures | About | Origin |",
                    "|---|---|---|---|",
                )
                lines += *(row for entry in chapter.shown for row in rows(entry)), ""
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(markdown(), encoding="utf-8", newline="\n")
