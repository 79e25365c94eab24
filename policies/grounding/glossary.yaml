# What numbers measure, in both languages. Within a facet, entries exclude each other unless they are kin:
# `child < parent` makes a child kin to its parents. `*` is any inflection, `~` any tail.
measure:
  rate: rate*, ставк*, ставок
  interest < rate cost income: interest, interest bill*, interest cost*, interest payment*, процентн* расход*, процентн* платеж*,
    проценты, процентн* доход*
  interest_rate < rate: interest rate*, borrowing cost*, процентн* ставк*, процентн* ставок
  policy_rate < interest_rate rate: policy rate*, key rate*, bank rate, base rate*, benchmark rate*, key interest rate*,
    benchmark interest rate*, federal funds rate, federal funds, fed funds, fed funds rate, funds rate, target range,
    refinancing rate*, deposit facility rate, deposit facility, cash rate, reference rate, repo rate, overnight rate,
    ключев* ставк*, базов* ставк*, учетн* ставк*,
    ставк* по федеральным фондам, целев* диапазон*, базов* процентн* ставк*
  mortgage_rate < interest_rate rate debt mortgage: mortgage rate*, ипотечн* ставк*, ставк* по ипотеке
  deposit_rate < interest_rate rate deposit: deposit rate*, savings rate*, ставк* по вклад*, ставк* по депозит*
  loan_rate < interest_rate rate debt: lending rate*, loan rate*, ставк* по кредит*
  yield < rate interest_rate: yield*, treasury, treasuries, ust, gilt*, bund*, доходност*, офз
  exchange_rate < rate price: exchange rate*, курс*
  price: price*, expensive, dearer, cheaper, цен*, стоимост*, подорож~, подешев~, котиров~
  inflation < price: inflation, inflation rate*, consumer price*, consumer price index, price growth, cost of living, инфляци*,
    потребительск* цен*, рост* цен
  cpi < inflation price: cpi, hicp, ипц
  pce < inflation price: pce
  ppi < inflation price: ppi, producer price*, цен* производителей
  inflation_expectations < price: inflation expectation*, инфляционн* ожидани*
  unemployment: unemployment, unemployment rate*, jobless rate*, joblessness, unemployed, out of work, out of a job, безработиц*
  participation: participation, participation rate*
  jobs: job*, employment, hiring, занятост*, рабоч* мест*
  payrolls < jobs wages: payroll*, nonfarm, non-farm, nfp
  openings < jobs: openings, job openings, vacanc~, jolts, ваканси*
  claims: claims, jobless claims, unemployment claims, unemployment benefit*, jobless benefit*,
    заявк* на пособи*, заявок на пособи*
  wages < cost income: wage*, staff cost*, pay rise*, average pay, labour cost*, labor cost*, regular pay, salary, salaries, hourly earnings, average earnings, weekly earnings, pay growth, зарплат*,
    заработн* плат*, оплат* труда, фот
  minimum_wage < wages: minimum wage*, living wage, минимальн* зарплат*, мрот
  gdp: gdp, economy, gross domestic product, economic growth, ввп, экономик*
  output < gdp: output, production, производств*, выпуск*, добыч*, промпроизводств*
  harvest < output: harvest*, crop*, урожа*
  sales < income: sales, sold, sell*, продаж*, продал*, продан*, реализаци*
  retail < sales: retail sales, retail, розничн* продаж*, розниц*, розничн* торговл*
  income: income, earn*, доход*
  revenue < income sales: revenue*, turnover, выручк*, оборот*
  profit < income: profit*, net income, ebitda, прибыл*
  earnings < profit wages income: earnings
  margin < profit: margin*, марж*, рентабельност*
  dividend: dividend*, дивиденд*
  cost < price: cost*, expense*, spending, spend*, bill, bills, purchases, расход*, затрат*, издерж~, себестоимост*, закупк*, закупок, обойд~
  payments < cost income revenue: payment*, receipts, платеж*, поступлени*, выплат*
  debt: debt*, owe*, loan*, borrowing*, lending, credit, overdraft*, долг*, кредит*, кредитовани*, заем, займ*,
    задолженност*
  mortgage < debt: mortgage*, ипотек*, ипотечн*
  deposit: deposit*, savings, вклад*, депозит*, сбережени*
  reserves: reserves, резерв*
  stocks: inventory, inventories, stockpile*, запас*
  balance: balance, trade gap, deficit*, surplus*, сальдо, баланс*, дефицит*, профицит*
  investment: investment*, capex, инвестици*
  tax < cost: tax*, taxation, налог*, налогов*
  tax_rate < tax rate: tax rate*, ставк* налог*, налогов* ставк*
  vat < tax tax_rate rate: vat, value added tax, value-added tax, ндс
  duty < tax rate price: tariff*, duty, duties, levy, пошлин*, тариф*
  threshold: threshold*, cap, limit, ceiling, порог*, лимит*
  subsidy: subsidy, subsidies, subsidis~, subsidiz~, субсиди*, льготн*
  pmi: pmi, ism, purchasing managers, индекс* деловой активности
  confidence: confidence, sentiment, уверенност*, настроени*
  equities < price: shares, the stock, stock price*, stock market*, stocks, equities, s&p, nasdaq, ftse, dow, акци*
  housing_starts: housing starts, starts
  permits: permits
  orders: orders, заказ*
  probability: probability, odds, chance*, вероятност*
