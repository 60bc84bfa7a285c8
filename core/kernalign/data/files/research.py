"""The formats of research software: ARFF, LIBSVM, MATLAB and Stata."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from kernalign.data.columns import Kind, Role
from kernalign.data.files.choice import choose_part
from kernalign.data.files.contents import Contents, frame_of, plain_frame, unique_names
from kernalign.data.files.dialect import find_encoding
from kernalign.data.limits import MOST_WORKBOOK_CELLS, check_shape
from kernalign.data.vocabulary import label_rank
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr

_ARFF = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|%.*+)*+@relation", re.IGNORECASE)
_LIBSVM_LINE = re.compile(rb"[-+.\de]+(?:\s+qid:\d+)?(?:\s+\d+:[-+.\deE]+)*+\s*(?:#.*)?")
_CLOCK_TIME = re.compile(rb"\S+\s+\d\d?:\d\d\s*")


def is_arff(start: bytes) -> bool:
    return bool(_ARFF.match(start))


def is_libsvm(start: bytes) -> bool:
    lines = [line.strip() for line in start[:100_000].split(b"\n", 30)[:30]]
    lines = [line for line in lines if line and not line.startswith(b"#")]
    if len(lines) == 1:  # One long line, cut anywhere.
        lines = [lines[0].rpartition(b" ")[0]]
    lines = lines[:-1] or lines
    paired = any(b":" in line and not _CLOCK_TIME.fullmatch(line) for line in lines)
    return paired and all(map(_LIBSVM_LINE.fullmatch, lines))


def read_arff(path: Path, encoding: str | None, task: Task) -> Contents:
    # SciPy's reader lacks string attributes, sparse rows and accents; scikit-learn ships one that has them.
    from sklearn.externals import _arff

    data = path.read_bytes()
    lines = io.StringIO(
        data.decode(encoding or find_encoding(data)).removeprefix("\ufeff"), newline=None
    ).readlines()
    dates = set()
    for index, line in enumerate(lines):
        if line.lstrip().lower().startswith("@data"):
            break
        lines[index] = line = re.sub(r"(?i)^\s*(@\w+)\s+", r"\1 ", line)
        if dated := re.match(r"""(?i)(@attribute ('.*?'|".*?"|\S+))\s+date\b""", line):
            lines[index] = dated[1] + " string\n"
            dates.add(dated[2].strip("'\""))
        lines[index] = re.sub(
            r"(?i)^(@attribute .*\s(?:real|integer|numeric))\s*[\[%].*", r"\1", lines[index]
        )
        lines[index] = re.sub(r"(?i)^(@attribute [^\s{'\"]+)\{", r"\1 {", lines[index])
        # Weka reads every number as a real, where this reader would cut the decimals off an "integer".
        lines[index] = re.sub(r"(?i)^(@attribute .*\s)integer\s*$", r"\1real", lines[index])

    def reported() -> Iterator[str]:
        for index, line in enumerate(lines):
            if index % 2000 == 0:
                task.report(index / len(lines), tr("Reading the rows"))
            yield line

    try:
        parsed = _arff.load(reported(), return_type=_arff.DENSE_GEN)
        check_shape(len(lines) - len(parsed["attributes"]), len(parsed["attributes"]), MOST_WORKBOOK_CELLS)
        rows = list(parsed["data"])
    except InputError:
        raise
    except (_arff.ArffException, IndexError, ValueError) as error:
        raise InputError(tr("The ARFF file cannot be read: {cause}", cause=error)) from error
    if not rows:
        raise InputError(tr("The file has column names, but no rows of data."))
    columns, kinds, roles = {}, {}, {}
    for (name, declared), cells in zip(parsed["attributes"], zip(*rows, strict=True), strict=True):
        if declared in ("NUMERIC", "REAL"):
            columns[name] = np.array(cells, float)
        else:
            columns[name], kinds[name] = pd.array(cells, dtype="str"), Kind.CATEGORICAL
        if name in dates:
            roles[name] = Role.DESCRIBE
    last, declared = parsed["attributes"][-1]
    if isinstance(declared, list) and not any(label_rank(name) == 2 for name in columns):
        roles[last] = Role.LABEL
    return Contents(frame_of(columns), kinds, roles)


def read_libsvm(path: Path) -> Contents:
    from sklearn.datasets import load_svmlight_file

    try:
        with path.open("rb") as file:
            X, y = load_svmlight_file(file)
    except (ValueError, OverflowError) as error:
        raise InputError(tr("The LIBSVM file cannot be read: {cause}", cause=error)) from error
    check_shape(*X.shape)
    return _matrix_contents(X.toarray(), {"class": y}, "class")


def read_stata(path: Path) -> Contents:
    """Values that have labels are read as those labels."""
    try:
        frame = pd.read_stata(path)
    except (ValueError, KeyError, struct.error) as error:
        raise InputError(tr("The Stata file cannot be read: {cause}", cause=error)) from error
    check_shape(*frame.shape)
    return Contents(plain_frame(frame.replace("", None)))


def read_matlab(path: Path, wanted: str | None, transpose: bool, found: dict[str, Any]) -> Contents:
    """The largest matrix, with the vectors that have one entry for each of its rows."""
    variables = _matlab_variables(path)
    matrices = {
        name: value for name, value in variables.items() if value.ndim == 2 and value.dtype.kind in "iufb"
    }
    if not matrices:
        raise InputError(tr("The MATLAB file holds no matrix of numbers."))
    found["sheets"] = tuple(matrices)
    weights = {
        name: 0 if label_rank(name) and len(matrices) > 1 else value.size for name, value in matrices.items()
    }
    found["sheet"] = choose_part(dict(weights), wanted, found["sheets"])
    X = matrices.pop(found["sheet"])
    vectors = {name: value for name, value in variables.items() if value.ndim == 1}
    for name, value in matrices.items():
        marks = value if len(value) in X.shape and len(value) > value.shape[1] else value.T
        if label_rank(name) and ((marks == 1).sum(axis=1) == 1).all():  # One column for each class.
            vectors[name] = marks.argmax(axis=1) + 1
    lengths = {len(value) for name, value in vectors.items() if label_rank(name)}
    if transpose != (X.shape[1] in lengths and len(X) not in lengths):
        X = X.T
    vectors = {name: value for name, value in vectors.items() if len(value) == len(X)}
    label = max(vectors, key=label_rank, default=None)
    return _matrix_contents(X, vectors, label if label and (label_rank(label) or len(vectors) == 1) else None)


def _matlab_variables(path: Path) -> dict[str, np.ndarray]:
    from scipy import io as matlab
    from scipy import sparse

    try:
        for _, shape, _ in matlab.whosmat(path, appendmat=False):
            check_shape(int(np.prod(shape)) // max(1, min(shape)), min(shape))
        pending = list(matlab.loadmat(path, appendmat=False, simplify_cells=True).items())
    except InputError:
        raise
    except NotImplementedError as error:
        raise InputError(
            tr("MATLAB files of version 7.3 are not read. Save it again with the option -v7.")
        ) from error
    except (ValueError, TypeError, OSError, IndexError, zlib.error, matlab.matlab.MatReadError) as error:
        raise InputError(tr("The MATLAB file cannot be read: {cause}", cause=error)) from error
    variables = {}
    for name, value in pending:
        if isinstance(value, dict):
            pending += [(f"{name}.{key}", inner) for key, inner in value.items()]
        elif sparse.issparse(value):
            check_shape(max(value.shape), min(value.shape))
            variables[name] = value.toarray().squeeze()
        elif isinstance(value, np.ndarray) and not name.startswith("__") and value.size:
            if value.dtype.kind in "iufb":
                variables[name] = value.astype(np.float64)
            elif value.ndim == 1 and all(isinstance(cell, str) for cell in value):
                variables[name] = np.array([cell.strip() for cell in value])
    return variables


def _matrix_contents(X: np.ndarray, extras: dict[str, np.ndarray], label: str | None) -> Contents:
    check_shape(*X.shape)
    names = unique_names([""] * X.shape[1] + list(extras))
    features, others = names[: X.shape[1]], dict(zip(names[X.shape[1] :], extras.values(), strict=True))
    frame = pd.concat([pd.DataFrame(X, columns=features), pd.DataFrame(others)], axis=1)
    if not others:
        return Contents(frame, unnamed=frozenset(features))
    roles = dict.fromkeys(features, Role.FEATURE) | dict.fromkeys(others, Role.DESCRIBE)
    return Contents(frame, roles=roles | ({label: Role.LABEL} if label else {}))
