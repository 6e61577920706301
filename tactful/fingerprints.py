"""Digests of what a fitted part is made from, so that it is refitted then and only then."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

ENGINE = Path(__file__).parent
# What this module reads is fingerprinted by value, so how it reads does not matter.
_READS_SETTINGS = ENGINE / "project.py"
_IMPORT = re.compile(r"^\s*from (tactful[\w.]*|\.\w*) import (\([^)]*\)|.*)", re.MULTILINE)


def fingerprint(settings: Any, files: Iterable[Path] = ()) -> str:
    """Of contents alone, so that moving a project or touching a file changes nothing."""
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True, default=str).encode())
    for content in sorted(hashlib.sha256(file.read_bytes()).digest() for file in set(files)):
        digest.update(content)
    return digest.hexdigest()


def code_of(*modules: Path) -> set[Path]:
    """These source files, all of Tactful's that they import, and the data folders of those."""
    found: set[Path] = set()
    waiting = list(modules)
    while waiting:
        if (module := waiting.pop()) not in found and module != _READS_SETTINGS:
            found.add(module)
            waiting += _imports(module)
    return found | {file for m in found for file in m.with_suffix("").glob("*") if file.is_file()}


def engine_files(*patterns: str) -> list[Path]:
    return [file for pattern in patterns for file in ENGINE.glob(pattern) if file.is_file()]


@cache
def _imports(module: Path) -> list[Path]:
    imported = []
    for source, names in _IMPORT.findall(module.read_text(encoding="utf-8")):
        base = module.parent if source.startswith(".") else ENGINE
        target = base.joinpath(*source.split(".")[1:])
        imported += [target.with_suffix(".py"), target / "__init__.py"]
        imported += [target / f"{name}.py" for name in re.findall(r"\w+", names)]
    return [file for file in imported if file.is_file()]
