"""Lists the error codes in the OpenAPI file. They are read from the source, so none is left out."""

import ast
from collections import defaultdict
from pathlib import Path
from typing import Any

from clubs.base.refusals import Refused
from schocken_site.serving.bodies import TimedOut
from schocken_site.serving.outages import Outage

ROOT = Path(__file__).parents[1]
PACKAGES = ("clubs", "games", "leagues", "schocken_site")
# Errors that become refusals on their way out.
TRANSLATED = {"Malformed": 400, "NotLast": 409, "Illegal": 422, "Unreadable": 422}
# What Django, its REST framework and the fields' validators refuse with.
OF_LIBRARIES = {
    400: "blank date datetime does_not_exist empty incorrect_type invalid invalid_choice "
    "max_length max_string_length max_value min_length min_value not_a_dict not_a_list null "
    "null_characters_not_allowed out_of_range parse_error required unique unique_together",
    401: "authentication_failed not_authenticated",
    403: "permission_denied",
    405: "method_not_allowed",
    406: "not_acceptable",
    415: "unsupported_media_type",
    429: "throttled",
    500: "error",
}


def add_error_codes(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    by_status = codes_by_status()
    lines = [
        f"- {status}: " + ", ".join(f"`{code}`" for code in sorted(codes))
        for status, codes in sorted(by_status.items())
    ]
    shapes = result["components"]["schemas"]
    shapes["ErrorCode"] = {
        "type": "string",
        "enum": sorted(set().union(*by_status.values())),
        "description": "\n".join(["By status:", "", *lines]),
    }
    shapes["Error"]["properties"]["code"] |= {
        "description": "A later release may add codes.",
        "anyOf": [{"$ref": "#/components/schemas/ErrorCode"}, {"type": "string"}],
    }
    result["components"]["schemas"] = dict(sorted(shapes.items()))
    return result


def codes_by_status() -> dict[int, set[str]]:
    """A refusal is made by calling its class with the code as a literal."""
    kinds = [Refused, TimedOut, Outage, *Refused.__subclasses__()]
    statuses = TRANSLATED | {kind.__name__: kind.status for kind in kinds}
    found = defaultdict(set, {status: set(text.split()) for status, text in OF_LIBRARIES.items()})
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        source = file.read_text(encoding="utf-8")
        is_a_page = "pages" in file.parts or "ui" in file.parts
        if is_a_page or not any(f"{name}(" in source for name in statuses):
            continue
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(code)), *_]) if name in statuses:
                    found[statuses[name]].add(code)
    return found
