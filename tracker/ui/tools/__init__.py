"""The dice box, the log's export and the help."""
