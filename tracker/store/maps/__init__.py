"""Reading the maps that a GM brings: pictures and Universal VTT files."""
