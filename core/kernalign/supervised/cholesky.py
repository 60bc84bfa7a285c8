"""The Cholesky factor and its inverse, from LAPACK.

SciPy's wrappers of these routines hold the GIL, which would freeze the window and serialize the threads.
A call through ctypes to the same routines, as `scipy.linalg.cython_lapack` exports them, releases it.

Matrices are C-contiguous. LAPACK reads by columns, so its lower triangle is NumPy's upper one.
"""

import ctypes
from collections.abc import Callable
from functools import cache

import numpy as np
from numba.extending import get_cython_function_address

from kernalign.arrays import Floats

# LAPACK's own inversion of a triangle is several times slower than its products.
_SMALLEST_HALVED = 80


def invert_factor(matrix: Floats) -> Floats:
    """Overwrite a symmetric positive definite matrix A with the triangular W: A⁻¹ = W Wᵀ."""
    return invert_triangle(factorize(matrix))


def factorize(matrix: Floats) -> Floats:
    """Overwrite the upper triangle of A, which alone is read, with R: A = Rᵀ R."""
    status = ctypes.c_int()
    _call("potrf", matrix, b"L", len(matrix), matrix, len(matrix), ctypes.byref(status))
    if status.value:
        raise np.linalg.LinAlgError("the matrix is not positive definite")
    return matrix


def solve(factor: Floats, sides: Floats) -> Floats:
    """A⁻¹ sides, from R."""
    solved, size = np.array(sides, factor.dtype, order="F"), len(factor)
    _call("potrs", factor, b"L", size, sides.shape[1], factor, size, solved, size, _integer(0))
    return np.ascontiguousarray(solved)


def invert_triangle(factor: Floats) -> Floats:
    """Overwrite R with W = R⁻¹, and zeros below it."""
    size, (zero, one, minus) = len(factor), np.array([[0], [1], [-1]], factor.dtype)

    def invert(part: Floats) -> None:
        if len(part) < _SMALLEST_HALVED:
            _call("trtri", part, b"L", b"N", len(part), part, size, _integer(0))
            return
        half = len(part) // 16 * 8
        first, corner, second = part[:half, :half], part[:half, half:], part[half:, half:]
        for side, triangle, sign in ((b"R", first, one), (b"L", second, minus)):
            invert(triangle)
            _call("trmm", part, side, b"L", b"N", b"N", len(second), half, sign, triangle, size, corner, size)

    invert(factor)
    _call("laset", factor, b"U", size - 1, size - 1, zero, zero, factor[1:], size)
    return factor


def inverse_from(triangle: Floats) -> Floats:
    """A⁻¹ = W Wᵀ. W is overwritten."""
    size = len(triangle)
    _call("lauum", triangle, b"L", size, triangle, size, _integer(0))
    inverse = triangle + triangle.T
    inverse.flat[:: size + 1] /= 2
    return inverse


def _call(name: str, like: Floats, *arguments: object) -> None:
    pointers = [
        _integer(each)
        if isinstance(each, int)
        else each.ctypes.data
        if isinstance(each, np.ndarray)
        else each
        for each in arguments
    ]
    _routine({4: "s", 8: "d"}[like.itemsize] + name, len(pointers))(*pointers)


def _integer(value: int) -> object:
    return ctypes.byref(ctypes.c_int(value))


@cache
def _routine(name: str, arguments: int) -> Callable[..., None]:
    library = "blas" if name.endswith("trmm") else "lapack"
    address = get_cython_function_address(f"scipy.linalg.cython_{library}", name)
    return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * arguments)(address)
