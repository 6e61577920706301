import json
import re
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "support"
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
RETURN = ("I'd like to send back a teapot", "PK-204817", "ada@example.com", "the teapot")


class Orders(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append(json.loads(body))
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(b'{"status": "out for delivery"}')


@pytest.fixture(scope="module")
def orders():
    with HTTPServer(("127.0.0.1", 0), Orders) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def shop(tmp_path_factory, orders):
    folder = tmp_path_factory.mktemp("examples") / "support"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns(".*", "models", "tactful.db*"))
    ontology = folder / "ontology.yml"
    ontology.write_text(ontology.read_text().replace(":8765/", f":{orders.server_port}/"))
    return folder


@pytest.fixture
def shopper(shop, orders, customer_of, tmp_path, monkeypatch):
    monkeypatch.setenv("TACTFUL_DATABASE_URL", f"sqlite:///{tmp_path / 'shop.db'}")
    orders.received, orders.status = [], 200
    return customer_of(shop)


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.S)


def includes(whole, part):
    if not isinstance(part, dict):
        return whole == part
    return all(key in whole and includes(whole[key], value) for key, value in part.items())


def test_passes_the_check(shop):
    done = subprocess.run(["tactful", "check", "--project", shop], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "5 tasks" in done.stdout


def test_takes_a_return_without_claiming_to_have_made_the_label(shopper):
    shopper.say(*RETURN, "it's too small", "no", "a voucher please", "yes")
    (deal,) = shopper.deals
    assert (deal["kind"], deal["task"]) == ("request", "return")
    assert deal["details"]["slots"]["order_id"] == "PK-204817"
    assert deal["details"]["slots"]["refund_method"] == "store credit"
    assert "create_return_label" in deal["details"]["steps_left"]


def test_the_rule_passes_a_used_item_to_the_team(shopper):
    shopper.say(*RETURN, "it's too small", "yes, twice")
    assert "Used items need a decision" in shopper.heard
    assert [deal["kind"] for deal in shopper.deals] == ["hand_off"]


def test_says_an_approved_fact_and_no_draft(shopper):
    shopper.say("Is the return free?")
    assert "Return shipping is" in shopper.heard
    shopper.say("How long does a refund take?")
    assert "business days" not in shopper.heard


@pytest.mark.parametrize("status", [200, 503])
def test_gives_an_order_status_only_if_the_webhook_does(shopper, orders, status):
    orders.status = status
    shopper.say("Where is my order?", "PK-204817", "ada@example.com", "yes")
    assert [request["slots"]["order_id"] for request in orders.received] == ["PK-204817"]
    assert ("Order PK-204817 is out for delivery." in shopper.heard) == (status == 200)


def test_the_tutorials_chat_really_happens(shopper):
    (chat,) = blocks("text")
    for exchange in chat.split("> ")[1:]:
        said, *replies = exchange.splitlines()
        shopper.say(said)
        assert set(replies) - {"..."} <= set(shopper.heard.splitlines())


def test_holds_every_edit_of_the_tutorial():
    files = [
        yaml.safe_load((EXAMPLE / name).read_text(encoding="utf-8"))
        for name in ("ontology.yml", "learning/states.yml")
    ]
    assert blocks("yaml")
    for block in blocks("yaml"):
        assert any(includes(file, yaml.safe_load(block)) for file in files), block
    (rule,) = blocks("prolog")
    assert rule in (EXAMPLE / "rules" / "assistant.pl").read_text(encoding="utf-8")


def test_no_example_has_stories_that_the_root_would_run():
    assert list((ROOT / "examples").rglob("test_*.yml")) == []
