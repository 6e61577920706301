"""Collects one move's replies, filling wording with what the conversation knows."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from tactful.catalog.search import Offer
from tactful.catalog.store import Catalog, Row
from tactful.dialogue.assistant import Assistant
from tactful.dialogue.state import State


class _Columns:
    """`catalog.destination` in wording: the distinct values of that column."""

    def __init__(self, catalog: Catalog | None) -> None:
        self._catalog = catalog

    def __getitem__(self, column: str) -> list[str]:
        if self._catalog is None:
            raise KeyError(column)
        return self._catalog.distinct(column)


class Speaker:
    def __init__(self, assistant: Assistant, state: State, sender: str) -> None:
        self.assistant, self.state, self.sender = assistant, state, sender
        self.ontology, self.values = assistant.ontology, assistant.values
        self.replies: list[str] = []

    @cached_property
    def _general(self) -> dict[str, Any]:
        ontology, state = self.ontology, self.state
        return {
            **{
                name: self.values.all(name, state.wishes[name]) if state.has(name) else None
                for name in ontology.slots
            },
            "assistant": ontology.name,
            "currency": ontology.currency,
            "tasks": [ontology.task_label(name) for name in ontology.tasks],
            "catalog": _Columns(self.assistant.catalog),
        }

    def line(self, key: str, /, **variables: Any) -> str:
        return self.fill(self.assistant.wording.lines[key], variables)

    def fill(self, template: str, variables: Mapping[str, Any] | None = None) -> str:
        return self.assistant.wording.render(template, {**self._general, **(variables or {})})

    def say(self, key: str, /, **variables: Any) -> None:
        self.add(self.line(key, **variables))

    def add(self, text: str) -> None:
        if text:
            self.replies.append(text)

    def say_notes(self, *, without: tuple[str, ...] = ()) -> None:
        notes, self.state.notes = self.state.notes, []
        self.add(" ".join(self.line(key, **given) for key, given in notes if key not in without))

    def describe(self, offers: list[Offer]) -> list[dict[str, Any]]:
        """Each offer's variables for wording: its row, its terms and its price."""
        catalog = self.assistant.catalog
        if catalog is None or not offers:
            return []
        rows = catalog.items({offer.item for offer in offers})
        return [self._variables(offer, rows[offer.item]) for offer in offers]

    def _variables(self, offer: Offer, row: Row) -> dict[str, Any]:
        terms = {
            name: self.values.one(name, value) for name, value in offer.terms(self.ontology).items()
        }
        price = self.values.money(offer.price)
        rates = {
            f"price_per_{rate}": self.values.money(
                offer.price / self.values.times(self.state, name, rate, offer.terms(self.ontology))
            )
            for name, slot in self.ontology.slots.items()
            for rate in slot.per
        }
        return {**row, **terms, **rates, "title": offer.title, "price": price}
