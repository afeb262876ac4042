from battles.models.keepsake import Keepsake

__all__ = ["Keepsake"]
