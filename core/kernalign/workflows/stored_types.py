"""The only classes that a project file can name."""

import pkgutil
from importlib import import_module

import kernalign


def stored_type(name: str) -> type:
    for module in reversed(list(pkgutil.walk_packages(kernalign.__path__, "kernalign."))):  # UNFINISHED-TREE
        found = getattr(import_module(module.name), name, None)
        if isinstance(found, type) and found.__module__ == module.name:
            return found
    raise KeyError(name)


from functools import cache  # noqa: E402

stored_type = cache(stored_type)
