# Patterns match anywhere in a lower-cased question, from the start of a word. Topics are tried in this order.
topics:
  working:
    - how\b.*\b(calculat|comput|work(ed)?\b.*\bout|arriv|deriv|estimat|come up|(get|got)\b.*(\d|figure|number|amount|that|this))
    - (formula|calculation|arithmetic|maths?\b|workings?\b(?! capital)|assum(ptions?|ed|ing(?=\W*$))\b|break ?down|break\b.*\bdown)
    - where\b.*(figure|number|amount|[£$€₽]\s?\d).*\bfrom
    - как\b.*(счита|счёт|счет|вычисл|получ[иа]л|получен|получается)
    - (формул|расч[её]т(?!н)|допущени)
    - откуда.*(цифр|сумм|числ|\d)
  source:
    - (sources?\b|evidence|citations?|cite\b|proof|prove\b|based on|says who|who (said|says|reported|published)|how do you know|link to)
    - where\b.*\b(from|get|read|published)
    - (источник|откуда|доказ|подтвержд|ссылк|основан|кто (сказал|сообщил|опубликовал))
  house_view:
    - (house view|analysts?|economists?|forecasts?|outlook|research)
    - (your|bank['’]s) (own )?(view|opinion|take|expectation)
    - (you|bank) (think|expect|predict)
    - will (the )?(interest |bank )?(rates?|dollar|pound|euro|\w+ prices?) (go|rise|fall|be|stay|keep)\b(?!.*\b(me|my|us|our)\b)
    - как\w+ (будет (ставка|курс)|(ставка|курс) будет)|что будет (с|со) (ключевой )?(ставк|курс|доллар|рубл|цен)\w+(?! по)
    - (аналитик|экономист|прогноз|мнени|позици\w+ банка|взгляд|исследовани|(вы|банк) (дума|ожида|счита|жд))
  actions:
    - what\b.*\b(should|can|could|must|shall|to|do (i|we))\b.*\bdo\b
    - (should (i|we)\b(?! care| worry| be worried)|next steps?|recommend|advi[cs]e|suggest|what now|(my|our) options|do anything|how\b.*\b(protect|prepare|respond))
    - (что\b.*(делать|предпринять)|как (мне |нам )?(быть|поступить|защитит|подготовит)|стоит ли|нужно ли|совет|посовет|рекоменд|порекоменд|шаги|действия)
  money:
    - (how much|cost (me|us)|in (money|pounds|dollars|roubles)|bottom line)
    - (сколько|в деньгах|в рублях|обойд[её]тся)
  risks:
    - (risks?\b|downside|go wrong|worr(y|ied)|dangers?)
    - (риск|опасн|грозит|угроз)
  opportunities:
    - (opportunit|upside|benefit|good news)
    - (возможност|выгод|плюсы)
  why:
    - (why|how)\b.*\b(me|us|my|our|i|we|matters?|relevant|important|impact)\b
    - (mean for|affects? (me|us|my|our)|(impact|effect) on (me|us|my|our)|so what|explain)
    - why\W*(so|not|is that)?\W*$
    - (почему|зачем|как|ч[её]м)\b.*\b(меня|мне|нас|нам|мо[йияеёю]\w*|наш\w*|я|мы|важн|влияни)
    - (значит для|означает для|касается|повлияет|затронет|объясн|поясн)
    - почему( вы)?( так)?( счита\w+| реши\w+)?\W*$
    - что будет (с|со) (мо|наш)\w+
  news:
    - (what happened|what('s| is) the news|summar|in short|what changed)
    - (что (произошло|случилось|изменилось)|в ч[её]м (суть|новость)|кратко|вкратце)

supposing:
  - (if\b|suppos|imagine|assuming\b(?!\W*$)|would (an?|another)\b|what about|how about|were to|in case|say\b)
  - (если|допустим|предполож|представ|вдруг|в случае|при (рост|снижени|повышени|падени))
following:
  - '^\W*(and|or|but|now|then|by|а|и|или|но|теперь|на)\b'
  - '^\W*[\d.,]+'
# How a what-if asks for its effect, as against naming what moves.
effect:
  - (costs?|pay|save|lose|affect|impact|do to) (me|us)\b
  - (i|we) (pay|save|lose|earn)\b
  - (за|пере)?плач\w*|обойд\w+|потеря\w+|сэконом\w+
conditional:
  - (if|would|could|were|should|suppos\w+|in case|in that case)\b
  - (если|бы|при|в (этом |таком )?случае|тогда)\b
referring:
  - (that|this|it|these|those)\b
  - (эт|так)(о|а|и|от|ого|ому|им|ой|их|ое|ие)\b
past:
  - (why|did|when|who)\b
  - (почему|зачем|когда|кто)\b
# The reader's own doing, or something that does not happen, is no move in a factor.
no_move:
  - if (i|we)\b
  - (not|never|\w+n['’]t)\b
  - если (бы )?(я|мы)\b
  - не\b
up:
  - (ris(e|es|ing|en)|rose|rais(e|es|ed)|up|higher|hik(e|es|ed)|increas\w*|gains?|climbs?|jumps?|grows?|strengthens?|stronger|dearer)\b
  - (выраст|раст[еёиу]|рост|повыс|повыш|подним|подня|подорож|дорож|укреп|увелич|выше|вверх)\w*
down:
  - (fall\w*|fell|cuts?|down|lower\w*|drop\w*|decreas\w*|declin\w*|sinks?|weakens?|weaker|cheaper)\b
  - (упад|упал|пад[ае]|сниз|сниж|пониз|пониж|подешев|дешев|ослаб|уменьш|опуст|ниже|вниз)\w*
reversed:
  - (opposite|other way|reverses?|turns back)
  - (наоборот|обратн\w+|разверн\w+)
further:
  - (further|again|more|another|continues?)\b
  - (ещ[её]|снова|дальше|опять|продолж\w+)\b
# A size of one, said without a number.
one:
  - (an?|another)( (whole|further|single))? (point|per ?cent)\b
  - на (целый )?(процентный пункт|пункт|процент)\b
level:
  - '(to|at|reach(es)?|hits?|до|станет|будет|составит)\s*$'
rate:
  - (interest|rates?)\b
  - ставк\w+

# Words that say nothing of what a question is about.
filler: >-
  a about actually again all also an and another any anything are as at based be been but by can care come comes could did do does
  else exactly explain far for from further get give go goes going got happen happened happens has have hello here hi how i if imagine in
  instead into is it its just know like matter matters me mean means more much my need next now of ok on one or other our out please really s say says
  see should show so suppose t take tell than that the their them then there these they thing think this those to two three five ten half quarter
  us use used view want was way we were what when where which who why will with work worked would you your
  через будет
  low high medium big small
  низкий высокий средний большой маленький
  first then best better today soon year yearly month overall personally simple simply detail details bit little kind sort right sure true thanks thank
  pp bp bps basis point points percent percentage per cent opposite reverse
  а без бы был быть в вдруг ведь весь взять взяться во вообще вот вы ваш где да дальше делать для до допустим если есть ещё еще же за зачем
  значить и из или именно к как какой касаться когда кто ли меня мне мой можно мочь мы на надо наоборот наш не но ну нужно нужный о об
  объяснить он она они опять от откуда по пожалуйста показать почему предположить при про произойти рассказать с сейчас сказать сколько
  случиться снова со стать стоить так такой теперь то тогда тот ты у что это этот я один два три пять десять полтора
  сначала первый очередь лучше хороший сегодня год месяц итог лично просто подробно подробный конкретно точно правда сам свой счёт счет повод спасибо
  п б пп пункт процент процентный базисный

# Words that make a question one about money, whatever the news was.
domain: >-
  account advice advise affect amount analyst arithmetic assumption bank benefit borrow borrowing budget business calculate calculated calculation cash
  change cite citation claim company compute computed cost credit currency customer debt deposit downside economist effect estimate evidence
  expect expense figure finance financial fix forecast formula hedge house impact important income insight interest invest lender loan margin market math maths
  money mortgage news number opinion opportunity option outlook overdraft pay payment prepare price profit proof protect rate recommend refinance relevant
  repay research revenue risk sales saving source statement step suggest summarise summarize summary supplier tax upside worry
  action analysis accurate reliable trust concern
  анализ разбор надёжный верить доверять
  data fact information lose loss gain earn save situation
  данные информация сведение факт потерять потеря заработать сэкономить сказаться ситуация
  аналитик банк бизнес бюджет важно важный взгляд вклад влияние влиять возможность вывод выгода выручка вычислить деньги действие депозит долг допущение доход думать
  заём затрата затронуть защититься инсайт ипотека источник клиент компания кредит кратко курс мнение налог новость овердрафт ожидать платить
  платёж повлиять подготовиться позиция покупатель получить получиться посоветовать поставщик посчитать предпринять прибыль прогноз расход рассчитать расчёт
  рекомендация рекомендовать риск рубль рынок сбережение совет советовать ссылка ставка сумма считать формула цена цифра число шаг
