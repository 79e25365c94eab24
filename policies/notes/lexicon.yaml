# Lists are regular expressions, matched as whole words in any case.

# How a label says which change it measures.
measures:
  mom: ['mom', 'm/m', 'm-o-m', 'month[- ]o(?:n|ver)[- ]month', 'м/м']
  qoq: ['qoq', 'q/q', 'q-o-q', 'quarter[- ]o(?:n|ver)[- ]quarter', 'кв/кв', 'к/к']
  yoy: ['yoy', 'y/y', 'y-o-y', 'year[- ]o(?:n|ver)[- ]year', 'г/г']
# A label that names a rate of change, so that "rose 3%" would misstate it.
rate_words: ['inflation', 'growth', 'rate', 'инфляци\w+', 'рост\w*', 'темп\w*', 'ставк\w+']

# Words that show a number to be the desk's own, not the release's.
house_cues: ['we', 'our', 'ours', 'house', 'base[- ]case', 'baseline', 'мы', 'наш\w*', 'базов\w+ (?:сценари|прогноз)\w+']
first_person: ['we', 'our', 'мы', 'наш\w*']
framework_cues: ['thresholds?', 'framework', 'sign[- ]map', 'rules?', 'triggers?', 'band', 'bar', 'порог\w*', 'правил\w+', 'карт\w+ реакций', 'методик\w+']

prior_headings: ['prior', 'prev(?:ious)?', 'предыдущ\w+']

# Figures that every reader knows. With no source they are worth a warning, not a failed note.
conventions: ['\d(?:\.\d)?% (?:inflation )?(?:target|goal|objective)', '25 ?bps? (?:rate )?(?:cuts?|steps?|increments?)']
# Instruments whose names hold numbers.
tenors: ['\d{1,2}[- ]?(?:y|yr|year)s?(?:\d{1,2}y)?(?= (?:\w+ )?(?:yields?|treasur\w+|notes?|bonds?|gilts?|bunds?|swaps?|rates?|breakevens?|tips|usts?|sector|point))', '\d{1,2}y(?:\d{1,2}y)?', '\d{1,2}s\d{1,2}s', 'the (?:2|5|10|30)-year', '\d{1,2}-летн\w+']

# In a language that the checker does not read. A unit's word is no shorter than what replaces it.
foreign_units: {个百分点: pp, 個百分點: pp, 百分点: pp, 百分點: pp, 个基点: bp, 個基點: bp, 基点: bp, 基點: bp, ％: "%"}
any_part: ['{}', 'fell {}', 'consensus {}', 'prior {}', 'the prior -{}', '{} below consensus', '{} above consensus', '{} below the prior', '{} above the prior']

# A text that ends on one of these was cut off.
dangling: ['a', 'an', 'the', 'and', 'or', 'but', 'of', 'to', 'at', 'with', 'from', 'than', 'that', 'is', 'was', 'и', 'в', 'на', 'с', 'до', 'по', 'что', 'но']

assets:
  ust_2y: ['(?:2|two)[- ]?(?:y|yr|year)(?: (?:US |Treasury |UST )*yields?)', 'front[- ]end yields?', 'ust[_ ]2y', 'доходност\w+ (?:двухлетних|2-летних)(?: \w+)?']
  ust_10y: ['(?:10|ten)[- ]?(?:y|yr|year)(?: (?:US |Treasury |UST )*yields?)', 'long[- ]end yields?', 'ust[_ ]10y', 'доходност\w+ (?:десятилетних|10-летних)(?: \w+)?']
  dxy: ['dollar', 'dxy', 'greenback', 'доллар(?:а|у)?']
  equities: ['equities', 'stocks', 'equity markets?', 'акци[ий]']
  cut_odds: ['cut (?:odds|pricing|probability)', '(?:odds|chances?|probability) of (?:an? )?(?:\w+ ){0,2}cut', 'вероятност\w+ снижения(?: ставки)?']
  gold: ['gold', 'золот[оа]']
  rub: ['ro?uble', 'рубл[ья]']
  ofz_yields: ['ofz yields?', 'доходност\w+ офз']
