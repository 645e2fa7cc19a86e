"""A Wild West rulebook, as a GM pastes it."""
