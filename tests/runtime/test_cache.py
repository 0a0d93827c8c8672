import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.runtime.executables import add_one, output_of, run_script, source, start_script
from workbench.errors import WorkbenchError
from workbench.ir.executable import Source, SourceContents
from workbench.runtime import build, cache, kernels, load, toolchain
from workbench.runtime.native import extension

RUN = "print(load(add_one(4))(np.zeros(4))[0].sum())"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    extension("launcher")
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path))
    return tmp_path / "v1"


@pytest.fixture
def compiled(folder, monkeypatch):
    """The sources that reach the compiler."""
    texts, compile_library = [], toolchain.compile_library
    monkeypatch.setattr(
        toolchain, "compile_library", lambda text, flags: texts.append(text) or compile_library(text, flags)
    )
    return texts


def test_blobs_come_back_by_key(folder):
    cache.put("../any text", b"one")
    cache.put("empty", b"")
    assert [cache.get(key) for key in ("../any text", "empty", "other")] == [b"one", b"", None]
    assert len(list(folder.iterdir())) == 2
    assert cache.key_of("ab", "c") != cache.key_of("a", "bc")


def test_the_directory_follows_xdg(monkeypatch):
    monkeypatch.delenv("WORKBENCH_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", "/somewhere")
    assert cache.directory() == "/somewhere/fusion-workbench"


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_a_damaged_entry_is_a_miss(folder, damage):
    cache.put("key", b"content")
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.get("key") is None


def test_an_entry_under_another_name_is_a_miss(folder):
    cache.put("one", b"1")
    (folder / cache.key_of("one")).rename(folder / cache.key_of("two"))
    assert cache.get("two") is None


def test_the_least_recently_used_entries_go_first(folder, monkeypatch):
    monkeypatch.setenv("WORKBENCH_CACHE_MB", "1")
    for age, key in enumerate("abcd"):
        cache.put(key, bytes(250_000))
        os.utime(folder / cache.key_of(key), (age, age))
    (folder / "notes.txt").write_text("not ours")
    os.utime(folder / "notes.txt", (0, 0))
    cache.get("a")
    cache.put("e", bytes(250_000))
    cache.put("f", bytes(2**20))
    assert [key for key in "abcdef" if cache.get(key)] == ["a", "d", "e"]
    assert (folder / "notes.txt").exists()


@pytest.mark.parametrize("setting", ["lots", "-1", "nan"])
def test_a_bad_limit_is_named(folder, monkeypatch, setting):
    monkeypatch.setenv("WORKBENCH_CACHE_MB", setting)
    with pytest.raises(WorkbenchError, match="WORKBENCH_CACHE_MB"):
        cache.put("key", b"")


def test_threads_compile_each_source_once(compiled):
    sources = [source(f"F(0)[p] = {value};") for value in (1, 2, 1)]
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(build, [sources] * 3))
    assert sorted(compiled) == [item.text for item in sources[:2]]
    assert results[0] == results[1] == results[2]


def without_header(body):
    text = source(body).text.replace("#include <stdint.h>", "typedef __INT64_TYPE__ int64_t;")
    return Source(text, SourceContents(0, ("kernel",), ("F",)))


def numbered(count):
    """Plans whose sources give one macro, table and function different meanings."""
    head = "#define VALUE {0}\nstatic int table[] = {{VALUE}};\nstatic int get() {{ return *table; }}\n"
    text = without_header("F(1)[p] = get();").text
    contents = SourceContents(0, ("table", "get", "kernel"), ("VALUE", "F"))
    return [add_one(1, kernel=Source(head.format(value) + text, contents)) for value in range(count)]


@pytest.mark.parametrize("megabytes", ["512", "0"])
def test_many_small_sources_share_runs_of_the_compiler(compiled, monkeypatch, megabytes):
    monkeypatch.setenv("WORKBENCH_CACHE_MB", megabytes)
    monkeypatch.setattr(kernels, "available_cores", lambda: 2)
    plans = numbered(16)
    sources = [plan.sources[0] for plan in plans]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(build, [sources] * 2))
    if megabytes != "0":
        kernels._kept.clear()  # each is then read from its own entry
    assert [load(plan)(np.zeros(1))[0] for plan in plans] == list(range(16))
    assert len(compiled) <= 5


def test_a_bad_source_in_a_bundle_is_reported_alone(compiled, monkeypatch):
    monkeypatch.setattr(kernels, "available_cores", lambda: 1)
    bad = without_header("nonsense;")
    with pytest.raises(WorkbenchError, match="nonsense"):
        build([bad, *(plan.sources[0] for plan in numbered(5))])
    assert compiled[0].count("void kernel(") == 3
    assert compiled[-1] == bad.text


def test_flags_and_compiler_are_part_of_the_key(compiled, monkeypatch, tmp_path):
    plan = add_one(1, kernel=source("F(1)[p] = VALUE;"))
    for value in (1, 2, 1):
        monkeypatch.setenv("WORKBENCH_CFLAGS", f"-DVALUE={value}")
        assert load(plan)(np.zeros(1))[0] == value
    assert len(compiled) == 2
    wrapper, real = tmp_path / "cc", " ".join(toolchain.compiler())
    monkeypatch.delenv("WORKBENCH_CFLAGS")
    monkeypatch.setenv("CC", str(wrapper))
    for value in (3, 44):
        wrapper.write_text(f'#!/bin/sh\nexec {real} -DVALUE={value} "$@"\n')
        wrapper.chmod(0o755)
        assert load(plan)(np.zeros(1))[0] == value


def test_an_unwritable_cache_only_costs_time(compiled, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WORKBENCH_CACHE", str(tmp_path / "file" / "cache"))
    assert [load(add_one(4))(np.zeros(4))[0].sum() for _ in range(2)] == [4, 4]
    assert len(compiled) == 1


def test_processes_share_the_cache_and_mend_it(folder):
    assert [output_of(process) for process in [start_script(RUN) for _ in range(3)]] == ["4.0"] * 3
    program = load(add_one(4))
    sizes = {entry: entry.stat().st_size for entry in folder.iterdir()}
    for entry in sizes:
        os.truncate(entry, 100)
    assert program(np.zeros(4))[0].sum() == 4
    assert run_script(RUN) == "4.0"
    assert {entry: entry.stat().st_size for entry in folder.iterdir()} == sizes


def test_a_warm_cache_starts_no_process():
    load(add_one(4))
    script = "sys.modules['subprocess'] = sys.modules['tempfile'] = None\n" + RUN
    assert run_script(script) == "4.0"
