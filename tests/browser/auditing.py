"""What every page must hold to, and a walk over all that a person can reach."""

import re
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

NOT_PAGES = re.compile(r"^/(api|ogc|static|photos|sign-out)|\.\w+/?$")
ADDRESSES = "all => all.map(a => new URL(a.getAttribute('href'), location).href)"


def faults_of(page):
    """Serious accessibility findings, and anything that is wider than the screen."""
    page.wait_for_load_state("networkidle")
    found = [
        f"{each['id']} at {each['nodes'][0]['target']}"
        for each in Axe().run(page).response["violations"]
        if each["impact"] in ("serious", "critical")
    ]
    if page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
        found.append("it scrolls sideways")
    return [f"{urlsplit(page.url).path}: {each}" for each in found]


def each_kind_of_page(page):
    """Opens one page of each kind that links lead to from the current one, and gives its kind."""
    site, waiting, kinds = urlsplit(page.url).netloc, [page.url], set()
    while waiting:
        link = urlsplit(url := waiting.pop(0))
        kind = re.sub(r"\d+", "N", link.path)
        if link.netloc == site and kind not in kinds and not NOT_PAGES.search(link.path):
            kinds.add(kind)
            page.goto(url)
            waiting += page.eval_on_selector_all("a[href]:not([download])", ADDRESSES)
            yield kind
