"""The log as it is read, and the report that is made of it."""
