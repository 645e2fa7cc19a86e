"""The report of a turn: its sentences, what it holds, and the forms that it is posted in."""
