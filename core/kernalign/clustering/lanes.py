"""Short float32 vectors for jitted routines, one table row to a lane.

numba's own vectorizer cannot keep several sums in registers across a loop, nor vectorize a power. These
few operations map straight onto LLVM's portable vectors, which can. Nothing here checks bounds.
numba's disk cache does not see edits to this file: touch `fcm_kernels.py` after changing it.
"""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from kernalign.arrays import Floats

_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
# Two registers wide, so that four running sums keep the arithmetic units busy and still fit in registers.
LANES = 32 if "+avx512f" in _FEATURES else 16

_CACHE_LINE = 64
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTEGERS = ir.VectorType(ir.IntType(32), LANES)
_FUSE = ("contract",)


def aligned_zeros(*shape: int) -> Floats:
    """float32 zeros that start on a cache line; vectors that straddle two load at half the speed."""
    size = math.prod(shape)
    spare = np.zeros(size + _CACHE_LINE // 4, dtype=np.float32)
    start = -spare.__array_interface__["data"][0] % _CACHE_LINE // 4
    return spare[start : start + size].reshape(shape)


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_lanes = _Lanes()


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _FLOATS)


def _floats(value: float) -> Any:
    return ir.Constant(_FLOATS, [float(np.float32(value))] * LANES)


def _integers(value: int) -> Any:
    return ir.Constant(_INTEGERS, [value] * LANES)


def _as_lanes(context: Any, builder: Any, value: Any, numba_type: Any) -> Any:
    if numba_type == _lanes:
        return value
    single = context.cast(builder, value, numba_type, types.float32)
    first = builder.insert_element(_floats(0), single, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _integers(0))


def _lanewise(emit: Callable[..., Any]) -> Callable[..., Any]:
    """The code generator of an operation on vectors; a number among its arguments fills every lane."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pairs = zip(values, signature.args, strict=True)
        return emit(builder, *(_as_lanes(context, builder, *pair) for pair in pairs))

    return generate


def _define_operator(operation: Any, instruction: str) -> None:
    type_callable(operation)(lambda _: lambda a, b: _lanes if a == _lanes else None)
    generate = _lanewise(lambda builder, a, b: getattr(builder, instruction)(a, b, flags=_FUSE))
    lower_builtin(operation, _Lanes, types.Any)(generate)


_define_operator(operator.add, "fadd")
_define_operator(operator.iadd, "fadd")
_define_operator(operator.sub, "fsub")
_define_operator(operator.mul, "fmul")
_define_operator(operator.imul, "fmul")
_define_operator(operator.truediv, "fdiv")


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    index = context.cast(builder, values[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(data, _FLOATS.as_pointer()), [index])


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """Vector number `index` of a contiguous float32 array of any shape."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4, typ=_FLOATS)

    return _lanes(array, index), generate


@intrinsic
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(array, index, vector), generate


@intrinsic
def filled(_: Any, value: Any) -> Any:
    return _lanes(value), _lanewise(lambda _, vector: vector)


def _least(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", a, b), a, b)


@intrinsic
def minimum(_: Any, a: Any, b: Any) -> Any:
    return _lanes(a, b), _lanewise(_least)


@intrinsic
def zero_below(_: Any, vector: Any, limit: Any) -> Any:
    def emit(builder: Any, vector: Any, limit: Any) -> Any:
        return builder.select(builder.fcmp_ordered("<", vector, limit), _floats(0), vector)

    return _lanes(vector, limit), _lanewise(emit)


@intrinsic
def square_root(_: Any, vector: Any) -> Any:
    def emit(builder: Any, vector: Any) -> Any:
        prototype = ir.FunctionType(_FLOATS, [_FLOATS])
        routine = cgutils.get_or_insert_function(builder.module, prototype, f"llvm.sqrt.v{LANES}f32")
        return builder.call(routine, [vector])

    return _lanes(vector), _lanewise(emit)


@intrinsic
def total(_: Any, vector: Any) -> Any:
    """The sum over the lanes."""

    def emit(builder: Any, vector: Any) -> Any:
        while half := vector.type.count // 2:
            picks = ir.VectorType(ir.IntType(32), half)
            low, high = (picks(list(range(start, start + half))) for start in (0, half))
            vector = builder.fadd(*(builder.shuffle_vector(vector, vector, pick) for pick in (low, high)))
        return builder.extract_element(vector, ir.IntType(32)(0))

    return types.float32(vector), _lanewise(emit)


def _polynomial(builder: Any, x: Any, coefficients: list[float]) -> Any:
    value = _floats(coefficients[-1])
    for coefficient in coefficients[-2::-1]:
        value = builder.fadd(builder.fmul(value, x, flags=_FUSE), _floats(coefficient), flags=_FUSE)
    return value


def _log2(builder: Any, x: Any) -> Any:
    """Split x into 2^e · f with f between √½ and √2, then sum the series of ln f = 2 atanh((f−1)/(f+1))."""
    bits = builder.bitcast(x, _INTEGERS)
    root_half = int(np.float32(math.sqrt(0.5)).view(np.int32))
    exponent = builder.ashr(builder.sub(bits, _integers(root_half)), _integers(23))
    fraction = builder.bitcast(builder.sub(bits, builder.shl(exponent, _integers(23))), _FLOATS)
    z = builder.fdiv(builder.fsub(fraction, _floats(1)), builder.fadd(fraction, _floats(1)))
    series = _polynomial(builder, builder.fmul(z, z), [2 / math.log(2) / odd for odd in (1, 3, 5, 7)])
    return builder.fadd(builder.fmul(z, series, flags=_FUSE), builder.sitofp(exponent, _FLOATS), flags=_FUSE)


def _exp2(builder: Any, x: Any) -> Any:
    """Split x into a whole number, added to the exponent's bits, and a rest for the Taylor series."""
    x = builder.fneg(_least(builder, builder.fneg(_least(builder, x, _floats(60))), _floats(60)))
    whole = builder.sub(builder.fptosi(builder.fadd(x, _floats(64.5)), _INTEGERS), _integers(64))
    rest = builder.fsub(x, builder.sitofp(whole, _FLOATS))
    series = _polynomial(builder, rest, [math.log(2) ** n / math.factorial(n) for n in range(7)])
    bits = builder.add(builder.bitcast(series, _INTEGERS), builder.shl(whole, _integers(23)))
    return builder.bitcast(bits, _FLOATS)


@intrinsic
def power(_: Any, base: Any, exponent: Any) -> Any:
    """`base ** exponent` for base ≥ 0, held between 2⁻⁶⁰ and 2⁶⁰."""

    def emit(builder: Any, base: Any, exponent: Any) -> Any:
        return _exp2(builder, builder.fmul(_log2(builder, base), exponent))

    return _lanes(base, exponent), _lanewise(emit)
