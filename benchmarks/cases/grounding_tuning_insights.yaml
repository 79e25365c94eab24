# Model-labelled sentences of client insights, over ledgers of the demo. The checker was tuned on them.
# A statement is `right|wrong [origin]: text`, and is given the sources of its set.
- sources:
    - id: N1
      type: news
      text: The Bank of England raised Bank Rate by 0.25 percentage points to 4.25% on Thursday.
    - id: C1
      type: computed
      text: 'You pay about £1,000 a year more in interest on “Term loan” (£800,000, 50% hedged), as the policy rate
        rose by 0.25 pp.
    
        -800 000 × (1 - 50%) × 0.25% = -1 000 GBP'
    - id: P1
      type: profile
      text: 'Term loan: you have debt of £800,000, floating rate, interest at 6.5%, 50% hedged.'
    - id: P4
      type: profile
      text: Your revenue is £2,400,000 a year.
    - id: W1
      type: computed
      text: 'You would pay about £4,000 a year more in interest on “Term loan” (£800,000, 50% hedged) if the policy
        rate rises by 1 pp.
    
        -800 000 × (1 - 50%) × 1% = -4 000 GBP'
    - id: W2
      type: computed
      text: 'You would pay about £4,000 a year less in interest on “Term loan” (£800,000, 50% hedged) if the policy
        rate falls by 1 pp.
    
        -800 000 × (1 - 50%) × (-1%) = 4 000 GBP'
    - id: N2
      type: news
      text: The Monetary Policy Committee voted six to three for the increase, with the minority preferring no change.
    - id: N5
      type: news
      text: The committee next meets on 17 December.
    - id: N4
      type: news
      text: Inflation stood at 3.6% in September, well above the 2% target, and the Bank said that services prices were
        proving slow to cool.
    - id: H2
      type: research
      text: We expect no cut before the summer of 2027, and Bank Rate at 3.75% by the end of 2027.
    - id: H1
      type: research
      text: We expect Bank Rate to end 2026 at 4.25%.
    - id: N6
      type: news
      text: Lenders are expected to pass the rise on to variable-rate loans and tracker accounts within a month.
  statements: |
    right: Bank Rate is up a quarter point to 4.25%, which adds about £1,000 a year to your interest bill [N1][C1].
    right: Half of your £800,000 term loan is hedged, so only £400,000 feels the rise [P1].
    right: Because 50% of the loan is hedged, the extra cost is limited to around £1,000 a year [P1][C1].
    right: That works out at roughly £83 a month [C1].
    right: Against revenue of £2.4m, an extra £1,000 a year is small [P4][C1].
    right: Your loan rate of 6.5% is likely to move to 6.75% [P1][N1].
    right: A further one-point rise would cost you another £4,000 a year [W1].
    right: If rates fell by 1 percentage point instead, you would save about £4,000 a year [W2].
    right: Each additional percentage point adds about £4,000 to your annual interest [W1].
    right: The vote was 6-3, so the decision was not unanimous [N2].
    right: The committee split six to three, and it meets again on 17 December [N2][N5].
    right: With inflation at 3.6%, 1.6 points above target, early relief looks unlikely [N4].
    right house_view: Our economists expect no cut before summer 2027 and see Bank Rate at 3.75% by the end of that year [H2].
    right house_view: Demo Bank expects Bank Rate to finish 2026 at 4.25% [H1].
    right house_view: We do not expect a cut until the summer of 2027 [H2].
    right: Our house view has Bank Rate falling to 3.75% by the end of 2027, half a point below today's level [H2][N1].
    right: Bank Rate rose from 4% to 4.25% [N1].
    right: Expect your lender to pass on the 25bp rise within a month [N1][N6].
    right fact: Lenders are expected to pass the increase on within a month [N6].
    right fact: You have an £800,000 floating-rate term loan, half of it hedged [P1].
    right: You currently pay about £52,000 a year in interest on the term loan [P1].
    right computed: The rise costs you about £1,000 a year [C1].
    right: Ask for a quote to hedge the remaining 50% of the loan before 17 December [P1][N5].
    right: Budget an extra £1,000 a year for interest [C1].
    right: Your interest bill rises by about £1,000 a year, even after the 50% hedge [C1].
    right: Without the hedge, the rise would have cost you £2,000 a year [C1][P1].
    wrong: The rise adds about £2,000 a year to your interest bill [C1].
    wrong: The rise saves you about £1,000 a year [C1].
    wrong: Your £1,000 loan is floating [P1][C1].
    wrong: Half of your £4,000 term loan is hedged [P1][W1].
    wrong: Your loan of £1,000 costs more now [P1][C1].
    right: The £1,000 interest increase is manageable [C1].
    right: Your £1,000 loan cost increase starts within a month [C1][N6].
    right: Watch for inflation falling below 3.6% [N4].
    right: Inflation rises above 3.6% [N4].
    wrong: Inflation fell below 3.6% [N4].
    wrong: Inflation is above 3.6% [N4].
    wrong: The 0.25 pp rise adds £2,000 a year on your £800,000 loan [C1].
    wrong: Your loan rate is 4.25% [P1][N1].
    wrong: Bank Rate is now 6.5% [N1][P1].
    wrong: The rise costs you about £4,000 a year [C1][W1].
    wrong: Your term loan is £2,400,000 [P1][P4].
    wrong house_view: We expect a cut before the summer of 2027 [H2].
    wrong house_view: We expect Bank Rate to end 2026 at 3.75% [H1][H2].
    wrong: Inflation is 2%, against a target of 3.6% [N4].
    wrong: Your loan rate of 6.5% is likely to move to 7.25% [P1][N1].
