capital: "[a-z]{3,}"
place_preposition: to|from|in|into|near|out of|outta|visit|visiting
moving:
  - go|going|goes|fly|flying|flies|flights?|travel|traveling|trips?|head|heading|headed|off|get|getting
  - vacation|holiday|getaway|tickets?|journey|escape|ride|drive|driving|train|bus|package|honeymoon
  - take (?:me|us|[a-z]+ [a-z]+)|(?:get|fly|send|bring) (?:me|us)|ship|shipping|deliver|move|moving|way|away
leaving: leave|leaves|leaving|depart|departs|departing|departure|start|starting|fly out|flying out|set off|take off
living:
  - '(?:live|living|based|(?:im|i am|we are|were) located|reside|residing|currently|(?:im|i am) an?(?: [a-z]+){1,2}(?<!ing)|im|i am|we are|were|stuck|here)(?: currently| now| here| out| over| right now)? (?:in|near|at|outside|outside of)'
  - '(?:home|hometown|home town|home city|home airport|(?:closest|nearest|local) airport|base)(?: is| is in|:)'
place_gap: '(?: (?:the city of|the|either|both|sunny|beautiful|downtown|central|good old|maybe|say|like|an?(?: small| little)? (?:town|city|place|village) (?:called|named)))?'

from_before:
  - '(?:from|form|out of|outta|ex|{living}|(?:originating|starting|start|begin|beginning)(?: out| off)? (?:in|at)|from:){place_gap}'
  - '(?:leaves?|leaving|departs?|departing)(?: out)?{place_gap}'
  - '(?:origin|(?:departure|departing|starting|source) (?:city|point|airport|location|place)){is}|departure:'
  - (?:back|home|return|returning) to(?<!go back to)(?<!going back to)
from_after:
  - (?:is|as|will be|would be) (?:my|our|the) (?:home|origin|departure|starting|base|closest|nearest)
  - is (?:home|where (?:i|we) (?:live|am|are|leave|start))|departure|-?based
returning_from_before: (?:back|return|returning|home) from
to_before:
  - (?:to|too|into|towards?|to:|->|visit|visiting|see|explore|exploring|tour|reach){place_gap}
  - (?:leave|leaving|depart|departing|bound|headed|heading) for
  - (?:{moving}) 2
  - (?:arrives?|arriving|land|landing|stay|staying|hotels?|rooms?|house|vacation|holiday|honeymoon|weeks?|days|nights|weekend|conference|wedding|meeting|somewhere|something|anything) (?:in|at|near){place_gap}
  - destinations?{is}
to_after:
  - (?:is|as|will be|would be) (?:my|our|the) destination|is where (?:i|we) (?:want|would|am going|are going)
  - trip|vacation|holiday|getaway|hotels?|packages?|-?bound|from(?! \d| the \d)
changed_to_before: '(?:change|switch|update|set|adjust|correct)(?: (?:it|that|this))? to'
replaced_before: '(?:change|switch|swap|replace|changed|switching|changing)(?: (?:it|that|this|(?:the|my|our)(?: [a-z]+){1,2}(?<!dates)) from| from)?'
route_joint: (?:to|too|2|-|->|>|→|=>|- >|over to|and (?:go|going|fly|flying) to)
route_between: (?:flights?|fly|flying|travel|traveling|trip|tickets?|route) between
route_after: (?:to|->|→) (?!be |go |do |get |see |the |me |you |my |a |have |make )[a-z]{2,}
# Places that are neither end of the journey.
passing_before:
  - via|(?:layover|stopover|stop|connection|connecting|transfer) (?:in|at|through)
  - (?:born|grew up|raised|was|were just) in(?<!were in)|(?:got|came|just) back from|went to
surely_place_before:
  - '(?:{moving}|{leaving})(?: (?:out|over|down|up|back|off))? (?:to|from|into|out of|outta)(?<!way to)'
  - "{living}|(?:im|i am|we are|were|coming) from|out of|leaving for|arriv(?:es?|ing) (?:in|at)|land in|leaves|leaving|departs|departing"
  - (?:hotels?|stay|staying|vacation|holiday|honeymoon|house|weekend|nights|days|week) in
  - (?:destination|origin|departure city|city){is}|(?:town|city|village) (?:called|named)|visit|visiting
  - 'from [a-z]+(?: [a-z]+){0,2} to|to [a-z]+(?: [a-z]+){0,2} from(?<!go from)|^from'
maybe_place_before: "{place_preposition}|{suggestion_before}|{leaving}|for|at|not|but|except|or|and|see|of|2|form|than"
infinitive_before: (?:want|wants|like|need|have|able|love|hope|hoping|plan|planning|trying|how|wish|according|regards?|due|thanks|switch|reply|listen) to
person_before:
  - name is|names|name:|(?<!town )(?<!city )(?<!village )(?:named|called)|call me|this is|mr|mrs|ms|miss|dr|hi|hello|hey|dear|thanks|regards,?
  - (?:speak|talk|speaking|talking|spoke|talked|chat|write|belongs|married|(?:send|give|show|forward|email) (?:it|this|that)) (?:to|with)
  - (?:wife|husband|son|daughter|friend|partner|sister|brother|mom|dad|girlfriend|boyfriend|colleague),?
  - im|i am|with|me and|under
