import ast
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from hero_forge.rules import GAMES

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def files_in(folder, pattern="**/*"):
    paths = (path for path in (ROOT / folder).glob(pattern) if path.is_file())
    return {path.relative_to(ROOT).as_posix() for path in paths if "__pycache__" not in path.parts}


def pins(name):
    lines = (ROOT / "packaging" / name).read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if line and not line.startswith("#")]


SYSTEMS = [
    ("linux", "x86_64"),
    ("linux", "aarch64"),
    ("win32", "AMD64"),
    ("darwin", "arm64"),
    ("darwin", "x86_64"),
]


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize(("system", "machine"), SYSTEMS)
def test_every_dependency_is_pinned_once_to_a_version_that_it_allows(system, machine, python):
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    project, for_run = PROJECT["project"], pins("requirements.txt")
    for_check = for_run + pins("requirements-dev.txt")
    assert all([each.operator for each in pin.specifier] == ["=="] and not pin.url for pin in for_check)
    for lines, pinned in (
        (project["dependencies"], for_run),
        (project["optional-dependencies"]["dev"], for_check),
    ):
        applying = [pin for pin in pinned if not pin.marker or pin.marker.evaluate(there)]
        versions = {pin.name: str(pin.specifier)[2:] for pin in applying}
        assert len(versions) == len(applying)
        assert versions["shiboken6"] == versions["pyside6-essentials"]
        for wanted in map(Requirement, lines):
            if not wanted.marker or wanted.marker.evaluate(there):
                assert versions[wanted.name.lower()] in wanted.specifier


def test_the_tools_that_build_the_bundle_are_pinned():
    for pin in pins("requirements-build.txt"):
        assert [each.operator for each in pin.specifier] == ["=="] and not pin.url


def imported_by(file):
    for node in ast.walk(ast.parse((ROOT / file).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def test_the_program_imports_nothing_that_the_bundle_leaves_out():
    spec = ast.parse((ROOT / "packaging/bundle/hero-forge.spec").read_bytes())
    values = {ast.unparse(node.targets[0]): node.value for node in spec.body if isinstance(node, ast.Assign)}
    imported = {name for file in files_in("hero_forge", "**/*.py") for name in imported_by(file)}
    assert "PySide6.QtPrintSupport" in imported  # late imports count too
    assert imported & set(ast.literal_eval(values["LEFT_OUT"])) == set()


@pytest.mark.skipif(
    Version(version("setuptools")) < Version("70.1"), reason="this setuptools builds no wheel"
)
def test_the_wheel_holds_the_code_tables_fonts_icons_and_docs(tmp_path):
    for folder in "hero_forge", "resources", "docs":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in "pyproject.toml", "README.md":
        shutil.copy(ROOT / file, tmp_path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    [wheel] = (tmp_path / "dist").iterdir()
    with ZipFile(wheel) as archive:
        held = set(archive.namelist())

    data = {f"hero_forge/{file}" for file in files_in("resources") | files_in("docs", "*.md")}
    assert (files_in("hero_forge") | data) - held == set()
    folders = "art", "fonts", "icons", *(f"tables/{id}" for id in GAMES)
    for kind in "docs/", *(f"resources/{folder}/" for folder in folders):
        assert any(name.startswith(f"hero_forge/{kind}") for name in held), kind
