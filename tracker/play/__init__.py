"""Playing a fight, with no Qt: filling a command in, rolling Takt's dice, spending tokens and playing on."""