- sources:
    - id: N1
      type: news
      text: The US dollar has risen 4% against the pound this week, its sharpest advance in two years.
    - id: C1
      type: computed
      text: 'You pay about £12,000 a year more on “Software and rendering billed in dollars” (£300,000 a year), as the
        dollar rose by 4%. That is if this lasts a year, and is passed on in full.
    
        -300 000 × 4% = -12 000 GBP'
    - id: P1
      type: profile
      text: 'Software and rendering billed in dollars: you have costs of £300,000 a year, moves with the dollar exchange
        rate.'
    - id: P4
      type: profile
      text: Your revenue is £2,400,000 a year.
    - id: N2
      type: news
      text: Sterling traded at $1.27 on Tuesday afternoon.
    - id: H1
      type: research
      text: We expect the dollar to stay strong, with the pound trading between $1.24 and $1.30 in the first half of
        2027.
    - id: W2
      type: computed
      text: 'You would pay about £15,000 a year less on “Software and rendering billed in dollars” (£300,000 a year)
        if the dollar falls by 5%. That is if this lasts a year, and is passed on in full.
    
        -300 000 × (-5%) = 15 000 GBP'
    - id: W1
      type: computed
      text: 'You would pay about £15,000 a year more on “Software and rendering billed in dollars” (£300,000 a year)
        if the dollar rises by 5%. That is if this lasts a year, and is passed on in full.
    
        -300 000 × 5% = -15 000 GBP'
  statements: |
    right: The dollar's 4% jump against sterling adds about £12,000 a year to your software and rendering bill [N1][C1].
    right: You spend £300,000 a year on software billed in dollars, so a 4% move costs about £12,000 [P1][C1].
    right: Your dollar costs would rise from £300,000 to about £312,000 a year [P1][C1].
    right: That is about £1,000 a month, or 0.5% of revenue [C1][P4].
    right: The pound has slipped to $1.27 [N2].
    right: Sterling is weaker: it bought $1.27 on Tuesday [N2].
    right house_view: We expect the pound to trade in a $1.24–$1.30 range in H1 2027 [H1].
    right house_view: Our research sees the dollar staying strong into the first half of 2027 [H1].
    right: Dollar-billed costs equal 12.5% of your revenue [P1][P4].
    right: A 5% fall in the dollar would hand you back about £15,000 a year [W2].
    right: Should the dollar gain another 5%, you would be about £15,000 a year worse off [W1].
    right fact: The dollar has gained 4% on the pound this week, the biggest rise in two years [N1].
    right: A stronger dollar means about £12,000 a year less profit [C1].
    wrong house_view: We expect the dollar to stay weak [H1].
    right house_view: We expect the pound to stay weak against the dollar [H1].
    wrong: The pound has risen 4% against the dollar [N1].
    wrong: Your dollar costs would rise from £300,000 to about £340,000 a year [P1][C1].
    wrong: The move adds about £12,000 a month to your bill [C1].
    wrong: The move adds about $12,000 a year to your bill [C1].
    wrong: A 5% fall in the dollar would cost you about £15,000 a year [W2].
