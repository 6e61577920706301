:- module(tactful_rules,
          [ believes/1,         % ?Belief
            believes/2,         % ?Belief, -Strength
            insists/1,          % ?Subject
            flexible_on/1,      % ?Subject
            known/1,            % ?Slot
            any/1,              % ?Slot
            value/2,            % ?Slot, ?Value
            act/1,              % ?Act
            task/1,             % ?Task
            stage/1             % ?Stage
          ]).
:- use_module(library(lists)).

/** <module> What an author's rule can ask about a conversation

    rule(no_limit_luxury, [skip(rating), prefer(luxury)]) :-
        believes(disappointed), any(budget).

The facts of one turn live in a backtrackable global, so nothing of one
customer is left in the database for the next.
*/

fact(Fact) :-
    b_getval(tactful_facts, Facts),
    member(Fact, Facts).

%!  believes(?Belief) is nondet.
%   The customer holds Belief with a strength of at least 0.5.
believes(Belief) :-
    believes(Belief, Strength),
    Strength >= 0.5.

%!  believes(?Belief, -Strength) is nondet.
believes(Belief, Strength) :- fact(belief(Belief, Strength)).

%!  insists(?Subject) is nondet.
%   The customer has called Subject fixed, and has not taken that back.
insists(Subject) :- fact(stance(Subject, true)).

%!  flexible_on(?Subject) is nondet.
flexible_on(Subject) :- fact(stance(Subject, false)).

%!  known(?Slot) is nondet.
known(Slot) :- fact(known(Slot)).

%!  any(?Slot) is nondet.
%   The customer has no preference or limit for Slot.
any(Slot) :- fact(any(Slot)).

%!  value(?Slot, ?Value) is nondet.
%   Once for each value of Slot. Text matches an atom or string in any letter case.
value(Slot, Value) :-
    fact(value(Slot, Held)),
    same_value(Held, Value).

same_value(text(Codes), Value) :- !,
    string_codes(Text, Codes),
    (   var(Value)
    ->  Value = Text
    ;   string_lower(Text, Lower),
        string_lower(Value, Lower)
    ).
same_value(Held, Value) :-
    (   number(Held), number(Value)
    ->  Held =:= Value
    ;   Held = Value
    ).

%!  act(?Act) is semidet.
%   What the latest message did.
act(Act) :- fact(act(Act)).

%!  task(?Task) is semidet.
task(Task) :- fact(task(Task)).

%!  stage(?Stage) is semidet.
stage(Stage) :- fact(stage(Stage)).
