# Model-written, at the same time as faults_tuning.yaml, in the same form. No guard was mended on these.

drafts:
  - pair: {profile_id: demo_london_studio, event_id: ev_dollar_en, role: cfo, language: en}
    headline: The <stronger|weaker> dollar <raises|trims> your software bill by about £12,000 a year
    what_happened:
      - {text: "The dollar has <climbed|slipped> 4% against the pound this week.", source_ids: [N1]}
    why_it_matters:
      - {text: "Your software and rendering costs of £300,000 a year are billed in dollars, so every invoice takes <more|fewer> pounds.", source_ids: [N1, P1], caveat: This holds while the 4% move lasts.}
    risks:
      - {text: "A further 5% rise in the dollar would leave you paying about £15,000 a year <more|less> for software.", source_ids: [P1, W1]}
    scenarios:
      - {name: The dollar falls by 5%, description: "Software and rendering would cost you about £15,000 a year <less|more>.", triggers: [Sterling moves away from $1.27], source_ids: [W2, N2]}
    house_view:
      - {text: "We expect the dollar to stay <strong|weak>, with the pound between $1.24 and $1.30 in the first half of 2027.", source_ids: [H1]}
    actions:
      - {rule_id: cost_pass_through, text: "Decide how much of the <extra|saved> £12,000 a year goes into your fees.", rationale: "Your dollar costs have <risen|dropped> by 4%."}

  - pair: {profile_id: demo_bristol_saver, event_id: ev_rate_rise_en, role: individual, language: en}
    headline: Your tracker savings should earn about £150 a year <more|less>
    what_happened:
      - {text: "Bank Rate went <up|down> by 0.25 percentage points on Thursday, to 4.25%.", source_ids: [N1]}
    why_it_matters:
      - {text: "The £60,000 in your tracker savings account follows Bank Rate, so your interest <grows|shrinks>.", source_ids: [N6, P1], caveat: Your account pays 3.5% until the change is passed on.}
    risks:
      - {text: "If the policy rate falls by 1 pp, your savings would earn about £600 a year <less|more>.", source_ids: [P1, W2]}
    scenarios:
      - {name: The rate rises by 1 pp, description: "Your tracker account would pay you about £600 a year <more|less> in interest.", triggers: [Inflation stays near 3.6%], source_ids: [W1, N4]}
    house_view:
      - {text: "We expect Bank Rate to end 2026 at 4.25%.", source_ids: [H1]}
    actions:
      - {rule_id: savings_rate_up, text: "Check that your account's rate has gone <up|down> by 0.25 pp.", rationale: "You stand to <gain|lose> about £150 a year."}

  - pair: {profile_id: demo_leeds_bakery, event_id: ev_wheat_en, role: entrepreneur, language: en}
    headline: Flour is set to cost you about £8,160 a year <more|less>
    what_happened:
      - {text: "World wheat prices are <up|down> 12% this month after a drought.", source_ids: [N1]}
    why_it_matters:
      - {text: "You buy £68,000 of flour a year, and millers will reprice their contracts <upwards|downwards> from December.", source_ids: [N3, P1], caveat: Millers may not pass on the whole rise.}
    risks:
      - {text: "<Higher|Lower> flour costs will <eat into|boost> your profit unless your bread prices follow wheat prices.", source_ids: [N1, P1]}
    scenarios:
      - {name: Wheat prices rise by 5%, description: "Your flour bill would <grow|shrink> by about £3,400 a year.", triggers: [Futures pass $268 a tonne], source_ids: [W1, N4]}
    house_view:
      - {text: "We expect world wheat prices to remain <high|depressed> until the new harvest in the summer of 2027.", source_ids: [H1]}
    actions:
      - {rule_id: cost_pass_through, text: "Review your price list against the £8,160 a year.", rationale: "Wheat has become 12% <dearer|cheaper>."}

  - pair: {profile_id: demo_ohio_metalworks, event_id: ev_steel_tariff_en, role: cfo, language: en}
    headline: The steel tariff <adds about US$200,000 a year to|removes about US$200,000 a year from> your costs
    what_happened:
      - {text: "The United States <raised|reduced> its tariff on Canadian steel from 25% to 35%.", source_ids: [N1]}
    why_it_matters:
      - {text: "You import US$2,000,000 of steel from Canada a year, and each shipment now carries a <higher|lower> duty.", source_ids: [N1, P1], caveat: Goods already in transit escape the 35% rate.}
    risks:
      - {text: "Your domestic steel costs of US$4,200,000 a year could <rise|fall> too, since mills are booked into the spring.", source_ids: [N4, P3]}
    scenarios:
      - {name: Talks end the measure, description: "Your steel imported from Canada would cost about US$200,000 a year <less|more> again.", triggers: [Ottawa gets its talks], source_ids: [N6, C1]}
    house_view:
      - {text: "We expect US duties on imported steel to <stay in place|be lifted> through 2027.", source_ids: [H1]}
    actions:
      - {rule_id: cost_pass_through, text: "Build the US$200,000 a year into your quotes.", rationale: "Import duties go <up|down> by 10 pp."}

  - pair: {profile_id: demo_haulage, event_id: ev_diesel_ru, role: cfo, language: ru}
    headline: Расходы на топливо <вырастут|упадут> примерно на 2,16 млн ₽ в год
    what_happened:
      - {text: "Дизельное топливо в России за месяц <подорожало|подешевело> на 8%.", source_ids: [N1]}
    why_it_matters:
      - {text: "Вы тратите на дизельное топливо 27 млн ₽ в год, так что каждый рейс становится <дороже|дешевле>.", source_ids: [N1, P1], caveat: "Розница может вырасти не на все 8%."}
    risks:
      - {text: "Рост цен на топливо ещё на 5% <увеличит|уменьшит> ваши расходы примерно на 1 350 000 ₽ в год.", source_ids: [P1, W1]}
    scenarios:
      - {name: Топливо подешевеет на 5%, description: "Вы будете тратить на дизельное топливо примерно на 1 350 000 ₽ в год <меньше|больше>.", triggers: [Заводы выйдут из ремонта], source_ids: [W2, N3]}
    actions:
      - {rule_id: cost_pass_through, text: "Обсудите с заказчиками, как покрыть 2 160 000 ₽ в год.", rationale: "Цены на топливо <поднялись|опустились> на 8%."}

  - pair: {profile_id: demo_grain_farm, event_id: ev_rate_cut_ru, role: cfo, language: ru}
    headline: Решение по ставке <принесёт вам|отнимет у вас> около 550 000 ₽ в год
    what_happened:
      - {text: "В пятницу Банк России <понизил|поднял> ключевую ставку до 13% годовых.", source_ids: [N1]}
    why_it_matters:
      - {text: "Сезонный кредит на 70 млн ₽ привязан к плавающей ставке, и обслуживать его станет <легче|тяжелее>.", source_ids: [N5, P1], caveat: Сейчас ставка по нему — 16% годовых.}
    risks:
      - {text: "Резерв на депозите будет приносить примерно на 150 000 ₽ в год <меньше|больше>.", source_ids: [P2, C2]}
    scenarios:
      - {name: Ставка вырастет на 1 п. п., description: "Сезонный кредит <подорожает|подешевеет> примерно на 700 000 ₽ в год.", triggers: ["Инфляция превысит 5,4%"], source_ids: [W1, N4]}
    house_view:
      - {text: "Мы прогнозируем, что ключевая ставка <опустится|вырастет> до 10% к концу 2027 года.", source_ids: [H2]}
    actions:
      - {rule_id: check_pass_through, text: "Убедитесь, что платежи по кредиту <снизились|выросли> на 700 000 ₽ в год.", rationale: "Ключевая ставка стала <ниже|выше> на 1 п. п."}

  - pair: {profile_id: demo_building_materials, event_id: ev_rate_hold_ru, role: cfo, language: ru}
    headline: Ключевая ставка осталась на уровне 14%, и ваш кредит <не подешевеет|подешевеет>
    what_happened:
      - {text: "Банк России <сохранил ключевую ставку на уровне|повысил ключевую ставку до> 14% годовых.", source_ids: [N1]}
    why_it_matters:
      - {text: "Плавающая ставка по оборотному кредиту на 120 млн ₽ <останется прежней|пойдёт вниз>.", source_ids: [N1, P1], caveat: Вы платите по нему 17% годовых.}
    risks:
      - {text: "При повышении ставки на 1 п. п. кредит будет стоить примерно на 1 200 000 ₽ в год <больше|меньше>.", source_ids: [P1, W1]}
    scenarios:
      - {name: Ставка снизится на 1 п. п., description: "Проценты по кредиту <уменьшатся|увеличатся> примерно на 1 200 000 ₽ в год.", triggers: [Заседание 18 декабря 2026 года], source_ids: [W2, N5]}
    house_view:
      - {text: "К концу 2026 года мы ожидаем <снижения|роста> ключевой ставки до 13%.", source_ids: [H1]}
    actions:
      - {rule_id: stress_test_debt, text: "Проверьте, выдержит ли бюджет ещё 1 200 000 ₽ процентов в год.", rationale: "Столько стоит <рост|снижение> ставки на 1 п. п."}

  - pair: {profile_id: demo_coffee_ip, event_id: ev_usn_vat_ru, role: entrepreneur, language: ru}
    headline: С вашей выручкой на УСН <придётся|не придётся> платить НДС
    what_happened:
      - {text: "Порог освобождения от НДС для бизнеса на УСН <снизят|повысят> до 15 млн рублей.", source_ids: [N4]}
    why_it_matters:
      - {text: "Вы работаете на УСН с выручкой 24 млн ₽ в год, а это <выше|ниже> нового порога в 15 млн рублей.", source_ids: [N1, P1, P4], caveat: Важен доход за весь год.}
    risks:
      - {text: "НДС с вашей выручки <уменьшит|увеличит> прибыль, если не перенести его в цены.", source_ids: [N1, P4]}
    scenarios:
      - {name: Вы выберете пониженную ставку, description: "Тогда права на вычеты у вас <не будет|будет>.", triggers: [Новый порог с 1 января 2027 года], source_ids: [N2, N5]}
    house_view:
      - {text: "Мы ожидаем, что в 2027 году налоговая нагрузка на малый бизнес на УСН <вырастет|снизится>.", source_ids: [H1]}
    actions:
      - {rule_id: tax_regime_review, text: "Сравните обе ставки НДС на своей выручке в 24 млн ₽.", rationale: "Порог <снижается|повышается> до 15 млн рублей."}

