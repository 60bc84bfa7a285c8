"""Results to JSON and plain arrays, and back. Decoding builds listed classes only, and runs no code."""

import json
import math
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from kernalign.workflows.stored_types import RECORDS, record_of

Json = Any
# A wide table has a dozen such values for each of its columns.
_AS_THEY_ARE = frozenset((type(None), bool, int, str))
_EMPTY_TUPLE: Json = {"tuple": []}


@cache
def _encoded_member(kind: type[Enum], value: str) -> Json:
    return {"enum": record_of(kind(value)).tag, "value": value}


@cache
def _member(tag: str, value: str) -> Enum:
    return RECORDS[tag].member(value)


def parsed(text: bytes) -> Json:
    """Equal members and empty tuples become one object, which spares the garbage collector most of its work.

    Without a hook in Python, the parser would also hold up the window.
    """
    members: dict[tuple[str, str], Json] = {}

    def shared(found: Json) -> Json:
        if "enum" in found:
            return members.setdefault((found["enum"], found["value"]), found)
        return _EMPTY_TUPLE if found == _EMPTY_TUPLE else found

    return json.loads(text, object_hook=shared)


class Encoder:
    """Collects `objects`. One that several results share is stored once, and shared again when read."""

    def __init__(self, store_array: Callable[[np.ndarray], str]) -> None:
        self.objects: list[Json] = []
        self._store_array = store_array
        self._places: dict[int, tuple[int, object]] = {}

    def encode(self, value: Any) -> Json:
        if type(value) in _AS_THEY_ARE:
            return value
        if isinstance(value, tuple):
            return {"tuple": [self.encode(item) for item in value]} if value else _EMPTY_TUPLE
        if isinstance(value, Enum):
            return _encoded_member(type(value), value.value)
        if isinstance(value, np.generic):
            return self.encode(value.item())
        if isinstance(value, float) and not math.isfinite(value):
            return {"float": repr(value)}
        if isinstance(value, int | float | str):
            return value
        if isinstance(value, list):
            return [self.encode(item) for item in value]
        if isinstance(value, dict):
            return {"dict": [self.encode(list(pair)) for pair in value.items()]}
        if id(value) not in self._places:
            self.objects.append(self._describe(value))
            # Holding the value keeps its id from being given to another.
            self._places[id(value)] = len(self.objects) - 1, value
        return {"ref": self._places[id(value)][0]}

    def _describe(self, value: Any) -> Json:
        if isinstance(value, np.ndarray):
            if value.dtype == object:
                return {"items": self.encode(value.ravel().tolist()), "shape": value.shape}
            return {"array": self._store_array(value)}
        if isinstance(value, pd.DataFrame):
            return self._describe_frame(value)
        if isinstance(value, pd.Series):
            return {"series": self.encode(value.to_frame(0)), "name": self.encode(value.name)}
        record = record_of(value)
        return {
            "type": record.tag,
            "fields": {key: self.encode(each) for key, each in record.values_of(value).items()},
        }

    def _describe_frame(self, frame: pd.DataFrame) -> Json:
        plain: dict[np.dtype[Any], list[int]] = {}
        coded = []
        for position, dtype in enumerate(frame.dtypes):
            if isinstance(dtype, np.dtype) and dtype.kind != "O":
                plain.setdefault(dtype, []).append(position)
            else:
                coded.append({"position": position, **self._describe_coded(frame.iloc[:, position])})
        blocks = [
            {"positions": positions, "array": self._store_array(frame.iloc[:, positions].to_numpy())}
            for positions in plain.values()
        ]
        index = None if frame.index.equals(pd.RangeIndex(len(frame))) else self.encode(frame.index.tolist())
        columns = self.encode(frame.columns.tolist())
        return {"columns": columns, "rows": len(frame), "index": index, "blocks": blocks, "coded": coded}

    def _describe_coded(self, column: pd.Series) -> Json:
        is_category = isinstance(column.dtype, pd.CategoricalDtype)
        codes, values = (column.cat.codes, column.cat.categories) if is_category else column.factorize()
        items = values.tolist()
        return {
            "dtype": str(column.dtype),
            "codes": self._store_array(np.asarray(codes, np.int32)),
            "values": items if values.dtype == "str" else self.encode(items),
        }


class Decoder:
    def __init__(self, objects: list[Json], load_array: Callable[[str], np.ndarray]) -> None:
        self._load_array, self._descriptions = load_array, objects
        self._built: dict[int, Any] = {}
        for place in range(len(objects)):
            self._object(place)

    def _object(self, place: int) -> Any:
        """Built on first use, since a migration adds its objects after those that refer to them."""
        if place not in self._built:
            self._built[place] = self._build(self._descriptions[place])
        return self._built[place]

    def decode(self, value: Json) -> Any:
        if type(value) is not dict:
            return [self.decode(item) for item in value] if type(value) is list else value
        if "tuple" in value:
            return tuple(map(self.decode, value["tuple"]))
        if "ref" in value:
            return self._object(value["ref"])
        if "dict" in value:
            return dict(self.decode(value["dict"]))
        return float(value["float"]) if "float" in value else _member(value["enum"], value["value"])

    def _build(self, description: Json) -> Any:
        if "type" in description:
            fields = {key: self.decode(value) for key, value in description["fields"].items()}
            return RECORDS[description["type"]].build(fields)
        match description:
            case {"array": name}:
                return self._load_array(name)
            case {"items": items, "shape": shape}:
                return np.fromiter(self.decode(items), object).reshape(shape)
            case {"series": frame, "name": name}:
                return self.decode(frame)[0].rename(self.decode(name))
        return self._build_frame(description)

    def _build_frame(self, description: Json) -> pd.DataFrame:
        parts = [pd.DataFrame(index=pd.RangeIndex(description["rows"]))]
        for block in description["blocks"]:
            parts.append(
                pd.DataFrame(self._load_array(block["array"]), columns=block["positions"], copy=False)
            )
        for coded in description["coded"]:
            codes, values = self._load_array(coded["codes"]), self.decode(coded["values"])
            if coded["dtype"] == "category":
                cells = pd.Categorical.from_codes(codes, values)
            else:
                cells = pd.array(values, dtype=coded["dtype"]).take(codes, allow_fill=True)
            parts.append(pd.Series(cells, dtype=coded["dtype"], name=coded["position"]))
        frame = pd.concat(parts, axis=1).sort_index(axis=1)
        frame.columns = self.decode(description["columns"])
        if description["index"] is not None:
            frame.index = self.decode(description["index"])
        return frame
