month:
  jan(?:uary)?: 1
  feb(?:ruary)?: 2
  mar(?:ch)?: 3
  apr(?:il)?: 4
  may: 5
  june?: 6
  july?: 7
  aug(?:ust)?: 8
  sep(?:tember|t)?: 9
  oct(?:ober)?: 10
  nov(?:ember)?: 11
  dec(?:ember)?: 12
weekday:
  mon(?:day)?: 0
  tue(?:sday|s)?: 1
  wed(?:nesday|s)?: 2
  thu(?:rsday|rs|r)?: 3
  fri(?:day)?: 4
  sat(?:urday)?: 5
  sun(?:day)?: 6
# The first of its three months, north of the equator.
season: {spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12}
southern_countries: au nz za ar cl br uy
# "MONTH DAY", "MONTH DAY WEEKDAY" for the first such weekday from then on, or "easter OFFSET".
holiday:
  christmas eve: 12 24
  'christmas(?: day)?': 12 25
  boxing day: 12 26
  new years? eve|nye: 12 31
  'new years?(?: day)?': 1 1
  'valentines?(?: day)?': 2 14
  'st patricks(?: day)?': 3 17
  good friday: easter -2
  easter monday: easter 1
  'easter(?: sunday)?': easter 0
  memorial day: 5 25 0
  independence day: 7 4
  labou?r day: 9 1 0
  halloween: 10 31
  'thanksgiving(?: day)?': 11 22 3
named_day:
  (?:the )?day after tomorrow: 2
  (?:the )?day before yesterday: -2
  tomorrow: 1
  yesterday: -1
  (?:later )?today|tonight|this (?:morning|afternoon|evening): 0
shift: {this coming: 0, this: 0, coming: 0, upcoming: 0, current: 0, next: 1, following: 1, last: -1, after next: 2}
# Where in a period each part starts and ends.
share:
  '(?:early|(?:beginning|start) of)(?: in)?[ -]': 0 0.33
  (?:mid|middle of)[ -]?: 0.33 0.66
  '(?:later?|end of)(?: in)?[ -]': 0.66 1
  "1st half of ": 0 0.5
  "(?:2nd|last|latter) half of ": 0.5 1
  early[ -](?:to|or)[ -]mid[ -]: 0 0.66
  mid[ -](?:to|or)[ -]late[ -]: 0.33 1
part: '{share}|(?:[1-4](?:st|nd|rd|th)|last|final) (?:2 )?(?:weeks?|weekend|day) (?:of|in) '

date_words: >-
  january february march april may june july august september october november december jan feb mar
  apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday sunday mon
  tue tues wed weds thu thur thurs fri sat sun spring summer autumn fall winter christmas boxing nye
  valentine valentines patricks easter halloween thanksgiving today tonight tomorrow yesterday
  morning afternoon evening day days night nights week weeks weekend month months year years fortnight
dates_in_doubt: may mar jan sun sat wed weds mon spring fall summer winter
months_as_names: april june august

ordinal: \d{1,2}(?:st|nd|rd|th)
day_number: \d{1,2}(?:st|nd|rd|th)?(?![.,:/]\d\d\d|[:/]\d)
year: 19[1-9]\d|20[0-4]\d|(?:this|next|last) year
then_year: (?:(?:,? |,)(?:of |in )?{year})?
on_weekday: (?:(?:{shift} )?{weekday},? )?
lone_day: (?:{weekday},? (?=the |\d+[a-z]))?(?:the )?(?<!\d[.,:/]){day_number}
full_date:
  - '\d{4}[-/.]\d\d?[-/.]\d\d?'
  - '{on_weekday}(?<![\d][./])(?:\d\d?[-.]\d\d?[-.](?:\d{4}|\d\d(?![-.]\d))|\d\d?/\d\d?(?:/(?:\d{4}|\d\d))?)(?![/.]?\d)'
  - '{on_weekday}{month}(?: the |[ -]|, (?=\d+[a-z])){day_number}{then_year}'
  - '{on_weekday}(?:the )?(?<!\d[.,:/])(?:{ordinal},?(?: day)?(?: of| in)? |\d\d?(?: of |[ -](?!{month} \d\d?(?:st|nd|rd|th)?(?![\d,]| ?[a-z]*\b(?<!to)(?<!until)(?<= [a-z])))))(?:{month}(?<!\d may(?= be)){then_year}|(?:this|next) month)'
