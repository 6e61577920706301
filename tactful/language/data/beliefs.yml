# Model-written examples of the built-in beliefs, one a line.

flexible: |
  my dates are flexible
  I can stretch the budget
  we could go a bit higher
  I'm open to anything
  any day works
  I don't mind changing it

satisfied: |
  that's perfect
  I love it
  Wonderful, just what I wanted
  this looks amazing
  you've been a great help
  I'm very happy with that

neutral: |
  No budget.
  yes
  no
  2 adults
  from Boston to Rome
  how much is it?
  book it
  hello
  under $2000
  next Friday
  I want to book a trip
  thanks
  the second one
  money is no object

disappointed: |
  those are awful
  that's disappointing
  my last one was a letdown
  I feel miserable
  I have nothing left in my life but money
  this is useless

inflexible: |
  the dates are fixed
  I can't change the budget
  I can't go any higher
  it has to be that day
  not a penny more
  that's not negotiable
