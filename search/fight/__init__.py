"""Playing a fight: what cards do, what a position is worth, playouts, and the search of a turn."""
