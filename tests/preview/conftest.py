import io
import shutil
from itertools import count

import pytest
from PIL import Image

from tests.preview.chromium import MISSING, start_chromium
from tests.preview.page import EMBER, Page
from tests.preview.running import Preview, until


def _png(colour):
    file = io.BytesIO()
    Image.new("RGB", (600, 420), colour).save(file, "PNG")
    return file.getvalue()


_GAME = """\
format: 1
name: {name}
extends: miryiad
kinds:
  marker: {{template: marker, size: [30, 30], shape: circle}}
deck:
  rules:
    - {{id: main-size, in: main, count: 10}}
    - {{id: life-size, in: life, count: 1}}
  formats:
    singleton: {{rules: [{{id: copies, copies: 1}}]}}
"""
_FILES = {
    "cards/souls.yaml": """\
- name: Ember
  kind: soul
  types: [fire]
  attack: 300
  life_cost: 1
  art: art/ember.png
  effects:
    - on_attack: Draw two cards.

# The big one.
- name: Brûlé
  kind: soul
  types: [fire, beast]
  attack: 1000
  life_cost: 3
  flavor: Slow to anger.
  back: {attack: 2000}
""",
    "cards/others.yaml": """\
- {name: Tide, kind: wits, types: [water], life_cost: 1, effects: [manual: Sing a song.]}
- {name: Spark, kind: wits, life_cost: 0, effects: [do: [draw: 1]]}
- {name: Alpha, kind: life, life: 4}
- {name: Coin, kind: marker, quantity: 4}
""",
    "decks/first.yaml": "name: First\nmain: {Ember: 3, Brûlé: 2, Tide: 3, Spark: 2}\nlife: [Alpha]\n",
    "templates/marker.yaml": 'format: 1\nelements:\n  face: {shape: circle, fill: "#00ff00"}\n',
    "art/ember.png": _png("red"),
}
_names = (f"Toy {number}" for number in count())


class ToyGame:
    """A small game that a test edits as a designer would."""

    def __init__(self, folder):
        self.folder = folder
        self.reset()

    def reset(self):
        """Under a new name, by which a preview shows that it has caught up."""
        for path in self.folder.glob("*"):
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink()
        self.name = next(_names)
        for name, content in (_FILES | {"game.yaml": _GAME.format(name=self.name)}).items():
            self.save(name, content)
        self.is_edited = False

    def save(self, name, content):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def path(self, name):
        self.is_edited = True
        return self.folder / name

    def edited(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        return text.replace(old, new, 1)

    def edit(self, name, old, new):
        self.save(name, self.edited(name, old, new))

    def paint(self, name, colour):
        self.save(name, _png(colour))


@pytest.fixture(scope="package")
def _shared(tmp_path_factory):
    """One server for most tests. Whatever they do to the game, it must go on and print nothing."""
    game = ToyGame(tmp_path_factory.mktemp("preview") / "toy")
    with Preview(game.folder) as preview:
        yield game, preview


@pytest.fixture
def preview(_shared):
    game, preview = _shared
    if game.is_edited:
        game.reset()
    until(lambda: preview.json("/game")["name"] == game.name)
    return preview


@pytest.fixture
def game(_shared, preview):
    return _shared[0]


@pytest.fixture
def own_game(tmp_path):
    """For a test that starts a preview of its own."""
    return ToyGame(tmp_path / "toy")


@pytest.fixture(scope="package")
def browser():
    if MISSING:
        pytest.skip(MISSING)
    with start_chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, preview):
    page = Page(browser)
    page.open(preview)
    page.picture(EMBER)
    yield page
    # A request may be overtaken by a save. Anything else, such as a script's error, is a fault.
    assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []
