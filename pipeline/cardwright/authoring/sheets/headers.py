"""What designers usually call their columns."""

import re

from cardwright.content.names import slug

#: The headers that mean each key that every card has, the surest first.
USUAL = {
    key: tuple(words.split())
    for key, words in {
        "name": "name card-name cardname title card-title nom titre nombre título titulo titel nome titolo naam namn "
        "nazwa название имя 名前 カード名 名称 タイトル 이름 card carte karte carta",
        "id": "id card-id cardid code card-code card-number card-no collector-number uid sku",
        "kind": "kind card-kind card-type cardtype type typ tipo тип 種類 タイプ 类型",
        "quantity": "quantity qty copies count card-count duplication number-of-copies num-copies no-of-copies "
        "number-of-cards no-of-cards quantité quantite qté exemplaires anzahl menge cantidad quantità quantidade "
        "aantal количество 枚数 数量",
        "art": "art artwork image picture img illustration photo art-file image-file art-path image-path bild imagen "
        "immagine imagem 画像",
        "icon": "icon",
        "effects": "effects effect rules-text rule-text effect-text ability-text rules abilities ability",
        "text": "text card-text body description desc texte effet beschreibung effekt texto descripción efecto testo "
        "descrizione descrição текст описание 効果 説明 テキスト",
        "flavor": "flavor flavour flavor-text flavour-text flavortext flavourtext quote lore",
    }.items()
}
#: Headers of columns that are for the designer, and not for the card's face.
PRIVATE = re.compile(
    r"(?:.*-)?(?:notes?|comments?|remarks?|todo|status|sources?|urls?|links?|export|art|art-description)"
)
#: Headers that, over figures, only number the rows.
NUMBERING = ("no", "nr", "card-no", "card-number")
#: Names of sheets that may list cards, and are not where those are designed.
ASIDE = re.compile(r"change-?log|changes|notes|read-?me|to-?do|stats|statistics|summary|archive|deck-?lists?|feedback")
_KNOWN = {word for words in USUAL.values() for word in words} | {
    *("cost", "attack", "power", "strength", "defense", "defence", "health", "hp", "life", "value", "points", "vp"),
    *("rarity", "set", "faction", "color", "colour", "suit", "category", "tags", "traits", "types", "notes", "level"),
}
_FIGURE = re.compile(r"[-+]?[\d.,/\s-]*\d%?")
_FILE_NAME = re.compile(r".+\.[A-Za-z]{3,4}")
_LANGUAGE = re.compile(r" ?[(\[][a-z]{2}(?:[-_][a-z]{2,4})?[)\]]$", re.IGNORECASE)


def plain(header: str) -> str:
    """`Card Name`, `card_name` and `cardName` are all `card-name`, and `Card #` is `card-no`."""
    return slug(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).replace("#", " no ")).strip("-")


def is_known(header: str) -> bool:
    return len(header) < 30 and plain(_LANGUAGE.sub("", header)) in _KNOWN


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell))


def is_data(cell: str) -> bool:
    """Whether a cell is unlikely to be a header."""
    return len(cell) > 60 or bool(_FIGURE.fullmatch(cell) or _FILE_NAME.fullmatch(cell))


def is_name(header: str) -> bool:
    return len(header) < 30 and plain(_LANGUAGE.sub("", header)) in USUAL["name"]
