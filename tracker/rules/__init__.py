"""The rules: frozen records and pure functions, with no Qt, files, clock or chance."""
