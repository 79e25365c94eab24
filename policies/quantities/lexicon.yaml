# Each line is `value: phrase, phrase`. `*` stands for any inflection and `~` for any tail.
cardinals:
  0: zero, ноль, нуль, нуля, ноля
  1: one, один, одна, одно, одного, одной, одному, одну, одним, одном
  1.5: полтора, полторы, полутора
  2: two, два, две, двух, двум, двумя, двое
  3: three, три, трех, трем, тремя, трое
  4: four, четыре, четырех, четырем, четырьмя, четверо
  5: five, пять, пяти, пятью, пятеро
  6: six, шесть, шести, шестью
  7: seven, семь, семи
  8: eight, восемь, восьми, восемью
  9: nine, девять, девяти, девятью
  10: ten, десять, десяти, десятью
  11: eleven, одиннадцать, одиннадцати
  12: twelve, двенадцать, двенадцати
  13: thirteen, тринадцать, тринадцати
  14: fourteen, четырнадцать, четырнадцати
  15: fifteen, пятнадцать, пятнадцати
  16: sixteen, шестнадцать, шестнадцати
  17: seventeen, семнадцать, семнадцати
  18: eighteen, восемнадцать, восемнадцати
  19: nineteen, девятнадцать, девятнадцати
  20: twenty, двадцать, двадцати
  30: thirty, тридцать, тридцати
  40: forty, сорок, сорока
  50: fifty, пятьдесят, пятидесяти
  60: sixty, шестьдесят, шестидесяти
  70: seventy, семьдесят, семидесяти
  80: eighty, восемьдесят, восьмидесяти
  90: ninety, девяносто, девяноста
  100: сто, ста
  200: двести, двухсот
  300: триста, трехсот
  400: четыреста, четырехсот
  500: пятьсот, пятисот
  600: шестьсот, шестисот
  700: семьсот, семисот
  800: восемьсот, восьмисот
  900: девятьсот, девятисот
ordinals:
  1: first, перв*
  2: second, втор*
  3: third, третий, третья, третье, третьего, третьем, третьей, третью
  4: fourth, четверт*
  5: fifth, пятый, пятого, пятом
  6: sixth, шестой, шестого, шестом
  7: seventh, седьм*
  8: eighth, восьмой, восьмого, восьмом
  9: ninth, девятый, девятого, девятом
  10: tenth, десятый, десятого, десятом
  11: eleventh
  12: twelfth
denominators:
  2: half, половин*, наполовину
  3: third, thirds, треть, трети, третей
  4: quarter, quarters, fourths, четверть, четверти, четвертей
  5: fifth, fifths, пятых, пятая часть, пятую часть
  6: sixth, sixths
  8: eighth, eighths
  10: tenth, tenths, десятая, десятую, десятых, десятые
  100: hundredth, hundredths, сотая, сотую, сотых, сотые
# A number and its unit in one word.
compounds:
  2 times: doubled, doubles, doubling, to double, will double, would double, could double, may double, might double,
    double the, double its, double that, double your, double what, twice, twofold, вдвое, удво~, двукратн*
  3 times: tripled, triples, tripling, trebled, to triple, will triple, would triple, could triple, triple the,
    threefold, втрое, утроил~, утроит~, утроени*, трехкратн*
  4 times: quadrupl~, fourfold, вчетверо
  5 times: fivefold, впятеро
  10 times: tenfold, вдесятеро, десятикратн*
  0.5 times: halve*, halving
  0.5 percent: полпроцента
  0.5 points: полпункта
  6 month: полгода, полугода
  10 year: a decade
  500000: полмиллиона
  500000000: полмиллиарда
scales:
  12: dozen
  100: hundred
  1000: thousand, тыс, тысяч*
  1000000: million, millions, mn, mln, mil, mio, млн, миллион*
  1000000000: billion, billions, bn, bln, млрд, миллиард*
  1000000000000: trillion, trillions, tn, trn, трлн, триллион*
# These count only when they touch the digits, or follow a currency.
short_scales:
  1000: k, к
  1000000: m, mm
  1000000000: b
  1000000000000: t
units:
  percent: "%, percent, per cent, per-cent, pct, pc, процент*, проц, процентн*"
  pp: "pp, p.p, p.p., ppt, ppts, pps, percentage point*, percentage-point*, percent point*, pct point*, pct pt*, % point*,
    %pt*, %-point*, п.п, п.п., пп, процентн* пункт*, проц. пункт*"
  bp: bp, bps, b.p., basis point*, basis-point*, б.п, б.п., бп, базисн* пункт*, базов* пункт*
  points: point, points, pt, pts, index point*, пункт*
  times: times, fold, x, раз, раза, кратн*
  year: year, years, year-old*, years old, year old, yr, yrs, год, года, лет, летн*
  month: month, months, месяц*, мес, месячн*
  week: week, weeks, недел*
  day: day, days, день, дня, дней, суток, дневн*
  hour: hour, hours, час, часа, часов
  minute: minute, minutes, минут*
  tonne: tonne*, ton, tons, metric ton*, metric tonne*, тонн*
  kg: kg, kilo*, kilogram*, кг, килограмм*
  barrel: barrel*, bbl, баррел*, барр
  litre: litre*, liter*, литр*
  km: km, kilometre*, kilometer*, км, километр*
  mile: mile, miles
