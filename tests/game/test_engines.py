"""Whole games in Firefox and WebKit, which bring a page back from Back just as it was left."""

import datetime
import os
import shutil

import pytest

from wordladder import make_puzzle, write_game

webdriver = pytest.importorskip("selenium.webdriver")

# Selenium cannot set a browser's clock, so the page sets its own.
NOON = """<script>{
  const shift = new Date(2027, 2, 27, 12) - Date.now(), now = Date.now;
  Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [now() + shift])); }
    static now() { return now() + shift; }
  };
}</script>"""


def installed(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    if request.param is webkit and "DISPLAY" not in os.environ:
        pytest.skip("needs a display, such as xvfb-run's")
    with request.param() as started:
        yield started


@pytest.fixture
def address(tmp_path, hosted):
    puzzles = [make_puzzle(["cold", "cord", "card", "ward", "warm"])]
    write_game(puzzles, page := tmp_path / "game.html", start=datetime.date(2027, 3, 27))
    page.write_text(page.read_text("utf-8").replace("<title>", f"{NOON}<title>", 1), "utf-8")
    return hosted(page)


@pytest.mark.long
def test_a_whole_game_and_back(driver, address):
    def find(selector):
        return driver.find_element("css selector", selector)

    def text(selector):
        return find(selector).get_property("textContent")

    def press(*keys):
        webdriver.ActionChains(driver).send_keys(*keys).perform()

    driver.get(address)
    find("#help button").click()
    press("cord", webdriver.Keys.ENTER)
    assert text("#steps") == "Steps: 1"
    driver.get(address + "#from=head&to=tail")
    press("heal", webdriver.Keys.ENTER)
    driver.refresh()
    assert (text("#day"), text("#steps")) == ("Own puzzle", "Steps: 1")
    driver.back()
    driver.get(address + "?again")
    find("#typed .tile:nth-child(2)").click()
    press("a", webdriver.Keys.ENTER)
    for letter in "ward↵":
        driver.find_element("xpath", f"//button[text()='{letter}']").click()
    assert (text("#message"), text("#streak")) == ("Perfect!", "Streak: 1")
    driver.back()
    press("word", webdriver.Keys.ENTER)
    assert text("#message") == "Perfect!"
    driver.refresh()
    assert (text("#result"), text("#streak")) == ("Steps: 4 · Target 4", "Streak: 1")
