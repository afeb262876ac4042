"""The table that Warmunchies and Lite share. Lengths are in hundredths of an inch."""