date_in_words:
  - '(?:in |within )?(?:about |around |like |exactly |just |the next |the coming )?{counts} {period}s?(?: (?:from|after|before) (?:now|that|{named_day}|(?:{shift} )?{weekday}|{holiday})| later| ago| out(?! of))'
  - '(?:in|within) (?:about |around |like |exactly |just )?{counts} {period}s?(?: time)?'
  - '{named_day}'
  - '(?:{shift} )?{holiday}(?: (?:weekend|week|break|holidays?|time))?{then_year}'
  - (?:(?:this|next) week,? (?:on )?|{shift} )?{weekday}(?:,? (?:of )?(?:this|next) week)?(?!,? (?:the )?{ordinal})
  - (?:the )?(?:{part})?(?:the )?(?:month of )?(?:{shift} )?(?:{month}|{season}(?! break)){then_year}
  - (?:the )?(?:{part})?(?:{shift} (?:weekend|week|month|year)|(?:weekend|week|month) after next)|(?:the )?{part}(?:the )?(?:week|month|year)|(?:(?<=over )|(?<=on )|(?<=for )|(?<=at ))the weekend
date_if_asked: \d\d?[-.]\d\d?|(?:the )?{ordinal}|(?<=the )\d\d?|{month}|{weekday}|{season}|(?:right )?now
not_a_date:
  - '(?:hows it going|help me|you|pay|decide|book(?: it)?|call(?: me)?|day) today'
  - '(?:see you|talk|get back to you|let you know|decide|call(?: me)?)(?: on)? (?:tomorrow|{weekday}|next week)'
  - (?:{season}|{month}) (?:house|inn|lodge)
  - (?:merry|happy) {holiday}|black friday|{holiday} (?:markets?|gifts?|presents?|island|bonus)|(?:the|some|winter|of) sun|in sun
no_date_before: 'rated|rating(?: of)?|score(?: of)?|reviews?(?: of)?|at least|version'
after_modal_may: i|we|you|be|have|not|need|want|also|go|do|as well|it|that

