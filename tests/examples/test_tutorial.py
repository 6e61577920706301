import subprocess
from pathlib import Path

import yaml

EXAMPLE = Path(__file__).parents[2] / "examples" / "support"


def test_learning_the_samples_gives_the_names_that_the_tutorial_edits(tmp_path):
    command = ["tactful", "learn", EXAMPLE / "transcripts.csv", "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    draft, finished = (
        yaml.safe_load((folder / "ontology.yml").read_text(encoding="utf-8"))
        for folder in (tmp_path, EXAMPLE)
    )
    assert draft["tasks"].keys() == finished["tasks"].keys()
    assert draft["slots"].keys() | {"refund_method", "remedy"} == finished["slots"].keys()
    assert "look_up_order" in draft["tasks"]["order_status"]["steps"]
    assert draft["facts"]["return_who_pays"]["approved"] is False

    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    edits = yaml.safe_load((EXAMPLE / "learning" / "states.yml").read_text(encoding="utf-8"))
    merged = [state for states in (edits["merge"] or {}).values() for state in states]
    assert [s for s in [*edits["rename"], *merged] if f"<code>{s}</code>" not in report] == []
    for personal in ("@example.", "Testerson", "PK-720650", "555-01", "Placeholder Avenue"):
        assert personal not in report
