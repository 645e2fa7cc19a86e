"""Phrases about importing rosters."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "roster.column.name": "Name",
    "roster.column.side": "Side",
    "roster.column.count": "Count",
    "roster.column.items": "Gear",
    "roster.column.wounds": "Wounds",
    "roster.column.powers": "Disciplines",
    "roster.column.markers": "Markers",
    "roster.column.posture": "Posture",
    "roster.column.cover": "Cover",
    "roster.column.hidden": "Hidden",
    "roster.column.out": "Out of the fight",
    "roster.column.notes": "Notes",
    "roster.sheet_title": "Characters",
    "roster.quoted": "“{text}”",
    "roster.rated": "{name} {rating}",
    "roster.row": "row {row}",
    "roster.on_sheet": "sheet “{sheet}”, {place}",
    "roster.cell": "{row}, column {column}",
    "roster.too_big": "larger than {most} MB (an .xlsx counts unpacked), which is more than Takt imports",
    "roster.too_many": "more than {most} combatants, which is more than Takt imports at once",
    "roster.too_wide": "row {row} has more than {most} columns",
    "roster.too_many_entries": "more than {most} entries in one cell",
    "roster.no_file": "there is no such file",
    "roster.unreadable": "the file cannot be read ({cause})",
    "roster.not_a_roster": (
        "this is not a roster; Takt reads .xlsx, CSV in UTF-8 or Windows-1251, Unicode text and Foundry JSON"
    ),
    "roster.other_spreadsheet": (
        ".xls, .ods and workbooks with a password cannot be read; save it as a plain .xlsx or as CSV"
    ),
    "roster.bad_workbook": "the file is damaged, or is not an .xlsx workbook",
    "roster.empty": "there is nothing in it",
    "roster.no_header": (
        "{cells} is not a header; characters are a table under “Name” and the other columns' names, or text with"
        " traits and their figures, such as “Strength 3, Brawl 2”"
    ),
    "roster.no_name_column": "there is no column “Name” among {cells}",
    "roster.no_name": "the name is missing",
    "roster.merged_name": "the name is merged with the cell above; give each character one row",
    "roster.unclosed": "the quotation mark in {text} is never closed",
    "roster.long_row": "{text} is past the last column; put a text that holds the separator in quotation marks",
    "roster.short_row": "the row {text} ends before this column; a cell or a separator is missing",
    "roster.column_twice": "{text} contradicts {first} in the earlier column {column}; keep one of the two columns",
    "roster.not_whole": "{text} is not a whole number",
    "roster.not_a_choice": "{text} is not one of: {choices}",
    "roster.bad_figures": "the figures in braces are not valid in {text}",
    "roster.overloaded": "“{item}” has more rounds than it holds",
    "roster.which_game": (
        "the columns fit several games ({games}); add a column that only one of them has, or name the game in"
        " a header, as in “Strength (Vampire)”"
    ),
    "roster.game_guessed": (
        "the columns fit several games ({games}) and are read as “{game}”; choose another game if that is wrong"
    ),
    "roster.unknown_column": "column {column} is not taken: the sheet has no such line",
    "roster.shared_column": "column {column} fills one sheet only; for the other, add “{other}”",
    "roster.other_sheet": "sheet “{sheet}” is not taken: it has no header with “Name”",
    "roster.hidden_sheet": "sheet “{sheet}” is not taken: it is hidden",
    "roster.above_header": "not taken: it stands above the header",
    "roster.skipped": "{text} is not taken: it looks like a total or a remark",
    "roster.no_traits": "{text} has no figures and gets the usual ones",
    "roster.own_side": "{text} becomes a side of its own",
    "roster.unknown_gear": "“{text}” is not in the gear tables, so it comes without their figures",
    "roster.unknown_wound": "“{text}” does not name a part and a severity, so it is only a tag",
    "roster.bad_json": "line {line}, column {column}: the JSON is broken near {text}",
    "roster.not_an_actor": "this is not an actor exported from Foundry's WoD20 system",
    "roster.unsupported_actor": (
        "actors of the type “{type}” are not supported; Takt takes vampires, ghouls, mortals and creatures"
    ),
    "roster.left.attributes": "attributes not taken: {what}",
    "roster.left.abilities": "abilities not taken: {what}",
    "roster.left.advantages": "advantages not taken: {what}",
    "roster.left.bonuses": "bonuses not taken: {what}",
    "roster.left.items": "powers and items not taken: {what}",
    "roster.left.accuracy": "weapons taken without their accuracy: {what}",
    "roster.left.story": "descriptions not taken: {what}",
    "roster.step": "importing {who}",
    "roster.clipboard_empty": (
        "the clipboard holds no text; copy a stat block, or select the cells with their header row and copy them"
    ),
    "roster.other_game": (
        "this fight is played as “{game}”, and these have no such sheet, so they get the usual figures: {who}"
    ),
    "roster.one_of_a_kind": "the library keeps one of a kind; say how many when you add them to a fight",
    "roster.namesakes": "already there, and added again, not replaced: {who}",
    "roster.extra_cell": "the row {text} has more cells than the header; look for a stray separator",
    "roster.in_column": ("column {column}"),
    "roster.turned_cell": ("{column}, row {row}"),
    "roster.things": ("{place}: this table is not taken: it lists things, not characters"),
    "roster.joined": ("those who are on both “{first}” and “{second}” are taken as one person each"),
    "roster.named_twice": ("named more than once, and taken as different people: {who}"),
    "roster.taken_as": ("{text} is taken as {value}"),
    "roster.usual_figure": ("column {column}: those with no figure get {value}"),
    "roster.no_result": (
        "{text} is a formula with no result; mend it in the spreadsheet, or type the value, and save again"
    ),
    "roster.strict_workbook": (
        "it is saved as a Strict Open XML Spreadsheet; save it as a plain Excel Workbook (.xlsx) or as CSV"
    ),
    "roster.too_much": ("{trait} is {given}, but this character holds {held} in a fight"),
    "roster.only_a_power": ("{power} is only listed; the rules use the sheet's {value}"),
    "roster.unset_pool": "{trait} is 0 in the file, which looks unset, so the usual figure is taken",
    "roster.health_levels": "its health levels are {levels}; it gets {boxes} boxes, any extra ones with no penalty",
    "roster.creature": "a creature is taken as a mortal; tick Vampire or Ghoul on its sheet if it soaks as one",
    "roster.other_roll": "“{name}” rolls {given} in the file; here it rolls {taken}",
    "roster.column.clan": "Clan",
    "roster.column.specialties": "Specialties",
    "roster.line": "line {line}",
    "roster.no_such_lines": "not taken, as the sheet has no such lines: {what}",
    "roster.no_figure": "{text} has no figure that can be read, and is not taken",
    "roster.said_twice": "{column} is given twice, as {first} and as {text}; put a name above each character",
    "roster.nameless": "Nameless",
    "roster.name_missing": "no name stands above this character",
    "roster.in_the_notes": "kept only in the notes: {what}",
    "roster.notes_cut": "the end of that text does not fit in the notes",
    "roster.with_specialty": "{text} is taken as {value}, with the specialty “{name}”",
    "roster.assumed": "not given, so taken as usual: {what}",
    "roster.ghoul": "taken as a ghoul, by the name",
    "roster.gear_like": "“{text}” is given the figures of “{like}”",
    "roster.mortal": "taken as a mortal, having no clan, generation, blood or discipline",
    "roster.specialty_of_nothing": "the specialty {text} names no trait; write it as “Melee (swords)”",
    "roster.unknown_armour": "“{text}” is not in the gear tables; it is worn, and soaks {soak}",
    "roster.not_a_person": "column {column} is not taken: it is no character",
    "roster.too_much_text": "it has no table with “Name”, and as text it is longer than {most} letters",
    "roster.western_text": (
        "“{text}” shows that it is saved in a Western code page; save it as CSV UTF-8 or .xlsx, or paste its cells"
    ),
    "roster.own_attacks": "Takt has its own attacks in place of these: {what}",
    "roster.column.skills": "Named skills",
    "roster.skill_of_nothing": "the skill {text} serves no action yet; choose them on the sheet",
}
