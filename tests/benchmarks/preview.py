"""From saving a card to its new picture on the page, in Chromium, in a game of 1,000 cards. Prints JSON."""

import json
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks import workload
from tests.preview.chromium import MISSING, set_screen, start_chromium
from tests.preview.running import Preview, until

CARDS, SAVES = 1000, 20
#: Seconds between saves, so that some land while the other cards are being laid out and some after.
PAUSES = (0.3, 0.6, 1, 2)
_SCREEN_IS_DRAWN = """
    const tiles = [...document.querySelectorAll('.tile')];
    const shown = tiles.filter((tile) => tile.getBoundingClientRect().top < innerHeight);
    return shown.length > 0 && shown.every((tile) => tile.querySelector('img'));
"""
# The clock stops once the frame that holds the new picture has been drawn.
_ARM = """
    window.painted = new Promise((resolve) => {
        const stop = () => requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000)));
        const picture = document.querySelector(`[data-key=${arguments[0]}] .picture`);
        new MutationObserver(stop).observe(picture, {childList: true});
    });
"""


def measure(folder: Path) -> dict[str, float]:
    """In seconds on the clock. The game is written into `folder`."""
    workload.main(folder, CARDS)
    with start_chromium() as browser:
        set_screen(browser, 1440, 900)
        start = time.time()
        with Preview(folder) as preview:
            browser.get(preview.address)
            until(lambda: browser.execute_script(_SCREEN_IS_DRAWN))
            first_screen = time.time() - start
            saves = [_save(browser, min((folder / "cards").iterdir()), number) for number in range(SAVES)]
    return {"median": median(saves), "worst": max(saves), "saves": len(saves), "first_screen": first_screen}


def _save(browser, file, number):
    key = f"B-{number % 10 + 1}"
    text = re.sub(rf"(id: {key}\n  name: ).*", rf"\1Renamed {number}", file.read_text("utf-8"))
    browser.execute_script(_ARM, key)
    time.sleep(PAUSES[number % len(PAUSES)])
    saved = time.time()
    file.write_text(text, "utf-8")
    return browser.execute_script("return painted") - saved


if __name__ == "__main__":
    if MISSING:
        sys.exit(f"The preview's benchmark {MISSING}.")
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(measure(Path(scratch))))
