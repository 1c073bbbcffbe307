import re

from tests.docs.manual import FENCE, PAGES, ROOT


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", path.read_text(encoding="utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page):
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', FENCE.sub("", PAGES[page])):
        if "://" not in link:
            file, _, anchor = link.partition("#")
            yield ((ROOT / page).parent / file).resolve() if file else ROOT / page, anchor


def test_every_link_leads_to_a_file_and_its_heading():
    broken = [
        f"{page}: {path.name}#{anchor}"
        for page in PAGES
        for path, anchor in links_of(page)
        if not path.exists() or (anchor and anchor not in anchors_of(path))
    ]
    assert broken == []


def test_another_page_leads_to_every_page():
    linked = {path for page in PAGES for path, _ in links_of(page) if path != ROOT / page}
    assert [page for page in PAGES if ROOT / page not in linked] == []


def test_the_pages_that_the_source_names_exist():
    folders = ["clubs", "games", "leagues", "schocken_site", "tests", "benchmarks"]
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    files += [ROOT / name for name in ("deploy/install", "deploy/settings", "docker-compose.yml")]
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    assert set(re.findall(r"docs/[\w/-]+\.md", text)) - set(PAGES) == set()
