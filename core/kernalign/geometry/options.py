"""The kernels and distances on offer. Light to import."""

from typing import Any

from kernalign.settings import setting
from kernalign.text import mark

KERNELS = {"gaussian": mark("Gaussian"), "laplacian": mark("Laplacian")}
KERNEL_FORMULAS = {"gaussian": "K = exp(−d² / 2σ²)", "laplacian": "K = exp(−d / σ)"}
DISTANCES = {"euclidean": mark("Euclidean"), "mahalanobis": mark("Mahalanobis")}
PRODUCT_KERNELS = {"linear": mark("Linear"), "polynomial": mark("Polynomial"), "sigmoid": mark("Sigmoid")}
NEIGHBOUR_DISTANCES = {
    "euclidean": mark("Euclidean"),
    "manhattan": mark("Manhattan"),
    "minkowski": mark("Minkowski"),
    "mahalanobis": mark("Mahalanobis"),
}


def minkowski_setting(section: str) -> Any:
    return setting(
        3.0,
        mark("Minkowski p"),
        mark("The power of the Minkowski distance: 1 is Manhattan and 2 is Euclidean."),
        low=1,
        high=20,
        section=section,
    )
