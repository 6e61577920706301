introduction_words: name names under call im am this its called
name_before:
  - '(?:my|the|his|her|full|last|first|wifes|husbands)(?: full| last| first)? names?(?: is| will be| would be| should be|:|(?<=names))'
  - '^names?(?: is|:|(?<=names))|(?<=[,.;] )name(?: is|:)?|(?:under|in|use) the name(?: of)?|name (?:to|:)|name:|(?:im|i am) called'
  - (?:its|it is|it|booking|reservation|that|this|be|booked) under(?! the name)
maybe_name_before: im|i am|this is|call me|under
name_lead_in: under|for|use|put|put down|put it (?:in|as|for)|book it for|im|i am|this is|name|call me|me,?|my name
after_name: '[,.;:!?()"/<-]|$|and|here|from|at|with|{closing_padding}|email|e-mail|phone|my|i|im|is (?:my|the) name|\d+|\+|speaking|cheers'
name_particles: de da del della di du dos das do van von der den la le el al bin bint ibn ter ten y mc mac st jr sr mr mrs ms dr
never_names: >-
  email mail phone number name budget trip booking cancel skip help stop fine good great later private
  secret anonymous unknown nevermind nvm interested looking dollars bucks
# Names that are everyday words too.
everyday_names: >-
  will may april june august mark bill bob rob pat sue joy hope grace faith rose lily daisy ivy
  iris holly amber ruby pearl crystal dawn summer autumn sky frank jack chase hunter mason carter
  cooper grant drew miles max ray rich nick chuck guy art gene earl dean penny sandy ginger robin
  jay lee wade lane cliff victor norm don ben dan tom ted ed jo li wu yu ng kim ana eve harry sally
  matt josh carol jean olive hazel violet destiny angel john peter terry tim jimmy joe

phone_before: '(?:phone|cell|mobile|tel|telephone|number|call(?: me)?|text(?: me)?|reach me|whatsapp)(?: on)?{is}'
greeted_before: '(?:hi|hello|hey)(?: there)?[,.!]? {maybe_name_before}|call me'
