"""One run of the program: starting, the session, files, settings and errors."""
