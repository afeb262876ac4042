"""The lines of a nutrition label."""

from typing import NamedTuple

KJ_PER_KCAL = 4.184
SODIUM_MG_PER_SALT_G = 400
# The most that a label may hold per 100 g, by unit: room for a typo, which gets a warning.
MOST_PER_100G = {"kcal": 100_000, "g": 100_000, "mg": 1e6, "µg": 1e8}


class Nutrient(NamedTuple):
    id: str
    name: str
    unit: str
    daily_value: float | None = None

    @property
    def key(self) -> str:
        """Its key in a label's `per_100g`."""
        return self.id if self.unit == "kcal" else f"{self.id}_{self.unit.replace('µ', 'u')}"


MAIN_NUTRIENTS = (
    Nutrient("kcal", "Calories", "kcal"),
    Nutrient("fat", "Fat", "g"),
    Nutrient("saturated_fat", "Saturated fat", "g"),
    Nutrient("trans_fat", "Trans fat", "g"),
    Nutrient("cholesterol", "Cholesterol", "mg"),
    Nutrient("sodium", "Sodium", "mg"),
    Nutrient("carbs", "Carbohydrate", "g"),
    Nutrient("fiber", "Fibre", "g"),
    Nutrient("sugars", "Sugars", "g"),
    Nutrient("protein", "Protein", "g"),
)

# With the FDA's 2016 Daily Values for adults. Each id is also a Lite spell's.
MICRONUTRIENTS = (
    Nutrient("vitamin_a", "Vitamin A", "µg", 900),
    Nutrient("vitamin_c", "Vitamin C", "mg", 90),
    Nutrient("calcium", "Calcium", "mg", 1300),
    Nutrient("iron", "Iron", "mg", 18),
    Nutrient("vitamin_d", "Vitamin D", "µg", 20),
    Nutrient("vitamin_e", "Vitamin E", "mg", 15),
    Nutrient("vitamin_k", "Vitamin K", "µg", 120),
    Nutrient("thiamin", "Thiamin", "mg", 1.2),
    Nutrient("riboflavin", "Riboflavin", "mg", 1.3),
    Nutrient("niacin", "Niacin", "mg", 16),
    Nutrient("vitamin_b6", "Vitamin B6", "mg", 1.7),
    Nutrient("folate", "Folate", "µg", 400),
    Nutrient("vitamin_b12", "Vitamin B12", "µg", 2.4),
    Nutrient("biotin", "Biotin", "µg", 30),
    Nutrient("pantothenic_acid", "Pantothenic acid", "mg", 5),
    Nutrient("phosphorus", "Phosphorus", "mg", 1250),
    Nutrient("iodine", "Iodine", "µg", 150),
    Nutrient("magnesium", "Magnesium", "mg", 420),
    Nutrient("zinc", "Zinc", "mg", 11),
    Nutrient("selenium", "Selenium", "µg", 55),
    Nutrient("copper", "Copper", "mg", 0.9),
    Nutrient("manganese", "Manganese", "mg", 2.3),
    Nutrient("chromium", "Chromium", "µg", 35),
    Nutrient("molybdenum", "Molybdenum", "µg", 45),
    Nutrient("chloride", "Chloride", "mg", 2300),
)

NUTRIENTS = {nutrient.key: nutrient for nutrient in MAIN_NUTRIENTS + MICRONUTRIENTS}
# Printed under the line that they are part of.
SUB_LINES = ("saturated_fat_g", "trans_fat_g", "fiber_g", "sugars_g")


def tidy(amount: float) -> float:
    """Drop the noise that converting units leaves: 50.800000000000004 is 50.8."""
    return float(f"{amount:.8g}")