numeric_parts: '{on_weekday}(?P<first>\d{1,4})[-/.](?P<second>\d\d?)(?:[-/.](?P<third>\d{1,4}))?'
day_parts: >-
  {on_weekday}(?:(?P<month>{month}),?[ -])?(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?(?:,?(?: day)?(?: of| in)?[ -](?:(?P<month_after>{month})|(?P<shift>this|next) month))?(?:(?:,? |,)(?:of |in )?(?P<year>{year}))?
holiday_parts: >-
  (?:{shift} )?(?P<holiday>{holiday})(?: (?P<around>weekend|week|break|holidays?|time))?(?:(?:,? |,)(?:of |in )?(?P<year>{year}))?
offset_parts: >-
  (?P<named>{named_day}|(?:right )?now)|(?:in |within )?(?:about |around |like |exactly |just |the next |the coming )?(?P<figures>{counts}) (?P<unit>{period})s?(?: time| out| (?P<direction>from|after that|after|before|later|ago)(?: (?P<origin>.+))?)?
weekday_parts: >-
  (?:(?P<shift>{shift})(?: week,?(?: on)?)? )?(?P<weekday>{weekday})(?:,? (?:of )?(?P<week>this|next) week)?
stretch_parts: >-
  (?:the )?(?P<part>{part})?(?:the )?(?:month of )?(?:(?P<shift>{shift}) )?(?P<stretch>{month}|{season}|weekend|week|month|year|\d{4})(?: (?P<later>after next))?(?:(?:,? |,)(?:of |in )?(?P<year>{year}))?

range_joint: ',? ?(?:-|to|until|through|up to|up until|->|>|~|and|thru to|going to)(?: the)?'
date_expected_before:
  - in|for|during|on|from|until|through|by|before|after|since|between|around|about|over|{leaving}|return|returning|back
  - (?:{month}|{weekday}) ?(?:to|-|or|and)|sometime|anytime|maybe|or|(?:\d|people|adults|days|nights|week),
day_expected_before: >-
  (?:on|from|until|through|by|before|after|between|around|for|{leaving}|return|returning|back|arrive|arriving|check(?:ing)?[ -]?(?:in|out)|date{is})
after_lone_day: '{after_lone_number}|{range_joint}|of (?:the|that) (?:same )?month|back|return|come|coming|leave|check|checking|until|through|the|my|me|just|\d\w*|\$|under|budget|as|that|staying|stay|after|before|by|instead|rather|available|free|ok|okay'
picked_before: (?:difference|choose|decide|torn|pick) between|compare|go (?:with|for)|take|book|pick|choose|prefer|like|back to|(?:details|info|more) (?:on|about|for)|(?:my|our|his|her)

date_gap: >-
  (?: (?:on|in|at|is|be|will|would|of|for|to(?<!back to)|dates?|should|as|day|it|the|there|home|around|about|maybe|sometime|early|late|either|morning|evening|night|flight|by|hopefully|probably)|:){0,4}
start_before:
  - '(?:{leaving}|begin|beginning|begins|starts|arrive|arriving|arrival|(?:be|get) there|(?:be|get|arrive) (?:in|to)(?: [a-z]+){1,2}(?= by)|check(?:ing)?(?: me | us |[ -])?in|outbound|onward|out(?<!me out)(?<!us out)(?<!check out)(?<!checking out)(?<!check-out)|go|going|fly|flying|travel|traveling){date_gap}'
  - 'from|(?:{leaving})(?: from| for)?(?: [a-z]+){1,3} on'
arrival_before: '(?:arrive|arriving|check(?:ing)?[ -]?in|get there)(?: (?!and)[a-z]+){0,4}'
end_before:
  - '(?:return|returning|returns|back|(?:come|coming|be|get|fly|flying|head|heading|go|going) home|check(?:ing)?(?: me | us |[ -])?out|end|ends|ending|inbound|finish|finishing){date_gap}'
  - '(?:return|returning|back|home(?= to))(?: (?:to|from|in))?(?: [a-z]+){1,3} on'
  - '(?<!not )(?<!leave )(?<!go )(?:until|through)(?: about| around)?'
start_after: (?:is|as|for|will be) (?:my|our|the) (?:departure|start|check[ -]?in|arrival)|departure|check[ -]?in(?! on| the| \d)|onwards?
end_after: '(?:is|as|for|will be) (?:my|our|the) (?:return|end|check[ -]?out)|return(?: date)?(?=[,.]|$)|at the latest'
strictly_after: (?<!or )(?<!not )(?<!day )after
strictly_before: (?<!or )(?<!not )before
earliest_before: (?<!not )after|no (?:earlier|sooner) than|not (?:before|until)|(?:cant|cannot) (?:leave|go|travel|start) (?:before|until)|any ?time from
latest_before: '(?<!not )(?<!cant leave )(?<!cant go )(?<!cant travel )(?<!cannot leave )(?:by|before)(?: the)?|not? later than|not after|at the latest(?: on)?'
window_words: some ?time|any ?time|somewhere (?:between|from)|window|available|availability|(?:im|am|are|were) (?:free|off)|within
changes_mind: actually|instead|change|rather
past_before: >-
  (?<!if i )(?<!if we )(?:went|visited|stayed|bought|ordered|purchased|placed|paid|arrived|received|happened|flew|got back|born|charged|(?:was|were) (?:there|in|at))(?: (?!and|but|so|now|want|would)[a-z0-9]+){0,5}
# "That's all I need today" sets no date.
sign_off_before: >-
  (?:thanks?|all|(?:is|be|thats|do) it|everything|else|helping|helped|helpful|(?:your|you|the|great|big|much|of) help|questions|doing|enough|done)(?: (?!leav|go |fly|check|start|trav|depart|from)[a-z]+){0,5}
leaving_before: '(?:leave|leaving|depart|departing)(?: [a-z]+){0,4}'
recalled: ago|last (?:week|weekend|month|year|{season})(?! (?:of|in))
earliest_after: at the earliest|or (?:later|after)|onwards?
latest_after: at the latest|or (?:earlier|before|sooner)
