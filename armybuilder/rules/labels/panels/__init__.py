"""Reading a nutrition panel from the boxes of text that were recognised in a photo of it."""
