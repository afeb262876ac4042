"""The rules for turning labels into armies, as plain Python."""