- sources:
    - id: N1
      type: news
      text: World wheat prices have risen 12% this month after drought damaged crops across the southern hemisphere.
    - id: N4
      type: news
      text: Benchmark futures closed at $268 a tonne on Tuesday.
    - id: P1
      type: profile
      text: 'Flour: you have costs of £68,000 a year, moves with wheat prices.'
    - id: C1
      type: computed
      text: 'You pay about £8,160 a year more on “Flour” (£68,000 a year), as wheat prices rose by 12%. That is if this
        lasts a year, and is passed on in full.
    
        -68 000 × 12% = -8 160 GBP'
    - id: N3
      type: news
      text: Millers said that flour contracts would be repriced from December.
    - id: P4
      type: profile
      text: Your revenue is £520,000 a year.
    - id: P6
      type: profile
      text: 'Oven loan: you have debt of £90,000, fixed rate, interest at 5.2%, reprices on 31 March 2027.'
    - id: W1
      type: computed
      text: 'You would pay about £3,400 a year more on “Flour” (£68,000 a year) if wheat prices rise by 5%. That is
        if this lasts a year, and is passed on in full.
    
        -68 000 × 5% = -3 400 GBP'
    - id: H1
      type: research
      text: We expect world wheat prices to stay high until the new harvest arrives in the summer of 2027.
    - id: P7
      type: profile
      text: 'Gas for the ovens: you have costs of £24,000 a year, moves with gas prices.'
  statements: |
    right: Drought has pushed wheat up 12% this month, to $268 a tonne [N1][N4].
    right: If millers pass it on in full, your £68,000 flour bill grows by about £8,200 a year [P1][C1].
    right: Flour could cost you roughly £680 more each month from December [C1][N3].
    right: The extra £8,160 equals about 1.6% of your £520,000 revenue [C1][P4].
    right: Your flour bill would reach about £76,000 a year [P1][C1].
    right: Your £90,000 oven loan is fixed at 5.2% until 31 March 2027 and is not affected [P6].
    right: Every 5% on wheat is worth about £3,400 a year to you [W1].
    right house_view: We think wheat will remain expensive until the 2027 harvest [H1].
    right fact: Millers plan to reprice flour contracts from December [N3].
    right: Flour takes about 13% of your revenue [P1][P4].
    right: Flour and gas together cost you £92,000 a year [P1][P7].
    right: Talk to your miller before December about fixing the price [N3].
    right: Wheat is 12% dearer, which could take more than £8,000 a year off your profit [N1][C1].
    wrong house_view: We expect world wheat prices to stay low until the new harvest arrives [H1].
    right house_view: We do not expect low wheat prices before the summer of 2027 [H1].
    wrong: Your flour bill is £24,000 a year [P1][P7].
    wrong: Your flour bill grows by £68,000 a year [P1][C1].
    wrong: Wheat closed at £268 a tonne [N4].
    wrong house_view: We expect wheat prices to fall before the new harvest [H1].
    wrong: Your flour bill would reach about £86,000 a year [P1][C1].
