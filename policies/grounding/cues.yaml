# Words that say how a number is meant. A phrase may stand in several lines. `*` is any inflection, `~` any tail.
up: rise, rises, rising, rose, risen, rais*, raise*, increas*, increase*, grow*, grew, grown, growth, gain*, climb*, jump*,
  surg*, surge*, soar*, hike*, hiking, lift*, add*, expand*, expansion, accelerat~, quicken*, advanc*, advance*, rally,
  rallied, rallies, strengthen*, appreciat~, firmed, widen*, boost*, rebound*, spike*, leap*, leapt, up, uptick, higher,
  more, faster, dearer, stronger, extra, additional, pick* up, steepen*, firming, firmer, swell*, balloon*, bounce*,
  recover*, escalat~, intensif~, skyrocket*, rocket*, mount*, heat* up, sped up, speed* up, put on, pricier, costlier,
  прибав~ в цене, upward*, hotter, larger, bigger, lengthen*, раст*, растет, растут, вырос~, выраст~, возрос~, возраст~,
  рос, росл*, рост*, прирост*, подрос~, повыс~, повыш~, увелич~, ускор~, подня~, подним~, подорож~, дорожа~, дороже, укреп~,
  прибав~, добав~, подскоч~, взлет~, скачок, скачк*, разогна~, нараст~, расшир~, больше, выше, дополнительн*
down: fall*, fell, fallen, drop*, dropped, dropping, declin*, decline*, decreas*, decrease*, cut*, cutting, lower*, reduc*,
  reduce*, reduction*, slow*, slowdown, ease*, easing, cool*, decelerat~, moderated, soften*, shrink*, shrank, shrunk,
  contracted, contraction, slid, slide*, slip*, slipped, dip*, dipped, plung*, plunge*, tumbl*, tumble*, slump*, sank,
  sink*, shed*, lost, lose*, losing, weaken*, depreciat~, narrow*, trim*, trimmed, slash*, retreat*, down, fewer, less,
  cheaper, slower, weaker, off, recede*, dwindle*, slacken*, subside, subsided, abate*, ebb*, fade*, wane*, collapse*,
  crash*, plummet*, dive*, sag*, sunk, erode*, diminish*, moderates, moderating, contracting, pare*, shave*, softer,
  gave up, gave back, give* up, give* back, pull* back, потеря~ в цене, downward*, smaller, shorten*, downturn, обруш~, урез~, уреж~, сниз~, сниж~, пониз~, пониж~, упал~, упад~, упаст~, пада~, падени*, сократ~, сокращ~, уменьш~,
  замедл~, подешев~, дешеве~, дешевле, ослаб~, опуст~, опуск~, просел~, рухн~, обвал~, спад*, потеря~, меньше, ниже
hold: stuck, stood pat, no change, little changed, kept, keep*, held, hold*, unchanged, maintain*, steady, flat, stay*, remain*, stable, left its, left the, on hold,
  сохран~, остав~, остал~, остан~, остает~, без изменени*, неизменн*, не измен~
# Direction words that may follow the number: "19% fewer", "a 25 bp cut".
trailing: appreciation, depreciation, expansion, advance, acceleration, deceleration, larger, bigger, smaller, pricier, costlier, firmer, softer, hotter, rally, plunge, slide, dip, rebound, boost, slowdown, faster, slower, higher, lower, more, less, fewer, dearer, cheaper, stronger, weaker, extra, up, down, rise*, increase*, gain*,
  jump*, surge*, hike*, growth, fall*, drop*, decline*, decrease*, cut*, reduction*, contraction, slump*, uptick, off, больше,
  меньше, выше, ниже, дороже, дешевле, рост*
# Before a number, these describe something else: "a bigger cut than the 25 bp expected".
only_after: more, less, fewer, larger, bigger, smaller
# These speak of the pace of a change, so "slowed" does not mean that the thing itself fell.
pace: inflation, growth, pace, инфляци*, темп*, рост*, прирост*
# "Broadly steady" allows a small move.
loosely: broadly, little changed, essentially, virtually, largely, practically, barely, more or less, roughly flat,
  практически, в целом
# More of these is more, unless the measure is one that is better low.
better: improv~, brighten*, улучш~
worse: worsen*, deteriorat~, sour*, darken*, ухудш~
high: high, strong, elevated, expensive, высок*, крепк*, сильн*, дорог*
low: low, weak, subdued, cheap, низк*, слаб*, дешев*
change: apart, change*, move*, moved, shift*, surprise, miss, beat, gap, spread, curve, difference, delta, return*, изменени*, изменил~,
  разниц*, разрыв*, сюрприз*
