party_words: >-
  individual members only wives spouse parents adult adults grown grownups senior seniors men women man woman people person persons folks guys us
  family party group kid kids child children infant infants baby babies toddler toddlers teen teens
  teenager teenagers son sons daughter daughters boy boys girl girls twins old olds yo minors little
  me myself alone solo own couple couples my our friend friends colleague colleagues coworkers
  others buddies mates grandkids grandchildren individuals wife husband partner girlfriend boyfriend
heads: '(?:(?<!\d[.,:/-])(?:\d(?: or | to |-))?\d{1,4}(?:\.\d)?|a couple(?: of)?|a dozen)'
child_word:
  - kids?|child|children|infants?|baby|babies|toddlers?|teens?|teenagers?|minors?|little ones?|youngsters?
  - sons?|daughters?|boys?|girls?(?! trip| weekend)|grand(?:kids?|child|children|sons?|daughters?)|nephews?|nieces?
one_child: kid|child|infant|baby|toddler|teen|teenager|little one|son|daughter|boy|girl|grand(?:kid|child|son|daughter)|nephew|niece|newborn
children_in_general: kids|children|minors
child_adjective: (?:(?:young|younger|small|little|teenage|baby|more|extra|other|{age}) ){0,2}
age: (?:1[0-7]|\d)[ -]?(?:(?:years?|months?)[ -]old|yo|y/o)
relative:
  - wife|husband|partner|spouse|girlfriend|boyfriend|fiancee?|other half|significant other|mom|mum|mother|dad|father
  - sister|brother|friend|buddy|mate|pal|colleague|coworker|co-worker|boss|cousin|aunt|uncle|roommate|assistant
  - grandma|grandpa|grandmother|grandfather|(?:mother|father|sister|brother)[ -]in[ -]law|(?:adult|grown) (?:son|daughter)
relatives:
  - friends|buddies|mates|pals|colleagues|coworkers|co-workers|cousins|sisters|brothers|siblings|roommates|relatives
  - others|other (?:people|adults?|persons?|guests?|travelers?|passengers?)|other(?! [a-z])|(?:adult|grown) (?:children|kids|sons|daughters)
pair: parents|grandparents|in[ -]laws|twins|couples|couple(?! (?:of|[a-z]+s|people|children))|both
owner: my|our|his|her|their

party_no_children:
  - '(?:no|0|without(?: any| the| our| my)?|(?:dont|do not) have(?: any)?|not (?:bringing|taking)(?: any| the| our| my)?) (?:kids?|child|children|little ones)'
  - adults[ -]only|(?:only|just|all) adults|(?:kids|children) (?:are )?(?:not coming|arent coming|stay(?:ing)? (?:at )?home)
party_children:
  - (?:{owner} |the )?{heads} ?(?:x |(?:of (?:them|us|whom|which|those) )?(?:are|is|being) (?:an? )?|of (?:my|our|them|whom|which) )?{child_adjective}(?:{child_word}|{age}s?)
  - (?:{owner}|an?|the|another) {child_adjective}(?:{one_child}|{age}|twins)
  - (?:(?<=and )|(?<=[+&] )|(?<=plus ))(?:{one_child}|twins)|(?<=, )(?:son|daughter)
party_adults:
  - '{heads} ?(?:x |(?:of (?:them|us) )?(?:are|is) (?:an )?|more |extra )?(?:adults?|grown[ -]?ups?|seniors?|men|women|man|woman)'
  - (?:an|another|a single) adult|\d couples
  - (?<!for )a couple(?=[,.!]|$| (?:and|with|from|going|traveling|looking|plus|to|in|on))|(?<=for )a couple(?! of| [a-z]+s| more| hundred| thousand| grand)
party_everyone:
  - '{heads}[ -]?(?:more |extra )?(?:people|persons?|individuals?|members|folks|guys|(?<!\b1 )of us|(?:total )?in (?:my|our|the) (?:party|group|family))'
  - (?:family|party|group|team) of {heads}|both of us|us (?:both|2)|(?:a single|another|only) person
party_solo:
  - '(?<!thats )(?:just|only)(?: for| be)? (?:me|myself)|(?:by|for) myself|on my own|{unaccompanied}|(?:im|i am) the only (?:one|1|person|traveler)|me only|myself only'
