"""Game nights: a tournament in one room, with its shelf, diet and shopping."""
