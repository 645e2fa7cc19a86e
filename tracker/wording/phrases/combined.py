"""The name of the combined preset."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "preset.combined": "Combined",
    "fights.about.combined": "Wild West movement and takts, with attacks by the dice pool",
}
