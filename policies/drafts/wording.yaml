# Each entry is a list of regular expressions, matched without regard to case.

link:
  - '\b(?:https?|ftp|file|javascript|mailto|data):\S+'
  - '\bwww\.\S+'
  - '\b[\w-]{1,63}\.(?:com|org|net|info|biz|io|co|uk|ru|us|eu|gov|app|me|ly|xyz|рф|example)\b(?:/\S*)?'

promise:
  - '(?<!not )(?<!never )(?<!no )(?<!n''t )\bguaranteed\b'
  - '\b(?:we|bank) (?:guarantees?|promises?)\b(?= (?:that|you|a|an|the|your|returns?)\b)'
  - '\b(?:risk[- ]free (?!rate)|no risk\b|zero risk|cannot lose|can''t lose|sure profit|certain to (?:earn|gain|profit))'
  - '\byou will be approved|\bpre-?approved'
  - '(?<!не )\bгарантир(?:ованн?|уем|ует)\w*'
  - '\b(?:без (?:какого-либо |всякого )?риска|безрисков\w+ (?!ставк)|точно заработаете|одобрение обеспечено)'

# Beside one of these, even a product that the sources name is being offered.
advice:
  - '\b(?:should|must|ought|consider\w*|recommend\w*|advis\w+|suggest\w*|worth|time to|need to|(?:you|to) (?:can|could|may|might))\b'
  - '(?:^|[.,:;!—] *|\b(?:so|and|then|just|please) )(?:open|take|apply|get|buy|arrange|ask|use|sign|switch|invest)\b'
  - '\b(?:стоит|следует|нужно|надо|пора|можно|можете|рекоменд\w+|совету\w+|\w+[иь]те)\b'

credit:
  - '\b(?:our|the bank''s|in-house) (?:own )?(?:analysts?|economists?|strategists?|research|experts?|forecasts?|view|base case)\b'
  - '\bhouse view\b'
  - '\bwe (?:expect|forecast|predict|believe|see|think|anticipate|project)\b'
  - '\bнаш\w* (?:аналитик|экономист|эксперт|прогноз|оценк|мнени|базов\w+ сценари)\w*'
  - '\b(?:аналитик|экономист|эксперт)\w* банка\b'
  - '\bмы (?:ожидаем|прогнозируем|считаем|полагаем|жд[её]м)\b'

# The institution speaks in its own name. Advice, an invitation to talk and an admission are left alone.
ours:
  - '\bwe\b(?! (?:(?:would|also) )?(?:recommend|suggest|advise|do not|don''t|cannot|can''t|have no|found no|calculated?|can (?:discuss|talk|explain|review|go through))\b)(?:\W\w+){1,2}'
  - '\bour (?!(?:\w+ )?(?:managers?|calculation|figures?|records|data)\b)\w+'
  - '\b(?:the|your) bank''s (?:\w+ )?(?:team|desk|opinion|outlook)\b|\byour bank (?:expects|thinks|believes|sees|predicts|forecasts)\b'
  - '\bмы\b(?! (?:рекомендуем|советуем|не (?:знаем|можем|нашли)|рассчитали|можем обсудить)\b)(?: \w+){1,2}'
  - '\bнаш(?:[аеиу]|е[йм]|его|ему|и[мх]|ими)? (?!(?:\w+ )?(?:менеджер|расч[её]т|данн))\w+'
  - '\b(?:отдел|департамент|команд|стратег)\w* банка\b'

# Someone is called as a witness. A source that calls the same one may be followed.
authority:
  - '\b(?:analysts?|economists?|experts?|forecasters?|observers?|commentators?|insiders?|officials|surveys?|polls?|statistics)\b'
  - '\b(?:a|the|recent|one) (?:\w+ )?study\b|\b(?:studies|research|reports?|sources|history)\b(?= (?:\w+ )?(?:shows?|says?|suggests?|confirms?|finds?|found|indicates?)\b)'
  - '\b(?:аналитик(?:и|ов|ам|ами)|экономист|эксперт|наблюдател|инсайдер|чиновник|опрос|статистик|исследовани)\w*'

# Stronger than any impact short of high.
alarm:
  - '\b(?:severe|grave|serious|critical|major|huge|massive|enormous|dramatic|extreme|very (?:high|large|big))(?:ly)? (?:\w+ )?(?:threat|danger|impact|effect|risk|blow|hit|damage|harm|loss|consequence|crisis|emergency|problem)\w*'
  - '\b(?:impact|effect|risk|threat|damage|consequence)s? (?:(?:on|for|to) (?:\w+ ){1,2})?(?:is|are|will be|would be|could be) (?:very |extremely )?(?:high|severe|grave|critical|huge|massive|enormous|dramatic)\b'
  - '\bhigh[- ]impact\b|\burgent\w*'
  - '\b(?:серь[её]зн|тяж[её]л|тяжел|огромн|колоссальн|критическ|сильнейш)\w* (?:\w+ )?(?:угроз|опасност|влияни|риск|удар|ущерб|потер|последстви|кризис|ситуаци)\w*'
  - '\b(?:влияни|риск|угроз|ущерб|последстви)\w* (?:(?:на|для) (?:\w+ ){1,2})?(?:будет |будут )?(?:очень |крайне )?(?:высок|огромн|колоссальн|критичн|тяж[её]л)\w*|\bсрочно\b'

