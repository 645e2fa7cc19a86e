"""What lasts between fights: the party and the library, carrying over, and rest."""
