"""Records to and from JSON values, strictly: "false" is no bool, and 2.9 is no int."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError, transform_error
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from game.engine.records import Card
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

_step_writers: dict[type, Callable[[Any], Json]] = {}
_step_readers: dict[str, Callable[[Json, Any], Any]] = {}


def _write_step(step: Step) -> Json:
    kind = type(step)
    if kind not in _step_writers:
        _step_writers[kind] = make_dict_unstructure_fn(kind, converter)
    return {"step": step.tag, **_step_writers[kind](step)}


def _read_step(value: Json, _kind: object) -> Step:
    fields = dict(_exactly(dict)(value, None))
    tag = fields.pop("step", None)
    if not isinstance(tag, str) or tag not in STEPS_BY_TAG:
        raise _Mismatch(_("unknown step {tag!r:.40}").format(tag=tag))
    if tag not in _step_readers:
        _step_readers[tag] = make_dict_structure_fn(STEPS_BY_TAG[tag], converter)
    step: Step = _step_readers[tag](fields, None)
    return step


converter.register_unstructure_hook(Step, _write_step)
converter.register_structure_hook(Step, _read_step)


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
