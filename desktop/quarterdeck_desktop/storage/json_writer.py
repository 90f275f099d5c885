"""A campaign as JSON, in pieces that are written out again only when they have changed."""

from collections.abc import Iterator

from quarterdeck_rules.campaign import Campaign

_BLOCK = 250
_OPEN, _CLOSE = len(b"{\n"), len(b"\n}")


class IncrementalJsonWriter:
    """The pieces add up to what pydantic would write, with an indent of 1 and a shorter log.

    One dump of a long log would hold Python's lock, and so the window, even from another thread.
    """

    def __init__(self) -> None:
        self._written: dict[tuple[str, int], tuple[object, bytes]] = {}

    def pieces(self, campaign: Campaign) -> list[bytes]:
        pieces = [b"{\n"]
        for field, value in campaign:
            if isinstance(value, tuple) and value:
                pieces += [f' "{field}": [\n'.encode(), *self._blocks(campaign, field, value)]
                pieces[-1:] = [b"\n ]"]
            else:
                pieces.append(self._text(campaign, field, -1, value))
            pieces.append(b",\n")
        return [*pieces[:-1], b"\n}\n"]

    def _blocks(self, campaign: Campaign, field: str, items: tuple[object, ...]) -> Iterator[bytes]:
        for start in range(0, len(items), _BLOCK):
            yield self._text(campaign, field, start, items[start : start + _BLOCK])
            yield b",\n"

    def _text(self, campaign: Campaign, field: str, start: int, value: object) -> bytes:
        before, text = self._written.get((field, start), (None, b""))
        if before is not value and before != value:
            part = campaign.model_copy(update={field: value})
            # Empty fields would be half of the log, and the log is most of a launch's reading.
            brief = field == "log" and bool(value)
            whole = part.model_dump_json(indent=1, include={field}, exclude_defaults=brief)
            text = whole.encode()[_OPEN:-_CLOSE]
            if start >= 0:
                text = text[text.index(b"\n") + 1 : text.rindex(b"\n")]
        self._written[field, start] = value, text
        return text
