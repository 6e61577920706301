:- module(tactful_runner,
          [ load_rules/3,       % +Module, +Sources, -Report
            conclude/3          % +Module, +Facts, -Report
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(time)).
:- use_module(rules, []).

/** <module> Load an author's rules and run them within limits

A Report is a list of [Kind, File, Line, Detail...], which is all that pyswip
passes back intact. File is an index into Sources. Kind `error` ends a report.

    ?- load_rules(shop, [`rule(a, [hand_off]).`], _), conclude(shop, [], Report).
*/

:- dynamic written/4.           % Module, Clause, File, Line

:- set_prolog_flag(stack_limit, 67_108_864).

inference_limit(500_000).
time_limit(5).

%!  load_rules(+Module, +Sources:list(codes), -Report) is det.
%   Reads the terms itself, as consult/1 drops a bad clause and carries on. Report
%   lists each name that the rules mention, as [mention, File, Line, Functor, Name].
load_rules(Module, Sources, Report) :-
    add_import_module(Module, tactful_rules, start),
    dynamic(Module:rule/2),
    guarded(( forall(nth0(File, Sources, Codes), load_file(Module, File, Codes)),
              forall(written(Module, Clause, F, L), check_clause(Module, Clause, F, L)),
              findall(Mention, mention(Module, Mention), Report)
            ), Report).

load_file(Module, File, Codes) :-
    at(File, 1),
    string_codes(Source, Codes),
    setup_call_cleanup(open_string(Source, In), load_terms(Module, File, In), close(In)).

load_terms(Module, File, In) :-
    read_term(In, Term, [module(Module), term_position(Position)]),
    (   Term == end_of_file
    ->  true
    ;   stream_position_data(line_count, Position, Line),
        at(File, Line),
        load_term(Module, Term, File, Line),
        load_terms(Module, File, In)
    ).

load_term(_, (:- module(_, _)), _, _) :- !.
load_term(Module, (:- Directive), _, _) :- !,
    (   limited(Module:Directive) -> true ; throw(mistake("this directive fails"-[])) ).
load_term(Module, Term, File, Line) :-
    (   Term = (Head :- Body) -> true ; Head = Term, Body = true ),
    check_head(Head),
    assertz(Module:(Head :- Body)),
    assertz(written(Module, (Head :- Body), File, Line)).

check_head(Head) :-
    functor(Head, Name, Arity),
    module_property(tactful_rules, exports(Given)),
    (   memberchk(Name/Arity, Given)
    ->  throw(mistake("~w/~w is given by Tactful and cannot be redefined"-[Name, Arity]))
    ;   Name == rule, \+ ( Head = rule(Title, List), atom(Title), (var(List) ; is_list(List)) )
    ->  throw(mistake("write a rule as: rule(name, [conclusion, ...]) :- conditions"-[]))
    ;   true
    ).

check_clause(Module, (_ :- Body), File, Line) :-
    at(File, Line),
    forall(( goal_in(Body, Goal), \+ predicate_property(Module:Goal, visible) ),
           ( functor(Goal, Name, Arity),
             existence_error(procedure, Name/Arity)
           )).

goal_in(Body, _) :- var(Body), !, fail.
goal_in(Body, Goal) :-
    Body =.. [Control|Parts],
    memberchk(Control, [',', ;, ->, *->, \+, once, forall]), !,
    member(Part, Parts),
    goal_in(Part, Goal).
goal_in(Goal, Goal).

mention(Module, [mention, File, Line, Functor, Name]) :-
    written(Module, (Head :- Body), File, Line),
    (   goal_in(Body, Goal),
        compound(Goal),
        predicate_property(Module:Goal, implementation_module(tactful_rules)),
        Goal =.. [Functor, Name|_],
        atom(Name)
    ;   Head = rule(_, Conclusions),
        is_list(Conclusions),
        member(Conclusion, Conclusions),
        ground(Conclusion),
        split_conclusion(Conclusion, Functor, Name)
    ).

%!  conclude(+Module, +Facts, -Report) is det.
%   Report holds [fired, File, Line, Rule, Functor, Name] for each conclusion drawn.
conclude(Module, Facts, Report) :-
    b_setval(tactful_facts, Facts),
    guarded(findall(Entry, fired(Module, Entry), Report), Report).

fired(Module, [fired, File, Line, Rule, Functor, Name]) :-
    written(Module, (rule(Rule, Conclusions) :- Body), File, Line),
    at(File, Line),
    limited(findall(Conclusions, Module:Body, Solutions)),
    member(Drawn, Solutions),
    must_be(list, Drawn),
    member(Conclusion, Drawn),
    split_conclusion(Conclusion, Functor, Name).

split_conclusion(Conclusion, Functor, Name) :-
    (   compound(Conclusion), Conclusion =.. [Functor, Name], atom(Name)
    ->  true
    ;   atom(Conclusion)
    ->  Functor = Conclusion, Name = ''
    ;   throw(mistake("a conclusion is written like skip(name)"-[]))
    ).

at(File, Line) :- nb_setval(tactful_at, File-Line).

limited(Goal) :-
    inference_limit(Limit),
    call_with_inference_limit(Goal, Limit, Outcome), !,
    (   Outcome == inference_limit_exceeded -> throw(endless) ; true ).

guarded(Goal, Report) :-
    time_limit(Seconds),
    catch(call_with_time_limit(Seconds, Goal), Error, report_error(Error, Report)).

report_error(Error, [[error, File, Line, Message]]) :-
    nb_getval(tactful_at, File-Current),
    (   Error = error(syntax_error(_), Where), compound(Where), arg(2, Where, Line), integer(Line)
    ->  true
    ;   Line = Current
    ),
    once(explain(Error, Format-Arguments)),
    format(string(Message), Format, Arguments).

explain(mistake(Message), Message).
explain(Error, "this never finishes. Look for a predicate that calls itself without end"-[]) :-
    (   Error == endless
    ;   sub_term(Part, Error), atom(Part),
        memberchk(Part, [time_limit_exceeded, stack_overflow])
    ;   Error = error(resource_error(_), _)
    ).
explain(error(syntax_error(What), _),
        "syntax error (~w). Check the commas and brackets, and the full stop after each rule"-[What]).
explain(error(existence_error(procedure, Predicate), _), "there is no predicate ~w"-[Plain]) :-
    strip_module(Predicate, _, Plain).
% Only the kind of error: its culprit could be a customer's text.
explain(error(Formal, _), "this raised ~w"-[Kind]) :- functor(Formal, Kind, _).
explain(_, "this threw an exception"-[]).
