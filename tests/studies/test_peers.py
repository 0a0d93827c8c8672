import platform

import pytest

from tests.runtime.executables import output_of, start_python
from workbench.evidence.checking import Reference
from workbench.evidence.workloads import GROUPS, SMALL, WORKLOADS
from workbench.studies.peers import libraries


@pytest.mark.parametrize("name", WORKLOADS)
def test_the_torch_namespace_runs_the_same_text(name):
    pytest.importorskip("torch")
    workload = WORKLOADS[name]
    args = workload.inputs(scale=SMALL / 4)
    function = libraries.with_namespace(workload.function, libraries.torch_namespace())
    verdict = Reference(workload.function, args).judge(function(*libraries.tensors(args, 1)), args)
    assert verdict.grade != "wrong", verdict.detail


@pytest.mark.sweep
@pytest.mark.parametrize("peer", ["numexpr", "numba"])
@pytest.mark.parametrize("group", ["chain", "rows", "science", "contraction", "awkward", "pipeline"])
def test_the_rewritten_versions_give_the_right_answers(peer, group):
    pytest.importorskip(peer)
    for workload in GROUPS[group]:
        args = workload.inputs(scale=SMALL)
        if call := libraries.PEERS[peer].prepare(workload, args, 2):
            verdict = Reference(workload.function, args).judge(call.function(*call.args), call.args)
            assert verdict.grade != "wrong", f"{workload.name}: {verdict.detail}"


@pytest.mark.parametrize(
    ("peer", "name"),
    [("xla", "nbody"), ("sdpa", "causal_attention")],
)
def test_a_peer_gives_the_right_answer(peer, name):
    pytest.importorskip(libraries.PEERS[peer].module)
    workload = WORKLOADS[name]
    args = workload.inputs(scale=SMALL)
    call = libraries.PEERS[peer].prepare(workload, args, 1)
    verdict = Reference(workload.function, args).judge(call.function(*call.args), args)
    assert verdict.grade != "wrong", verdict.detail


def test_numba_has_every_case_but_the_plain_products():
    pytest.importorskip("numba")
    from workbench.studies.peers.numba_versions import VERSIONS

    assert {case.group for case in WORKLOADS.values() if case.function not in VERSIONS} == {"products"}


def test_numba_leaves_openmp_without_nesting():
    """In a new process, since Numba switches nesting on only as it starts its threads."""
    pytest.importorskip("numba")
    script = """
from threadpoolctl import ThreadpoolController
from workbench.studies.peers.libraries import PEERS
from workbench.evidence.workloads import SMALL, resolve
case = resolve("softmax")
PEERS["numba"].prepare(case, case.inputs(scale=SMALL), 1)
runtimes = ThreadpoolController().select(internal_api="openmp").lib_controllers
print(max((runtime.dynlib.omp_get_max_active_levels() for runtime in runtimes), default=1))
"""
    assert output_of(start_python("", script)) == "1"


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has the settings")
def test_freed_memory_is_not_faulted_in_again():
    script = """
import resource, types
from workbench.studies.peers.allocator import keep_freed_memory
keep_freed_memory(types.SimpleNamespace(note=len))
for _ in range(2):
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    len(b"x" * (100 << 20))
print(resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before)
"""
    assert int(output_of(start_python("", script))) < 25  # even as huge pages, the block has 50
