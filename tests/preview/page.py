"""The page, as a test drives it."""

from selenium.webdriver import ActionChains

from tests.preview.chromium import set_screen
from tests.preview.running import until

EMBER = "#grid [data-key=ember]"


class Page:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def open(self, preview):
        if self.browser.current_url.startswith("http"):
            self.run("sessionStorage.clear()")
        self.browser.get("about:blank")
        self.browser.get_log("browser")
        set_screen(self.browser, 1100, 700)
        self.browser.get(preview.address)

    def all(self, selector, what="textContent"):
        script = "return [...document.querySelectorAll(arguments[0])].map((node) => node[arguments[1]])"
        return self.run(script, selector, what)

    def text(self, selector):
        return " ".join(self.all(selector))

    def seen(self, selector):
        """Without what is hidden."""
        return " ".join(self.all(selector, "innerText"))

    def shows(self, selector, words):
        until(lambda: words in self.text(selector))

    def lists(self, names):
        until(lambda: self.all("#grid .name") == names)

    def picture(self, selector):
        return until(lambda: self.all(f"{selector} img", "src"))[0]

    def click(self, selector, words=""):
        index = until(lambda: [at for at, text in enumerate(self.all(selector)) if text.startswith(words)])[0]
        self.browser.find_elements("css selector", selector)[index].click()

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def is_large(self):
        return self.all("#large", "open") == [True]

    def pictures_fetched(self):
        return [name for name in self.run("return performance.getEntries().map((e) => e.name)") if "/picture?" in name]
