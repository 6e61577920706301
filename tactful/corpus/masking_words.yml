# Word lists for masking, split at spaces, in lower case without accents or apostrophes.
# All are model-written.

# Never a name or a secret, unless also listed as one below.
grammar: >-
  a an the and or but so if because as than then that this these those there here i im ive ill id
  me my mine myself you your youre youve youll youd yours yourself u ur he him his she her hers it
  its itll we us our ours weve were they them their theyre thats theres heres whats lets is am are
  was be been being do does did done have has had having can could would should shall must might
  will may cant cannot dont doesnt didnt wont wouldnt couldnt shouldnt isnt arent wasnt havent
  hasnt not no to of in on at by for from with without about under over into up out off down again
  also too just only very really still already now what which who whom whose when where why how any
  some all both either neither each every other another same one anything something nothing
  everything someone somebody anyone everyone else much many more most well yet ever never
  before after since while until though although
chat: >-
  yes yeah yep yup ya yea nope nah ok okay k kk sure certainly course alright right fine great good
  perfect awesome cool nice thanks thank thx ty please pls plz sorry oh ah um umm uh hmm hm oops wow
  hi hello hey hiya bye goodbye welcome morning afternoon evening night today tomorrow yesterday
  wait hold moment sec second minute hang let see check checking look looking find get got give go
  going think believe guess know remember recall forgot forgotten forget lost need needs want like
  try use used put make book maybe probably actually absolutely definitely correct gotcha understood
  problem worries help sir madam maam mam miss dear friend team folks guys lol haha idk unknown none
  unsure ready back sent coming called spelled spelt said say tell told mean meant thing way time
  cheers regards best kind sincerely dunno np customer agent assistant bot system
  mr mrs ms mx dr prof
# The names of details, which stand beside their values.
fields: >-
  name names full first last middle surname maiden username user login handle email mail address
  street city state zip zipcode postal postcode code phone telephone mobile cell number num account
  acct order id ids member membership level card credit debit password passcode pin security answer
  question date birth dob mother mothers mom moms pet pets childhood reservation booking
  confirmation reference ticket tracking customer shipping billing details info information
# What people say about a detail instead of giving it: "my password is expired".
states: >-
  wrong incorrect invalid valid expired locked blocked disabled missing required needed reset
  changed change updated update working broken failing failed rejected weak strong long short old
  new different taken available unavailable case secure safe compromised stolen hacked saved set
  listed misspelled mispelled showing associated linked attached registered created generated
  temporary ready enough sufficient necessary optional fine important private confidential empty
  blank supposed usually always currently apparently written stored found located confirmed
  verified accepted recognized recognised correctly incorrectly access log sign continue proceed
  verify confirm complete file above below follows following
# Everyday words of support chats that general English lists lack.
support: >-
  username usernames login logins logout signin signup zipcode postcode passcode promo promos faq
  faqs wifi app apps url pdf sms atm asap eta ok tv id ids pm am refund refunds refunded refundable
  invoice invoices checkout cart subscription subscriptions unsubscribe resend reorder reship
  troubleshoot troubleshooting escalate escalated authenticate authentication verification verify
  verifying validate validation validated querying query amenities itinerary layover layovers
  nonstop roundtrip cancellation cancelled canceled apologize apologise apologies inconvenience
  assistance browser cookies cache notified notification notifications webpage voucher coupon
  expiration expiry courier dispatched tracking warranty goodbye hiya howdy greetings oops hmm umm
  thx pls plz ty np idk lol btw fyi ur yep yup nope okay alright gotcha maam sir bronze platinum
  english spanish french german italian chinese japanese mexican indian american british christmas
  usd eur gbp mr mrs ms dr st vs etc ha hi oh ah um uh eh aw ad ac hr ll ve re hasn haven didn don isn wasn km kg lb oz
  xl xs star stars ip ssn cvv cvc iban exp sku vat vip sim usb gb mb
calendar: >-
  monday tuesday wednesday thursday friday saturday sunday january february march july september
  october november december
# The word before a bare answer's value: "sure, it's Hope".
before_value: >-
  is its it was be am im name under for use put try sure yes yeah ok okay hi hello oh um either
  course this that and called username password maybe
