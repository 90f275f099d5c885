"""Sparing the launch the parts of pydantic's and PySide's start-up that it has no use for.

Nothing else reaches into their private modules.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.util import find_spec, module_from_spec
from types import ModuleType

_SIGNATURE_TOOLS = {
    "shibokensupport.signature": {"errorhandler", "layout", "parser"},
    "shibokensupport.signature.lib": {"enum_sig", "pyi_generator", "tool"},
}
"""They word a TypeError or write type stubs, and PySide compiles them from source at every start.

Not `mapping`: PySide's C++ looks straight into that, and aborts if it is empty.
"""
_TRIED_WITH = (6, 12)
"""Any other PySide starts in its own way, until `test_launch.py` has passed with it."""
_plain_import = builtins.__import__


def prepare_for_pydantic() -> None:
    """Keeps it from importing OpenSSL for its secret types, and `email` to look for plug-ins."""
    _put_off("secrets")
    no_plugins = sys.modules["pydantic.plugin._loader"] = ModuleType("no_plugins")
    vars(no_plugins).update(get_plugins=tuple)


def prepare_for_pyside() -> None:
    """Has its signature tools put off until first used. A frozen build calls this before `cli`."""
    builtins.__import__ = _import_without_tools


def import_pyside() -> None:
    prepare_for_pyside()
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops its hook for `from __feature__ import`, which reads every module's source.
        builtins.__import__ = _plain_import


def _import_without_tools(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    if name in _SIGNATURE_TOOLS and sys.modules["shiboken6"].__version_info__[:2] == _TRIED_WITH:
        for tool in _SIGNATURE_TOOLS[name].intersection(fromlist or ()):
            _put_off(f"{name}.{tool}")
    return _plain_import(name, globals, locals, fromlist, level)


def _put_off(name: str) -> None:
    """Imports a module empty, to be filled in when anything is asked of it.

    `importlib.util.LazyLoader` would load it as soon as an `import` looked at its spec.
    """
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return
    module = sys.modules[name] = module_from_spec(spec)

    def fill_in(attribute: str) -> object:
        # Or `inspect` would load it, in looking through every module for a file.
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        spec.name = name  # PySide renames its tools.
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = fill_in