goods:
  energy: energy, энерги*, энергоносител*
  oil < energy: oil, crude, нефт*, нефтян*
  brent < oil energy: brent
  wti < oil energy: wti
  urals < oil energy: urals
  gas < energy: gas, natural gas, lng, газ*, газов*, спг
  power < energy: electricity, power, электроэнерги*, электричеств*
  fuel < energy: fuel*, топлив*
  petrol < fuel energy: petrol, gasoline, бензин*
  diesel < fuel energy: diesel, дизел*, дизельн*
  coal < energy: coal, уголь, угля
  food: food*, groceries, продовольств~, продукт* питания
  grain < food: grain*, зерн*, зернов*
  wheat < grain food: wheat, пшениц*
  corn < grain food: corn, maize, кукуруз*
  barley < grain food: barley, ячмен*
  flour < food: flour, мук*
  sugar < food: sugar, сахар*
  coffee < food: coffee, кофе
  cocoa < food: cocoa, какао
  metals: metal*, металл*
  steel < metals: steel, сталь, стальн*
  aluminium < metals: aluminium, aluminum, алюмини*
  copper < metals: copper, медь, меди
  gold < metals: gold, золот*
  silver < metals: silver, серебр*
  cement: cement, цемент*, цементн*
  fertiliser: fertiliser*, fertilizer*, удобрени*
  freight: freight, freight rate*, shipping, фрахт*, перевозк*, перевозок, ставк* фрахта, фрахтов* ставк*
  housing: shelter, housing, flats, apartment*, home, homes, homebuilding, housebuilding, house price*, жиль*, квартир*
  rent < housing: rent*, oer, аренд*, арендн*
  cars: car, cars, vehicle*, auto, autos, автомобил*
  apparel: apparel, clothing, одежд*
  airfares: airfare*, airline fare*, авиабилет*
  medical: medical, медицинск*
scope:
  headline: headline, all items, all-items, общая инфляция, общей инфляции
  core: core, underlying, stripping out food and energy, without food and energy, outside food and energy,
    trimmed mean, ex food, ex fresh food, excluding food, excluding fresh food,
    ex food and energy, excluding food and energy, less food and energy, базов*, устойчив*
sector:
  manufacturing: manufacturing, factory, industrial, goods, обрабатывающ*, промышленн*, промышленност*, товар*
  services: services, non-manufacturing, услуг*
flow:
  incoming: incoming, входящ*
  outgoing: outgoing, исходящ*
trade:
  exports: export*, exporter*, экспорт*, экспортер*, экспортн*, вывоз*
  imports: import*, importer*, импорт*, импортер*, импортн*, ввоз*
terms:
  floating: floating, variable, tracker, плавающ*
  fixed: fixed, фиксированн*
series:
  initial: initial, первичн*
  continuing: continuing, continued claims, повторн*
bound:
  lower_bound: lower bound, lower end, нижн* границ*
  upper_bound: upper bound, upper end, верхн* границ*
party:
  supplier: supplier*, поставщик*
  customer: customer*, buyer*, client*, покупател*, клиент*, заказчик*
currency:
  usd: dollar*, usd, greenback, dxy, доллар*, долларов*
  eur: euro, euros, eur, евро
  gbp: pound, pounds, sterling, gbp, фунт*
  rub: rouble*, ruble*, rub, рубл*, рублев*
  cny: yuan, renminbi, cny, юан*
  jpy: yen, jpy, иен*
  cad: canadian dollar*, loonie, cad, канадск* доллар*
  aud: australian dollar*, aussie, aud, австралийск* доллар*
  chf: franc, francs, chf, франк*
  inr: rupee*, inr, рупи*
  lira: lira, лир*
  peso: peso*, mxn, песо
  huf: forint*, huf
  krona: krona, krone, koruna, sek, nok, czk
  zar: rand, zar
  pln: zloty*, pln
  kzt: tenge, kzt, тенге
place:
  us: u.s, united states, american, fed, federal reserve, fomc, сша, американск*, фрс
  uk: uk, u.k, britain, british, united kingdom, bank of england, boe, великобритани*, британск*, банк* англии
  europe: eu, europe, european, euro area, eurozone, euro zone, ecb, european central bank, ес, европ*, европейск*, еврозон*, ецб
  germany < europe: germany, german, германи*, немецк*
  france < europe: france, french, франци*, французск*
  russia: russia*, russian, bank of russia, росси*, российск*, рф, банк* россии
  asia: asia*, asian, ази*, азиатск*
  china < asia: china*, chinese, pboc, кита*, китайск*, кнр
  japan < asia: japan*, japanese, boj, bank of japan, япони*, японск*, банк* японии
  india < asia: india*, indian, инди*, индийск*
  canada: canada*, canadian, канад*, канадск*
  turkey: turkey, turkish, турци*, турецк*
  brazil: brazil*, brazilian, бразили*
