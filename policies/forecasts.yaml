# How a forecast is told from other sentences. Patterns are matched without regard to case.

# The institution speaks for itself.
own:
  - \bwe (?:(?:now|still|also|therefore|thus|currently|continue to|do not|don't|no longer|would) ){0,2}(?:expect|forecast|project|anticipate|predict|foresee|look for|pencil in|are forecasting|are pencilling in)\b
  - \bwe (?:\w+ ){0,2}(?:raise|lower|cut|revise|lift|keep|maintain|leave|raised|lowered|revised) (?:\w+ ){0,2}our\b.{0,60}\b(?:forecast|projection|call|target|estimate)
  - \bour (?:[\w-]+ ){0,4}(?:forecast|projection|base case|baseline|central scenario|call)s?\b(?! horizon| period| error| method)
  - \b(?:ожидаем|прогнозируем|жд[её]м|закладываем)\b
  - \bнаш\w{0,3} (?:\w+ ){0,2}(?:прогноз|ожидани|базов\w+ сценари)
  - \bв базовом сценарии
# These count together with a word about the future.
opinion:
  - \bwe (?:\w+ )?(?:see|think|believe|estimate|assume)\b|\bin our (?:view|opinion)\b
  - \b(?:полагаем|считаем|оцениваем|видим)\b|\bна наш взгляд|\bпо наш\w+ (?:мнению|оценк)
future:
  - \b(?:will|should|likely|next (?:year|quarter|month)|year-end|(?:by|at) (?:the )?(?:end|mid)|coming (?:months|quarters))\b
  - \b(?:буд[еу]т|к концу|на конец|к середине|в следующем|в ближайш|составит|составят|достигн[еу]т|выраст[еу]т|продолж[иа]т)
  - \b(?:сниз|повыс|замедл|ускор|сохран|опуст|укреп|сократ|увелич|остан|подним|верн)[иеуя]тся\b
# No one is named, so in the institution's own document the view is its own.
impersonal:
  - \b(?:is|are) (?:\w+ )?(?:expected|projected|forecast|likely|set|unlikely) to\b|\bwill (?:probably|likely)\b
  - \bожида[ею]тся|\bпрогнозиру[ею]тся|\bскорее всего
# Someone else's view.
reported:
  - \b(?:consensus|according to|surveys?|polls?|respondents|market[- ]implied|priced in|pricing in|said|says|agreed|voted)\b
  - (?<!we )\b(?:expects|forecasts that|projects that|predicts|sees|believes)\b
  - \b(?:markets?|analysts|economists|investors|traders|others|firms|contacts) (?:\w+ )?(?:expect|forecast|see|think|believe)
  - \b(?:консенсус|опрос|по (?:прогноз|оценк|данн|мнени|слов)\w+|согласно|ожидает|ожидают|прогнозирует|прогнозируют|заявил|считает|считают|жд[её]т|ждут)
# A view that the institution once held, or the small print.
not_a_view:
  - ^(?:previously|earlier|last \w+|in our (?:previous|last|earlier))\b(?!.*\bnow\b)|\bforward-looking|\bpast performance
  - \bour (?:[\w-]+ ){0,4}(?:forecast|projection|call)s? (?:\w+ ){0,4}(?:was|were|proved|had been)\b(?! (?:raised|lowered|revised|cut))
  - \b(?:above|below|in line with|beat|missed|matched|than) our (?:\w+ )?(?:forecast|projection|call)
  - ^ранее\b(?!.*\bтеперь\b)|\b(?:выше|ниже|совпал\w* с|в соответствии с) наш\w+ (?:прогноз|ожидани)|\bинвестиционной рекомендацией
# The subject is in the sentence before.
leans_back:
  - ^(?:it|they|this|that|these|он[аио]?|это|эт[аио]т?)\b|\b(?:expect|see|forecast) (?:it|them|this|that to)\b|\b(?:что он[аио]?|е[её]|его|их)\b
# Enough for the policy rate beside a central bank's name, or as a whole heading.
rates: \b(?:rates?|cuts?|hikes?|ставк\w+|ставок)\b
# Words that belong to the date after them.
before_horizon: >-
  (?:(?:the )?(?:(?:end|middle|start|beginning|spring|summer|autumn|winter|(?:first|second) half) of |end[- ]|mid[- ]|early |late )|\b(?:(?:к|в|во|до|с|на) )?(?:(?:кон[ец]+[ау]?|середин[аеы]|начал[оеуа]|весн\w+|лет\w+|осен\w+|зим\w+) )?)$
