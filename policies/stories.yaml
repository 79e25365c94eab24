# Words of a headline that stand for one another. The syntax is that of lexicon.py.
up: >-
  raise, raised, raising, hike, hiked, hiking, lift, lifted, increase, increased, rise, rose, risen, rising, up, higher,
  climb, climbed, jump, jumped, gain, gained, surge, surged, soar, soared, strengthen*, accelerat*, grow, grew, boost*,
  повыс*, повыш*, подня*, вырос*, рост, растет, растут, подорожа*, дорожа*, увелич*, укреп*, ускор*
down: >-
  cut, cutting, lower*, reduce, reduced, reduction, slash*, trim, trimmed, fall, fell, fallen, falling, down, drop, dropped,
  decline, declined, slide, slid, slip, slipped, plunge*, tumble*, sink, sank, weaken*, ease, eased, slow, slowed, shrink*,
  сниз*, сниж*, пониз*, пониж*, упал*, паде*, пада*, подешеве*, дешеве*, уменьш*, сократ*, сокращ*, ослаб*, замедл*
hold: >-
  hold, held, keep, kept, maintain*, leave, left, unchanged, steady, pause, paused,
  сохран*, остав*, без изменений
negated: not, no, won't, never, reject*, denies, deny, cancel*, scrap*, abandon*, не, нет, отказ*, отмен*, отклон*
ahead: >-
  =may, might, could, will, expected, expect, likely, set to, poised, seen, forecast*, predict*, propos*, plan, consider*, weigh*,
  preview, может, могут, ожида*, прогноз*, спрогноз*, предлож*, предлаг*, планир*, допус*, ждут
rate: rate, interest rate, key rate, policy rate, base rate, borrowing costs, ставка, ставок, ключевая ставка
none: than expected, as expected, ожидаемо
