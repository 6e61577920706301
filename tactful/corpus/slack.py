"""Slack's export: users.json, and a folder for each channel with a file for each day."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tactful.corpus.dialogs import Speaker
from tactful.corpus.json_files import documents
from tactful.corpus.messages import Message, Notes
from tactful.corpus.sources import Source
from tactful.errors import TactfulError
from tactful.files import decode

# Outside threads, a silence this long starts a new conversation.
SILENCE_SECONDS = 3600
_DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")
_LISTINGS = {"users", "channels", "groups", "dms", "mpims", "integration_logs", "canvases"}
_SPOKEN = {None, "thread_broadcast", "file_share", "me_message", "bot_message"}
_MARKUP = re.compile(r"<([@#!]?)([^<>|]*)(?:\|([^<>]*))?>")

Record = dict[str, Any]


def export_files(sources: Sequence[Source]) -> list[Source]:
    """Those of the files that belong to a Slack export."""
    days = [source for source in sources if _DAY.fullmatch(source.path.name)]
    if not days or not re.search(rb'"ts"\s*:', days[0].read()):
        return []
    return days + [s for s in sources if s.suffix == ".json" and s.path.stem in _LISTINGS]


def slack_messages(sources: Sequence[Source], notes: Notes) -> Iterator[Message]:
    """A thread is a dialog. Where there are guests, they are the customers."""
    users: dict[str, Record] = {}
    channels: dict[Path, list[tuple[Path, Record]]] = defaultdict(list)
    source = sources[0]
    try:
        for source in sources:
            if source.path.stem == "users":
                users |= {user["id"]: user for user in _records(source)}
            elif source.path.stem not in _LISTINGS:
                channels[source.path.parent] += [(source.path, each) for each in _records(source)]
        for folder, posts in channels.items():
            yield from _channel(folder.name, posts, users, notes)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise TactfulError(
            f"is not as Slack exports it ({error}). Export the workspace again.",
            path=source.path.parent,
        ) from None


def _records(source: Source) -> Iterator[Record]:
    for _, document in documents(decode(source.read(), source.path), source.path):
        yield from document


def _channel(
    channel: str, posts: list[tuple[Path, Record]], users: dict[str, Record], notes: Notes
) -> Iterator[Message]:
    posts = sorted(posts, key=lambda post: float(post[1]["ts"]))
    for _, post in posts:
        if "user_profile" in post:
            users.setdefault(post["user"], post["user_profile"])
    has_guests = any(_is_guest(users.get(post.get("user", ""), {})) for _, post in posts)
    threads = {post["thread_ts"] for _, post in posts if post.get("thread_ts")}
    opened, latest = "", float("-inf")
    for path, post in posts:
        if post.get("subtype") not in _SPOKEN:
            notes.add("Slack notices (joins, topic changes and so on) left out", path)
            continue
        thread = post.get("thread_ts") or (post["ts"] if post["ts"] in threads else "")
        if not thread:
            opened = post["ts"] if float(post["ts"]) - latest > SILENCE_SECONDS else opened
            thread, latest = opened, float(post["ts"])
        user = users.get(post.get("user", ""), {})
        role: Speaker | None = None
        if post.get("bot_id") or user.get("is_bot"):
            role = "system"
        elif has_guests:
            role = "user" if _is_guest(user) else "agent"
        text, mentioned = _plain(post.get("text") or "", users)
        yield Message(
            f"{channel}/{thread}",
            _name(user) or post.get("username") or post.get("user") or "bot",
            text,
            # A thread goes on over days, so its dialog belongs to the channel.
            path.parent,
            role=role,
            time=str(post["ts"]),
            topic=channel,
            participants=mentioned,
        )


def _is_guest(user: Record) -> bool:
    return any(user.get(key) for key in ("is_restricted", "is_ultra_restricted", "is_stranger"))


def _name(user: Record) -> str:
    return str(
        user.get("real_name") or user.get("profile", {}).get("real_name") or user.get("name") or ""
    )


def _plain(text: str, users: dict[str, Record]) -> tuple[str, tuple[str, ...]]:
    """The text as Slack shows it, and the people it mentions."""
    mentioned = []

    def shown(markup: re.Match[str]) -> str:
        sign, target, label = markup.groups()
        if sign == "@":
            mentioned.append(_name(users.get(target, {})) or label or target)
            return mentioned[-1]
        return str(label or target.removeprefix("mailto:"))

    return html.unescape(_MARKUP.sub(shown, text)), tuple(mentioned)
