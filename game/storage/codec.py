"""Records to and from JSON values, strictly: "false" is no bool, and 2.9 is no int."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError, transform_error
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from game.engine.board import Board, Location
from game.engine.records import Card
from game.engine.state import PARTS_BY_TAG, Investigator, Part, Setup, State
from game.engine.steps import STEPS_BY_TAG, Step
from game.storage.files import BadFile
from game.text.language import _

T = TypeVar("T")
Json = Any

converter = Converter(forbid_extra_keys=True, unstruct_collection_overrides={tuple: list})


class _Mismatch(ValueError):
    pass


def _exactly(*kinds: type) -> Callable[[Json, object], Json]:
    def check(value: Json, _kind: object) -> Json:
        if type(value) not in kinds or (type(value) is float and not math.isfinite(value)):
            raise _Mismatch(
                _("expected {kind}, found {value!r:.40}").format(kind=kinds[0].__name__, value=value)
            )
        return value

    return check


for _kind in int, str, bool:
    converter.register_structure_hook(_kind, _exactly(_kind))
converter.register_structure_hook(float, _exactly(float, int))
converter.register_structure_hook(Card, _exactly(int, str))


def _names(value: Json, _kind: object) -> tuple[str, ...]:
    """A lone name would otherwise be read as a list of its letters."""
    return tuple(converter.structure(name, str) for name in _exactly(list, tuple)(value, None))


converter.register_structure_hook_func(lambda kind: kind == tuple[str, ...], _names)


def _tag_subclasses(base: type, key: str, by_tag: Mapping[str, type]) -> None:
    """Each subclass is written with its tag under `key`. Its functions are made when first needed."""

    @cache
    def writer_for(tag: str) -> Callable[[Any], Json]:
        return make_dict_unstructure_fn(by_tag[tag], converter)

    @cache
    def reader_for(tag: str) -> Callable[[Json, Any], Any]:
        return make_dict_structure_fn(by_tag[tag], converter)

    def read(value: Json, _kind: object) -> Json:
        fields = dict(_exactly(dict)(value, None))
        tag = fields.pop(key, None)
        if not isinstance(tag, str) or tag not in by_tag:
            raise _Mismatch(_("unknown step {tag!r:.40}").format(tag=tag))
        return reader_for(tag)(fields, None)

    converter.register_unstructure_hook(
        base, lambda record: {key: record.tag, **writer_for(record.tag)(record)}
    )
    converter.register_structure_hook(base, read)


def _omit_when_unused(record: type, *names: str) -> None:
    overrides: dict[str, Any] = dict.fromkeys(names, override(omit_if_default=True))
    converter.register_unstructure_hook(record, make_dict_unstructure_fn(record, converter, **overrides))


_tag_subclasses(Step, "step", STEPS_BY_TAG)
_tag_subclasses(Part, "part", PARTS_BY_TAG)
# A history is a chain of changes to one shape of state, so a base game's keeps the shape that it began with.
_omit_when_unused(Investigator, "kit", "away")
_omit_when_unused(Setup, "modules", "foe")
_omit_when_unused(Location, "shelter", "arrows", "ground")
_omit_when_unused(Board, "railway")
_omit_when_unused(State, "parts")


def encode(record: object) -> Json:
    return converter.unstructure(record)


def decode(value: Json, kind: type[T], where: str) -> T:
    def explain(error: BaseException, expected: type | None) -> str:
        if isinstance(error, _Mismatch | BadFile):
            return str(error)
        if isinstance(error, ForbiddenExtraKeysError):
            return _("extra fields found ({names})").format(names=", ".join(sorted(error.extra_fields)))
        return _("required field missing") if isinstance(error, KeyError) else _("invalid value")

    try:
        return converter.structure(value, kind)
    except (BaseValidationError, ValueError, TypeError, AttributeError) as error:
        problem, _at, field = transform_error(error, where, explain)[0].rpartition(" @ ")
        message = _("{problem} at {field}").format(problem=problem, field=field)
        raise BadFile(" ".join(message.split())[:200]) from error
