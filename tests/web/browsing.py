"""What every page has to pass in a browser."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from axe_playwright_python.sync_playwright import Axe

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((e) => e.checkVisibility() && !e.closest("p, svg"))
  .map((e) => (e.matches("[type=radio], [type=checkbox]") && e.closest("label")) || e)
  .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map((e) => e.outerHTML.slice(0, 120))"""
OVERFLOW = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"


def watch(context, origin, faults):
    def on_console(message):
        # Chromium logs every refusal and lost connection, and tests cause those on purpose.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    def on_response(response):
        if response.headers.get("x-staged"):
            return
        if response.status >= 500 or (response.status == 404 and "/static/" in response.url):
            faults.append(f"{response.status} {response.url}")

    def on_request(request):
        if not request.url.startswith((origin, "data:", "blob:")):
            faults.append(f"another host: {request.url}")

    context.on("console", on_console)
    context.on("response", on_response)
    context.on("request", on_request)
    context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))


def check_page(page, name):
    """Fits the screen, has targets of 44 px, and passes axe in both themes.

    With SCREENSHOTS=<folder>, a picture of each theme is saved there under `name`.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for theme, rules in [("dark", {"runOnly": ["color-contrast"]}), ("light", {})]:
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        if folder := os.environ.get("SCREENSHOTS"):
            whole = not page.locator("dialog[open]").count()
            page.screenshot(path=Path(folder) / f"{name}-{theme}.png", full_page=whole)
        found = Axe("null").run(
            page, options={"resultTypes": ["violations"], "preload": False, **rules}
        )
        assert not found.violations_count, f"{name}, {theme}: {found.generate_report()}"
    assert page.evaluate(OVERFLOW) == 0, name
    assert page.evaluate(SMALL_TARGETS) == [], name
