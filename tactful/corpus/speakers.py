"""Deciding who is the agent and who is the customer."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tactful.corpus.dialogs import Speaker
from tactful.corpus.messages import Message, Notes
from tactful.corpus.options import ReadOptions
from tactful.errors import TactfulError, suggest
from tactful.tables import column_name

_LABELS: dict[Speaker, str] = {
    "system": """system sys note notes internal private whisper action event tool function trigger
        automation workflow activity log developer notice internal_note private_note auto_reply""",
    "agent": """agent assistant operator support rep representative advisor adviser staff admin
        teammate bot chatbot ai gpt model wizard seller persuader helpdesk help_desk csr consultant
        supervisor employee technician receptionist concierge sales
        outbound outgoing customer_service
        customer_support customer_care customer_success""",
    "user": """user usr customer cust client visitor guest caller requester contact lead member
        human buyer shopper persuadee student patient donor traveler traveller consumer enduser
        subscriber tenant resident passenger policyholder applicant
        end_user inbound incoming""",
}
ROLE_OF: dict[str, Speaker] = {
    label: role for role, labels in _LABELS.items() for label in labels.split()
}
# Longest first, so that "Customer Service" is not taken for a customer.
_ROLE_WORD = re.compile(
    r"(?<![^\W\d_])(?:{})(?![^\W\d_])".format(
        "|".join(label.replace("_", "[ _-]?") for label in sorted(ROLE_OF, key=len, reverse=True))
    ),
    re.IGNORECASE,
)
# Alone these name a role, but beside another word they may be somebody's name.
_ALSO_NAMES = {"ai", "guest", "sales", "lead", "model", "human", "seller", "log", "member"}
_OPTION: dict[Speaker, str] = {"agent": "--agent", "user": "--user", "system": "--system"}


@lru_cache(maxsize=4096)
def usual_role(speaker: str) -> tuple[Speaker | None, str]:
    """The role that a label states, and the name left over: "Agent (Sam)" gives agent and "Sam"."""
    if role := ROLE_OF.get(column_name(speaker)):
        return role, ""
    words = [re.sub("[ -]", "_", word.lower()) for word in _ROLE_WORD.findall(speaker)]
    name = " ".join(re.findall(r"[^\W\d_][\w'.-]*", _ROLE_WORD.sub(" ", speaker)))
    stated = {ROLE_OF.get(word) for word in words if not (name and word in _ALSO_NAMES)}
    if "@" in speaker or not stated or stated >= {"agent", "user"}:
        return None, speaker
    return next((role for role in _LABELS if role in stated), None), name


def named_role(speaker: str, options: ReadOptions) -> Speaker | None:
    """The role that --agent, --user or --system gives a speaker."""
    for role, patterns in _patterns(options).items():
        if any(_matches(pattern, speaker) for pattern in patterns):
            return role
    return None


def assign_roles(messages: Sequence[Message], options: ReadOptions, notes: Notes) -> None:
    """Give every message a role, or say which option would settle it."""
    names = {name for each in messages for name in (each.speaker, each.author) if name}
    _check_named(names, options)
    named = {name: named_role(name, options) for name in names}
    for message in messages:
        stated, name = usual_role(message.speaker)
        chosen = named.get(message.speaker) or named.get(message.author)
        message.role = "system" if message.internal else chosen or message.role or stated
        message.author = message.author or name
    _assign_the_rest(messages, options, notes)
    _promote_system(messages, options, notes)


def _patterns(options: ReadOptions) -> dict[Speaker, Sequence[str]]:
    return {"system": options.systems, "agent": options.agents, "user": options.users}


def _matches(pattern: str, speaker: str) -> bool:
    wanted = re.escape(" ".join(pattern.casefold().split())).replace(r"\*", ".*")
    return re.fullmatch(wanted, " ".join(speaker.casefold().split())) is not None


def _check_named(names: set[str], options: ReadOptions) -> None:
    for role, patterns in _patterns(options).items():
        for pattern in patterns:
            if not any(_matches(pattern, name) for name in names):
                close = [name for name in names if pattern.lower() in name.lower()] or names
                raise TactfulError(
                    f'{_OPTION[role]} "{pattern}" matches no speaker. '
                    + suggest(pattern, sorted(close)[:20])
                )


def _assign_the_rest(messages: Sequence[Message], options: ReadOptions, notes: Notes) -> None:
    """Naming one side puts everybody else on the other, unless that seat is taken."""
    rest: Speaker | None = None
    if bool(options.agents) != bool(options.users):
        rest = "user" if options.agents else "agent"
    taken = {(each.path, each.dialog) for each in messages if each.role == rest == "user"}
    unknown = [each for each in messages if each.role is None]
    if unsettled := [each for each in unknown if not rest or (each.path, each.dialog) in taken]:
        raise _ambiguous(unsettled, messages)
    for message in unknown:
        message.role = rest
        notes.add(f"Messages taken as the {rest}'s, as no option names their speaker",
                  message.path, message.line)  # fmt: skip


def _promote_system(messages: Sequence[Message], options: ReadOptions, notes: Notes) -> None:
    """Research corpora call the agent "system". It then has varied things to say, and no rival."""
    roles = Counter(each.role for each in messages)
    if roles["agent"] or not roles["user"] or options.systems:
        return
    spoken = [
        each
        for each in messages
        if each.speaker.lower() in ("system", "sys") and not (each.internal or each.is_action)
    ]
    if 2 * len(spoken) >= roles["user"] and len({each.text for each in spoken}) > 2:
        for each in spoken:
            each.role = "agent"
            notes.add('Messages of "system" taken as the agent\'s', each.path, each.line)


def _ambiguous(unsettled: list[Message], messages: Sequence[Message]) -> TactfulError:
    dialogs: dict[str, set[tuple[Path, str]]] = defaultdict(set)
    for each in unsettled:
        dialogs[each.speaker].add((each.path, each.dialog))
    # An agent is in many dialogs and a customer in few, so the likely agents come first.
    ranked = Counter({name: len(seen) for name, seen in dialogs.items()}).most_common()
    listed = ", ".join(f'"{name[:40]}" ({n} dialog{"s" * (n > 1)})' for name, n in ranked[:8])
    more = f" and {len(ranked) - 8:,} more" if len(ranked) > 8 else ""
    remedy = (
        f"Pass --agent NAME for each agent, as in --agent {shlex.quote(ranked[0][0][:40])}, or "
        "--user NAME for each customer; everybody else is then on the other side."
    )
    if {each.role for each in messages} & {"agent", "user"} == {"agent"}:
        remedy = (
            f"If they are the customers, pass --user {shlex.quote(ranked[0][0][:40])}; "
            "otherwise --agent NAME for each agent."
        )
    if labelled := next((each for each in messages if each.role and not each.author), None):
        option = _OPTION[labelled.role or "system"]
        if labelled.role != "system":
            remedy += f" {option} {shlex.quote(labelled.speaker)} may be enough."
    return TactfulError(
        f"cannot tell whether these speakers are agents or customers: {listed}{more}. {remedy} "
        "If another column holds the role, pass --speaker-column.",
        path=unsettled[0].path,
        line=unsettled[0].line,
    )