negative: trade gap, budget gap, account gap, fiscal gap, in the red, дыр*, deficit*, loss, losses, outflow*, shortfall, дефицит*, убыт~, отток*, отрицательн*
positive: in the black, surplus*, inflow*, профицит*, приток*, положительн*
size: wider than, larger than, bigger than, narrower than, smaller than, widen*, narrow*, расшир~, сузил~
above: better than, better-than, outpace*, outstrip*, лучше, wider than, larger than, bigger than, greater than, above, higher than, higher-than, more than, stronger than, stronger-than, hotter than, hotter-than, faster than,
  firmer than, ahead of, exceed*, topped, tops, topping, overshot, overshoot*, surpass*, beat*, upside, выше, превы~,
  больше, превзош~, опереди~
below: worse than, worse-than, fell behind, fall* behind, fell short, fall* short, хуже, narrower than, smaller than, disappoint*, below, under, lower than, lower-than, less than, fewer than, weaker than, weaker-than, softer than, softer-than,
  cooler than, cooler-than, slower than, short of, shy of, undershot, undershoot*, miss*, trail*, lagged, downside,
  ниже, меньше, не дотяну~
level_with: in line, in-line, matched, matching, matches, met, as expected, as forecast, совпал~, совпад~, соответств~, как и ожидал~
# Whether these mean more or less depends on whether more is good.
judging: overshot, undershot, better than, better-than, worse than, worse-than, лучше, хуже, disappoint*, beat*, miss*, превзош~
consensus: consensus, cons, expect*, expectation*, exp, forecast*, estimate*, est, economists, predict*, anticipate*,
  projected, projection*, survey median, the street, pencilled, penciled, look* for, as expected,
  forecasters, braced for, positioned for, priced in, had priced, survey pointed, polled, poll, surveyed, penciled in, pencilled in,
  as forecast, консенсус*, ожида~, ждал*, прогноз~, как и ожидал~
prior: prior, previous*, previously, prev, earlier, before, ago, last month's, last week's, last quarter's, last year's,
  last time, a month earlier, a year earlier, a week earlier, a quarter earlier, a month ago, a year ago, the month before,
  ранее, раньше, прежн*, предыдущ*, месяцем ранее, годом ранее, неделей ранее, прошл*
# Either the latest reading or the one before it, depending on when the text is written.
lately: last month, last week, last quarter, last year, в прошл* месяце, в прошл* квартале, в прошл* году
target: target, goal, aim, aims, цел*, целев*, таргет*
versus: instead of, rather than, followed, follows, compares with, вместо, vs, versus, against, compared with, compared to, after, following, reversing, против, после, по сравнению с, при
negation: doubt, doubts, сомнева~, not, not yet, no, never, neither, nor, without, cannot, can't, won't, isn't, wasn't, aren't, weren't, hasn't, haven't,
  hadn't, doesn't, don't, didn't, wouldn't, couldn't, shouldn't, denied, denies, deny, refus~, reject~, ruled out,
  rules out, rule out, исключил~, исключает, failed to, fails to, declined to, yet to, unlikely, не, нет, ни, без, никогда, отказ~, отклонил~, опроверг~,
  отверг~, вряд ли
tentative: not ruled out, not rule out, не исключил~, не исключает, may, might, could, would, propos~, plan*, planned, planning, consider*, expect*, forecast*, predict*, likely,
  possibl~, intend*, seek*, want*, draft, rumour*, rumor*, see, sees, project*, look* for, base case, anticipate*, ждем, ждет, ждут, может, могут, мог*, могл*, возможн~,
  предлож~, предлаг~, планир~, рассматр~, обсужда~, ожида~, прогноз~, намерен~, вероятн*, законопроект*, бы
had: had, had been, ранее, ожидал~, ждал*
past: had been, was, were, had, stood, used to, averaged, peak*, last, high of, low of, был*, составлял*, стоил*, равнял~
future: will, to be, set to, будет, будут
condition: if, unless, should, suppose, assuming, were to, in case, если, в случае, при условии
again: another, further, next, scenario, what-if, еще, следующ*, дальнейш*, сценари*
each: every, each, per, кажд*
total: together, total*, combined, sum, in all, altogether, overall, both, between them, net, вместе, в сумме, суммарн*,
  всего, итого, совокупн*, в совокупности
net: net, чист*
rest: rest, remaining, remainder, other, unhedged, остальн*, оставш~, незахеджир~
pays: cost*, costing, pay*, paid, bill*, expense*, spend*, outlay*, charge*, обойд~, обход~, заплат~, плат*, платить, платите, платит, платят, переплат~, платеж*,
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
none: job cuts, trimmed mean, eat* up, ate up, take* up, took up, use* up, soak* up, swallow* up, tie* up, end* up, add* up, making up, free* up,
  break* down, put down to, comes down to, set up, pay off, sold off, paid off, one-off, kicked off, laid off, make up, makes up, made up, shut down, lower bound, lower end, lower limit, not only, no more than,
  no less than, no fewer than, not more than, not less than, no later than, no., не только, не более, не менее, не позднее,
  target range, целев* диапазон*, as well as, such as, as of, as much as, as many as, value added, value-added,
  добавленн* стоимост*, in addition, added that, per cent, more information, at the close, нижн* границ*

