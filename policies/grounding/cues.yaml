# Words that say how a number is meant. A phrase may stand in several lines. `*` is any inflection, `~` any tail.
up: rise, rises, rising, rose, risen, rais*, raise*, increas*, increase*, grow*, grew, grown, growth, gain*, climb*, jump*,
  surg*, surge*, soar*, hike*, hiking, lift*, add*, expand*, expansion, accelerat~, quicken*, advanc*, advance*, rally,
  rallied, rallies, strengthen*, appreciat~, firmed, widen*, boost*, rebound*, spike*, leap*, leapt, up, uptick, higher,
  more, faster, dearer, stronger, extra, additional, picked up, steepen*, раст*, растет, растут, вырос~, выраст~, возрос~, возраст~,
  рос, росл*, рост*, прирост*, подрос~, повыс~, повыш~, увелич~, ускор~, подня~, подним~, подорож~, дорожа~, дороже, укреп~,
  прибав~, добав~, подскоч~, взлет~, скачок, скачк*, разогна~, нараст~, расшир~, больше, выше, дополнительн*
down: fall*, fell, fallen, drop*, dropped, dropping, declin*, decline*, decreas*, decrease*, cut*, cutting, lower*, reduc*,
  reduce*, reduction*, slow*, slowdown, ease*, easing, cool*, decelerat~, moderated, soften*, shrink*, shrank, shrunk,
  contracted, contraction, slid, slide*, slip*, slipped, dip*, dipped, plung*, plunge*, tumbl*, tumble*, slump*, sank,
  sink*, shed*, lost, lose*, losing, weaken*, depreciat~, narrow*, trim*, trimmed, slash*, retreat*, down, fewer, less,
  cheaper, slower, weaker, off, сниз~, сниж~, пониз~, пониж~, упал~, упад~, упаст~, пада~, падени*, сократ~, сокращ~, уменьш~,
  замедл~, подешев~, дешеве~, дешевле, ослаб~, опуст~, опуск~, просел~, рухн~, обвал~, спад*, потеря~, меньше, ниже
hold: little changed, kept, keep*, held, hold*, unchanged, maintain*, steady, flat, stay*, remain*, stable, left its, left the, on hold,
  сохран~, остав~, остал~, остан~, остает~, без изменени*, неизменн*, не измен~
# Direction words that may follow the number: "19% fewer", "a 25 bp cut".
trailing: faster, slower, higher, lower, more, less, fewer, dearer, cheaper, stronger, weaker, extra, up, down, rise*, increase*, gain*,
  jump*, surge*, hike*, growth, fall*, drop*, decline*, decrease*, cut*, reduction*, contraction, slump*, uptick, off, больше,
  меньше, выше, ниже, дороже, дешевле, рост*
# These speak of the pace of a change, so "slowed" does not mean that the thing itself fell.
pace: inflation, growth, pace, инфляци*, темп*, рост*, прирост*
change: change*, move*, moved, shift*, surprise, miss, beat, gap, spread, curve, difference, delta, return*, изменени*, изменил~,
  разниц*, разрыв*, сюрприз*
negative: deficit*, loss, losses, outflow*, shortfall, дефицит*, убыт~, отток*, отрицательн*
positive: surplus*, inflow*, профицит*, приток*, положительн*
size: wider than, larger than, bigger than, narrower than, smaller than, widen*, narrow*, расшир~, сузил~
above: wider than, larger than, bigger than, greater than, over consensus, over the consensus, over the forecast, over expectations, above, higher than, higher-than, more than, stronger than, stronger-than, hotter than, hotter-than, faster than,
  firmer than, ahead of, exceed*, topped, tops, topping, overshot, overshoot*, surpass*, beat*, upside, выше, превы~,
  больше, превзош~, опереди~
below: narrower than, smaller than, disappoint*, below, under, lower than, lower-than, less than, fewer than, weaker than, weaker-than, softer than, softer-than,
  cooler than, cooler-than, slower than, short of, shy of, undershot, undershoot*, miss*, trail*, lagged, downside,
  ниже, меньше, не дотяну~
