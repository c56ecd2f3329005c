"""Where Flet is changed from inside. scorekeeper/README.md lists each, with its test."""

import dataclasses
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from typing import Any

import flet as ft
from flet.components.utils import current_component
from flet.controls import object_patch
from flet.messaging import protocol


def forgive_late_replies(page: ft.Page) -> None:
    """Flet stops listening to a page if a control answers a call after it has left the screen."""
    take_reply = page.session.handle_invoke_method_results

    def take_any_reply(*reply: Any) -> None:
        with suppress(RuntimeError):
            take_reply(*reply)

    page.session.handle_invoke_method_results = take_any_reply  # type: ignore[method-assign, assignment]


def survive_faults_in_drawing(on_fault: Callable[[], None]) -> None:
    """For the component being drawn. One fault in it would end Flet's drawing of the page."""
    component = current_component()
    update: Callable[[], None] = component.update

    def update_or_report() -> None:
        try:
            update()
        except Exception:
            on_fault()

    component.update = update_or_report  # type: ignore[method-assign]


def skip_describing_messages() -> None:
    """Flet's server writes out every control of every message, for a log that is switched off."""
    protocol.Message.__repr__ = object.__repr__  # type: ignore[method-assign]


def skip_unset_fields() -> None:
    """Flet searches all 90 fields of each control that comes or goes, though few are ever set."""
    narrowed = SimpleNamespace(**{**vars(dataclasses), "fields": _fields_in_use})
    object_patch.dataclasses = narrowed  # type: ignore[attr-defined, assignment]


def _fields_in_use(item: Any) -> list[dataclasses.Field[Any]]:
    positions, fields = _declared(item.__class__)
    if not hasattr(item, "_structural_fields"):
        return fields
    # A field just put back to its default is no longer set, but that change must still be sent.
    in_use = item._structural_fields.union(item._values, item._dirty)
    return [fields[position] for position in sorted(positions[name] for name in in_use)]


@cache
def _declared(kind: type) -> tuple[dict[str, int], list[dataclasses.Field[Any]]]:
    fields = list(dataclasses.fields(kind))
    return {field.name: position for position, field in enumerate(fields)}, fields
