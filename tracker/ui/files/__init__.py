"""Opening, keeping and recovering campaign files, and the settings of the program."""
