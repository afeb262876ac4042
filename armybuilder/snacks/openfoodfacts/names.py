"""A product's name may be in any language's field, or be a placeholder that an app left."""

from collections.abc import Iterable
from typing import Any

from django.conf.locale import LANG_INFO

from armybuilder.rules.plain_text import folded
from armybuilder.snacks.openfoodfacts.values import as_text

SEARCHED_LANGUAGES = ("en", "fr", "de", "es", "it", "nl")
# The service sends only the fields that are named.
_LANGUAGES = {code[:2] for code in LANG_INFO if code[2:3] in ("", "-")} | {"xx"}
NAME_FIELDS = ",".join(f"product_name_{code}" for code in sorted(_LANGUAGES))

_PLACEHOLDERS = {
    *("unknown", "unknown product", "no name", "none", "null", "undefined", "n a", "loading"),
    *("inconnu", "inconnue", "produit inconnu", "marque inconnue", "sans nom", "chargement"),
    *("unbekannt", "unbekanntes produkt", "desconocido", "producto desconocido", "cargando"),
    *("sconosciuto", "prodotto sconosciuto", "caricamento", "onbekend", "onbekend product"),
    *("desconhecido", "produto desconhecido"),
}
_SHORTEST_BARCODE = 8


def real_name(value: Any) -> str:
    """Empty for a placeholder, for marks alone, and for a barcode."""
    if not (name := as_text(value)):
        return ""
    words = folded(name)
    is_barcode = words.isdigit() and len(words) >= _SHORTEST_BARCODE
    return "" if not words or words in _PLACEHOLDERS or is_barcode else name


def first_name(values: Iterable[Any]) -> str:
    return next(filter(None, map(real_name, values)), "")


def name_in(record: dict[str, Any]) -> str:
    """In English, the product's own language, or any other; else what it is, in general terms."""
    languages = ("en", as_text(record.get("lang")), *SEARCHED_LANGUAGES)
    fields = [f"product_name_{language}" for language in languages]
    for start in ("product_name_", "generic_name"):
        fields += [name for name in record if name.startswith(start) and "debug" not in name]
    return first_name(map(record.get, fields))