moves:
  "+": ['higher', 'up', 'rises?', 'rising', 'rose', 'rall(?:y|ies|ied)', 'gain(?:s|ed)?', 'climb(?:s|ed)?', 'strengthen(?:s|ed)?', 'stronger', 'firmer', 'lifts?', 'boosts?', 'bullish', 'рост\w*', '(?:вы)?раст[еёу]т', 'вырос\w*', 'укреп\w+', 'повы[шс]\w+']
  "-": ['lower', 'down', 'falls?', 'falling', 'fell', 'drops?', 'dropped', 'declines?', 'declined', 'weaken(?:s|ed)?', 'weaker', 'softer', 'sell[- ]?off', 'sells? off', 'weighs? on', 'bearish', 'сни[жз]\w+', 'паден\w+', 'упа[дл]\w*', 'осла[б]\w+']
# A sentence with one of these supposes, denies or flags a move, and claims nothing against the sign map.
not_a_claim: ['if', 'would', 'had', 'unless', 'not', 'no', 'despite', 'contrary', 'unusually', 'risk', 'если', 'при условии', 'бы', 'не', 'несмотря', 'вопреки', 'риск\w*']

# Topics. Each key is what its spellings are read as.
topic_words:
  us: ['u\.?s\.?a?\.?', 'united states', 'american?', 'сша', 'америк\w+']
  uk: ['u\.?k\.?', 'united kingdom', 'britain', 'british', '(?:велико)?британ\w+']
  russia: ['russian?', 'ru', 'росси\w+', 'рф']
  eurozone: ['euro ?(?:zone|area)', 'ez', 'еврозон\w+']
  china: ['china', 'chinese', 'cn', 'кита\w+']
  cpi: ['cpi', 'hicp', 'inflation', 'consumer prices?(?: index)?', 'ипц', 'инфляци\w+', 'потребительск\w+ цен\w*']
  payrolls: ['nfp', '(?:non[- ]?farm )?payrolls?', 'jobs', 'employment', 'занятост\w+']
  gdp: ['gdp', 'gross domestic product', 'ввп']
topic_filler: ['the', 'for', 'of', 'in', 'on', 'a', 's', 'report', 'release', 'print', 'data', 'note', 'figures', 'numbers', 'в', 'за', 'по', 'на', 'г', 'года?', 'данные']
months:
  - ['jan(?:uary)?', 'янв\w*']
  - ['feb(?:ruary)?', 'фев\w*']
  - ['mar(?:ch)?', 'мар(?:т[ае]?)?']
  - ['apr(?:il)?', 'апр\w*']
  - ['may', 'ма[йяе]']
  - ['june?', 'июн\w*']
  - ['july?', 'июл\w*']
  - ['aug(?:ust)?', 'авг\w*']
  - ['sep(?:t|tember)?', 'сент?(?:ябр\w)?']
  - ['oct(?:ober)?', 'окт\w*']
  - ['nov(?:ember)?', 'ноя\w*']
  - ['dec(?:ember)?', 'дек(?:абр\w)?']

# Series known by their FRED code. `name` and `event` are keys of the phrase files.
series:
  CPIAUCSL: {id: CPI-HEAD, name: headline_cpi, event: us_cpi, source: BLS, adjusted: true}
  CPILFESL: {id: CPI-CORE, name: core_cpi, event: us_cpi, source: BLS, adjusted: true}
  CPIAUCNS: {id: CPI-HEAD-NSA, name: headline_cpi_nsa, event: us_cpi, source: BLS}
  CPILFENS: {id: CPI-CORE-NSA, name: core_cpi_nsa, event: us_cpi, source: BLS}
  PCEPI: {id: PCE-HEAD, name: headline_pce, event: us_pce, source: BEA}
  PCEPILFE: {id: PCE-CORE, name: core_pce, event: us_pce, source: BEA}
  UNRATE: {id: UNEMPLOYMENT, name: unemployment, event: us_jobs, source: BLS, is_rate: true}
  FEDFUNDS: {id: FED-FUNDS, name: fed_funds, event: us_rates, source: Federal Reserve, is_rate: true}
