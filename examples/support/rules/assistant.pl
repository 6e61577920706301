% What the assistant concludes from what the customer believes. The beliefs, and the wording that
% say(...) names, are declared in ontology.yml.

rule(sympathy, [say(sympathy)]) :-
    believes(disappointed).

rule(used_item, [say(used_items), hand_off]) :-
    task(return), value(used, true).
