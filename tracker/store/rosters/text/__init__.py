"""Characters written as text: a stat block, a forum profile, a note or a one-page sheet."""
