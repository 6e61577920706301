% What the travel assistant concludes from what the customer believes.
% docs/rules.md lists the conditions and conclusions.

rule(sympathy, [say(sympathy)]) :-
    believes(disappointed).

% Someone who is disappointed and has no budget limit is spared the small questions
% and shown the luxury option (Chhabra et al., section 4.1).
rule(no_limit_luxury, [skip(rating), skip(amenities), prefer(luxury), say(treat)]) :-
    believes(disappointed), budget(high).

% What the customer calls fixed is never up for change again.
rule(fixed_dates, [fix(dates), say(dates_kept)]) :-
    insists(dates).

rule(fixed_budget, [fix(budget), say(budget_kept)]) :-
    insists(budget).

rule(fixed_preference, [fix(Subject)]) :-
    insists(Subject), Subject \== dates, Subject \== budget.

% "Somewhere warm" and "Italy" already say where.
rule(open_destination, [skip(destination)]) :-
    \+ known(destination), ( known(region) ; known(climate) ).

% Someone who asks for the cheapest has said all there is to say about money and comfort.
rule(bargain_hunter, [skip(budget), skip(rating), skip(amenities)]) :-
    value(preference, cheapest).

rule(top_rated, [skip(rating)]) :-
    value(preference, best) ; value(preference, luxury).

rule(longest_stay, [skip(nights), skip(end_date)]) :-
    value(preference, longest).

rule(packages_only, [say(packages_only)]) :-
    known(unsold).

budget(high) :- any(budget).
budget(high) :- value(budget, Amount), Amount >= 20000.
