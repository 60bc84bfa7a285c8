"""The settings of a comparison of models. Light to import."""

from dataclasses import dataclass
from typing import Any

from kernalign.errors import InputError
from kernalign.geometry.options import NEIGHBOUR_DISTANCES, PRODUCT_KERNELS, minkowski_setting
from kernalign.settings import Settings, setting
from kernalign.supervised.models import ALWAYS, CLASSES, DEFAULT_MODEL, MODELS, NUMBERS, WIDE, model_named
from kernalign.text import mark, tr

_ERRORS = mark("Unequal errors")
_OTHERS = mark("Kernels and neighbours")
_ADVANCED = mark("Advanced")


def group_setting() -> Any:
    return setting(
        None,
        mark("Group rows by"),
        mark("A column, such as subject or site. Rows that share its value are held out together."),
        kind=str,
    )


def together_setting() -> Any:
    return setting(
        True,
        mark("Keep repeats together"),
        mark("Look for repeated rows, and for several rows of one subject, and hold them out together."),
    )


@dataclass(frozen=True)
class ClassifierSettings(Settings):
    """The seed, and the kernel and distance that σ is aligned for, come from the search's settings."""

    model: str = setting(
        DEFAULT_MODEL,
        mark("Model"),
        mark("The model that is trained on all rows after the comparison, and predicts new tables."),
        choices={name: each.title for name, each in MODELS.items()},
    )
    compare: str = setting(
        "short",
        mark("Compare"),
        mark("A short list of models that suit the table, or all of them."),
        choices={"short": mark("A short list"), "all": mark("All models")},
    )
    label_holds: str | None = setting(
        None,
        mark("The label holds"),
        mark(
            "Whether the label's numbers name classes or measure something. Automatic goes by how many differ."
        ),
        kind=str,
        choices={CLASSES: mark("Classes"), NUMBERS: mark("A quantity")},
    )
    folds: int = setting(
        5,
        mark("Folds"),
        mark("The rows are split into this many parts. Each is predicted by models that never saw it."),
        low=2,
        high=20,
    )
    group: str | None = group_setting()
    together: bool = together_setting()

    positive: str | None = setting(
        None,
        mark("Positive class"),
        mark("The class that you want to detect. Automatic is the rarest one."),
        kind=str,
        section=_ERRORS,
    )
    miss_cost: float = setting(
        1.0,
        mark("Cost of a miss"),
        mark("How many false alarms are as bad as missing one row of the positive class."),
        low=0.001,
        high=1000,
        section=_ERRORS,
    )
    balance: bool = setting(
        False,
        mark("Balance the classes"),
        mark("Make every class count the same, however few rows it has."),
        section=_ERRORS,
    )

    typed_sigma: float | None = setting(
        None,
        mark("Your σ"),
        mark("Also compare an LS-SVM with this kernel width, in the units of the scaled data."),
        kind=float,
        low=0,
        above_low=True,
        section=_OTHERS,
    )
    other_kernel: str | None = setting(
        None,
        mark("Other kernel"),
        mark("Also compare an LS-SVM and an SVM with this kernel. It has no width to align."),
        kind=str,
        choices=PRODUCT_KERNELS,
        section=_OTHERS,
    )
    degree: int = setting(
        3, mark("Degree"), mark("The degree of the polynomial kernel."), low=2, high=6, section=_OTHERS
    )
    k: int | None = setting(
        None,
        mark("Your k"),
        mark("Also compare k-NN with this many neighbours, beside 1, 3, 5 and 7."),
        kind=int,
        low=1,
        high=500,
        section=_OTHERS,
        option="neighbours",
    )
    knn_distance: str = setting(
        "euclidean",
        mark("k-NN distance"),
        mark("How k-NN measures nearness. Mahalanobis needs many more rows than columns."),
        choices=NEIGHBOUR_DISTANCES,
        section=_OTHERS,
    )
    minkowski_p: float = minkowski_setting(_OTHERS)

    max_support: int | None = setting(
        None,
        mark("Support vectors"),
        mark("Prune each LS-SVM to at most this many rows, for a smaller model that predicts faster."),
        kind=int,
        low=2,
        section=_ADVANCED,
    )
    training_rows: int = setting(
        3000,
        mark("Rows for training"),
        mark("In the comparison, each fold trains on at most this many rows. The final model uses all."),
        low=100,
        high=100_000,
        section=_ADVANCED,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        chosen = MODELS[self.model]
        if chosen.needs and getattr(self, chosen.needs) is None:
            raise InputError(
                tr(
                    "The model “{model}” needs a value for “{setting}”.",
                    model=tr(chosen.title),
                    setting=tr(self.specs()[chosen.needs].label),
                )
            )

    def offered(self, outcome: str) -> list[str]:
        """The models that can predict this kind of outcome, and have the setting that they need."""
        suited = {name: each.needs for name, each in MODELS.items() if outcome in each.outcomes}
        return [name for name, needs in suited.items() if not needs or getattr(self, needs) is not None]

    def compared(self, outcome: str, wide: bool) -> list[str]:
        changed = self.changed()

        def wanted(name: str) -> bool:
            entry = MODELS[name]
            listed = entry.short_list == ALWAYS or (entry.short_list == WIDE and wide)
            return listed or name == self.model or (entry.needs or entry.asked_by) in changed

        return [name for name in self.offered(outcome) if self.compare == "all" or wanted(name)]

    def title(self, model: str) -> str:
        """A model's name, with the value that the user gave it."""
        entry = model_named(model)
        if not (entry.needs and entry.title_with_value):
            return tr(entry.title)
        value, choices = getattr(self, entry.needs), self.specs()[entry.needs].choices
        return tr(entry.title_with_value, value=tr(choices[value]) if choices else value)
