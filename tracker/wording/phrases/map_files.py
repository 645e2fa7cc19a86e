"""Bringing a map or a portrait in, and keeping a map."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "map_file.unreadable": "The file cannot be opened: {cause}.",
    "map_file.nothing_copied": "There is no picture on the clipboard. Copy one, or its file, first.",
    "map_library.kept": "map kept: {name}",
    "map_library.deleted": "map deleted: {name}",
    "portrait_changed": "portrait changed",
    "map_file.folder": "This is a folder, not a file.",
    "map_file.empty": "The file is empty.",
    "map_file.too_large": "The file is larger than {most} MB. Export it with fewer pixels, or as JPEG or WebP.",
    "map_file.not_a_map": (
        "This is not a map. Takt opens PNG, JPEG and WebP pictures, and Universal VTT files (.dd2vtt, .uvtt, .df2vtt)."
    ),
    "map_file.not_a_picture": "The picture is not a PNG, JPEG or WebP.",
    "map_file.broken_picture": "The picture is damaged or cut short. Export or download it again.",
    "map_file.too_many_pixels": (
        "The picture is {width} × {height} pixels, which is over {most} megapixels. Export it smaller."
    ),
    "map_file.broken_json": "The file is damaged or cut short, at line {line}. Export or download it again.",
    "map_file.bad_field": "This Universal VTT file has a missing or wrong value at “{field}”. Export it again.",
    "map_file.too_many_walls": "The map has too many wall segments: {count}, and the most is {most}. Export a part.",
    "map_file.bad_size": "The map's size is given as {width} × {height} squares; a side must be from 0.1 to {most}.",
}
