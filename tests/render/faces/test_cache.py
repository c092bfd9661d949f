"""The cache of reduced pictures saves decoding, and changes nothing else."""

import os

import pytest

from cardwright.render.faces.art import bitmaps
from tests.render.faces.pictures import halves, saved
from tests.render.faces.proof import BLUE, RED
from tests.render.faces.test_art import LEFT, PICTURE, art

LARGE = (1000, 500)


@pytest.fixture
def entries(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    return lambda: sorted(tmp_path.glob("cache/*/*"))


def test_a_build_decodes_each_picture_once_and_the_next_print_none(proof, cli, run, entries, monkeypatch):
    decoded, decode = [], bitmaps.decoded
    monkeypatch.setattr(bitmaps, "decoded", lambda picture: decoded.append(picture.format) or decode(picture))
    files = {"a.png": saved(halves(size=LARGE), "PNG"), "b.jpg": saved(halves(size=LARGE), "JPEG")}
    first = proof(PICTURE, {"art": "a.png"}, {"art": "b.jpg"}, files=files)
    assert (cli("build", "game").exit_code, run().pdf) == (0, first.pdf)
    assert sorted(decoded) == ["JPEG", "PNG"]


@pytest.mark.parametrize("harm", ["delete", "cut", "block"])
def test_the_bytes_are_the_same_whatever_happens_to_the_cache(proof, run, entries, harm):
    first = art(proof, "a.png", saved(halves(size=LARGE), "PNG")).pdf
    (entry,) = entries()
    if harm == "cut":
        entry.write_bytes(entry.read_bytes()[:-9])
    else:
        entry.unlink()
        entry.parent.rmdir()
    if harm == "block":
        entry.parent.write_text("not a folder")
    assert run().pdf == first


def test_a_picture_that_changes_under_the_same_name_size_and_date_is_read_again(proof, run, entries, tmp_path):
    assert art(proof, "a.bmp", saved(halves(size=LARGE), "BMP")).shows({LEFT: RED})
    file = tmp_path / "game/a.bmp"
    before = file.stat()
    file.write_bytes(saved(halves(BLUE, RED, size=LARGE), "BMP"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run().shows({LEFT: BLUE})


def test_the_oldest_entries_go_when_the_cache_is_full(proof, entries, monkeypatch):
    art(proof, "a.png", saved(halves(size=LARGE), "PNG"))
    (old,) = entries()
    os.utime(old, (1, 1))
    monkeypatch.setattr("cardwright.render.faces.art.cache.MOST_BYTES", old.stat().st_size * 1.5)
    art(proof, "a.png", saved(halves(BLUE, RED, size=LARGE), "PNG"))
    (kept,) = entries()
    assert kept != old
