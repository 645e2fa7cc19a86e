"""Vampire's attacks, defences and manoeuvres."""