party_companions:
  - (?:{owner}|an?|the|1) (?:(?:best|good|old|new|lovely|little|older|younger|elderly) )?(?:{relative}|parents|grandparents|in[ -]laws)
  - (?:{owner} )?(?:{heads}|1) (?:of (?:my|our) )?(?:(?:best|good|close|other) )?(?:{relatives})
  - (?:(?<=and )|(?<=, )|(?<=\+ )|(?<=& )|(?<=with )|^){relative}
answer_solo: me|myself|its me|i am|single
answer_no_children: no|none|nope|nah|not any|nobody

speaker_before: (?:me|myself|i)(?:,? (?:and|plus)| ?[&+])
speaker_joins:
  - (?:me|myself)(?:,? (?:and|plus|with|n)| ?[&+,]) ?(?:{owner}|an?|the|\d+|{relative}|{child_word})|i and (?:my|\d)
  - (?:and|plus|[&+,]) (?:me|myself)|(?:{relative}|{relatives}|{child_word}|parents),? (?:and|&) i|including (?:me|myself)
along_before:
  - '{speaker_before}|me(?: with| n|,)|myself,|with|w/|for|bring|bringing|take|taking|plus|including|add|just|only|without|[&+]'
  - (?:^|(?<=[,.;] )|(?<=for )|(?<=its )|(?<=be ))me
  - '(?:adults?|people|us|couple|\d)(?:,? (?:and|plus)|,)|(?:we|i|weve|ive)(?: also| do| will| have)? (?:have|got)'
along_after:
  - (?:(?:,|,? ?and) (?:{owner} |\d ){0,2}[a-z]+){0,3},? ?(?:and|&) (?:i|me|myself)|, (?:me|myself)
joins_after: (?:is|are|will be|will|wants to|would like to) (?:also |now )?(?:coming|come|joining|join|tagging along)
visited_before: '(?:visit|visiting|see|seeing|meet|meeting|ask|(?:check|talk|speak|discuss|stay|staying|confirm)(?: it| this| that)? (?:with|to)|(?:gift|present|surprise|good|suitable|ok|okay|safe|discount|price|cost|free|work|works) for)'
possessive_after: birthday|wedding|house|place|graduation|who lives|lives|of mine (?:said|told)
no_head_count_after: club|pool|menu|friendly|-friendly|seat|fare|discount|price|sitting
heads_before:
  - '(?<!rating )(?<!go )(?<!ask )(?<!look )(?<!looking )(?<!check )(?<!search )for(?: just| only)?|(?:we are|were|we will be|well be)(?: a total of| just| only)?'
  - (?:party|group) size{is}
heads_after: (?:in )?total,? \d+ adults|(?:and|plus|with|[&+]) (?:\d|an?|my|our) {child_adjective}{child_word}
whole_party: of us|family|party|group|total|altogether|in all|including|of (?:them|whom|which)|(?:are|is) (?:an? )?{child_word}|we are|were \d
some_are_children: \d (?:of (?:them|us|those) )?(?:are|is) (?:an? )?{child_word}

age_list: \d{1,2}(?:(?:,? and |, ?| ?& ?| ?- ?| to )\d{1,2}(?! (?:adults?|people|nights?|days?|weeks?|stars?)))*
ages:
  - (?:aged?|ages|(?:they are|theyre|who are|who is|hes|shes|he is|she is|turning)){is} {age_list}(?! (?:adults?|people|kids|children))
  - '\d{1,2}(?:(?:,? and |, ?| ?& ?)\d{1,2})+ (?:years?(?: old)?|yo)'
  - (?<!my )(?<!our )(?<!a )(?<!an )(?<!the )(?<!\d )\d{1,2} (?:years? old|years of age)(?! {child_word})
ages_of_children:
  - '(?<=§)(?: ?\(|,? (?:under|over|both|are|is|of) |, ?(?=\d{1,2}(?:,| and| &) ?\d{1,2}(?![\d/])))\d{1,2}(?:(?:,? and |, ?| ?& ?)\d{1,2})*(?![\d,.]\d| {month}| ?k)'
  - '{child_word} (?:is|are|\() ?{age_list}'
unaccompanied: alone|solo
unaccompanied_before: '(?:go|going|fly|flying|travel|traveling|im|i am|be|come|coming|stay|staying|a)(?: (?:to|in)(?: [a-z]+){1,2})?|[,;]'
