import gzip
import json
import random
import zipfile

import pytest

from tactful import files
from tactful.corpus.reading import ReadOptions, read_transcripts
from tactful.errors import TactfulError

ROWS = [
    ("1", "user", "My kettle leaks"),
    ("1", "agent", "Sorry about that"),
    ("1", "agent", "Which model is it?"),
    ("2", "user", "Are you open?"),
    ("2", "agent", "Until six"),
]
DIALOGS = [[row[1:] for row in ROWS if row[0] == dialog] for dialog in "12"]


def csv_of(header="dialog_id,speaker,text", user="user", agent="agent"):
    names = {"user": user, "agent": agent}
    return "\n".join([header, *(f"{d},{names[who]},{text}" for d, who, text in ROWS)]) + "\n"


def lines(records):
    return "\n".join(map(json.dumps, records))


def chat(dialog):
    return [{"role": who.replace("agent", "assistant"), "content": text} for who, text in dialog]


def typed(dialog):
    return "\n".join(f"{who.title()}: {text}" for who, text in dialog)


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, name="chats.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_transcripts([path], ReadOptions(**options))

    return write_and_read


def said(corpus):
    return [[(each.speaker, each.text) for each in dialog.utterances] for dialog in corpus.dialogs]


def noted(corpus, words):
    return sum(note.count for note in corpus.notes if words in note.reason)


