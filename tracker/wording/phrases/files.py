"""Phrases about campaign files."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "file.not_a_campaign": "“{file}” is not a Takt campaign. It has been left as it was.",
    "file.newer": (
        "“{file}” was saved by a newer Takt. Update the program to open it; the file has been left as it was."
    ),
    "file.unreadable": "“{file}” cannot be opened: {cause}.",
    "file.damaged": "“{file}” is damaged and cannot be read. It has been left as it was.",
    "file.not_saved": "“{file}” cannot be written: {cause}.",
    "undo.party_changed": "This step cannot be undone or redone: the party has changed since.",
    "undo.result_is_used": "The end of this fight cannot be undone: “{fight}” has already started from its result.",
    "file.not_written": "The picture cannot be written to “{file}”.",
    "file.in_use": "“{file}” is already open in another Takt window. Carry on there, or close that window first.",
    "file.is_open": "“{file}” is the campaign that is open now. Choose another name.",
    "cause.disk_full": "the disk is full",
    "cause.read_only": "the file or its folder is read-only",
    "cause.no_access": "there is no access to it",
    "cause.busy": "another program is holding it",
    "cause.disk_fault": "the disk is full, faulty or unplugged",
    "cause.gone": "the file is not there; it may have been moved, or its drive unplugged",
    "file.replaced": (
        "Another program, such as a sync service, has changed “{file}” while it was open here. Takt does not write"
        " over it."
    ),
    "file.kept_name": "{name} (this computer)",
    "file.no_backup": "The backup of “{file}” cannot be made: {cause}.",
    "cause.bad_copy": "the copy did not come out whole",
    "party.effect_lapses": "{who}: “{name}” ends with the fight, and does not pass to the party",
    "party.moved_on": (
        "{who} has changed in the party since this fight ended, so a change here would not reach it. Make it in "
        "Campaign → Party."
    ),
    "party.not_reset": "{who}: the party has moved on since this fight, and is not reset with it",
    "shelf.brought_back": "bringing back: {name}",
    "file.kept_on_leaving": (
        "Another program replaced the campaign's file while it was open. Both versions are kept: what was played "
        "here is in {file}"
    ),
    "file.whats_new": (
        "New: opponents propose their actions, a turn can be played from declarations and copied as a report, and you "
        "may decide Wild West attacks yourself. Shooting now rolls with Firearms, which is copied from Fighting. Your "
        "fights and house rules are kept. The campaign is backed up before its first change, and from then on needs "
        "this version of Takt."
    ),
    "file.from_an_archive": (
        "Takt was started from inside its archive, where nothing is kept, so campaigns are saved in {folder}. To keep"
        " them beside the program, unpack the archive first."
    ),
    "file.temporary": (
        "“{file}” lay in the temporary folder, which gets emptied, so play goes on in a copy of it in {folder}."
    ),
}
