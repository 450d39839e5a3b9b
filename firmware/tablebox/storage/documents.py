"""All that is saved, as one value that is cheap to change and to compare however much it holds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True, eq=False)
class Documents(Mapping[str, bytes]):
    """What was loaded at power-on, and the few changes since.

    Neither is ever changed in place, so another thread may write an earlier value out meanwhile.
    """

    loaded: Mapping[str, bytes] = field(default_factory=dict)
    changes: Mapping[str, bytes | None] = field(default_factory=dict)  # None for a removal
    is_partial: bool = False  # the store could not be opened, and may hold more

    @classmethod
    def of(cls, documents: Mapping[str, bytes]) -> "Documents":
        return documents if isinstance(documents, Documents) else cls(dict(documents))

    def changed(self, name: str, body: bytes | None) -> "Documents":
        if self.get(name) == body:
            return self
        return replace(self, changes={**self.changes, name: body})

    def with_changes(self, changes: Mapping[str, bytes | None]) -> "Documents":
        return replace(self, changes={**self.changes, **changes}) if changes else self

    def differences(self, other: "Documents") -> Iterator[str]:
        """The names of the documents that were added, changed or removed."""
        if self.loaded is other.loaded:
            names = self.changes.keys() | other.changes.keys()
        else:
            names = {*self, *other}
        return (name for name in names if self.get(name) != other.get(name))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        return other is self or next(self.differences(Documents.of(other)), None) is None

    def __getitem__(self, name: str) -> bytes:
        body = self.changes[name] if name in self.changes else self.loaded[name]
        if body is None:
            raise KeyError(name)
        return body

    def __iter__(self) -> Iterator[str]:
        yield from (name for name in self.loaded if name not in self.changes)
        yield from (name for name, body in self.changes.items() if body is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)
