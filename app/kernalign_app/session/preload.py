"""The heavy imports, done once behind the window: first what opening a table and Run need, then the rest."""

import gc
import pkgutil
from importlib import import_module
from threading import Lock

_FIRST = (
    *(f"kernalign.{name}" for name in ("storage.sources", "workflows.analysis", "workflows.trust")),
    *(f"kernalign_app.{name}" for name in ("shell.workbench", "views.data.tab", "views.alignment.tab")),
)
_REST = (
    *(f"kernalign.{name}" for name in ("workflows", "pictures", "storage", "presentation")),
    *(f"kernalign_app.{name}" for name in ("widgets", "views", "report", "shell")),
)
# A job that starts meanwhile waits for one stage, so the slowest libraries have their own.
_STAGES = (_FIRST, ("scipy.optimize",), ("scipy.stats",), ("sklearn.base",), _REST)
FIRST, ALL = 1, len(_STAGES)
_lock = Lock()
_loaded = 0


def is_loaded(stages: int = ALL) -> bool:
    return _loaded >= stages


def preload(stages: int = ALL) -> None:
    """Every job calls this first: two threads that import one package can see it half made."""
    global _loaded
    with _lock:
        for names in _STAGES[_loaded:stages]:
            for package in map(import_module, names):
                if names is _REST:
                    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
                        import_module(module.name)
            # Collections would otherwise walk the libraries' million objects, and stall the window.
            gc.freeze()
            _loaded += 1


def is_loading() -> bool:
    return _lock.locked()
