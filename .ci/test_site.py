"""Opens the built site's pages at a phone's width and a laptop's, and tries its search.

npm supplies the KaTeX that the site names, and the pages fetch nothing. With a folder as its
argument, it also saves a picture of each page there.
"""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from chromium import new_page
from playwright.sync_api import Route

SITE, KATEX = Path("_docs").resolve(), Path("build/katex/node_modules/katex/dist")
FAULTS = """() => {
    const faults = [], all = selector => [...document.querySelectorAll(selector)];
    const box = element => element.getBoundingClientRect();
    if (document.documentElement.scrollWidth > innerWidth) faults.push('wider than the screen');
    if (all('.math').some(each => !each.querySelector('.katex'))) faults.push('raw mathematics');
    if (all('.katex-error').length) faults.push('an error in the mathematics');
    const numbered = all('annotation').filter(tex => tex.textContent.includes('tag{'));
    if (numbered.length != all('.katex-tag').length) faults.push('an equation number not found');
    for (const tag of all('.katex-html > .katex-tag')) {
        const parts = [...tag.parentElement.querySelectorAll(':scope > .katex-base')];
        const number = box(tag.querySelector('.text'));
        if (!parts.length || parts.some(part => box(part).right > number.left))
            faults.push(`equation ${tag.textContent} is overprinted`);
    }
    if (all('main img').some(image => !image.alt)) faults.push('a figure without alt text');
    if (all('main script[type*=widget]').length) faults.push('a saved widget');
    const clipped = code => code.scrollWidth > code.clientWidth + 1;
    // On a phone, code scrolls within its block.
    if (innerWidth > 1000 && all('main pre.sourceCode').some(clipped)) faults.push('clipped code');
    return faults;
}"""

# The search cannot read its index from a file: address. No request reaches this one.
ADDRESS = "http://localhost/"
FIRST_FOUND = {
    "save a model": "guides/find_regimes.html",
    "90% prediction intervals": "guides/predict_intervals.html",
    "n_init": "reference.html",
}


def offline(route: Route) -> None:
    _, is_katex, name = route.request.url.partition("/dist/")
    if route.request.url.startswith(ADDRESS):
        route.fulfill(path=SITE / urlsplit(route.request.url).path.lstrip("/"))
    elif is_katex and "katex@" in route.request.url:
        route.fulfill(path=KATEX / name, headers={"Access-Control-Allow-Origin": "*"})
    else:
        route.abort()


pages = sorted(SITE.rglob("*.html"))
assert pages, "This test needs `make docs`."
(package,) = re.findall(r"katex@[\d.]+", Path("nbs/_quarto.yml").read_text(encoding="utf-8"))
subprocess.run(["npm", "install", "--silent", "--prefix", "build/katex", package], check=True)
found = []
with new_page() as page:
    page.route(re.compile("^https?:"), offline)
    for path in pages:
        page.goto(path.as_uri())
        name = path.relative_to(SITE).with_suffix("")
        for width in 390, 1280:
            page.set_viewport_size({"width": width, "height": 900})
            found += [f"{name} at {width} px: {fault}" for fault in page.evaluate(FAULTS)]
            for folder in sys.argv[1:]:
                page.screenshot(path=f"{folder}/{name}-{width}.png", full_page=True)
    for query, expected in FIRST_FOUND.items():
        page.goto(f"{ADDRESS}index.html")
        page.locator(".aa-Input").fill(query)
        first = page.locator(".search-result-link").first.get_attribute("href") or ""
        if expected not in first:
            found.append(f"The search for {query!r} puts {first} first.")
sys.exit("\n".join(found) or print(f"{len(pages)} pages fit both widths, and the search works."))
