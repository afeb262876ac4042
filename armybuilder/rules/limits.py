"""The largest input that the site accepts. These protect the server, and are no rule of a game."""

MAX_UNITS = 40
MAX_COUNT = 500
MAX_MODEL_GRAMS = 5_000
MAX_PIECES_PER_SERVING = 500
MIN_GRAMS_PER_DIE = 1
MAX_GRAMS_PER_DIE = 10
MAX_ARMY_FILE_BYTES = 1024 * 1024
MAX_PHOTO_BYTES = 20 * 1024 * 1024
MAX_JPEG_BYTES = 64 * 1024 * 1024  # A phone's photo of 200 megapixels.
MAX_BAGFUL = 40  # Barcodes scanned in a row.
MAX_NAME_LENGTH = 100
MAX_PARTS = 10
MAX_SMALL_PRINT = 10_000  # Characters in one label's categories, allergens and addresses.
MAX_BUDGET = 1_000_000
MAX_PACK_GRAMS = 100_000
MAX_PACK_PRICE = 100_000_000  # In cents.
MAX_BACKUP_BYTES = 32 * 1024 * 1024
MAX_BACKUP_ARMIES = 5_000
MAX_PILE_PIECES = 5_000
