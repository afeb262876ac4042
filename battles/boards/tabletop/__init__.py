"""The face that Warmunchies and Lite share: the drawn table, and choosing an army."""