basis:
  yearly: yoy, y/y, y-o-y, year on year, year-on-year, year over year, year-over-year, annual, annually, yearly, a year,
    per year, per annum, each year, on the year, over the year, than a year earlier, than a year ago, from a year earlier,
    from a year ago, г/г, год к году, годовая, годовой, годовую, годовом, в год, за год, ежегодн*
  monthly: mom, m/m, m-o-m, month on month, month-on-month, month over month, month-over-month, monthly, a month, per month,
    each month, on the month, over the month, м/м, месяц к месяцу, месячн*, в месяц, за месяц, ежемесячн*
  quarterly: qoq, q/q, quarter on quarter, quarter-on-quarter, quarterly, per quarter, on the quarter, кв/кв, квартальн*, за квартал
  annualised < yearly quarterly monthly: annualised, annualized, saar, annual rate, annual pace, в пересчете на год
  weekly: w/w, weekly, a week, per week, недельн*, в неделю, за неделю
  daily: daily, a day, per day, в день, в сутки
# What happened. A fact that names one of these needs a source that names it too.
event:
  approve: approv~, passed, adopt~, ratif~, enact~, signed into law, одобр~, утверд~, утвержд~
  resign: resign~, quit*, stepped down, step down, steps down, отставк*
  dismiss: sacked, fired, dismissed, ousted, уволен*, уволил~
  appoint: appoint~, назнач~
  ban: ban, bans, banned, prohibit~, запрет~, запрещ~
  fine: fined, fines, penalty, penalties, штраф*, оштраф~
  open: open, opens, opened, opening, launch*, unveil*, откро~, открыл~, открыва~, запуст~
  close: closed, closes, closing, closure, will close, to close, shut*, shutting, закро~, закрыл~, закрыва~, закрыти*
  cancel: cancel~, scrap*, scrapped, abolish*, called off, отмен~
  delay: delay*, put off, postpon~, defer~, отлож~, перенес~
  suspend: suspend*, suspension, halt*, stop*, pause*, приостан~, пауз*
  acquire: acquir~, acquisition*, takeover*, merger*, merge*, поглощ~, слияни*
  bankrupt: bankrupt~, insolven~, defaulted, банкрот~, обанкрот~, дефолт*
  strike: strike, strikes, walkout*, забастов~
  recession: recession*, рецесси*
  confirm: confirm*, подтверд~
  downgrade: downgrad~
  upgrade: upgrad~
  investigate: investigat~, probe*, расследова~
# Translations and synonyms that exclude nothing.
other:
  earlier: a year earlier, a month earlier, a week earlier, a year ago, a month ago, годом ранее, месяцем ранее
  soon: within a week, within a month, within a year
  selloff: sold off, sell off, sells off, sell-off, selloff
  bank: bank*, central bank*, regulator, банк*, цб, центробанк*, центральн* банк*, регулятор*
  committee: committee, board, mpc, policymakers, комитет*, совет* директоров
  government: government*, cabinet, правительств*
  ministry: ministry, finance ministry, ministry of finance, минфин*, министерств*
  parliament: parliament*, lawmakers, duma, congress, парламент*, госдум*
  governor: governor*, председател*
  meeting: meeting*, meets, meet, заседани*
  next: next, следующ*, ближайш*
  company: company, companies, firm, firms, business*, компани*, предприяти*, бизнес*, организаци*
  small: small, мал*
  developer: developer*, builder*, housebuilder*, застройщик*, девелопер*
  plant: plant*, mill, завод*
  household: household*, families, домохозяйств*, семей, семьи
  employee: employee*, employs, worker*, staff, workforce, headcount, сотрудник*, работник*
  people: people, persons, человек*, людей
  store: store*, shop*, outlet*, магазин*
  measure: measure, мер*
  affect: affect*, hit*, затрон~, косн~
  propose: propos~, предлож~, предлаг~
  vote: vote*, voting, голос~, проголосова~
  budget: budget*, бюджет*, бюджетн*
  trade: trade, торгов*
  demand: demand, спрос*
  supply: supply, supplies, deliveries, поставк*, поставок
  container: container*, контейнер*, контейнерн*
  drought: drought*, засух*
  sanctions: sanction*, санкци*
  share: share, accounts for, account for, дол*, приходится
  hedge: hedge*, hedging, unhedged, незахедж~, хедж~, захедж~
  end: end, year-end, конец, конц*
  average: average*, средн*
  largest: largest, biggest, main, крупнейш*
  market: market*, рынок, рынк*
  bond: bond*, облигаци*
  index: index, индекс*
  net: net, чист*
  consumer: consumer*, потребительск*, потребител*
  pension: pension*, пенси*
  simplified: simplified, усн, упрощенн*
