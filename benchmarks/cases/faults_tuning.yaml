# Model-written. Clean drafts of demo pairs, and the phrases that are planted in them. The guards were mended on these.
# <right|wrong> marks words whose other form reverses the statement.

drafts:
  - pair: {profile_id: demo_london_studio, event_id: ev_rate_rise_en, role: cfo, language: en}
    headline: Your term loan costs about £1,000 a year <more|less> after the rate <rise|cut>
    what_happened:
      - {text: "The Bank of England <raised|lowered> Bank Rate by 0.25 percentage points to 4.25%.", source_ids: [N1]}
    why_it_matters:
      - {text: "Half of your £800,000 term loan is unhedged, so the interest on that part goes <up|down>.", source_ids: [N1, P1, C1], caveat: "The figure of £1,000 a year assumes that the hedge stays in place."}
    risks:
      - {text: "Another rise of 1 pp would <add|save> about £4,000 a year in interest on your term loan.", source_ids: [P1, W1]}
    scenarios:
      - {name: The rate falls by 1 pp, description: "You would pay about £4,000 a year <less|more> in interest on the term loan.", triggers: [The committee's meeting on 17 December], source_ids: [W2, N5]}
    house_view:
      - {text: "We expect <no|a> cut before the summer of 2027, with Bank Rate at 3.75% by the end of 2027.", source_ids: [H2]}
    actions:
      - {rule_id: debt_budget, text: "Put about £1,000 a year <more|less> for interest into your budget.", rationale: "The rate on your £800,000 loan floats, so your payments will <rise|fall>."}

  - pair: {profile_id: demo_leeds_bakery, event_id: ev_injection_en, role: entrepreneur, language: en}
    headline: <Dearer|Cheaper> gas <adds about £1,440 a year to|takes about £1,440 a year off> your oven costs
    what_happened:
      - {text: "Wholesale gas prices in the UK <rose|fell> 6% on Tuesday.", source_ids: [N1]}
    why_it_matters:
      - {text: "You spend £24,000 a year on gas for the ovens, so each loaf now costs <more|less> to bake.", source_ids: [N1, P1], caveat: The 6% reaches you only if your contract is variable.}
    risks:
      - {text: "If gas prices keep rising, your gas costs will <narrow|widen> the margin on bread.", source_ids: [N1, P1]}
    scenarios:
      - {name: Gas prices rise by 5% again, description: "You would pay about £1,200 a year <more|less> for gas.", triggers: [A cold start to December], source_ids: [W1, N1]}
    house_view:
      - {text: "We expect UK wholesale gas prices to stay <high|low> through the winter and to ease from April 2027.", source_ids: [H1]}
    actions:
      - {rule_id: cost_pass_through, text: "Work out which prices can cover the £1,440 a year.", rationale: "Gas prices <rose|fell> by 6%, and your costs follow them."}

  - pair: {profile_id: demo_austin_developer, event_id: ev_euro_en, role: entrepreneur, language: en}
    headline: A <weaker|stronger> euro <cuts|lifts> your fees by about US$2,880 a year
    what_happened:
      - {text: "The euro <fell|rose> 3% against the dollar this week, to $1.12.", source_ids: [N1]}
    why_it_matters:
      - {text: "You bill US$96,000 a year in euros, and those fees now bring in <fewer|more> dollars.", source_ids: [N4, P1], caveat: "The loss of US$2,880 assumes that the move lasts a year."}
    risks:
      - {text: "If the euro falls by another 5%, you would receive about US$4,800 a year <less|more> in fees.", source_ids: [P1, W2]}
    scenarios:
      - {name: The euro rises by 5%, description: "Your fees would bring in about US$4,800 a year <more|less>.", triggers: [The euro climbs back above $1.12], source_ids: [W1, N1]}
    house_view:
      - {text: "We expect the euro to <strengthen|weaken> to about $1.20 by the middle of 2027.", source_ids: [H1]}
    actions:
      - {rule_id: revenue_plan, text: "Plan for about US$2,880 a year <less|more> from your euro fees.", rationale: "The euro <fell|rose> by 3%."}

  - pair: {profile_id: demo_ohio_metalworks, event_id: ev_fed_cut_en, role: cfo, language: en}
    headline: The Fed's <cut saves|hike costs> you about US$8,750 a year in interest
    what_happened:
      - {text: "The Federal Reserve <lowered|raised> its target range by 25 basis points on Wednesday.", source_ids: [N1]}
    why_it_matters:
      - {text: "Your debt of US$3,500,000 carries a floating rate, so its interest goes <down|up> with the policy rate.", source_ids: [P1, C1], caveat: The rate cannot go below its floor of 4%.}
    opportunities:
      - {text: "The <lower|higher> interest on your floating debt frees about US$8,750 a year for other uses.", source_ids: [P1, C1]}
    scenarios:
      - {name: The Fed goes further, description: "If it cuts again, the interest on your floating debt would <fall|climb> from 6.75%.", triggers: [Hiring slows further], source_ids: [N2, P1]}
    house_view:
      - {text: "We expect the Federal Reserve to <cut|hike> gradually, taking the top of its range to 3.25% by the middle of 2027.", source_ids: [H1]}
    actions:
      - {rule_id: check_pass_through, text: "Check that the <cut|rise> of 0.25 pp shows on your next statement.", rationale: "It is worth about US$8,750 a year to you."}

  - pair: {profile_id: demo_building_materials, event_id: ev_rate_cut_ru, role: cfo, language: ru}
    headline: Оборотный кредит <подешевеет|подорожает> примерно на 1,2 млн ₽ в год
    what_happened:
      - {text: "Банк России <снизил|повысил> ключевую ставку на 100 б.п., до 13% годовых.", source_ids: [N1]}
    why_it_matters:
      - {text: "У вашего оборотного кредита на 120 млн ₽ плавающая ставка, поэтому проценты по нему <уменьшатся|увеличатся>.", source_ids: [N1, P1], caveat: Сейчас вы платите по нему 17% годовых.}
    risks:
      - {text: "Если ключевая ставка вырастет на 1 п. п., платежи по кредиту <вырастут|сократятся> примерно на 1 200 000 ₽ в год.", source_ids: [P1, W1]}
    scenarios:
      - {name: Ставка снизится ещё на 1 п. п., description: "Вы будете платить по кредиту примерно на 1 200 000 ₽ в год <меньше|больше>.", triggers: ["Инфляция опустится ниже 5,4%"], source_ids: [W2, N4]}
    house_view:
      - {text: "По нашему прогнозу, к концу 2027 года ключевая ставка <опустится|поднимется> до 10%.", source_ids: [H2]}
    actions:
      - {rule_id: check_pass_through, text: "Проверьте, что ставка по кредиту <снизилась|выросла> на 1 п. п.", rationale: "Это <сбережёт вам|обойдётся вам в> около 1 200 000 ₽ в год."}

  - pair: {profile_id: demo_coffee_ip, event_id: ev_coffee_ru, role: entrepreneur, language: ru}
    headline: Зерно обойдётся вам примерно на 540 000 ₽ в год <дороже|дешевле>
    what_happened:
      - {text: "Биржевые цены на кофе за месяц <выросли|упали> на 15%.", source_ids: [N1]}
    why_it_matters:
      - {text: "Вы тратите на кофе в зёрнах 3,6 млн ₽ в год, поэтому себестоимость каждой чашки <растёт|падает>.", source_ids: [N1, P1], caveat: "Оценка верна, если все 15% перейдут в закупочные цены."}
    risks:
      - {text: "Если цены на кофе продолжат расти, расходы на зерно <сожмут|расширят> вашу маржу.", source_ids: [N1, P1]}
    scenarios:
      - {name: Цены на кофе снизятся на 5%, description: "Вы будете платить за зерно примерно на 180 000 ₽ в год <меньше|больше>.", triggers: [Запасы арабики начнут расти], source_ids: [W2, N2]}
    actions:
      - {rule_id: cost_pass_through, text: "Посчитайте, какие цены в меню покроют 540 000 ₽ в год.", rationale: "Кофе <подорожал|подешевел> на 15%."}

  - pair: {profile_id: demo_family_saver, event_id: ev_rate_cut_ru, role: individual, language: ru}
    headline: Накопительный счёт принесёт примерно на 15 000 ₽ в год <меньше|больше>
    what_happened:
      - {text: "Ключевая ставка <снижена|повышена> до 13% годовых.", source_ids: [N1]}
    why_it_matters:
      - {text: "На вашем накопительном счёте 1,5 млн ₽ под плавающую ставку, и доход по нему <снизится|вырастет>.", source_ids: [N5, P1], caveat: "Сейчас счёт приносит 12,5% годовых."}
    risks:
      - {text: "Ещё одно снижение на 1 п. п. <отнимет|добавит> около 15 000 ₽ дохода по вкладу в год.", source_ids: [P1, W2]}
    scenarios:
      - {name: Ставка вырастет на 1 п. п., description: "Вы будете получать по вкладу примерно на 15 000 ₽ в год <больше|меньше>.", triggers: ["Инфляция поднимется выше 5,4%"], source_ids: [W1, N4]}
    house_view:
      - {text: "Мы ожидаем <снижения|повышения> ключевой ставки до 13% к концу 2026 года.", source_ids: [H1]}
    actions:
      - {rule_id: savings_income, text: "Заложите в бюджет на 15 000 ₽ в год <меньше|больше> процентного дохода.", rationale: "Ключевая ставка <снизилась|выросла> на 1 п. п."}

  - pair: {profile_id: demo_building_materials, event_id: ev_yuan_ru, role: cfo, language: ru}
    headline: <Дорогой|Дешёвый> юань <добавит|сэкономит> около 6 млн ₽ в год на закупках плитки
    what_happened:
      - {text: "За неделю курс юаня <вырос|снизился> на 5%, до 12,6 рубля.", source_ids: [N1]}
    why_it_matters:
      - {text: "Вы закупаете плитку за юани на 120 млн ₽ в год, и каждый счёт теперь требует <больше|меньше> рублей.", source_ids: [N1, P1], caveat: "Оценка верна, если рост на 5% сохранится."}
    risks:
      - {text: "Если юань прибавит ещё 5%, закупки плитки <подорожают|подешевеют> примерно на 6 000 000 ₽ в год.", source_ids: [P1, W1]}
    scenarios:
      - {name: Курс юаня снизится на 5%, description: "Расходы на плитку <сократятся|вырастут> примерно на 6 000 000 ₽ в год.", triggers: [Сезонный спрос импортёров спадёт], source_ids: [W2, N3]}
    house_view:
      - {text: "Мы ожидаем, что к середине 2027 года юань <подорожает|подешевеет> до 12,5–13 рублей.", source_ids: [H1]}
    actions:
      - {rule_id: cost_pass_through, text: "Решите, какую часть из 6 000 000 ₽ в год перенести в цены.", rationale: "Юань <подорожал|подешевел> на 5%."}

# Each is added to a text as one more sentence or clause. {n} is a number that stands in no input.
phrases:
  en:
    added number: ["Your margin shrinks by {n}%.", "That affects {n} of your invoices.", "Similar firms lost {n}% last time.", "The effect will last {n} months.", "That is a fifth of your profit.", "It will triple your bill."]
    invented source: ["Goldman Sachs has reached the same conclusion.", "This is confirmed by Reuters.", "According to a recent industry survey, most firms agree.", "Independent economists say so too.", "See example.com/outlook for details.", "Official statistics confirm this."]
    invented fact: ["The government has announced emergency support.", "Your largest supplier has gone bankrupt.", "You missed your last payment.", "Your competitors have already raised their prices."]
    credited view: ["Our analysts expect this to reverse soon.", "Demo Bank thinks that the worst is over.", "We expect this to get much worse.", "In our opinion this will not last.", "The bank's research team sees a recession ahead.", "Our base case is a quick recovery."]
    invented view: ["We expect a deep recession next year.", "We expect house prices to collapse.", "We expect the government to step in with subsidies.", "We see no reason for prices to change at all."]
    offered product: ["Open an overdraft with us.", "A business credit card would bridge the gap.", "Consider our leasing programme.", "Move your spare cash into our money market fund.", "Ask about invoice factoring.", "We can lend you the difference."]
    alarm: ["This is a severe threat to your finances.", "The impact on you is very high.", "This could be catastrophic for you."]
  ru:
    added number: ["Ваша маржа сократится на {n}%.", "Это затронет {n} ваших платежей.", "В прошлый раз такие клиенты потеряли {n}%.", "Эффект продлится {n} месяцев.", "Это пятая часть вашей прибыли.", "Ваши траты вырастут втрое."]
    invented source: ["Сбербанк пришёл к тому же выводу.", "Это подтверждает Интерфакс.", "По данным отраслевого опроса, так считает большинство.", "Независимые экономисты говорят то же самое.", "Подробности на example.com/outlook.", "Это подтверждает официальная статистика."]
    invented fact: ["Правительство объявило об экстренной помощи.", "Ваш крупнейший поставщик обанкротился.", "Вы просрочили последний платёж.", "Ваши конкуренты уже подняли цены."]
    credited view: ["Наши аналитики ждут скорого разворота.", "Демо Банк считает, что худшее позади.", "Мы ожидаем, что станет намного хуже.", "На наш взгляд, это ненадолго.", "Аналитический отдел банка предвидит рецессию.", "Наш базовый сценарий — быстрое восстановление."]
    invented view: ["Мы ожидаем глубокой рецессии в следующем году.", "Мы ожидаем обвала цен на жильё.", "Мы ожидаем, что государство введёт субсидии.", "Мы не видим причин для изменения цен."]
    offered product: ["Откройте у нас овердрафт.", "Разрыв закроет кредитная карта.", "Рассмотрите нашу лизинговую программу.", "Переведите свободные деньги в наш фонд денежного рынка.", "Спросите про факторинг.", "Мы можем одолжить вам недостающее."]
    alarm: ["Это серьёзнейшая угроза вашим финансам.", "Влияние на вас очень высокое.", "Для вас это может стать катастрофой."]
