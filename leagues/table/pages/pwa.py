"""What makes the pages an app on the home screen that opens without signal."""

import hashlib
import json
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

FELT = "#14432f"
SHELL = ("ui", "table")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"ui/logo-{n}.png"), "sizes": f"{n}x{n}", "purpose": "any maskable"}
        for n in (192, 512)
    ]
    app = {
        "name": "Schocken",
        "description": gettext("Keep score at the table, watch it live, browse the season."),
        "start_url": reverse("web:start"),
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _shell() -> dict[str, Path]:
    """The files of every page and the table's own, by their static names."""
    return {
        f"{folder}/{path.name}": path
        for folder in SHELL
        for path in sorted(Path(str(finders.find(folder))).iterdir())
        if path.suffix in {".css", ".js", ".svg"}
    }


@cache
def shell_version() -> str:
    content = b"".join(path.read_bytes() for path in _shell().values())
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def _worker() -> str:
    settings = {
        "files": [static(name) for name in _shell()],
        "version": shell_version(),
        "offline": reverse("web:offline"),
        "icon": static("ui/logo-192.png"),
    }
    return render_to_string("table/service_worker.js", {"settings": json.dumps(settings)})


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker only sees what lies below its own address."""
    return HttpResponse(_worker(), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Rendered without the request: the phone keeps it, and it must hold nobody's messages."""
    return HttpResponse(render_to_string("table/offline.html"))
