"""Made-up nutrition panels, as boxes of text or as something like a photo.

A bar parts a line's cells. The first starts at the left, and the others end at `stops`.
"""

import random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from armybuilder.rules.labels.nutrients import NUTRIENTS
from armybuilder.rules.labels.panels.boxes import Box
from tests.server import ROOT

BICUBIC = Image.Resampling.BICUBIC
FONT = ROOT / "armybuilder/static/fonts/archivo.woff2"
LINE = 40
MAIN = "kcal fat_g saturated_fat_g carbs_g sugars_g protein_g sodium_mg"


class Panel(NamedTuple):
    text: str
    stops: tuple[int, ...]
    figures: dict[str, float]

    def misread(self, *pairs):
        text = self.text
        for printed, read in pairs:
            assert printed in text
            text = text.replace(printed, read)
        return self._replace(text=text)

    def cells(self):
        """Each with the side that it is set by, and that side's x and y."""
        for row, line in enumerate(self.text.strip().splitlines(), 1):
            first, *others = (cell.strip() for cell in line.split("|"))
            cells = [(first, "l", 20), *zip(others, "r" * len(others), self.stops, strict=False)]
            yield from ((text, side, x, row * LINE) for text, side, x in cells if text)

    def boxes(self):
        return [
            Box(text, x + len(text) * (6 if side == "l" else -6), y, len(text) * 12, 32)
            for text, side, x, y in self.cells()
        ]

    def printed(self, ink="#222", paper="#e8e2d0", size=25, weight=400, width=100):
        cells = list(self.cells())
        image = Image.new("RGB", (self.stops[-1] + 20, cells[-1][3] + LINE), paper)
        draw = ImageDraw.Draw(image)
        for text, side, x, y in cells:
            is_large = text.isdecimal() and "Facts" in self.text  # The calories of a US panel.
            font = ImageFont.truetype(FONT, size * (1 + is_large))
            font.set_variation_by_axes([weight, width])
            draw.text((x, y - 8 * is_large), text, ink, font, anchor=f"{side}m")
            draw.line((10, y + LINE // 2, image.width - 10, y + LINE // 2), ink)
        return image

    def photo(self, tilt=4):
        turned = self.printed().rotate(tilt, BICUBIC, expand=True, fillcolor="#753")
        return turned.filter(ImageFilter.GaussianBlur(0.9))

    def rough_photo(self, seed):
        """In narrow type, round a can, askew, unevenly lit and grainy."""
        draw = random.Random(f"{seed}{self.text}")
        colours = draw.choice([("#222", "#e8e2d0"), ("#fff", "#b22"), ("#237", "#fc3")])
        flat = self.printed(*colours, 31, draw.choice([400, 600]), draw.uniform(62, 72))
        bent = _round_a_can(flat, draw.uniform(0.3, 0.9), draw.uniform(-0.4, 0.4))
        scene = ImageOps.expand(bent, draw.randint(10, 200), "#753")
        scene = scene.rotate(draw.uniform(-15, 15), BICUBIC, expand=True, fillcolor="#753")
        shades = np.asarray(scene.filter(ImageFilter.GaussianBlur(draw.uniform(0.8, 1.6))))
        light = np.linspace(draw.uniform(0.5, 1.1), draw.uniform(0.5, 1.1), scene.width)[:, None]
        grain = np.random.default_rng(seed).normal(0, 7, shades.shape)
        return Image.fromarray((shades * light + grain).clip(0, 255).astype(np.uint8))


def _round_a_can(image, wrap, pitch):
    """Each side goes `wrap` radians round it, and the camera looks down by `pitch`."""
    image = ImageOps.expand(image, (0, 90), image.getpixel((0, 0)))
    radius = image.width / 2 / wrap
    y, x = np.indices((image.height, int(2 * radius * np.sin(wrap))))
    angle = np.arcsin((x - x.max() / 2) / radius)
    x = image.width / 2 + radius * angle
    y = y + radius * (1 - np.cos(angle)) * (pitch + (y - image.height / 2) / 4000)
    rows, columns = y.clip(0, image.height - 1).round(), x.clip(0, image.width - 1).round()
    return Image.fromarray(np.asarray(image)[rows.astype(int), columns.astype(int)])


def figures_of(reading):
    """In the form of a panel's `figures`."""
    if reading is None:
        return {}
    percents = {f"{NUTRIENTS[key].id}%": each for key, each in reading.percents.items()}
    serving = {"serving_g": reading.facts.serving_g, "pieces": reading.facts.pieces_per_serving}
    return reading.amounts | percents | {key: each for key, each in serving.items() if each}


def _figures(*main, **others):
    return dict(zip(MAIN.split(), main, strict=True)) | others


_COOKIES = _figures(160, 7, 2, 25, 14, 1, 135, trans_fat_g=0, cholesterol_mg=0, fiber_g=1)
_COOKIES |= {"serving_g": 34, "pieces": 3}
_MINERALS = {"vitamin_d_ug": 0, "vitamin_d%": 0, "iron_mg": 1.4, "iron%": 8}
_WAFERS = _figures(533, 30.5, 17.9, 57, 48.2, 6.3, 96, fiber_g=2.4, serving_g=25)

PANELS = {
    "us_2016": Panel(
        """Nutrition Facts
        About 12 servings per container
        Serving size | 3 cookies (34g)
        Amount per serving
        Calories | 160
        | % Daily Value*
        Total Fat 7g | 9%
        Saturated Fat 2g | 10%
        Trans Fat 0g
        Cholesterol 0mg | 0%
        Sodium 135mg | 6%
        Total Carbohydrate 25g | 9%
        Dietary Fiber <1g | 2%
        Total Sugars 14g
        Includes 13g Added Sugars | 26%
        Protein 1g
        Vitamin D 0mcg | 0%
        Iron 1.4mg | 8%
        Potassium 50mg | 2%
        *The % Daily Value tells you how much a
        nutrient adds to a diet of 2,000 calories.
        CONTAINS: WHEAT, MILK AND
        SOY. May contain peanuts.""",
        (560,),
        _COOKIES | _MINERALS,
    ),
    "us_1994": Panel(
        """Nutrition Facts
        Serving Size 1 oz (34g/About
        3 cookies)
        Servings Per Container 8
        Calories 160 | Calories from Fat 60
        | % Daily Value*
        Total Fat 7g | 11%
        Saturated Fat 2g | 10%
        Trans Fat 0g
        Polyunsaturated Fat 3g
        Cholesterol 0mg | 0%
        Sodium 135mg | 6%
        Total Carbohydrate 25g | 8%
        Dietary Fiber Less than 1g | 3%
        Sugars 14g
        Protein 1g
        Vitamin A 0% | Vitamin C 25%
        *Percent Daily Values are based on a
        2,000 calorie diet.
        Total Fat Less than 65g | 80g
        Sodium Less than 2,400mg | 2,400mg""",
        (540,),
        _COOKIES | {"vitamin_a%": 0, "vitamin_c%": 25},
    ),
    "us_two_columns": Panel(
        """Nutrition Facts
        2 servings per container
        Serving size | | | | 3 cookies (34g)
        | | Per serving | | Per container
        Calories | | 160 | | 320
        | | % DV* | | % DV*
        Total Fat | 7g | 9% | 14g | 18%
        Saturated Fat | 2g | 10% | 4g | 20%
        Trans Fat | 0g | | 0g
        Cholesterol | 0mg | 0% | 0mg | 0%
        Sodium | 135mg | 6% | 270mg | 12%
        Total Carb. | 25g | 9% | 50g | 18%
        Dietary Fiber | 1g | 4% | 2g | 7%
        Total Sugars | 14g | | 28g
        Incl. Added Sugars | 13g | 26% | 26g | 52%
        Protein | 1g | | 2g
        Vitamin D | 0mcg | 0% | 0mcg | 0%
        Iron | 1.4mg | 8% | 2.8mg | 15%""",
        (370, 460, 600, 690),
        _COOKIES | _MINERALS,
    ),
    "us_side_by_side": Panel(
        """Nutrition Facts | Amount/serving | % DV | Amount/serving | % DV
        Serving size | Total Fat 7g | 9% | Total Carb. 25g | 9%
        3 cookies (34g) | Sat. Fat 2g | 10% | Fiber 1g | 4%
        Calories 160 | Trans Fat 0g | | Total Sugars 14g
        | Cholesterol 0mg | 0% | Incl. 13g Added Sugars | 26%
        | Sodium 135mg | 6% | Protein 1g""",
        (470, 570, 900, 1000),
        _COOKIES,
    ),
    "us_paragraph": Panel(
        """Nutrition Facts Servings: 2, Serv. size: 3 cookies (34g),
        Amount per serving: Calories 160, Total Fat 7g (9% DV), Sat.
        Fat 2g (10% DV), Trans Fat 0g, Cholest. 0mg (0% DV), Sodium
        135mg (6% DV), Total Carb. 25g (9% DV), Fiber 1g (4% DV), Total
        Sugars 14g (Incl. 13g Added Sugars, 26% DV), Protein 1g,
        Vit. D (0% DV), Iron (8% DV).""",
        (830,),
        _COOKIES | {"vitamin_d%": 0, "iron%": 8},
    ),
    "british": Panel(
        """Typical values | Per 100g | Per biscuit | Reference
        | | (25g) | intake
        Energy | 2226kJ | 557kJ | 8400kJ
        | 533kcal | 133kcal | 2000kcal
        Fat | 30.5g | 7.6g | 70g
        of which saturates | 17.9g | 4.5g | 20g
        Carbohydrate | 57.0g | 14.3g | 260g
        of which sugars | 48.2g | 12.1g | 90g
        Fibre | 2.4g | 0.6g
        Protein | 6.3g | 1.6g | 50g
        Salt | 0.24g | 0.06g | 6g""",
        (400, 570, 740),
        _WAFERS | {"pieces": 1},
    ),
    "french": Panel(
        """Valeurs nutritionnelles | Pour 2 biscuits | Pour
        moyennes | (25 g) | 100 g
        Énergie | 557 kJ / 133 kcal | 2 226 kJ / 533 kcal
        Matières grasses | 7,6 g | 30,5 g
        dont acides gras saturés | 4,5 g | 17,9 g
        Glucides | 14 g | 57 g
        dont sucres | 12 g | 48,2 g
        Fibres alimentaires | 0,6 g | 2,4 g
        Protéines | 1,6 g | 6,3 g
        Sel | 0,06 g | 0,24 g
        Contient : lait, noisettes.""",
        (560, 830),
        _WAFERS | {"pieces": 2},
    ),
    "german": Panel(
        """Nährwerte | pro 100 g | pro Portion (25 g) | %*
        Brennwert (kJ/kcal) | 2226/533 | 557/133 | 7 %
        Fett | 30,5 g | 7,6 g | 11 %
        davon gesättigte
        Fettsäuren | 17,9 g | 4,5 g | 23 %
        Kohlenhydrate | 57 g | 14 g | 5 %
        davon Zucker | 48,2 g | 12 g | 13 %
        Ballaststoffe | 2,4 g | 0,6 g
        Eiweiß | 6,3 g | 1,6 g | 3 %
        Salz | 0,24 g | 0,06 g | 1 %
        Vitamin C | 12 mg | 3 mg | 4 %
        1 Portion = 4 Waffeln (25 g)""",
        (440, 700, 800),
        _WAFERS | {"pieces": 4, "vitamin_c_mg": 12},
    ),
    "spanish": Panel(
        """Información nutricional | Por 100 g | Por ración (25 g)
        Valor energético | 2226 kJ | 557 kJ
        | 533 kcal | 133 kcal
        Grasas | 30,5 g | 7,6 g
        de las cuales saturadas | 17,9 g | 4,5 g
        monoinsaturadas | 9,1 g | 2,3 g
        Hidratos de carbono | 57 g | 14 g
        de los cuales azúcares | 48,2 g | 12 g
        Fibra alimentaria | 2,4 g | 0,6 g
        Proteínas | 6,3 g | 1,6 g
        Sal | 0,24 g | 0,06 g""",
        (480, 740),
        _WAFERS,
    ),
    "many_languages": Panel(
        """Nährwerte / Nutrition / Voedingswaarde | 100 g | 25 g
        Energie / Energy / Energia | 2226 kJ | 557 kJ
        | 533 kcal | 133 kcal
        Fett / Fat / Vetten / Grassi | 30,5 g | 7,6 g
        davon gesättigte Fettsäuren / of which
        saturates / waarvan verzadigde vetzuren | 17,9 g | 4,5 g
        Kohlenhydrate / Carbohydrate / Glucides /
        Koolhydraten / Carboidrati | 57 g | 14 g
        davon Zucker / of which sugars / suikers | 48,2 g | 12 g
        Ballaststoffe / Fibre / Vezels | 2,4 g | 0,6 g
        Eiweiß / Protein / Eiwitten | 6,3 g | 1,6 g
        Salz / Salt / Zout / Sale | 0,24 g | 0,06 g""",
        (680, 830),
        _WAFERS,
    ),
    "european_paragraph": Panel(
        """Nutrition per 100 g: Energy 2226 kJ / 533 kcal, Fat
        30.5 g, of which saturates 17.9 g, Carbohydrate 57 g, of which
        sugars 48.2 g, Fibre 2.4 g, Protein 6.3 g, Salt 0.24 g.
        One portion = 25 g""",
        (780,),
        _WAFERS,
    ),
}
