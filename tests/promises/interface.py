"""A line for each thing besides the API's shapes that a program may rely on.

It runs inside an install of either the release or this version, and prints the lines.
"""

import ast
import hashlib
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.dispatch import Signal
from django.urls import URLResolver, get_resolver

import schocken_site

ROOT = Path(schocken_site.__file__).parents[1]
PACKAGES = ("clubs", "games", "leagues", "schocken_site")
# What the docs, released migrations, stored sessions or an operator's commands have named.
MODULES = """
    clubs.changes clubs.models clubs.models.base clubs.models.club clubs.names clubs.prepared
    clubs.refusals clubs.sessions games.api.polls games.models games.replay games.rules
    games.rules.entries games.rules.house_rules games.rules.log games.rules.notation
    games.rules.referee games.services leagues.models leagues.records leagues.records.models
    leagues.tasks schocken_site.celery schocken_site.cli schocken_site.gateway schocken_site.web
    schocken_site.wsgi
""".split()  # noqa: SIM905


def show():
    parts = (addresses, error_codes, commands, variables, tasks, tables, migrations, names)
    print(json.dumps(sorted({line for part in parts for line in part()})))


def addresses(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from addresses(pattern.url_patterns, route)
        elif not route.startswith("/api/v1/"):
            # The admin lists its apps in one pattern, in no fixed order.
            listed = re.fullmatch(r"(.*)\^\(\?P<app_label>(.*)\)/\$", route)
            routes = [f"{listed[1]}{app}/" for app in listed[2].split("|")] if listed else [route]
            yield from ("address " + re.sub(r"<[^>]*>", "<>", each) for each in routes)


def _source_files():
    return [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]


def error_codes():
    """A refusal of any kind is a class called with its code and then its words."""
    for file in _source_files():
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name(kind), [ast.Constant(str(code)), words, *_]):
                    is_text = not isinstance(words, ast.Constant | ast.Attribute | ast.Dict)
                    if is_text and _is_a_refusal(kind):
                        yield f"error {code}"


def _is_a_refusal(name):
    kinds = "Invalid NotSignedIn Forbidden NotFound Conflict TooLarge AgainstTheRules TooMany "
    kinds += "Busy Outage TimedOut Malformed Illegal NotLast Unreadable"
    return name in kinds.split()


def commands():
    for name, app in get_commands().items():
        if app.startswith(PACKAGES):
            actions = load_command_class(app, name).create_parser("schocken", name)._actions
            needed = [action.dest for action in actions if action.required]
            yield f"command {name} needs [{', '.join(needed)}]"
            for action in actions:
                yield from (f"command {name} {flag}" for flag in action.option_strings)


def variables():
    for file in _source_files():
        for name in re.findall(r'"(SCHOCKEN_\w+|\w+_URL)"', file.read_text(encoding="utf-8")):
            yield f"variable {name}"
    for name in re.findall(r"(?<!\$)\$\{(\w+)", (ROOT / "docker-compose.yml").read_text()):
        yield f"compose variable {name}"


def tasks():
    schocken_site.celery_app.loader.import_default_modules()
    for name, task in schocken_site.celery_app.tasks.items():
        if name.startswith(PACKAGES):
            yield f"task {name}{_needs(task.run)}"


def tables():
    for model in apps.get_models():
        if model.__module__.startswith(PACKAGES):
            yield f"table {model._meta.db_table} of {model._meta.label}"


def migrations():
    for app in apps.get_app_configs():
        for file in (
            Path(app.path).glob("migrations/0*.py") if app.name.startswith(PACKAGES) else ()
        ):
            text = file.read_text(encoding="utf-8")
            yield f"migration {app.label} {file.stem} {hashlib.sha256(text.encode()).hexdigest()}"


def names():
    for path in MODULES:
        module = import_module(path)
        yield f"import {path}"
        for name, value in vars(module).items():
            is_own = getattr(value, "__module__", None) == path
            is_passed_on = name in getattr(module, "__all__", ()) or _passes_on(module)
            is_public = not name.startswith("_") and not inspect.ismodule(value)
            if is_public and (is_own or is_passed_on or isinstance(value, Signal)):
                yield f"import {path}.{name}{_needs(value) if inspect.isfunction(value) else ''}"


def _passes_on(module):
    return " import *" in Path(module.__file__).read_text(encoding="utf-8")


def _needs(function):
    """The arguments that a caller has to give. New ones with defaults break nobody."""
    parameters = inspect.signature(function).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty]
    return f"({', '.join(needed)})"
