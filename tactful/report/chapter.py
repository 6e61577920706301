"""Everything that the report says about one task."""

from collections import defaultdict

from tactful.flow.symbols import END
from tactful.report.content import Task
from tactful.report.findings import Share, bad_endings, common_routes, contrasts
from tactful.report.graph import START, Graph, sentence_case
from tactful.report.outcomes import Outcomes, Verdict
from tactful.report.rules import readable_rules


class Chapter:
    def __init__(self, number: int, task: Task, outcomes: Outcomes) -> None:
        self.task = task
        self.title = sentence_case(task.name.replace("_", " "))
        self.size = len(task.conversations)
        self.graph = graph = Graph(task)
        self.views = graph.views()
        # Identifiers are numbers, so that no name from a transcript gets into markup or DOT.
        self.id = f"t{number}"
        self.ids = {state: f"{self.id}s{n}" for n, state in enumerate(graph.states)}
        self.kinds = set(map(self.kind, graph.states))

        verdicts = [outcomes.of(conversation, task) for conversation in task.conversations]
        self.good = Share.good(verdicts)
        self.endings = bad_endings(graph, verdicts)
        self.routes = common_routes(graph, verdicts)
        self.contrasts = contrasts(graph, verdicts)
        self.rules = readable_rules(graph)

        passing: dict[str, list[Verdict]] = defaultdict(list)
        for path, verdict in zip(graph.paths, verdicts, strict=True):
            for state in {START, *path, END}:
                passing[state].append(verdict)
        self.good_after = {state: Share.good(ends) for state, ends in passing.items()}

        said = [graph.state(state).became for path in graph.paths for state in path]
        kept = 0 if task.hands_off else len(said) - said.count("dropped")
        # Of the agents' moves, those that have a counterpart in the assistant.
        self.explained = Share(kept, len(said))
        agreement = task.agreement
        self.agreed = Share(agreement.agreed, agreement.moves) if agreement else Share(0, 0)

    def kind(self, state: str) -> str:
        return "terminal" if state in (START, END) else self.graph.state(state).became
