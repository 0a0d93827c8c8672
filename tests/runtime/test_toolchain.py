import os
import sysconfig

import numpy as np
import pytest

from tests.runtime.executables import add_one, source
from workbench.errors import ToolchainError
from workbench.ir.executable import Source
from workbench.process import cores, machine
from workbench.runtime import build, load, native, toolchain
from workbench.runtime.native import sources


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("CC", "absent-compiler", "'absent-compiler'.* not found"),
        ("CC", "false", "failed"),
        ("CC", "true", "no library"),
        ("PATH", "/absent", "No C compiler"),
    ],
)
def test_a_useless_compiler_says_what_to_install(monkeypatch, variable, value, message):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv(variable, value)
    with pytest.raises(ToolchainError, match=f"(?s){message}.*Install GCC or Clang"):
        load(add_one(4))


def test_a_bad_source_is_reported():
    with pytest.raises(ToolchainError, match="undeclared_name"):
        build([source("F(0)[p] = 0;"), source("undeclared_name = 1;")])
    with pytest.raises(ToolchainError, match="no function named kernel"):
        build([Source("int other;")])


def test_missing_headers_say_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    monkeypatch.setattr(native, "_modules", {})
    monkeypatch.setenv("WORKBENCH_CFLAGS", "-DBUILD_AGAIN")
    with pytest.raises(ToolchainError, match="python3-dev"):
        native.extension("launcher")


def test_an_extension_goes_stale_with_its_source_or_a_header(monkeypatch, tmp_path):
    monkeypatch.setattr(sources, "DIRECTORY", str(tmp_path))
    names = set()
    for file, text in [("module.c", "one"), ("module.c", "two"), ("part.h", "three")]:
        (tmp_path / file).write_text(text)
        names.add(sources.versioned_name("module"))
    assert len(names) == 3


def test_products_are_rounded_before_they_are_added():
    x = np.array([1 + 2.0**-30])
    assert load(add_one(1, kernel=source("F(1)[p] = F(0)[p] * F(0)[p] - 1;")))(x)[0] == x * x - 1


def test_kernels_can_call_the_c_library():
    body = "__builtin_memset(F(1), 0, 8 * end); F(1)[p] += __builtin_fmod(F(0)[p], 4);"
    assert load(add_one(1, kernel=source(body)))(np.array([7.0]))[0] == 3


def test_the_description_holds_no_path(monkeypatch):
    monkeypatch.setenv("WORKBENCH_CFLAGS", "-I/some/where -g")
    description = toolchain.describe()
    assert description["compiler"] in ("gcc", "clang")
    assert int(description["version"].split(".")[0]) > 4
    assert {"-ffp-contract=off", "-g"} <= set(description["flags"].split())
    assert "/" not in str(description)


@pytest.mark.skipif("avx2" not in machine.this_machine().features, reason="needs AVX2")
@pytest.mark.parametrize(("march", "width"), [("x86-64", 16), ("haswell", 32), ("native", None)])
def test_the_vector_width_is_that_of_the_compiled_code(monkeypatch, march, width):
    monkeypatch.setenv("WORKBENCH_MARCH", march)
    body = "\n#if __AVX512BW__\nF(1)[p] = 64;\n#elif __AVX2__\nF(1)[p] = 32;\n#else\nF(1)[p] = 16;\n#endif\n"
    (compiled,) = load(add_one(1, kernel=source(body)))(np.zeros(1))
    assert compiled == machine.this_machine().vector_bytes == (width or compiled)


def test_an_unknown_architecture_is_refused(monkeypatch):
    monkeypatch.setenv("WORKBENCH_MARCH", "abacus")
    with pytest.raises(ToolchainError, match=r"WORKBENCH_MARCH.*native"):
        machine.this_machine()


def test_a_system_without_linux_files_gets_defaults(monkeypatch):
    width = machine._detected("native").vector_bytes
    monkeypatch.setattr(machine, "read_system_file", lambda path: "")
    found = machine._detected.__wrapped__("native")
    assert found.vector_bytes == width
    assert 0 < found.l1 < found.l2 < found.l3


@pytest.mark.parametrize(
    ("setting", "quotas", "expected"),
    [("", (), 6), ("4,2", (), 4), ("99", (), 6), ("0", (), 6), ("many", (), 6), ("4", (5, 3), 3)],
)
def test_default_threads_take_the_tightest_limit(monkeypatch, setting, quotas, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: set(range(6)), raising=False)
    monkeypatch.setattr(cores, "_quotas", lambda *paths: quotas)
    monkeypatch.setenv("OMP_NUM_THREADS", setting)
    assert cores.default_threads() == expected


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        ("0::/a/b", {"a/cpu.max": "250000 100000", "a/b/cpu.max": "max 100000"}, (3,)),
        ("0::/", {"cpu.max": "50000 100000"}, (1,)),
        (
            "3:memory:/x\n2:cpu,cpuacct:/docker/x",
            {"cpu,cpuacct/cpu.cfs_quota_us": "200000", "cpu,cpuacct/cpu.cfs_period_us": "100000"},
            (2,),
        ),
        ("2:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, ()),
    ],
)
def test_quotas_are_read_from_either_kind_of_control_group(tmp_path, membership, files, expected):
    for name, text in (files | {"membership": membership}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert cores._quotas(str(tmp_path / "membership"), str(tmp_path)) == expected
