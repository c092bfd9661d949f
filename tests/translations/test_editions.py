import json
from pathlib import Path

import pypdfium2
from PIL import Image


def printed(cli, *arguments):
    result = cli.json("print", *arguments, "-o", "out.pdf")
    assert result.exit_code == 0, result.diagnostics
    document = pypdfium2.PdfDocument(Path("out.pdf").read_bytes())
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in document).split()), result.codes


def test_every_sort_of_text_prints_in_the_language(cli, embers):
    text, codes = printed(cli, "game", "--language", "fr")
    assert codes == []
    for words in ("Braises", "Étincelle", "Coût 1, feu", "Infligez 2 dégâts", "Elle revient toujours."):
        assert words in text
    assert "Spark" not in text
    assert "Jouez une carte." in printed(cli, "game", "--aid", "--language", "FR")[0]
    assert "Cost 1, fire" in printed(cli, "game")[0]


def test_a_template_still_decides_by_the_source_words(cli, embers):
    assert printed(cli, "game", "--language", "fr")[0].count("1re") == 1
    cli("export", "game", "--to", "png", "--language", "fr", "--dpi", "72", "--only", "Tide")
    assert Image.open("build/game/selection-fr-png/tide.png").getpixel((3, 3)) == (0, 0, 255)


def test_a_decklist_may_mix_languages(cli, embers):
    assert cli.json("check", "game").diagnostics == []
    cli("export", "game/decks/mixed.txt", "--to", "json", "--language", "fr")
    cards = json.loads(Path("build/game/deck-mixed-fr.json").read_bytes())["cards"]
    assert [(card["id"], card["name"], card["quantity"]) for card in cards] == [
        ("spark", "Étincelle", 2),
        ("tide", "Marée", 1),
    ]


def test_copies_are_counted_across_languages(cli, embers):
    embers("kinds:", "deck: {rules: [{id: copies, copies: 2}]}\nkinds:", "game.yaml")
    assert cli.json("check", "-", "--game", "game", input="2 étincelle\n1 Spark\n").codes == ["deck/copies"]


def test_build_keeps_each_language_in_files_of_its_own(cli, embers):
    files = cli.json("build", "game", "--language", "fr").summary["files"]
    assert {"build/game/all-fr-a4.pdf", "build/game/deck-mixed-fr-a4.pdf", "build/game/aid-fr-a4.pdf"} < set(files)
    assert all("-fr-" in file for file in files)


def test_a_language_may_have_its_own_picture(cli, embers):
    embers("  title:", "  logo: {image: art/logo.png, box: [0, 0, 4, 4]}\n  title:", "templates/spell.yaml")
    for folder, color in (("game/art", "white"), ("game/translations/fr/art", "black")):
        Path(folder).mkdir(parents=True)
        Image.new("RGB", (60, 60), color).save(f"{folder}/logo.png")
    for more, color in (((), (255, 255, 255)), (("--language", "fr"), (0, 0, 0))):
        cli("export", "game", "--to", "png", "--dpi", "72", "-o", "out", *more)
        assert Image.open("out/tide.png").getpixel((3, 3)) == color


def test_an_overflow_is_shown_in_the_translation(cli, embers):
    embers("Marée", "Marée très longue " * 30)
    [fault] = cli.json("print", "game", "--language", "fr").diagnostics
    assert (fault["code"], fault["file"]) == ("print/overflow", "game/translations/fr.po")


def test_an_unknown_language_names_those_there_are(cli, embers):
    [fault] = cli.json("print", "game", "--language", "../de").diagnostics
    assert fault["code"] == "translation/unknown-language"
    assert "`fr`" in fault["hint"]


def test_an_expansion_inherits_the_translations_of_its_base(cli, embers, write):
    card = "- {name: Ash, kind: spell, cost: 2, clan: fire}"
    write({"more/game.yaml": "format: 1\nname: Embers\nextends: ../game", "more/cards/more.yaml": card})
    text, codes = printed(cli, "more", "--language", "fr")
    assert "Coût 2, feu" in text
    assert codes == ["translation/missing"]
    assert cli.json("translate", "more").summary["translations"]["fr"]["missing"] == 1
    assert "feu" not in Path("more/translations/fr.po").read_text("utf-8")


def test_an_outdated_text_is_not_printed(cli, embers):
    embers("Deal 2", "Deal 5", "cards/spells.yaml")
    text, codes = printed(cli, "game", "--language", "fr")
    assert "Deal 5 damage" in text
    assert codes == ["translation/outdated"]


def test_the_french_starter_is_whole_and_fits_its_cards(cli):
    cli("new", "train", "--like", "deduction")
    text, codes = printed(cli, "train", "--language", "fr")
    assert codes == []
    assert "Vous êtes pris." in text
