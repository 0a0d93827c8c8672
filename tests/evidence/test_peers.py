import pytest

from workbench.evidence.checking import Reference
from workbench.evidence.peers import libraries
from workbench.workloads import SMALL, WORKLOADS


@pytest.mark.parametrize("name", WORKLOADS)
def test_the_torch_namespace_runs_the_same_text(name):
    pytest.importorskip("torch")
    workload = WORKLOADS[name]
    args = workload.inputs(scale=SMALL / 4)
    function = libraries._with_namespace(workload.function, libraries._torch_namespace())
    verdict = Reference(workload.function, args).judge(function(*libraries._tensors(args, 1)), args)
    assert verdict.grade != "wrong", verdict.detail


@pytest.mark.parametrize(
    ("peer", "name"),
    [("xla", "nbody"), ("sdpa", "causal_attention"), ("numexpr", "adam"), ("numexpr", "add_gelu")],
)
def test_a_peer_gives_the_right_answer(peer, name):
    pytest.importorskip(libraries.PEERS[peer].module)
    workload = WORKLOADS[name]
    args = workload.inputs(scale=SMALL)
    call = libraries.PEERS[peer].prepare(workload, args, 1)
    verdict = Reference(workload.function, args).judge(call.function(*call.args), args)
    assert verdict.grade != "wrong", verdict.detail
