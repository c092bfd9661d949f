"""The Chromium that is installed, headless and off the network. Nothing is downloaded for it."""

import os
import shutil

from selenium import webdriver

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser")
DRIVER = shutil.which("chromedriver")
#: Why there can be no browser, if there cannot.
MISSING = None if BROWSER and DRIVER else "needs chromium and chromedriver (Debian: chromium, chromium-driver)"
_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def start_chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = BROWSER
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in _FLAGS:
        options.add_argument(flag)
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # it will not start as root otherwise
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(DRIVER))


def set_screen(browser, width, height):
    """Exactly, where a window has a frame and a least width."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
