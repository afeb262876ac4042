"""How battles are stored, and how older formats are brought up to date."""
