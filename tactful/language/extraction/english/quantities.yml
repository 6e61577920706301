at_most_before:
  - under|below|less than|fewer than|up to|upto|at most|max|maximum|maximum of|max of|within|<=?|cheaper than|shorter than
  - '(?:no|not|nothing|never|cant|cannot|dont|wont|not to)(?: [a-z]+){0,3} (?:more than|over|above|exceed|exceeding|beyond|past|longer than|higher than)'
at_least_before:
  - at least|atleast|min|minimum|minimum of|min of|more than|over|above|longer than|upwards of|>=?|starting at
  - '(?:no|not|nothing)(?: [a-z]+){0,2} (?:less than|fewer than|under|below|lower than|shorter than)'