level_with: in line, in-line, matched, matching, matches, met, as expected, as forecast, совпал~, совпад~, соответств~, как и ожидал~
# Whether these mean more or less depends on whether more is good.
judging: disappoint*, beat*, miss*, превзош~
consensus: over consensus, over the consensus, over the forecast, over expectations, consensus, cons, expect*, expectation*, exp, forecast*, estimate*, est, economists, predict*, anticipated,
  projected, projection*, survey median, the street, pencilled, penciled, looked for, looking for, as expected,
  as forecast, консенсус*, ожида~, ждал*, прогноз~, как и ожидал~
prior: prior, previous*, previously, prev, earlier, before, ago, last month's, last week's, last quarter's, last year's,
  last time, a month earlier, a year earlier, a week earlier, a quarter earlier, a month ago, a year ago, the month before,
  ранее, раньше, прежн*, предыдущ*, месяцем ранее, годом ранее, неделей ранее, прошл*
target: target, goal, цел*, целев*, таргет*
versus: vs, versus, against, compared with, compared to, after, following, reversing, против, после, по сравнению с, при
negation: not, not yet, no, never, neither, nor, without, cannot, can't, won't, isn't, wasn't, aren't, weren't, hasn't, haven't,
  hadn't, doesn't, don't, didn't, wouldn't, couldn't, shouldn't, denied, denies, deny, refus~, reject~, ruled out,
  rules out, rule out, исключил~, исключает, failed to, fails to, declined to, yet to, unlikely, не, нет, ни, без, никогда, отказ~, отклонил~, опроверг~,
  отверг~, вряд ли
tentative: not ruled out, not rule out, не исключил~, не исключает, may, might, could, would, propos~, plan*, planned, planning, consider*, expect*, forecast*, predict*, likely,
  possibl~, intend*, seek*, want*, draft, rumour*, rumor*, see, sees, project*, может, могут, мог*, могл*, возможн~,
  предлож~, предлаг~, планир~, рассматр~, обсужда~, ожида~, прогноз~, намерен~, вероятн*, законопроект*, бы
had: had, had been, ранее, ожидал~, ждал*
past: was, were, had, stood, used to, averaged, peak*, last, high of, low of, был*, составлял*, стоил*, равнял~
future: will, to be, set to, будет, будут
condition: if, unless, should, suppose, assuming, were to, in case, если, в случае, при условии
each: every, each, per, кажд*
total: together, total*, combined, sum, in all, altogether, overall, both, between them, net, вместе, в сумме, суммарн*,
  всего, итого, совокупн*, в совокупности
net: net, чист*
rest: rest, remaining, remainder, other, unhedged, остальн*, оставш~, незахеджир~
pays: cost*, costing, pay*, paid, bill*, expense*, spend*, outlay*, charge*, обойд~, обход~, заплат~, плат*, платить, переплат~, платеж*,
  расход*, затрат*, стоить, издерж~
earns: earn*, income, revenue*, profit*, receive*, bring*, margin*, cash flow, доход*, выручк*, прибыл*, получ~, принес~,
  принос~, заработ~
gets: earn*, receive*, bring*, получ~, принес~, принос~, заработ~
saves: save*, saving, better off, benefit*, сэконом~, экономи*, выигр~, выгод*
loses: lose*, losing, loss, worse off, потер~
joins: and, or, и, или, а, with, при
breaks: but, while, whereas, although, though, because, which, who, as, so, when, yet, meaning, но, однако, тогда как, хотя,
  поскольку, потому что, котор*, что, поэтому
# Listed so that a word inside them is not read as a cue.
none: set up, pay off, sold off, paid off, one-off, kicked off, laid off, make up, makes up, made up, shut down, lower bound, lower end, lower limit, not only, no more than,
  no less than, no fewer than, not more than, not less than, no later than, no., не только, не более, не менее, не позднее,
  target range, целев* диапазон*, as well as, such as, as of, as much as, as many as, value added, value-added,
  добавленн* стоимост*, in addition, added that, per cent, в целом, more information, at the close, нижн* границ*

