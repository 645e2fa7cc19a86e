"""The English of each phrase id, a table for each subject."""
