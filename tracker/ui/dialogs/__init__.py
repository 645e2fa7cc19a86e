"""What the dialogs are built from: their frame, layouts, controls, lists, messages and file choosers."""
