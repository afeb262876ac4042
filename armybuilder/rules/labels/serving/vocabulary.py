"""The words of serving sizes, with no accents.

English, French, German and Spanish are read. Their neighbours' spoons and packs are listed too,
so that none is taken for a piece.
"""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(word + end for word in words.split() for end in ("", "s", "es", "n", "x"))


def _numbered(words_by_number: dict[int, str]) -> dict[str, int]:
    return {word: number for number, words in words_by_number.items() for word in words.split()}


# Grams in each; a millilitre counts as a gram. The USDA writes GRM, MLT, ONZ and OZA.
_METRIC_MASS = {
    "g gr grs gm gms grm gram grams gramm gramme grammes gramo gramos grammi grammo gramas г гр": 1,
    "grms gramms grames grama": 1,
    "kg": 1000,
    "mg": 0.001,
}
_METRIC_VOLUME = {
    "ml mls mlt cc millilitre millilitres milliliter milliliters mililitros мл": 1,
    "cl": 10,
    "dl": 100,
    "l lt litre litres liter liters litro litros": 1000,
}
_IMPERIAL_MASS = {"oz onz ounce ounces once onces": 28.35, "lb lbs": 453.6}
_IMPERIAL_VOLUME = {"floz oza": 29.57}
UNITS: dict[str, float] = {**_METRIC_MASS, **_METRIC_VOLUME, **_IMPERIAL_MASS, **_IMPERIAL_VOLUME}
VOLUMES = _set(" ".join([*_METRIC_VOLUME, *_IMPERIAL_VOLUME]))
IMPERIAL = _set(" ".join([*_IMPERIAL_MASS, *_IMPERIAL_VOLUME]))

ARTICLES = _set("a an un une una ein eine einer eines einem")
# The Spanish for eleven is left out, since it is also the French for an ounce.
WHOLE_NUMBERS = _numbered(
    {
        1: "one uno un une una ein",
        2: "two deux zwei dos",
        3: "three trois drei tres",
        4: "four quatre vier cuatro",
        5: "five cinq funf cinco",
        6: "six sechs seis",
        7: "seven sept sieben siete",
        8: "eight huit acht ocho",
        9: "nine neuf neun nueve",
        10: "ten dix zehn diez",
        11: "eleven onze elf",
        12: "twelve douze zwolf doce",
        13: "thirteen treize dreizehn trece",
        14: "fourteen quatorze vierzehn catorce",
        15: "fifteen quinze funfzehn quince",
        16: "sixteen seize sechzehn dieciseis",
        17: "seventeen siebzehn diecisiete",
        18: "eighteen achtzehn dieciocho",
        19: "nineteen neunzehn diecinueve",
        20: "twenty vingt zwanzig veinte",
        30: "thirty trente dreissig treinta",
        40: "forty quarante vierzig cuarenta",
        50: "fifty cinquante funfzig cincuenta",
    }
)
DENOMINATORS = _numbered(
    {
        2: "half demi demie moitie halb halbe halber halbes halben medio media mitad",
        3: "third tiers drittel tercio",
        4: "quarter quart viertel cuarto",
        5: "fifth cinquieme funftel quinto",
        6: "sixth sixieme sechstel sexto",
        8: "eighth huitieme achtel octavo",
    }
)
ROUGH_NUMBERS = _with_plurals(
    """
    few couple pair dozen hundred sixty seventy eighty ninety paire dizaine douzaine quinzaine
    vingtaine trentaine soixante centaine paar dutzend decena docena
    """
)

# Products whose number counts nothing, as a pattern.
NUMBERED_NAMES = r"3 musketeers?|100 grand|5th avenue|take 5|7 ?up|7 ?days|5 gum(?= stick)"

RANGES = _set("- – to or a ou bis oder o")
TIMES = _set("x × * de a je")
EACH = _set("each ea chacun chacune cada")
TOTAL = _set("total insgesamt gesamt")
# Between a pack and what it holds: "2 sachets de 3 biscuits".
HOLDING = _set("x × de of a je mit con with")
# Between a number and its noun: "1/8 de la tarte".
FILLERS = _set("x × - of the de du des la le del der th")
# After a noun phrase: "2 cookies soit environ 33 g".
LINKS = _set(
    "x a of per for with and or to in about approx approximately de du des soit environ env par "
    "pour avec et ou pro je mit und oder zu von ca etwa entspricht por con y o aprox"
)

PIECES = _with_plurals(
    """
    piece pc pce bar cookie biscuit cracker chip stick cube pop cone sandwich sandwiche
    barre batonnet cornet stuck riegel keks kekse pieza unidad galleta barrita
    """
)

MEASURES = _with_plurals(
    """
    cup tbsp tbs tbl tblsp tb tsp teaspoon tablespoon spoon spoonful scoop handful glass bowl mug
    shot pint quart gallon pinch dash splash spray squirt squeeze serve serving serv srv
    portion helping dose measure volume inch cm mm kcal cal calorie kj percent person people
    dollop ladle hand order racc
    cuillere cuilleree cuiller cuil cs cc cas cac tasse verre bol poignee pincee goutte dosette
    mesure louche assiette part personne
    el tl essl loffel glas glaser schale schussel handvoll prise teller tropfen messbecher
    porcion racion taza cucharada cucharadita cuchara cda cdta cdita cdas vaso copa punado pizca
    tacita cazo medida tazon onza plato gota persona
    porzione porzioni cucchiaio cucchiai cucchiaino bicchiere tazza porcao porcoes colher copo
    xicara chavena portie eetlepel theelepel lepel kopje porcja porce annos porsiyon
    """
)
PACKS = _with_plurals(
    """
    pack package packet pkg pkt pk pck pouch bag box can tin bottle btl jar pot tub tube tray carton
    container envelope sleeve wrapper case canister capsule meal set kit row
    sachet paquet boite canette cannette bouteille brique briquette barquette gourde etui emballage
    pochon poche flacon bocal conserve coupelle berlingot infusion sac rangee rang
    packung packchen paket beutel tute tutchen flasche becher schachtel reihe rippe
    paquete bolsa bolsita sobre envase lata botella botellin caja frasco tarro bote tarrina empaque
    brik contenedor fila
    confezione pacchetto bustina busta lattina bottiglia vasetto pacote embalagem garrafa pote
    zakje zak pakje blikje blik fles flesje verpakking
    """
)
# Portionsbeutel, Esslöffel, Trinkflasche
COMPOUND_ENDINGS = tuple(_set("loffel beutel packung flasche becher portion portionen tute spoon"))
