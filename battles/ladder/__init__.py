"""The ladder: snack bosses to beat in turn, for up to three stars each."""
