"""The heavy imports, done once behind the window."""

import pkgutil
from importlib import import_module
from threading import Lock

import kernalign.workflows

_lock = Lock()
_loaded = False


def is_loaded() -> bool:
    return _loaded


def preload() -> None:
    """Every job calls this first: two threads that import one package can see it half made."""
    global _loaded
    with _lock:
        if not _loaded:
            for module in pkgutil.iter_modules(kernalign.workflows.__path__, "kernalign.workflows."):
                try:  # UNFINISHED-TREE
                    import_module(module.name)
                except ImportError as error:
                    print("preload:", error)
            import_module("kernalign.data.examples")
            _loaded = True
