"""What the games' tests need of a browser, and a driver of it for each."""
