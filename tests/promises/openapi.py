"""`make openapi` writes docs/openapi.yaml, and adds what is new in it to the promises."""

from pathlib import Path

import yaml

from tests.operations.processes import Install

FILE = Path(__file__).parents[2] / "docs/openapi.yaml"
PROMISED = Path(__file__).with_name("promised.txt")


def read():
    return yaml.load(FILE.read_text(encoding="utf-8"), yaml.CSafeLoader)


def promises(document):
    """A line for each route, parameter, status, field and choice that a client may rely on."""
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            where = f"{method.upper()} {path}"
            for parameter in operation.get("parameters", []):
                yield f"{where} {parameter['in']} {parameter['name']}"
            for body in operation.get("requestBody", {}).get("content", {}).values():
                yield from _shape(f"{where} body", body["schema"], sent=True)
            for status, answer in operation["responses"].items():
                if status < "400":
                    yield f"{where} {status}"
                    for body in answer.get("content", {}).values():
                        yield from _shape(f"{where} {status}", body["schema"], sent=False)
    for name, shape in document["components"]["schemas"].items():
        yield from _shape(name, shape, sent=name.endswith("Request"))


def _shape(where, shape, sent):
    if kind := shape.get("type") or shape.get("$ref", "").rpartition("/")[2]:
        yield f"{where}: {kind}"
    for choice in shape.get("enum", []):
        yield f"{where} = {choice}"
    for name, field in shape.get("properties", {}).items():
        # A client may go on leaving out what it could, and on finding what it always found.
        if sent != (name in shape.get("required", [])):
            yield f"{where}.{name} is {'optional' if sent else 'always there'}"
        yield from _shape(f"{where}.{name}", field, sent)
    if "items" in shape:
        yield from _shape(f"{where}[]", shape["items"], sent)
    for option in shape.get("oneOf", []) + shape.get("allOf", []):
        title = f"({option['title']})" if "title" in option else ""
        yield from _shape(where + title, option, sent)


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    with Install() as install:
        install.schocken("spectacular", "--validate", "--fail-on-warn", "--file", FILE)
    lines = sorted(promised() | set(promises(read())))
    PROMISED.write_text("\n".join(lines) + "\n", encoding="utf-8")