not_a_place_after: food|cuisine|restaurants?|style|airlines?|airways|air|express|dollars?|time(?! )|here(?! )
noun_after_adjective: to (?:meet|see|have|know|hear|be|talk)|place|hotel|trip|one|weather|view|and|room|day|beach|the|it|a|up
venue: hotels?|inn|resort|suites?|lodge|hostel|motel|guest ?house|restaurant|airlines?|airways|class|street|road|avenue|college|museum|house|plaza
verb_like: "[a-z]+(?:ing|ise|ize|ate|ify|ly|tion|ment)"
unpronounceable:
  - "[^aeiouy]+|.*[^aeiouy -]{6}.*|.*(?:asd|sdf|qwe|zxc|jkl|hjk|fgh|xyz|aaa|eee|iii|ooo|uuu).*"

place_beginnings: >-
  new san santa los las la le el al st saint fort ft port puerto cape mount mt lake north south east
  west rio sao punta playa isle key palm salt grand de del da do upon
place_endings: >-
  city town village island islands isles beach springs falls bay harbor harbour valley heights hills
  lake rock rapids creek coast canyon kingdom land landing shire
never_places: >-
  english spanish french german italian chinese japanese american european asian african mexican
  indian british thai greek portuguese russian canadian australian christmas easter thanksgiving
  halloween google facebook amazon paypal visa mastercard amex expedia airbnb uber hilton marriott
  hyatt sheraton delta united wifi tactful god mom dad grandma grandpa economy business budget
  spring summer autumn fall winter hotel trip flight flights adults adult kids children people
# Cities and countries that are also people: a place only where the wording says so.
first_names: >-
  alice ana anna ann alexandria adelaide allen austin carlos carolina chad charlotte david dallas
  elizabeth eugene florence gary george georgia helena henderson irving jackson john jordan jose
  kyle lincoln louis madison maria mary martin nancy paul regina salvador savannah sofia tyler
  victoria virginia warren wilson johnson smith davis anderson taylor thomas roy sam ali mike

place_short_forms: {saint: st, fort: ft, mount: mt}
# The usual English name of a city, and the name that GeoNames lists it under.
listed_city_names:
  {new york: new york city, frankfurt: frankfurt am main, cologne: koln, seville: sevilla,
   bangalore: bengaluru, kiev: kyiv, marrakech: marrakesh, quebec city: quebec,
   saigon: ho chi minh city, bombay: mumbai}
other_regions:
  {europe: Europe, asia: Asia, africa: Africa, south america: South America,
   north america: North America, central america: Central America, antarctica: Antarctica,
   usa: United States, america: United States, uk: United Kingdom, england: England,
   scotland: Scotland, wales: Wales, netherlands: Netherlands, holland: Netherlands,
   korea: South Korea, czech republic: Czechia, uae: United Arab Emirates, ontario: Ontario,
   british columbia: British Columbia, bc: British Columbia, alberta: Alberta,
   nsw: New South Wales, new south wales: New South Wales, bali: Bali, tuscany: Tuscany,
   sicily: Sicily, maui: Maui, crete: Crete, santorini: Santorini, ibiza: Ibiza}
# What people call well-known cities, airport codes included. An ontology's own synonyms win.
city_nicknames:
  {New York: "nyc, ny, new york city, jfk, lga, ewr", Los Angeles: "la, lax",
   San Francisco: "sf, sfo, san fran", San Diego: sd, Washington: "dc, washington dc, iad, dca",
   Chicago: "ord, mdw", Atlanta: atl, Dallas: dfw, Houston: iah, Philadelphia: "philly, phl",
   Las Vegas: vegas, New Orleans: "nola, msy", Boston: bos, Denver: den, Seattle: sea, Miami: mia,
   Orlando: mco, Phoenix: phx, Portland: pdx, Salt Lake City: slc, Oklahoma City: okc,
   Kansas City: kc, Minneapolis: msp, Detroit: dtw, Charlotte: clt, Nashville: bna, Honolulu: hnl,
   Toronto: yyz, Vancouver: yvr, Montreal: yul, Mexico City: "cdmx, ciudad de mexico",
   London: "lhr, lgw, heathrow, gatwick", Paris: cdg, Rome: "fco, roma", Amsterdam: ams,
   Barcelona: bcn, Tokyo: "nrt, hnd", Kuala Lumpur: kl, Hong Kong: hk, Bangkok: bkk, Dubai: dxb,
   Sydney: syd, Rio de Janeiro: rio}
# Places only in capitals.
codes_that_are_words: den sea mia ord ams syd
# What follows a verb, and so shows that "going to X" is not about a place.
object: my|our|your|it|them|him|her|some(?! time)|about
remark_before: somewhere|really|so|thats|that is|its|be|oh|ok|okay|ah
# Real cities that only clear wording tells from the everyday word.
cities_that_are_words: reading bath mobile split nice cork derby hull bend surprise independence
detail_joint: '[,.;]? ?(?:(?:on|for|in|with|and|leaving|from|under|about) ?){0,2}'
place_suggested_before: how about|what about|try|(?:dreaming|thinking) (?:of|about)

# "OK, back to Paris" takes up an earlier choice; "flying back to Paris" goes home.
reverting_before: '(?:^|(?<=[,.] )|(?:ok|okay|actually|no|lets go|switch|change|lets) )back to'
reversed_route: (?:the )?other way (?:around|round)|vice versa|(?:swap|reverse|flip) (?:them|those|that|it|the cities)|got (?:them|it|those) backwards
