"""Maps from files and from the library."""