AS_ROWS = [
    {"chatId": d, "author": {"type": who}, "body": f"<p>{text}</p>"} for d, who, text in ROWS
]
FORMS = {
    "plain.csv": csv_of(),
    "desk.csv": "Chats\n\n" + csv_of("Ticket ID,Sender,Message", "CUSTOMER", "Customer Service"),
    "named.csv": csv_of("conversation,from,body", "Visitor 8812", "Agent (Sam)"),
    "flag.csv": csv_of("thread_id,inbound,text", "TRUE", "FALSE"),
    "research.csv": csv_of(agent="SYSTEM"),
    "tabs.txt": csv_of().replace(",", "\t"),
    "packed.csv.gz": gzip.compress(csv_of().encode()),
    "cells.csv": "id,transcript\n" + "".join(f'{n},"{typed(d)}"\n' for n, d in enumerate(DIALOGS)),
    "rows.json": json.dumps({"count": 5, "data": AS_ROWS}, indent=1),
    "rows.jsonl": lines(AS_ROWS),
    "chat.jsonl": lines({"messages": chat(dialog)} for dialog in DIALOGS),
    "lists.jsonl": lines(map(chat, DIALOGS)),
    "lists.json": json.dumps([chat(dialog) for dialog in DIALOGS]),
    "keyed.json": json.dumps({"a": chat(DIALOGS[0]), "b": chat(DIALOGS[1])}),
    "wrapped.json": json.dumps({"conversations": [{"turns": chat(each)} for each in DIALOGS]}),
    "parts.jsonl": lines(
        {"messages": [{"role": who, "content": [{"type": "text", "text": t}]} for who, t in dialog]}
        for dialog in DIALOGS
    ),
    "ruled.txt": "\n-----\n".join(map(typed, DIALOGS)),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_dialogs(read, name):
    assert said(read(FORMS[name], name)) == DIALOGS


@pytest.mark.parametrize("seed", range(5))
def test_interleaved_dialogs_are_separated_and_keep_their_input_order(read, seed):
    queues = {dialog: [row for row in ROWS if row[0] == dialog] for dialog in "12"}
    rows = [queues[dialog].pop(0) for dialog in random.Random(seed).sample("11122", 5)]
    corpus = read("dialog_id,speaker,text\n" + "\n".join(map(",".join, rows)))
    assert sorted(said(corpus), key=len, reverse=True) == DIALOGS
    assert [(d.id, each.speaker, each.text) for d, each in corpus.in_input_order()] == rows


def test_messages_in_a_row_are_one_turn_and_notes_are_a_third_role(read):
    (dialog,) = read(
        "ticket,role,text,public\n1,agent,Hello,yes\n1,agent,Seems cross,no\n"
        "1,agent,[Internal note] Refund it,yes\n1,agent,Still there?,yes\n1,user,Yes,yes\n"
    ).dialogs
    assert [turn.speaker for turn in dialog.turns()] == ["agent", "system", "agent", "user"]
    assert [turn.text for turn in dialog.turns(system=False)] == ["Hello Still there?", "Yes"]


@pytest.mark.parametrize(
    ("late", "early"),
    [
        ("2026-03-14T10:05:00Z", "2026-03-14T11:00:00+01:00"),
        ("01/04/2026 00:01", "31/03/2026 23:59"),
        ("Mar 14 2026 1:00 PM", "Mar 14 2026 11:00 AM"),
        ("1773482460000", "1773482400000"),
        ("46095.5", "46095.25"),
    ],
)
def test_an_export_with_the_newest_first_is_put_in_order(read, late, early):
    rows = f"1,user,c,{late}\n1,agent,b,{early}\n1,user,a,{early}\n"
    (dialog,) = read("dialog_id,speaker,text,timestamp\n" + rows).dialogs
    assert [each.text for each in dialog.utterances] == ["a", "b", "c"]


def test_dates_that_could_be_read_either_way_are_not_guessed(read):
    corpus = read("dialog_id,speaker,text,date\n1,user,a,02/03/2026\n1,agent,b,01/04/2026\n")
    assert said(corpus) == [[("user", "a"), ("agent", "b")]]
    assert noted(corpus, "either way") == 1


def test_personal_names_need_an_option_and_the_message_names_it(read):
    content = "dialog_id,speaker,text\n1,Ivo,Hi\n1,Sam Oak,Hello\n2,Una,Hi\n2,Sam Oak,Hello\n"
    with pytest.raises(TactfulError, match=r"chats.csv:2: .*--agent 'Sam Oak'"):
        read(content)
    for options in ({"agents": ["sam oak"]}, {"agents": ["Sam*"]}, {"users": ["Ivo", "Una"]}):
        corpus = read(content, **options)
        assert said(corpus) == [[("user", "Hi"), ("agent", "Hello")]] * 2
        assert [each.author for each in corpus.dialogs[0].utterances] == ["Ivo", "Sam Oak"]
    with pytest.raises(TactfulError, match="matches no speaker"):
        read(content, agents=["Sim"])


def test_an_agent_left_off_the_list_does_not_become_a_second_customer(read):
    content = "dialog_id,speaker,text\n1,customer,Hi\n1,Sam,Hello\n2,customer,Hi\n2,Kit,Hello\n"
    with pytest.raises(TactfulError, match='"Kit"'):
        read(content, agents=["Sam"])


def test_notices_do_not_stand_in_for_a_missing_agent(read):
    corpus = read("dialog_id,speaker,text\n1,user,Hi\n1,system,Chat ended\n")
    assert said(corpus) == [[("user", "Hi"), ("system", "Chat ended")]]
    assert noted(corpus, "only one side") == 1


def test_one_list_of_roles_and_contents_is_one_dialog(read):
    assert said(read(json.dumps(chat(DIALOGS[0]), indent=1), "chat.json")) == DIALOGS[:1]


def test_unusual_columns_are_named_by_options(read):
    content = csv_of("ref,wer,was")
    with pytest.raises(TactfulError, match=r"--text-column.*ref, wer, was"):
        read(content)
    assert said(read(content, text_column="Was", speaker_column="wer", dialog_column="ref")) == (
        DIALOGS
    )


def test_whatever_is_left_out_is_counted(read):
    corpus = read(
        "dialog_id,speaker,text,outcome\n1,user,Hi,\n,agent,Hello,\n1,,,solved\n"
        "dialog_id,speaker,text,outcome\n2,user,Anyone?,\n"
    )
    assert said(corpus) == [[("user", "Hi"), ("agent", "Hello")], [("user", "Anyone?")]]
    assert corpus.dialogs[0].outcome == "solved"
    reasons = ("no dialog id", "no text", "Repeated header", "only one side")
    assert [noted(corpus, reason) for reason in reasons] == [1, 1, 1, 1]


def test_a_folder_of_text_files_is_a_dialog_a_file(tmp_path):
    (tmp_path / "chat10.txt").write_text("[10:02] Customer: Bye\n[10:03] Agent: Bye")
    (tmp_path / "chat2.txt").write_text(
        "Topic: returns\n\nCustomer: Here it is\nOrder number: 12\n\nAgent: Open at 10:30: fine?"
    )
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\0")
    corpus = read_transcripts(tmp_path)
    assert said(corpus) == [
        [("user", "Here it is\nOrder number: 12"), ("agent", "Open at 10:30: fine?")],
        [("user", "Bye"), ("agent", "Bye")],
    ]
    assert (corpus.dialogs[0].topic, noted(corpus, "other kinds")) == ("returns", 1)


def test_the_same_id_in_two_files_is_two_dialogs(tmp_path):
    for name in ("may.csv", "june.csv"):
        (tmp_path / name).write_text(csv_of())
    assert len({dialog.id for dialog in read_transcripts([tmp_path, tmp_path]).dialogs}) == 4


def test_a_slack_export_is_a_dialog_a_thread_with_guests_as_customers(tmp_path):
    users = [
        {"id": "U1", "real_name": "Ivo Marsh", "is_restricted": True},
        {"id": "U2", "real_name": "Sam"},
    ]
    first = [
        {"user": "U1", "subtype": "channel_join", "text": "joined", "ts": "1773482000.1"},
        {"user": "U1", "text": "Q&amp;A is down", "ts": "1773482400.1"},
    ]
    reply = {"user": "U2", "text": "Fixed <@U1>", "ts": "1773582400.1", "thread_ts": "1773482400.1"}
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("users.json", json.dumps(users))
        archive.writestr("help/2026-03-14.json", json.dumps(first))
        archive.writestr("help/2026-03-15.json", json.dumps([reply]))
    corpus = read_transcripts(tmp_path / "export.zip")
    assert said(corpus) == [[("user", "Q&A is down"), ("agent", "Fixed Ivo Marsh")]]
    assert (corpus.dialogs[0].topic, noted(corpus, "Slack notices")) == ("help", 1)


@pytest.mark.parametrize("as_tracker", [True, False])
def test_rasa_events_are_a_dialog_a_session(read, as_tracker):
    events = [
        {"event": "session_started"},
        {"event": "user", "text": "Refund me"},
        {"event": "action", "name": "action_refund"},
        {"event": "action", "name": "utter_done"},
        {"event": "bot", "text": "Done"},
        {"event": "session_started"},
        {"event": "user", "text": "Me again"},
    ]
    records = [{"events": events}] if as_tracker else events
    corpus = read(lines({"sender_id": "a"} | record for record in records), "events.jsonl")
    assert said(corpus) == [
        [("user", "Refund me"), ("system", "action_refund"), ("agent", "Done")],
        [("user", "Me again")],
    ]
    assert corpus.dialogs[0].utterances[1].is_action


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.json", "[]", "holds no messages"),
        ("a.csv", "dialog_id,speaker,text\n", "holds no messages"),
        ("a.csv", "speaker,text\nuser,Hi\n", "--dialog-column"),
        ("a.csv", "dialog_id,text\n1,Hi\n", "--speaker-column"),
        ("a.csv", "chat,role,message,body\n1,user,a,b\n", "message or body. Pass --text-column"),
        ("a.bin", bytes(range(256)), "binary"),
        ("a.txt", "Just some prose.", "Agent: Hello"),
        ("a.jsonl", '{"a": 1}\n{"a": \n', r"a.jsonl:3: is not valid JSON"),
        ("a.json", "[" * 100_000, "too deep"),
        ("a.jsonl", '{"goal": {}, "log": [{}]}', "record 1 lacks"),
        ("a.csv.gz", b"not gzip", "damaged"),
        ("a.zip", b"not zip", "damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_files_get_a_clear_message(read, name, content, message):
    with pytest.raises(TactfulError, match=message):
        read(content, name)


def test_archives_are_held_to_the_limit_once_unpacked(read, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 5000)
    content = csv_of() + "1,user,again\n" * 1000
    with pytest.raises(TactfulError, match="limit"):
        read(gzip.compress(content.encode()), "a.csv.gz")
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.csv", content)
    with pytest.raises(TactfulError, match="limit"):
        read_transcripts(tmp_path / "a.zip")
