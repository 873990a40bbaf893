"""The picture of a puzzle: the room, the board, who moves on it and who looks on."""