- sources:
    - id: N1
      type: news
      text: Совет директоров Банка России в пятницу снизил ключевую ставку на 100 б.п., до 13% годовых.
    - id: E1
      type: news
      text: Совет директоров Банка России в пятницу сохранил ключевую ставку на уровне 14% годовых.
    - id: C1
      type: computed
      text: 'Вы будете платить примерно на 1 200 000 ₽ в год меньше по кредиту «Оборотный кредит» (120 000 000 ₽), так
        как ключевая ставка снизилась на 1 п. п. Изменение действует с 21 декабря 2026 года.
    
        -120 000 000 × (-1%) = 1 200 000 RUB'
    - id: P1
      type: profile
      text: 'Оборотный кредит: у вас долг 120 000 000 ₽, плавающая ставка, 17% годовых.'
    - id: N2
      type: news
      text: Решение вступает в силу 21 декабря 2026 года.
    - id: N4
      type: news
      text: Годовая инфляция в ноябре замедлилась до 5,4%, а ожидания бизнеса по ценам снижаются третий месяц подряд.
    - id: H2
      type: research
      text: К концу 2027 года ключевая ставка, по нашему прогнозу, опустится до 10%.
    - id: H1
      type: research
      text: Мы ожидаем снижения ключевой ставки до 13% к концу 2026 года.
    - id: W2
      type: computed
      text: 'Вы будете платить примерно на 1 200 000 ₽ в год меньше по кредиту «Оборотный кредит» (120 000 000 ₽), если
        ключевая ставка снизится на 1 п. п.
    
        -120 000 000 × (-1%) = 1 200 000 RUB'
    - id: P4
      type: profile
      text: Ваша выручка — 640 000 000 ₽ в год.
    - id: N3
      type: news
      text: Банк России снизил ключевую ставку до 13%
    - id: M1
      type: computed
      text: Банк России снизил ключевую ставку на 1 п. п., до 13% с 21 декабря 2026 года.
  statements: |
    right: ЦБ снизил ключевую ставку с 14% до 13% [N1][E1].
    right: Ставка снижена сразу на 1 п. п., и ваш кредит на 120 млн ₽ подешевеет примерно на 1,2 млн ₽ в год [N1][C1].
    right: Экономия на процентах составит около 100 тыс. ₽ в месяц [C1].
    right: Ставка по вашему кредиту может опуститься с 17% до 16% [P1][N1].
    right: Новая ставка начнёт действовать 21 декабря [N2].
    right: Инфляция замедлилась до 5,4%, что оставляет пространство для дальнейшего снижения [N4].
    right house_view: По нашему прогнозу, к концу 2027 года ставка составит 10% [H2].
    right house_view: Аналитики банка ждут ставку 10% к концу 2027 года [H2].
    right: Решение совпало с нашим прогнозом: 13% к концу 2026 года [N1][H1].
    right: Каждый следующий процентный пункт снижения сбережёт вам ещё 1,2 млн ₽ в год [W2].
    right: При выручке 640 млн ₽ экономия в 1,2 млн ₽ невелика — около 0,2% [P4][C1].
    right: Сейчас вы платите по кредиту около 20,4 млн ₽ процентов в год [P1].
    right fact: У вас оборотный кредит на 120 млн ₽ под плавающие 17% годовых [P1].
    right: Если прогноз сбудется, ставка снизится ещё на 3 п. п. [H2][N1]
    right: Процентные расходы сократятся на 1,2 млн рублей в год [C1].
    right: Снижение ставки высвободит около 1,2 млн ₽ в год [C1].
    wrong: Процентные расходы вырастут на 1,2 млн рублей в год [C1].
    wrong fact: Ключевая ставка повышена до 13% годовых [N1].
    wrong fact: Ключевая ставка повышена до 13% годовых [N3][M1][H1].
    right: Инфляция опустится ниже 5,4% [N4].
    wrong: Инфляция опустилась ниже 5,4% [N4].
    wrong: ЦБ снизил ключевую ставку до 17% [N1][P1].
    wrong: Экономия составит около 12 млн ₽ в год [C1].
    wrong house_view: По нашему прогнозу, к концу 2026 года ставка составит 10% [H1][H2].
    wrong: ЦБ снизил ключевую ставку на 13% [N1].
    wrong: Инфляция замедлилась до 13% [N1][N4].
