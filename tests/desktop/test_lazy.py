"""Neither mypy nor import-linter can see a name that is only text."""

import re
from importlib import import_module
from pathlib import Path

import quarterdeck_desktop


def test_every_lazy_name_is_there():
    source = "".join(
        path.read_text("utf-8") for path in Path(quarterdeck_desktop.__file__).parent.rglob("*.py")
    )
    named = re.findall(r'\blazy\(\s*"([\w.]+)",\s*"(\w+)"', source)
    assert len(named) == len(re.findall(r"(?<!def )\blazy\(", source)) > 0
    for module, name in named:
        assert callable(getattr(import_module(module, "quarterdeck_desktop"), name))
