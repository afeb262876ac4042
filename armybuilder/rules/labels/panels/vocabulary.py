"""What panels call their lines, in English, French, German and Spanish. It is model-written.

Phrases are in lower case without accents, and a comma parts them. The longest that fits counts.
"""

ENERGY = ("energy", "kcal", "kj")
SALT = "salt_g"
IGNORED = ""  # A line that we do not keep. Its figures must not pass for a neighbour's.

NAMES = {
    "energy": """energy, energie, valeur energetique, brennwert, energiewert, energia,
        valor energetico, contenido energetico""",
    "kcal": "calories, calorie, calorias, kalorien, kcal",
    "kj": "kj",
    "fat_g": """fat, fats, total fat, matieres grasses, matiere grasse, lipides, graisses, fett,
        grasas, grasa, lipidos""",
    "saturated_fat_g": """saturated fat, saturated, saturates, sat fat, satures, saturees,
        gesattigte, gesattigt, saturadas, saturada, saturados, grasas saturadas, grasa saturada,
        graisses saturees, matieres grasses saturees, gras satures,
        lipides satures""",
    "trans_fat_g": "trans fat, trans, grasas trans, grasa trans, lipides trans",
    "cholesterol_mg": "cholesterol, cholest, cholesterin, colesterol",
    "sodium_mg": "sodium, natrium, sodio",
    SALT: "salt, sel, salz, sal, salt equivalent",
    "carbs_g": """carbohydrate, carbohydrates, total carb, total carbs, carb, carbs, glucides,
        kohlenhydrate, hidratos de carbono, hidratos, carbohidratos""",
    "fiber_g": "fiber, fibre, fibres, dietary fiber, ballaststoffe, fibra",
    "sugars_g": "sugars, sugar, total sugars, sucres, zucker, azucares",
    "protein_g": "protein, proteins, proteines, eiweiss, eiweib, proteinas, proteina",
    "vitamin_a_ug": "vitamin a",
    "vitamin_c_mg": "vitamin c",
    "vitamin_d_ug": "vitamin d, vitamin d3",
    "vitamin_e_mg": "vitamin e",
    "vitamin_k_ug": "vitamin k",
    "thiamin_mg": "thiamin, thiamine, tiamina, vitamin b1",
    "riboflavin_mg": "riboflavin, riboflavine, riboflavina, vitamin b2",
    "niacin_mg": "niacin, niacine, niacina, vitamin b3",
    "vitamin_b6_mg": "vitamin b6",
    "folate_ug": "folate, folic acid, acide folique, folsaure, acido folico, vitamin b9",
    "vitamin_b12_ug": "vitamin b12",
    "biotin_ug": "biotin, biotine, biotina",
    "pantothenic_acid_mg": "pantothenic acid, pantothenique, pantothensaure, pantotenico",
    "calcium_mg": "calcium, kalzium, calcio",
    "iron_mg": "iron, fer, eisen, hierro",
    "phosphorus_mg": "phosphorus, phosphore, phosphor, fosforo",
    "iodine_ug": "iodine, iode, jod, yodo",
    "magnesium_mg": "magnesium, magnesio",
    "zinc_mg": "zinc, zink",
    "selenium_ug": "selenium, selen, selenio",
    "copper_mg": "copper, cuivre, kupfer, cobre",
    "manganese_mg": "manganese, mangan, manganeso",
    "chromium_ug": "chromium, chrome, chrom, cromo",
    "molybdenum_ug": "molybdenum, molybdene, molybdan, molibdeno",
    "chloride_mg": "chloride, chlorure, chlorid, cloruro",
    IGNORED: """calories from fat, from fat, fat cal, fat calories, calories from saturated fat,
        calories per gram, includes, incl, added sugars, added sugar, sucres ajoutes,
        azucares anadidos, sugar alcohol, sugar alcohols, polyols, polyalcohols, polialcoholes,
        mehrwertige alkohole, starch, amidon, starke, almidon, other carbohydrate, other carb,
        net carbs, soluble fiber, insoluble fiber, potassium, potas, kalium, potasio, caffeine,
        unsaturated, unsaturated fat, unsaturates, monounsaturated, monounsaturated fat,
        polyunsaturated, polyunsaturated fat, monounsaturates, polyunsaturates, monounsat fat,
        polyunsat fat, insatures, monoinsatures, polyinsatures, ungesattigte, insaturadas,
        monoinsaturadas, poliinsaturadas, grasas monoinsaturadas, grasas poliinsaturadas, omega""",
}

# Other words of a table, which tell it from a sentence that names a nutrient.
FILLERS = """of which total dietary dont dontacides acides gras alimentaires davon fettsauren
    de las los cuales acidos grasos alimentaria totales less than dv dfe fatty acids per
    vitamin sat amount serving servings serv size nutrition facts"""

# The rest are regular expressions.
VITAMIN = r"\bvit(?:amin(?:[ae](?= ))?|\.| )\s*"
TRACE = r"traces?|spuren|trazas|nil"
PER_SERVING = r"nutrition ?facts|daily ?value|amount ?(?:per|/) ?serving|% ?dv|valeur ?nutritive"
PANEL_WORDS = r"nutri|nahrwert|serving|calori|kcal|[0-9] ?kj|% ?dv"
FOOTNOTE = r"percent ?daily|calorie ?diet|calorie ?needs|tells ?you|significant ?source|2,500"
SERVING_SIZE = (
    r"serv(?:ing|\.)? ?size|portion ?size|taille de (?:la )?portion|portionsgro\w+"
    r"|tamano (?:de (?:la )?|por )?(?:racion|porcion)"
)
SERVING = r"serving|serve|portion|racion|porcion"
SERVING_COUNT = r"servings|serv\w* ?per|per ?container|makes|amount|calories|raciones|porciones"
PER = r"per|pour|par|pro|je|por|each"
CONTAINS = r"contains?|contient|enthalt|contiene|allergens?(?= ?:)|allergenes?(?= ?:)|alergenos"
INGREDIENTS = r"ingredients?|ingredientes|zutaten"
AND = r"and|et|und|y|&"
