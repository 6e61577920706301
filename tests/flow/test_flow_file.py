import json

import pytest

from tactful.errors import TactfulError
from tactful.flow.flow import Flow, fit_flow, load_flows, save_flows

DIALOG = ["user:request", "agent:ask:größe", "user:inform", "agent:ask:day", "user:inform"]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "learned" / "flow.json"
    save_flows({"order": fit_flow([DIALOG] * 6)}, path)
    return path


def test_flows_survive_saving_and_loading(path):
    flows = {"order": fit_flow([DIALOG] * 6), "other": Flow.blank()}
    save_flows(flows, path)

    assert load_flows(path) == flows


def test_each_rule_and_transition_has_its_own_line(path):
    lines = [line.strip(" ,") for line in path.read_text(encoding="utf-8").splitlines()]

    assert '"user:request": {"to": 1, "seen": 6}' in lines
    assert (
        '{"before": "agent:ask:größe", "after": "agent:ask:day", "support": 6, "confidence": 1.0}'
        in lines
    )


def test_a_blank_flow_prefers_nothing():
    flow = Flow.blank()

    assert flow.fst.path(DIALOG) == [0] * 6
    assert flow.fst.probability(0, DIALOG[1]) == flow.fst.probability(0, DIALOG[3]) > 0
    assert flow.ordering.ready(DIALOG[:4]) == DIALOG[:4]


def reverse_rule(flow):
    rule = flow["rules"][0]
    flow["rules"].append({**rule, "before": rule["after"], "after": rule["before"]})


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda flow: flow["states"]["0"]["user:request"].update(to=99), "to state 99"),
        (lambda flow: flow["states"]["0"]["user:request"].update(to=1.5), "user:request > to"),
        (lambda flow: flow["states"]["0"]["user:request"].update(seen=-1), "user:request > seen"),
        (lambda flow: flow["states"].pop("1"), "no gaps"),
        (lambda flow: flow["states"].clear(), "numbered from 0"),
        (lambda flow: flow["states"].update({str(n): {} for n in range(501)}), "limit of 500"),
        (lambda flow: flow.pop("rules"), "order > rules"),
        (lambda flow: flow.update(rule=[]), 'Did you mean "rules"'),
        (reverse_rule, "circle"),
    ],
)
def test_a_damaged_flow_is_explained(path, damage, message):
    content = json.loads(path.read_bytes())
    damage(content["flows"]["order"])
    path.write_text(json.dumps(content))

    with pytest.raises(TactfulError, match=rf"flow\.json: .*{message}.*learn the flow again"):
        load_flows(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "json:1: this is not valid JSON"),
        (b'{\n"format": 1,\n<<<<<<< HEAD', "json:3: this is not valid JSON"),
        (b"\x89PNG\r\n\x1a\n", "not a JSON text"),
        (b"[]", "not a flow file"),
        (b'{"format": 2, "flows": {}}', "has format 2"),
        (b'{"format": 1, "flows": {"order": 3}}', "flows > order"),
    ],
)
def test_another_kind_of_file_is_explained(path, content, message):
    path.write_bytes(content)

    with pytest.raises(TactfulError, match=message):
        load_flows(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TactfulError, match=r"nowhere\.json: cannot be read"):
        load_flows(tmp_path / "nowhere.json")
