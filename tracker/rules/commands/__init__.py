"""Commands: everything that changes a fight. A command is data; resolving it changes nothing."""

from tracker.rules.commands.play import (
    Act,
    Command,
    DeclareFirst,
    Next,
    Note,
    OnCharacter,
    OrderByRules,
    Rename,
    Reorder,
    Withdraw,
    resolve_in,
)
from tracker.rules.turn.pending import due_plan

__all__ = [
    "Act", "Command", "DeclareFirst", "Next", "Note", "OnCharacter", "OrderByRules", "Rename", "Reorder", "Withdraw",
    "due_plan", "resolve_in",
]  # fmt: skip