short_units:
  year: "y"
currencies:
  USD: $, us$, usd, dollar*, us dollar*, u.s. dollar*, dlr*, доллар*, долл, доллар* сша, долл. сша
  GBP: £, gbp, pound*, pound* sterling, sterling, stg, фунт*, фунт* стерлингов
  EUR: €, eur, euro, euros, евро
  RUB: ₽, rub, rur, rouble*, ruble*, руб, рубл*, р.
  CNY: cny, rmb, cn¥, yuan, renminbi, юан*
  JPY: ¥, jpy, jp¥, yen, иен*, йен*
  CHF: chf, swiss franc*, franc, francs, франк*
  CAD: cad, c$, ca$, canadian dollar*
  AUD: aud, a$, au$, australian dollar*
  NZD: nzd, nz$
  HKD: hkd, hk$
  SGD: sgd, s$
  INR: ₹, inr, rupee*, рупи*
  TRY: ₺, lira, лир*
  KZT: ₸, kzt, tenge, тенге
  UAH: ₴, uah, hryvnia*, гривен, гривн*
  BRL: brl, r$, reais
  KRW: ₩, krw
  AED: aed, dirham*, дирхам*
  MXN: mxn
  PLN: pln, zloty*
  SEK: sek
  NOK: nok
  DKK: dkk
  ZAR: zar
  BYN: byn
  CZK: czk, koruna*
  HUF: huf, forint*
  ILS: ₪, ils, shekel*
  SAR: sar, riyal*
  IDR: idr, rupiah
  THB: ฿, thb, baht
  MYR: myr, ringgit
  TWD: twd, nt$
  VND: ₫, vnd
  NGN: ₦, ngn, naira
  EGP: egp
  ARS: ars
  CLP: clp
  UZS: uzs
  AZN: azn, манат*
hundredths:
  USD: cent, cents, us cent*, u.s. cent*, cts, цент, цента, центов
  GBP: pence, пенс*
  RUB: kopeck*, копеек, копейк*, коп
hedges:
  about: about, around, roughly, approximately, approx, approx., some, circa, near, close to, an estimated, ~, ≈, около,
    примерно, приблизительно, порядка, в районе, ориентировочно
  nearly: nearly, almost, почти, практически
  over: more than, over, above, greater than, higher than, in excess of, upwards of, exceed*, topped, north of, >, более,
    более чем, больше, больше чем, свыше, выше, превы~
  under: less than, fewer than, under, below, lower than, south of, <, менее, менее чем, меньше, меньше чем, ниже
  at_least: at least, no less than, no fewer than, not less than, ≥, не менее, не менее чем, не меньше, не ниже, как минимум, минимум
  at_most: at most, up to, no more than, not more than, as much as, as many as, ≤, не более, не более чем, не больше, не выше, максимум
  just_over: just over, just above, slightly above, slightly over, slightly more than, a little over, чуть более, чуть больше, чуть выше
  just_under: just under, just below, slightly below, slightly under, slightly less than, a little under, just shy of,
    just short of, чуть менее, чуть меньше, чуть ниже
# After these, "up to" names a level and is no hedge: "edged up to 4%".
motions:
  motion: edg~, tick*, inch*, mov~, went, go, goes, going, gone, crept, creep*, push*, jump*, climb*, bump*, nudg~, shot,
    revis~, pick*, back, rate*, price*, firm*, drift*, step~, put, heat*, speed*, sped, bounce*, swung, scal~
months:
  1: january, jan, январ*, янв
  2: february, feb, феврал*, фев
  3: march, mar, март*
  4: april, apr, апрел*, апр
  5: may, май, мая, мае, маю, маем
  6: june, jun, июн*
  7: july, jul, июл*
  8: august, aug, август*, авг
  9: september, sep, sept, сентябр*, сен
  10: october, oct, октябр*, окт
  11: november, nov, ноябр*
  12: december, dec, декабр*, дек
year_parts:
  quarter: quarter, qtr, квартал*, кв
  half: half, полугоди*, половин*
# Names after which a number is part of the name.
names:
  name: s&p, ftse, nikkei, nasdaq, russell, stoxx, cac, dax, csi, asx, fortune, covid, g
