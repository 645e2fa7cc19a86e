"""The dialogs that render a command's questions and preview."""
