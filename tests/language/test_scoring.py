import gzip
import json
import zipfile

import pytest

from tactful.errors import TactfulError
from tactful.evaluation.language import score_language


def sgd_dialog(split, *turns):
    said = [
        {
            "speaker": "USER",
            "utterance": text,
            "frames": [
                {"service": "S", "slots": [], "actions": [{"act": act, "slot": "", "values": []}]}
            ],
        }
        for text, act in turns
    ]
    return json.dumps({"dialogue_id": "1", "services": ["S"], "split": split, "turns": said})


def test_each_corpus_is_counted_on_the_chosen_split(travel_models, tmp_path):
    emotions = [("this is awful", "dissatisfied"), ("on Monday", "neutral")]
    files = {
        "sgd/hotels.jsonl.gz": sgd_dialog("dev", ("bye", "GOODBYE"), ("hello", "REQUEST")),
        "sgd/flights.jsonl.gz": sgd_dialog("test", ("bye", "GOODBYE")),
        "emowoz/validation.jsonl.gz": json.dumps(
            {"turns": [{"speaker": "user", "text": t, "emotion": e} for t, e in emotions]}
        ),
        "goemotions/dev.tsv.gz": "I'm so sad\t1\ta\nat noon\t0,1\tb\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(gzip.compress(text.encode()))
    (tmp_path / "goemotions/labels.txt").write_text("neutral\nsadness\n")
    (tmp_path / "multiwoz").mkdir()
    turn = {"text": "I ca n't change the dates .", "dialog_act": {}, "span_info": []}
    with zipfile.ZipFile(tmp_path / "multiwoz/val.json.zip", "w") as archive:
        archive.writestr("val.json", json.dumps({"a": {"goal": {}, "log": [turn]}}))

    shares = {s.name: (s.count, s.total) for s in score_language(travel_models, tmp_path)}

    assert shares["SGD: act agrees with the turn's"] == (1, 2)
    assert shares["MultiWOZ: any stance"] == (1, 1)
    assert shares["EmoWOZ dissatisfied: disappointed"] == (1, 1)
    assert shares["EmoWOZ neutral: any belief but neutral"] == (0, 1)
    assert shares["GoEmotions sadness: disappointed"] == (1, 2)


def test_a_missing_corpus_is_named(travel_models, tmp_path):
    with pytest.raises(TactfulError, match=r"hotels\.jsonl\.gz: does not exist"):
        list(score_language(travel_models, tmp_path))
