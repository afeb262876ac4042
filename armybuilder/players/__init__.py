"""Who is asking: guests, accounts, their devices and their rate limits."""