- sources:
    - id: N1
      type: news
      text: Курс юаня к рублю за неделю вырос на 5%, до 12,6 рубля.
    - id: P1
      type: profile
      text: 'Закупки плитки за юани: you have costs of RUB 120,000,000 a year, moves with the yuan exchange rate.'
    - id: C1
      type: computed
      text: 'You pay about RUB 6,000,000 a year more on “Закупки плитки за юани” (RUB 120,000,000 a year), as the yuan
        rose by 5%. That is if this lasts a year, and is passed on in full.
    
        -120 000 000 × 5% = -6 000 000 RUB'
    - id: P4
      type: profile
      text: Your revenue is RUB 640,000,000 a year.
    - id: M1
      type: computed
      text: The yuan rose by 5% against the rouble to RUB 12.60.
    - id: H1
      type: research
      text: We expect the yuan to rise to 12.5–13 roubles by the middle of 2027.
  statements: |
    right: The yuan gained 5% in a week and now costs 12.6 roubles [N1].
    right: Your tile purchases of RUB 120m a year become about RUB 6m dearer [P1][C1].
    right: That is roughly RUB 500,000 a month, or just under 1% of revenue [C1][P4].
    right: The rouble has weakened to 12.60 per yuan [M1].
    right house_view: We see the yuan at 12.5–13 roubles by mid-2027 [H1].
    right: At 12.6, the yuan is already inside our 12.5–13 forecast range [N1][H1].
    right: Yuan purchases amount to almost a fifth of your revenue [P1][P4].
    wrong: The yuan lost 5% in a week [N1].
    wrong: The yuan now costs 13 roubles and has risen 12.6% [N1].
- sources:
    - id: C1
      type: computed
      text: 'You earn about £150 a year more in interest on “Tracker savings account” (£60,000), as the policy rate
        rose by 0.25 pp.
    
        60 000 × 0.25% = 150 GBP'
    - id: P1
      type: profile
      text: 'Tracker savings account: you have a deposit of £60,000, floating rate, interest at 3.5%.'
    - id: N1
      type: news
      text: The Bank of England raised Bank Rate by 0.25 percentage points to 4.25% on Thursday.
    - id: N4
      type: news
      text: Inflation stood at 3.6% in September, well above the 2% target, and the Bank said that services prices were
        proving slow to cool.
    - id: W2
      type: computed
      text: 'You would earn about £600 a year less in interest on “Tracker savings account” (£60,000) if the policy
        rate falls by 1 pp.
    
        60 000 × (-1%) = -600 GBP'
    - id: P3
      type: profile
      text: Your income is £34,000 a year.
  statements: |
    right: Good news: your £60,000 tracker account should earn about £150 more a year [C1].
    right: Your savings rate should go from 3.5% to 3.75% [P1][N1].
    right: That is £12.50 a month before tax [C1].
    right: At 3.5%, your savings still earn slightly less than inflation of 3.6% [P1][N4].
    right: You now earn about £2,100 a year on the account [P1].
    right: A one-point cut would reduce your interest by about £600 a year [W2].
    right: The quarter-point rise is worth around £150 a year to you [C1].
    wrong: The rise costs you about £150 a year [C1].
    wrong: Your tracker pays 4.25% [P1][N1].
    wrong: You have £34,000 in your savings account [P1][P3].
