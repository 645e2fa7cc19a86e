"""The main window: menus, initiative and log."""
