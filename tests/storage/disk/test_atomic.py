import errno
import os
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from hero_forge.storage.disk.atomic import write_atomically, write_new
from hero_forge.storage.errors import StorageError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes, links or limits")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "sheet.pdf"
    path.write_bytes(b"old")
    return path


def test_a_write_replaces_the_file_and_leaves_nothing_else(file):
    write_atomically(file, b"new")
    assert file.read_bytes() == b"new"
    assert list(file.parent.iterdir()) == [file]


@posix_only
def test_a_write_keeps_the_mode_and_goes_through_a_link(file):
    file.chmod(0o640)
    link = file.with_name("link.pdf")
    link.symlink_to(file)
    write_atomically(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"new", 0o640)


@posix_only
def test_a_write_cut_short_by_the_system_leaves_the_old_file(file):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(StorageError, match=r"sheet\.pdf.*no room"):
            write_atomically(file, b"x" * 50_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert file.read_bytes() == b"old"
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        ("os.fsync", errno.ENOSPC, "the disk is full"),
        ("pathlib.Path.open", errno.EACCES, "read-only"),
        ("pathlib.Path.replace", errno.EROFS, "read-only"),
    ],
)
def test_a_failed_write_says_why_and_leaves_the_old_file(file, monkeypatch, call, code, words):
    with monkeypatch.context() as patch:
        patch.setattr(call, Mock(side_effect=OSError(code, "failed")))
        with pytest.raises(StorageError, match=words):
            write_atomically(file, b"new")
    assert file.read_bytes() == b"old"
    assert list(file.parent.iterdir()) == [file]


def test_a_read_only_file_is_not_replaced(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write to anything
    with pytest.raises(StorageError, match="read-only"):
        write_atomically(file, b"new")
    assert file.read_bytes() == b"old"


def test_a_folder_or_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(StorageError, match="it is a folder"):
        write_atomically(tmp_path, b"new")
    with pytest.raises(StorageError, match="no such file or folder"):
        write_atomically(tmp_path / "nowhere" / "sheet.pdf", b"new")


def test_writers_racing_for_one_name_each_get_a_file(tmp_path):
    contents = [str(number).encode() for number in range(60)]
    with ThreadPoolExecutor(6) as pool:
        paths = list(pool.map(lambda data: write_new(tmp_path / "Bob.hero", data), contents))
    assert [path.read_bytes() for path in paths] == contents
    assert set(tmp_path.iterdir()) == set(paths)
