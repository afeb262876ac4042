"""How packs name the allergens, in the languages of Western Europe. Every word is folded."""

# Whole words, and a few sweets known for their nuts. A plural in -s needs no entry of its own.
WORDS = {
    "gluten": "gluten wheat wholewheat barley rye oat oatmeal spelt durum kamut triticale malt "
    "malted ble froment orge seigle avoine epeautre trigo cebada centeno avena espelta glutine "
    "frumento orzo segale farro cevada aveia gerst rogge haver",
    "crustaceans": "crustacean shellfish shrimp prawn crab lobster crayfish crustace crevette "
    "crabe homard crustaceo gamba camaron crostacei gamberi schaaldieren",
    "eggs": "egg albumen oeuf ei eier eiern eieren huevo uova uovo ovo",
    "fish": "fish anchovy anchovie tuna salmon cod sardine poisson anchois thon saumon pescado "
    "atun pesce peixe",
    "peanuts": "groundnut mani amendoim amendoins reeses snickers butterfinger goodbar tagalong",
    "soybeans": "soy soya soia tofu edamame",
    "milk": "milk milkfat milkshake dairy lactose whey butter butterfat butteroil buttermilk "
    "buttercream cream cheese cheesecake cheddar parmesan mozzarella emmental ghee yogurt "
    "yoghurt casein caseinate lait laitier laitiere lactoserum beurre babeurre creme fromage "
    "yaourt caseine leche lactosa mantequilla nata queso yogur latte lattosio burro panna "
    "formaggio leite manteiga queijo boter roomboter kaas rahm quark",
    "nuts": "nut treenut nutella toblerone pecan filbert marzipan praline gianduja noix amande "
    "noisette pistache cajou nuez nueces almendra avellana anacardo pistacho nocciola nocciole "
    "mandorla mandorle noce noci pistacchi pistacchio amendoa avela noz nozes noten hazelnoot "
    "hazelnoten walnoten",
    "celery": "celery celeriac celeri apio sedano aipo selderij",
    "mustard": "mustard moutarde mostaza senape mostarda mosterd",
    "sesame": "tahini tahin ajonjoli",
    "sulphites": "sulphur sulfur sulfureux sulfuroso solfiti solforosa sulfiet "
    "e220 e221 e222 e223 e224 e225 e226 e227 e228",
    "lupin": "altramuz altramuces tremoco",
    "molluscs": "mollusc mollusk shellfish oyster mussel clam squid scallop mollusque huitre "
    "molusco molluschi weekdieren",
}

# These count anywhere in a word, as in "Erdnusskerne" and "Vollmilchpulver".
STEMS = {
    "gluten": "^wheat(?!grass) weizen gerste roggen hafer dinkel glutenhaltig tarwe",
    "crustaceans": "krebstier garnele krabbe",
    "eggs": "vollei huhnerei eigelb eiklar eipulver ^eier",
    "fish": "fisch",
    "peanuts": "peanut erdnuss erdnuess arachid cacahu cacahou pinda",
    "soybeans": "soja soybean soyabean",
    "milk": "milch laktose molke sahne ^butter(?:rein|keks|schmalz) kase$ kasepulver joghurt melk",
    "nuts": "almond hazelnut walnut cashew pistachio macadamia mandel pistazie schalenfr "
    "(?<!erd)(?<!ge)nu(?:e)?ss",
    "celery": "sellerie",
    "mustard": "^senf",
    "sesame": "sesam",
    "sulphites": "sulphit sulfit schwefeldioxid zwaveldioxide",
    "lupin": "^lupin",
    "molluscs": "weichtier muschel",
}

# Parts of a compound that only look like an allergen. Each gives way to its first group, if any.
FALSE_STEMS = (
    "(?:kokos|muskat|kola)nuss(?:milch)?|buchweizen|erdmandel|milchsaure|melkzuur|tintenfisch"
    "|spezifisch|(?:kokos|reis)(?:milch|melk)|(soja|hafer|mandel|amandel|haver)(?:milch|melk)"
)

# Phrases that are one allergen's name, whatever their words say apart.
PHRASES = {
    "peanut": "(?:peanut|nutter) butter|beurre de cacahuetes?|monkey nuts?",
    "nut": "fruits? (?:secs? )?a coques?|frutos (?:secos|de cascara|de casca rija)"
    "|frutta (?:a|con) guscio",
    "scallop": "noix de (?:saint|st) jacques",
    "sulphite": "e 22[0-8]",
}

# Phrases that only look like an allergen. A plant stays, since almond milk still has almonds.
_PLANTS = (
    "coconut|coco|kokos|cocoa|cacao|cacau|kakao|shea|karite|rice|riz|arroz|riso|cocco|apple"
    "|almond|amandes?|almendras?|mandorla|cashew|nut|seed|soy|soya|soja|soia|oat|avoine|avena"
)
FALSE_PHRASES = (
    f"({_PLANTS}) (?:milk(?! choc)|butter(?! toffee))",
    f"(?:lait|beurre|creme|leche|mantequilla|latte|burro|leite|manteiga) d[eiu]? ({_PLANTS})",
    "(coconut) cream|cream (?:of tartar|soda)|creme de (?:tartre|marrons?)|milk thistle",
    "noix (?:de )?(?:coco|muscade|cola)|nuez moscada|(?:nuez|nata) de coco",
    "noce (?:moscata|di cocco)",
    "(?:tiger|[ck]ola|shea|dough|ginger|coco) nuts?|ble noir|trigo sarraceno|egg plants?|cape cod",
    "(?:gluten free|glutenfreie?[rn]?) (?:oats?|hafer\\w*)|oyster (?:cracker|mushroom)s?",
)

# In a snack's name these are more often a shape or a filling: a gummy fish, a chocolate egg.
SHAPES = "fish poisson fisch pesce egg oeuf ei eier huevo uovo uova ovo crab creme praline"

# From one of these to the end of the sentence, allergens are only possible.
MAY_CONTAIN = (
    "may (?:also )?(?:contain|be present)|traces?|facility|factory|equipment|with or without"
    "|not suitable for|not (?:\\w+ ){0,2}free|(?:not|cannot|cant) (?:be )?guaranteed?"
    "|peu(?:t|vent) contenir|atelier|presence (?:possible|eventuelle)|kann|spuren"
    "|pueden? contener|trazas|puo contenere|tracce|pode conter|vestigios|kan|sporen"
)
WITHOUT = "no|non|without|not contain|sans|pas de|ohne|keine?|sin|senza|sem|zonder"
NOR = "or|nor|ni|noch|ne|nem"
FREE = "free(?! range)|frei\\w*|vrij\\w*"

# A whole entry of an allergen list that declares it empty.
NONE = "none|no allergens|no known allergens|aucun|aucune|keine|ninguno|ninguna|nessuno|nenhum|geen"

# Words that add nothing to an entry of an allergen list. Any other word might be an allergen.
FILLERS = (
    "and or of other tree seed ingredient product derivative contain containing cereal dioxide "
    "flour powder protein lecithin oil whole cow en et ou de d du des a la autre graine farine "
    "lecithine produit derive anhydride contient und oder von andere enthalt enthalten y e o "
    "otro derivado contiene harina di"
)