# Stronger than any impact that code can work out.
ruin:
  - '\b(?:catastroph|disastrous|devastat|ruin|existential)\w*|\ba disaster\b|\b(?:go|going|you|into) bankrupt\w*|\bout of business\b'
  - '\b(?:катастроф|разор[иеяё]|губительн|крах)\w*'

# An English clause in the past. Russian tenses are read from the verb.
happened:
  - '\b(?:has|have|had) (?:\w+ly |already |just |now |also |not )?(?:\w{2,}ed|\w+[aeiou]\w*en|been|gone|done|made|lost|left|cut|won|sold|bought|paid|said|told|shut|begun|grown|withdrawn|become)\b'
  - '\b(?:was|were|went|took|gave|began|became|fell|rose|grew|broke|bought|won|said|told)\b'
  - '\b(?:you|they|it|he|she|(?:the|your) \w+) (?:already |just |recently )?(?:\w{2,}[^e\W]ed|lost|left|sold|made|paid) (?:a|an|the|your|its|their|you|that|to|on|last)\b'

# With one of these, a clause reports nothing.
supposed:
  - '\b(?:if|unless|whether|once|when|until|should|would|could|may|might|will|check|confirm|ask|make sure|see|review|compare|assum\w+)\b'
  - '\b(?:если|бы|ли|когда|пока|чтобы|может|могли?|возможно|будет|будут|\w+[иьй]те(?:сь)?)\b'

# No text ends on one of these without so much as a full stop.
dangling:
  - '\b(?:the|an|and|or|but|of|to|at|by|from|with|your|(?:more|less) (?:on|in|for)|в|на|по|за|из|от|до|для|и|или|но)$'

reader:
  - '\b(?:you|your|yours|вы|вас|вам|вами|ваш\w*)\b'

gain:
  - '\b(?:good news|benefits?|saves?|saving|cheaper|pay less|earn more|windfall|costs? (?:you )?less)\b'
  - '\b(?:lower|reduced|reduces?|cuts?|lowers) (?:your |the )?(?:\w+ )?(?:costs?|payments?|repayments?|bills?|expenses?)\b'
  - '\b(?:higher|more|extra) (?:\w+ )?(?:income|revenue|earnings|profits?)\b'
  - '\b(?:costs?|payments?|repayments?|bills?) (?:will )?(?:fall|drop|decrease|go down|decline)s?\b'
  - '\b(?:выгод|сэконом|экономи[яюи]\b|дешевле|подешеве|выигр|хорош\w+ новост)\w*'
  - '\b(?:расход|затрат|плат[её]ж)\w* (?:\w+ ){0,3}(?:сниз|уменьш|сократ)\w+'
  - '\b(?:доход|выручк|прибыл|марж)\w* (?:\w+ ){0,3}(?:выраст|увелич|раст[её])\w+'
  - '\bсебестоимост\w* (?:\w+ ){0,3}(?:сни[зж]|уменьш|пада|упад)\w+'
  - '\b(?:lifts?|raises?|boosts?|increases?) your (?:\w+ )?(?:income|revenue|earnings|profits?|margins?)\b'

loss:
  - '\b(?:bad news|hurts?|dearer|more expensive|pay more|earn less|loses?|costs? (?:you )?more|squeez\w+)\b'
  - '\b(?:higher|increased|increases?|raises?|extra) (?:your |the )?(?:\w+ )?(?:costs?|payments?|repayments?|bills?|expenses?)\b'
  - '\b(?:lower|less|reduced) (?:\w+ )?(?:income|revenue|earnings|profits?)\b'
  - '\b(?:costs?|payments?|repayments?|bills?) (?:will )?(?:rise|increase|go up|grow|climb)s?\b'
  - '\b(?:дороже|подорожа|потер[яие]|убыт|недополуч|плох\w+ новост)\w*'
  - '\b(?:расход|затрат|плат[её]ж)\w* (?:\w+ ){0,3}(?:выраст|увелич|возраст)\w+'
  - '\b(?:доход|выручк|прибыл|марж)\w* (?:\w+ ){0,3}(?:сни[зж]|уменьш|сократ|упад|пада)\w+'
  - '\bсебестоимост\w* (?:\w+ ){0,3}(?:выраст|увелич|раст[её])\w+'
  - '\b(?:cuts?|lowers?|reduces?|shrinks?) your (?:\w+ )?(?:income|revenue|earnings|profits?|margins?)\b'

# With one of these, gain and loss words may speak of something other than this news.
qualified:
  - '\b(?:not|no|never|if|unless|would|could|but|though|although|without|later|until|postponed?|delay\w*)\b|n''t'
  - '\b(?:не|нет|если|бы|но|хотя|без|позже|пока|отклад\w+)\b'

# Words that carry no subject matter.
empty_words: >-
  a an the and or but if of to in on at by for from with as is are was were be been being it its this that these those
  you your we our they their will would could may might can should has have had do does did not no more most less than
  so such which who what when also about into over per year now new news any some each other there because
  и в во на с со к по о об от до из за для при не ни но а или что это этот тот как так же бы ли вы ваш мы наш он она
  они свой быть мочь уже еще более менее год новость если то который

# Capitalised in the middle of a sentence without naming anyone.
common_capitals: >-
  I FX VAT GDP CPI CFO CEO SME SMEs EBITDA APR ISA UK US EU USD EUR GBP RUB CNY Bank Rate
  January February March April May June July August September October November December
  Monday Tuesday Wednesday Thursday Friday Saturday Sunday Вы Ваш Вас Вам НДС ВВП ЦБ ИП УСН ВЭД ФОТ РФ