# Words that make an author's name a team's.
teams: team desk service services care help billing sales success department dept inc ltd llc

# Ordinary words that people are also called. They are hidden where they stand as names.
given_words: >-
  will may mark bill rose grace hope faith joy crystal amber april june august summer autumn dawn
  daisy lily ivy holly ruby pearl jade violet iris hazel olive heather ginger penny sandy misty
  cherry candy destiny harmony melody charity angel sky rain river brook jack frank pat sue rob bob
  ray jay max nick rich art chase hunter mason carter cooper tucker grant miles drew dean earl guy
  cliff clay wade chuck buck buddy lucky sunny rusty rocky dick don ken matt mike josh ben tom tim
  dan sam ted gene carol robin martin victor norm herb
surname_words: >-
  brown white black green gray grey young king
  hill hall wood woods stone fox wolf bell cook baker fisher walker turner porter potter carpenter
  miller smith price rice banks fields waters rivers brooks west north day long short little small
  strong love best good ward page lane marsh frost snow lamb bird bush cross church park reed sharp
  swift wise power powers knight bishop singer butler gardener weaver barber shepherd case
# Common given names and surnames, which are names wherever they stand.
names: >-
  aaron abdul abigail adam adams adrian ahmed aisha alan albert alex alexander alexandra alexis ali
  alice alicia allen allison amanda amir amy ana anderson andre andrea andrew andy angela anita ann
  anna anne anthony antonio arthur ashley austin bailey barbara barry becky benjamin bennett beth
  betty beverly billy bobby brad bradley brandon brenda brett brian brittany bruce bryan caleb
  cameron campbell carl carla carlos carmen caroline carolyn catherine chad charles charlie
  charlotte chen cheryl chloe chris christian
  christina christine christopher cindy claire clark claudia cody
  colin collins connor craig cruz cynthia dale dana daniel danielle danny dave david davis debbie
  deborah denise dennis derek diana diane diaz diego donald donna doris dorothy doug douglas dylan
  ed eddie edward edwards elena eli elizabeth ella ellen emily emma eric erica erin ethan eugene eva
  evan evans evelyn fatima felix fernandez fiona florence flores francis fred gabriel garcia gary
  george gerald gloria gomez gonzalez gordon graham greg gregory gupta hannah hans harold harris
  harry hassan heidi helen henry hernandez howard hughes ian irene isaac isabel isabella ivan
  jackie jackson jacob jake james jamie jan jane janet janice jared jason jean jeff jeffrey jen
  jennifer jenny jeremy jerry jess jesse jessica jill jim jimmy jo joan joanna joe joel john johnny
  johnson jon jonathan jones jordan jorge jose joseph joshua juan judith judy julia julian julie
  justin karen karl kate katherine kathleen kathy katie kayla keith kelly kenneth kevin khan kim
  kimberly kumar kyle larry laura lauren lawrence leah lee leo leon leslie lewis li liam linda lisa
  liu liz logan lopez lori louis louise lucas lucy luis luke lynn madison maggie marcus margaret
  maria marie marilyn mario martha martinez mary matthew maya megan mei melissa mia michael michelle
  miguel mitchell mohamed mohammed molly monica moore morales morgan morris muhammad murphy nancy
  natalie nathan neil nelson nguyen nicholas nicole nina noah nora oliver olivia omar oscar owen
  pablo pamela parker patel patricia patrick paul paula pedro perez pete peter peterson phil philip
  phillips pierre priya rachel rahul raj ralph ramirez randy raymond rebecca ricardo richard rick
  rita rivera robert roberts robinson rodriguez roger rogers ron ronald rosa ross roy russell ruth
  ryan sally samantha samuel sanchez sandra sara sarah scott sean shannon sharma sharon shawn
  shirley simon singh sofia sophia sophie stacy stephanie stephen steve steven stewart susan tanya
  tara taylor teresa terry theresa thomas thompson tiffany timothy tina todd tommy tony torres tracy
  travis tyler valerie vanessa veronica victoria vincent walter wang watson wayne wei wendy william
  williams wilson wright yang yuki zach zachary zoe
# The small words inside names.
particles: de del della la le van von der den da di du dos bin ibn al el st jr sr
