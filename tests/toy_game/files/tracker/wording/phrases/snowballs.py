PHRASES = {
    "preset.snowballs": "Snowballs",
    "fights.about.snowballs": "Until someone is soaked",
    "snowballs.throws": "{who} throws a snowball at {whom}",
}