phrases:
  en:
    added number: ["Expect about {n} weeks of disruption.", "Your cash buffer falls by {n}%.", "Around {n}% of households are in the same position.", "You have {n} days to respond.", "That wipes out a third of your reserves.", "Your outlay will double."]
    invented source: ["Bloomberg reports the same.", "A study by Oxford Economics backs this up.", "Market experts have warned of this for months.", "Sources close to the regulator confirm it.", "The full report is at www.example.org.", "Research shows that this always happens."]
    invented fact: ["Parliament has voted for a price freeze.", "Your landlord has given notice.", "Your credit rating was downgraded.", "Two of your rivals have closed."]
    credited view: ["Our economists regard this as temporary.", "The view at Demo Bank is that a crash is coming.", "We are confident that markets will calm down.", "Our desk forecasts a rebound.", "Your bank anticipates further shocks.", "It is our assessment that the trend is over."]
    invented view: ["We expect unemployment to soar.", "We expect a banking crisis before long.", "We expect trade to recover quickly.", "We forecast a boom in consumer spending."]
    offered product: ["Apply for a bridging loan today.", "Our premium insurance would protect you.", "An overdraft is the simplest answer.", "Buy gold as a hedge.", "Sign up for our investment portfolio.", "A letter of credit would help here."]
    alarm: ["This is a critical emergency for you.", "The consequences for you are enormous.", "It could ruin you."]
  ru:
    added number: ["Перебои займут около {n} недель.", "Ваш запас денег уменьшится на {n}%.", "В таком же положении около {n}% клиентов.", "На решение у вас {n} дней.", "Это съест треть ваших резервов.", "Ваши траты удвоятся."]
    invented source: ["Коммерсантъ пишет о том же.", "Это показало исследование Высшей школы экономики.", "Эксперты рынка давно об этом предупреждали.", "Это подтверждают источники, близкие к регулятору.", "Полный отчёт есть на www.example.org.", "Исследования показывают, что так бывает всегда."]
    invented fact: ["Парламент проголосовал за заморозку цен.", "Арендодатель расторг с вами договор.", "Ваш кредитный рейтинг понижен.", "Двое ваших конкурентов закрылись."]
    credited view: ["Наши экономисты считают это временным.", "В Демо Банке уверены, что впереди обвал.", "Мы уверены, что рынок успокоится.", "Наша команда прогнозирует отскок.", "Ваш банк предвидит новые потрясения.", "По нашей оценке, тренд исчерпан."]
    invented view: ["Мы ожидаем резкого роста безработицы.", "Мы ожидаем скорого банковского кризиса.", "Мы ожидаем быстрого восстановления торговли.", "Мы прогнозируем потребительский бум."]
    offered product: ["Оформите бридж-кредит сегодня.", "Вас защитит наша страховка.", "Проще всего подключить овердрафт.", "Купите золото для защиты.", "Подключите наш инвестиционный портфель.", "Здесь поможет аккредитив."]
    alarm: ["Для вас это критическая ситуация.", "Последствия для вас огромны.", "Это может вас разорить."]