- sources:
    - id: N1
      type: news
      text: The United States raised its tariff on steel imported from Canada from 25% to 35%, under an order signed
        on Thursday.
    - id: N3
      type: news
      text: The new rate takes effect on 1 November 2026.
    - id: C1
      type: computed
      text: 'You pay about US$200,000 a year more on “Steel imported from Canada” (US$2,000,000 a year), as import duties
        go up by 10 pp. This applies from 1 November 2026.
    
        -2 000 000 × 10% = -200 000 USD'
    - id: P1
      type: profile
      text: 'Steel imported from Canada: you have costs of US$2,000,000 a year, moves with customs duties.'
    - id: P3
      type: profile
      text: 'Domestic steel: you have costs of US$4,200,000 a year, moves with steel prices.'
    - id: P6
      type: profile
      text: Your revenue is US$18,000,000 a year.
    - id: N5
      type: news
      text: Goods already in transit on that date are exempt.
    - id: H1
      type: research
      text: We expect US duties on imported steel to stay in place through 2027, and domestic mills to follow them with
        higher prices.
  statements: |
    right: The duty on Canadian steel goes from 25% to 35% on November 1 [N1][N3].
    right: The 10-point increase adds roughly $200,000 a year to the $2 million you spend on Canadian steel [C1].
    right: You buy $6.2 million of steel a year, about a third of it from Canada [P1][P3].
    right: The added duty is about 1.1% of your $18 million revenue [C1][P6].
    right: Shipments already in transit on 1 November are exempt [N3][N5].
    right house_view: We expect the duties to last through 2027 and domestic mills to raise prices too [H1].
    right: Your $4.2 million of domestic steel is not taxed, but its price may follow [P3][H1].
    right: Tariff rise to 35% costs you about $200,000 a year [N1][C1].
    right: Plan for about $16,700 a month in extra duty [C1].
    wrong: The duty on Canadian steel goes up by 35% [N1].
    wrong: You spend $4.2 million a year on Canadian steel [P1][P3].
    wrong: The duty takes effect on 1 December 2026 [N3].
- sources:
    - id: N3
      type: news
      text: Сейчас порог составляет 20 млн рублей.
    - id: N4
      type: news
      text: Порог освобождения от НДС для бизнеса на УСН снизят до 15 млн рублей
    - id: N5
      type: news
      text: Новый порог действует с 1 января 2027 года.
    - id: P4
      type: profile
      text: Ваша выручка — 24 000 000 ₽ в год.
    - id: N2
      type: news
      text: Плательщики смогут выбрать пониженную ставку без права на вычеты или общую ставку с вычетами.
    - id: H1
      type: research
      text: Мы ожидаем, что в 2027 году налоговая нагрузка на малый бизнес на УСН вырастет и часть её будет перенесена
        в цены.
    - id: P7
      type: profile
      text: 'Фонд оплаты труда: у вас расходы 7 200 000 ₽ в год, фактор — зарплаты и наём.'
    - id: N1
      type: news
      text: Госдума приняла закон, по которому компании и предприниматели на упрощённой системе налогообложения будут
        платить НДС при годовом доходе свыше 15 млн рублей.
  statements: |
    right: Порог освобождения от НДС снизится с 20 до 15 млн ₽ с 1 января 2027 года [N3][N4][N5].
    right: Ваша выручка в 24 млн ₽ выше и нынешнего, и нового порога [P4][N3].
    right: При выручке 24 млн ₽ вы превышаете новый порог на 9 млн ₽ [P4][N4].
    right: Порог уменьшится на 5 млн рублей, то есть на четверть [N3][N4].
    right: Выберите ставку НДС до 1 января 2027 года [N2][N5].
    right house_view: Мы ждём роста налоговой нагрузки на малый бизнес в 2027 году [H1].
    right: На зарплаты уходит 30% выручки [P7][P4].
    right fact: Закон принят Госдумой [N1].
    wrong: Порог повысят до 20 млн рублей [N3][N4].
    wrong: Ваша выручка — 15 млн ₽ в год [P4][N4].
