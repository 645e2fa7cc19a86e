"""Phrases about campaign files."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "file.not_a_campaign": "“{file}” is not a Takt campaign. It has been left as it was.",
    "file.newer": "“{file}” was saved by a newer Takt. Update the program to open it; the file has been left as it was.",
    "file.unreadable": "“{file}” cannot be opened: {cause}",
    "file.damaged": "“{file}” is damaged and cannot be read. It has been left as it was.",
    "file.not_saved": "The change could not be saved to “{file}”, so it has not been made. ({cause})",
    "undo.party_changed": "This step cannot be undone or redone: the party has changed since.",
    "undo.result_is_used": "The end of this fight cannot be undone: “{fight}” has already started from its result.",
}
