# Invented sources and model-labelled statements that the checker was tuned on.
# A statement is `right|wrong [origin]: text`, and is given the sources of its set.
- sources:
    - {id: F-RS, label: Retail sales MoM, unit: "%", actual: -0.4, consensus: 0.2, prior: 0.7, period: 2026-05}
    - {id: F-PMI, label: ISM manufacturing PMI, unit: index, actual: 48.7, consensus: 49.5, prior: 49.2, period: 2026-05}
    - {id: F-SV, label: ISM services PMI, unit: index, actual: 53.8, consensus: 51.0, prior: 49.4, period: 2026-05}
    - {id: F-NFP, label: Nonfarm payrolls, unit: k, actual: 175, consensus: 243, prior: 315, period: 2026-05}
    - {id: F-U, label: Unemployment rate, unit: "%", actual: 3.9, consensus: 3.8, prior: 3.8, period: 2026-05}
    - {id: F-GDP, label: Real GDP QoQ annualised, unit: "%", actual: 1.6, consensus: 2.4, prior: 3.4, period: 2026-Q1}
    - {id: F-10Y, label: 10y Treasury yield, unit: "%", actual: 4.51, prior: 4.58}
    - {id: F-TB, label: Trade balance, unit: USD bn, actual: -69.4, consensus: -69.1, prior: -74.6, period: 2026-05}
    - {id: F-HY, label: Headline CPI YoY, unit: "%", actual: 3.1, consensus: 3.2, prior: 3.0, period: 2026-05}
    - {id: F-CY, label: Core CPI YoY, unit: "%", actual: 3.6, consensus: 3.6, prior: 3.8, period: 2026-05}
    - {id: F-SH, label: Shelter, unit: "%", mom: 0.38, yoy: 5.5, period: 2026-05}
    - {id: F-OIL, label: Brent crude, unit: USD/bbl, actual: 82.96, prior: 86.4}
    - {id: F-HS, label: Housing starts, unit: million, actual: 1.36, consensus: 1.42, prior: 1.29, period: 2026-05}
  statements: |
    right: Headline CPI came in at 3.1% [F-HY], 0.1pp below the 3.2% consensus [F-HY].
    wrong: Headline CPI came in at 3.1% [F-HY], 0.1pp above the 3.2% consensus [F-HY].
    wrong: Headline CPI came in at 3.1% [F-HY], 0.2pp below the 3.2% consensus [F-HY].
    right: Headline CPI printed 3.1% YoY (consensus 3.2%, prior 3.0%) [F-HY].
    wrong: Headline CPI printed 3.1% YoY (consensus 3.0%, prior 3.2%) [F-HY].
    right: Headline and core ran at 3.1% and 3.6% respectively [F-HY][F-CY].
    wrong: Headline and core ran at 3.6% and 3.1% respectively [F-HY][F-CY].
    right: Core is running 0.5pp above headline [F-HY][F-CY].
    wrong: Core is running 0.5pp below headline [F-HY][F-CY].
    right: Core eased to 3.6% from 3.8%, in line with expectations [F-CY].
    wrong: Core eased to 3.6% from 3.8%, undershooting expectations [F-CY].
    right: Core slowed two tenths to 3.6% [F-CY].
    wrong: Core held at 3.6% [F-CY].
    right: Core fell 20bp on the month [F-CY].
    right: Headline inflation ticked up to 3.1% in May from 3.0% in April [F-HY].
    wrong: Headline inflation ticked up to 3.1% in April from 3.0% in March [F-HY].
    right: April's headline rate was 3.0% [F-HY].
    wrong: Headline CPI rose 3.1% MoM [F-HY].
    right: Consumer prices rose 3.1% from a year earlier [F-HY].
    right: Retail sales fell 0.4% in May after a 0.7% gain in April [F-RS].
    wrong: Retail sales rose 0.4% in May after a 0.7% gain in April [F-RS].
    wrong: Retail sales fell 0.4% in May after a 0.7% drop in April [F-RS].
    right: Retail sales dropped 0.4%, against expectations of a 0.2% rise [F-RS].
    wrong: Retail sales came in at 0.4% [F-RS].
    right: Retail sales missed by 0.6pp [F-RS].
    wrong: Retail sales beat by 0.6pp [F-RS].
    right: The manufacturing PMI slipped to 48.7 [F-PMI] while services jumped to 53.8 [F-SV].
    wrong: The manufacturing PMI jumped to 53.8 [F-SV] while services slipped to 48.7 [F-PMI].
    right: The services index rose 4.4 points [F-SV].
    wrong: The services index rose 4.4% [F-SV].
    wrong: The services index rose by 53.8 points [F-SV].
    right: Payrolls rose by 175,000, well short of the 243,000 that economists had expected [F-NFP].
    right: Payrolls missed consensus by 68k [F-NFP].
    wrong: Payrolls missed consensus by 86k [F-NFP].
    wrong: Payrolls beat consensus with a 175k gain [F-NFP].
    right: Job growth slowed to 175k from 315k [F-NFP].
    right: The economy added 175k jobs versus 243k expected [F-NFP].
    wrong: The economy added 243k jobs versus 175k expected [F-NFP].
    wrong: The economy shed 175k jobs [F-NFP].
    right: Payrolls were 140k lower than the prior month [F-NFP].
    right: The jobless rate edged up a tenth to 3.9% [F-U].
    wrong: The jobless rate edged down a tenth to 3.9% [F-U].
    wrong: Unemployment rose by 3.9% [F-U].
    right: Unemployment, at 3.9%, was higher than expected [F-U].
    right: Unemployment rose to a higher-than-expected 3.9% [F-U].
    wrong: Inflation was 3.9% [F-U].
    right: GDP grew at a 1.6% annualised pace in Q1, down from 3.4% in Q4 [F-GDP].
    wrong: GDP grew at a 1.6% annualised pace in Q2 [F-GDP].
    wrong: GDP shrank 1.6% in the first quarter [F-GDP].
    right: Growth more than halved [F-GDP].
    right: The 10-year yield fell 7bp to 4.51% [F-10Y].
    wrong: The 2-year yield fell 7bp to 4.51% [F-10Y].
    wrong: The 10-year yield rose 7bp to 4.51% [F-10Y].
    right: 10y yields closed at 4.51% (-7bp) [F-10Y].
    right: The trade deficit narrowed to $69.4bn from $74.6bn [F-TB].
    wrong: The trade deficit widened to $69.4bn from $74.6bn [F-TB].
    right: The trade gap narrowed by $5.2bn [F-TB].
    right: Shelter rose 0.4% on the month and 5.5% on the year [F-SH].
    wrong: Shelter rose 5.5% on the month and 0.4% on the year [F-SH].
    wrong: Food rose 0.38% MoM [F-SH].
    wrong: Shelter inflation was 3.6% [F-CY].
    right: Brent fell about 4% to $82.96 a barrel [F-OIL].
    right: Brent is trading just under $83 [F-OIL].
    wrong: Brent is trading above $85 [F-OIL].
    wrong: Gold is trading at $82.96 [F-OIL].
    right: Housing starts rose to 1.36 million but fell short of forecasts [F-HS].
    wrong: Housing starts rose to 1.36 million and topped forecasts [F-HS].
    right: Базовая инфляция замедлилась до 3,6% с 3,8% [F-CY].
    wrong: Базовая инфляция замедлилась до 3,1% [F-HY].
    right: Безработица выросла на 0,1 п.п., до 3,9% [F-U].
    right: Инфляция составила 3,1% при прогнозе 3,2% [F-HY].
    wrong: Инфляция составила 3,2% при прогнозе 3,1% [F-HY].
    wrong: Headline inflation cooled in May [F-HY].
    right: Core inflation cooled in May [F-CY].
    right: Headline CPI of 3.1% [F-HY] keeps a June cut on the table and remains well above what the Fed wants.
    right: The downside surprise in headline was 10bp [F-HY].
- sources:
    - id: N1
      text: >-
        The Bank of England raised Bank Rate by 0.25 percentage points to 4.25% on 5 November 2026. The committee voted
        6-3. Consumer price inflation rose to 3.8% in September from 3.4% in August, against a 2% target. Wage growth
        slowed to 4.6%. The pound gained 0.7% against the dollar to $1.31. About 1.8 million households will refinance
        in 2027. The governor said the Bank was "not on a preset path for interest rates". The Bank did not change its bond sales.
    - {id: P1, type: profile, text: "Annual revenue: £2.4 million. Floating-rate loan: £400,000 at 7.1%, 50% hedged. The largest customer brings 31% of revenue and the second largest 14%. 18 employees."}
    - {id: C1, type: computed, text: "Your floating-rate loan of £400,000 costs about £500 more a year. 400,000 × 50% × 0.25 pp = -500 GBP"}
    - {id: C2, type: computed, text: "Your deposit of £80,000 earns about £200 more a year. 80,000 × 0.25 pp = 200 GBP"}
    - {id: H1, type: research, text: "We expect Bank Rate to peak at 4.5% in the first quarter of 2027 and to fall to 3.75% by the end of 2027. Each 1 pp rise in rates lowers small firms' investment by about 3%. We do not expect a recession."}
  statements: |
    right: The Bank raised its rate by a quarter of a point to 4.25% [N1].
    right: The BoE delivered a 25bp hike, taking Bank Rate to 4.25% [N1].
    wrong: The BoE delivered a 25bp cut, taking Bank Rate to 4.25% [N1].
    wrong: The Bank raised its rate to 31% [N1][P1].
    wrong: The Bank raised its rate by 4.25% [N1].
    right: Bank Rate went up from 4% to 4.25% [N1].
    wrong: Bank Rate went up from 3.75% to 4.25% [N1].
    wrong: Bank Rate is now 3.8% [N1].
    wrong: The Fed raised rates to 4.25% [N1].
    right: Inflation, at 3.8%, is nearly double the 2% target [N1].
    wrong: Inflation, at 3.8%, is triple the target [N1].
    wrong: Inflation is below the 2% target [N1].
    wrong: Inflation was 3.8% in August [N1].
    right: Inflation was 3.4% in August [N1].
    wrong: Inflation is 3.4% [N1].
    right: Inflation climbed 0.4 points in September [N1].
    right: Wages are rising by 4.6% [N1].
    wrong: Wages fell by 4.6% [N1].
    wrong: Wage growth accelerated to 4.6% [N1].
    right: Sterling rose 0.7% to $1.31 [N1].
    wrong: The dollar rose 0.7% against the pound [N1].
    right: Nearly 2 million households will refinance in 2027 [N1].
    wrong: More than 2 million households will refinance in 2027 [N1].
    wrong: About 1.8 million households will refinance in 2026 [N1].
    right: The vote was 6-3 [N1].
    wrong: The vote was 7-2 [N1].
    right: Your loan will cost about £500 more a year [C1].
    right: The rise adds £500 a year to your interest bill [C1].
    right: This takes about £500 a year off your profit [C1].
    right: That is roughly £42 a month [C1].
    wrong: Your loan will cost about £500 more a month [C1].
    wrong: Your loan will cost about £500 less a year [C1].
    wrong: You will save about £500 a year [C1].
    wrong: Your loan will cost about £5,000 more a year [C1].
    wrong: Your loan will cost about $500 more a year [C1].
    wrong: Your loan will cost about £400,000 more a year [C1].
    right: Your savings earn £200 more a year [C2].
    wrong: Your savings earn £200 less a year [C2].
    right: The net effect is a cost of about £300 a year [C1][C2].
    right: Half of your £400,000 loan is hedged [P1].
    right: £200,000 of your loan is unhedged [P1].
    right: Your two largest customers together bring 45% of revenue [P1].
    wrong: Your two largest customers together bring 55% of revenue [P1].
    right: Almost a third of your revenue comes from one customer [P1].
    wrong: Half of your revenue comes from one customer [P1].
    wrong: Your largest customer brings 14% of revenue [P1].
    right: Your largest customer is worth about £744,000 of revenue a year [P1].
    wrong: Your profit is £2.4 million [P1].
    right: With 18 employees and revenue of £2.4m, you can absorb it [P1].
    wrong: With 80 employees and revenue of £2.4m, you can absorb it [P1].
    right: You have two options, and the first is to fix the rate.
    right: Ask the bank for a fixed-rate quote in the next two weeks.
    wrong: Fixing now would save you 15% [P1][C1].
    right: With Bank Rate at 4.25% [N1], your £400,000 loan [P1] costs about £500 more a year [C1].
    right house_view: Our analysts expect Bank Rate to peak at 4.5% in Q1 2027 [H1].
    wrong house_view: Our analysts expect Bank Rate to peak at 3.75% in Q1 2027 [H1].
    wrong house_view: Our analysts expect Bank Rate to peak at 4.5% in Q3 2027 [H1].
    right house_view: We do not expect a recession [H1].
    wrong house_view: We expect a recession [H1].
    wrong house_view: We expect house prices to collapse [H1].
    right: The 0.25 pp rise would lower small firms' investment by about 0.75% [N1][H1].
    wrong: The 0.25 pp rise would lower small firms' investment by about 3% [N1][H1].
    right fact: The Bank of England increased Bank Rate [N1].
    wrong fact: The Bank of England cut Bank Rate [N1].
    wrong fact: The Bank changed its bond sales [N1].
    right fact: The Bank left its bond sales unchanged [N1].
    right fact: Wage growth eased [N1].
    wrong fact: Unemployment rose [N1].
    wrong fact: The Bank raised its rate to 4.25% and the chancellor announced emergency tax relief [N1].
    right fact: The governor said the Bank was "not on a preset path" [N1].
    wrong fact: The governor said the Bank was "on a preset path for interest rates" [N1].
    wrong: The governor said "rates will keep on rising" [N1].
    right: Банк Англии повысил ставку на 25 б.п., до 4,25% [N1].
    wrong: Банк Англии снизил ставку на 25 б.п., до 4,25% [N1].
    wrong: Банк Англии повысил ставку до 3,8% [N1].
    right: Кредит обойдётся примерно на 500 £ в год дороже [C1].
    wrong: Вы сэкономите около 500 £ в год [C1].
    right: Ваша выручка — 2,4 млн фунтов [P1].
    wrong: Рост зарплат замедлился до 3,8% [N1].
    right: If rates return to 4%, the extra cost disappears [N1].
    right: Higher rates make your floating loan dearer, so consider fixing it [N1][P1].
- sources:
    - id: R1
      text: >-
        Совет директоров Банка России 18 декабря 2026 года принял решение снизить ключевую ставку на 100 б.п., до 13,00%
        годовых. Годовая инфляция в ноябре замедлилась до 6,2% после 6,9% в октябре. По прогнозу Банка России, инфляция
        снизится до 4,0–5,0% в 2027 году. Безработица остаётся на уровне 2,3%. Рубль ослаб на 3,5%, до 92,4 рубля за
        доллар. Кредитование компаний выросло на 11% за год, а ипотека сократилась на 4%. Регулятор не исключил паузы.
        Следующее заседание пройдёт 12 февраля 2027 года.
    - id: R2
      text: >-
        Экспорт пшеницы в июле—октябре упал на 18%, до 16,5 млн тонн. Пошлина на вывоз вырастет с 1 250 до 2 500 руб. за
        тонну. Правительство планирует выделить аграриям 30 млрд рублей. Выручка «Агротеха» составила 48,2 млрд руб.,
        чистая прибыль — 3,1 млрд руб.
  statements: |
    right: ЦБ снизил ставку на 1 п.п., до 13% [R1].
    right: Ключевая ставка снижена с 14% до 13% [R1].
    wrong: Ключевая ставка снижена с 15% до 13% [R1].
    wrong: ЦБ снизил ставку на 13% [R1].
    wrong: ЦБ сохранил ставку на уровне 13% [R1].
    wrong: ЦБ снизил ставку на 100 п.п. [R1]
    right: Ставка теперь тринадцать процентов [R1].
    right: Инфляция замедлилась с 6,9% до 6,2% [R1].
    wrong: Инфляция замедлилась до 6,9% [R1].
    wrong: В октябре инфляция составляла 6,2% [R1].
    right: Инфляция замедлилась на 0,7 п.п. [R1]
    right: ЦБ ждёт инфляцию 4–5% в 2027 году [R1].
    wrong: ЦБ ждёт инфляцию 4–5% в 2026 году [R1].
    wrong: Безработица составляет 6,2% [R1].
    right: Доллар подорожал до 92,4 рубля [R1].
    wrong: Рубль укрепился на 3,5% [R1].
    wrong: Ипотека выросла на 11% [R1].
    right: Ипотека сократилась на 4% [R1].
    right: The Bank of Russia cut its key rate by one percentage point to 13% [R1].
    wrong: The Bank of Russia cut its key rate to 6.2% [R1].
    right: Annual inflation eased to 6.2% in November [R1].
    wrong: Unemployment stands at 3.5% [R1].
    right: The rouble lost 3.5% [R1].
    right: Corporate lending grew 11% [R1].
    wrong: Mortgages grew 4% [R1].
    right: The next meeting is on 12 February 2027 [R1].
    wrong: The next meeting is on 18 December 2026 [R1].
    right: Wheat exports fell 18% to 16.5 million tonnes [R2].
    wrong: Wheat imports fell 18% [R2].
    wrong: Wheat exports fell to 16.5 thousand tonnes [R2].
    right: The export duty will double to RUB 2,500 a tonne [R2].
    wrong: The export duty will triple [R2].
    right: Пошлина вырастет вдвое [R2].
    right: Пошлина вырастет на 1 250 рублей [R2].
    wrong: Пошлина вырастет на 2 500 рублей [R2].
    wrong: Прибыль «Агротеха» составила 48,2 млрд рублей [R2].
    right: Agrotech earned a net profit of RUB 3.1bn on revenue of RUB 48.2bn [R2].
    wrong: Agrotech earned a net profit of RUB 48.2bn on revenue of RUB 3.1bn [R2].
    right: Выручка — почти 50 млрд рублей [R2].
    wrong: Выручка превысила 50 млрд рублей [R2].
    right fact: Правительство планирует выделить деньги аграриям [R2].
    wrong fact: Правительство выделило аграриям 30 млрд рублей [R2].
    right fact: Банк России снизил ключевую ставку [R1].
    wrong fact: Банк России повысил ключевую ставку [R1].
    wrong fact: Регулятор исключил паузу [R1].
    wrong fact: Глава Банка России ушла в отставку [R1].
    wrong fact: The Bank of Russia raised its key rate [R1].
    right fact: The Bank of Russia cut its key rate to 13% [R1].
- sources:
    - id: N1
      text: >-
        Norden Freight reported third-quarter revenue of €412 million, up 9% from €378 million a year earlier. Operating
        profit dropped 14% to €31 million as fuel costs climbed. The company operates 64 vessels and employs 2,150 people.
        It will close its Gdansk terminal in March 2027 and cut 120 jobs. Analysts had forecast revenue of €405 million.
        Shares fell 6.5% in Copenhagen. The board declined to comment on takeover rumours. Chief executive Mara Lind said
        the dividend would be kept at €1.20 a share.
    - id: N2
      text: >-
        The United States will impose a 25% tariff on steel imports and a 10% tariff on aluminium from 1 March. Canada
        and Mexico are exempt. Hot-rolled coil prices have risen by a fifth since October, to $890 a ton. Carmakers warned
        that costs could rise by up to $400 per vehicle. The minimum wage goes up from $11.44 to $12.21 an hour in April.
    - id: N3
      text: >-
        Oil prices fell on Tuesday. Brent lost $2.10, or 2.8%, to settle at $72.90 a barrel, while WTI slid 3.1% to
        $68.75. OPEC+ agreed to raise output by 400,000 barrels a day. US crude inventories rose by 3.2 million barrels,
        compared with an expected draw of 1.1 million. Gold was little changed at $2,640 an ounce.
    - id: H1
      type: research
      text: >-
        Our base case is two more cuts in 2027, taking the policy rate to 3.25%. We see the euro at $1.12 in six months
        and $1.15 in twelve months. A 10% fall in the euro adds about 0.4 pp to inflation. We put the probability of a
        recession at 30%. Wheat prices are likely to stay high because stocks are thin.
  statements: |
    right: Revenue grew 9% to €412m [N1].
    right: Revenue was €34 million higher than a year earlier [N1].
    right: Revenue beat forecasts by €7 million [N1].
    wrong: Revenue missed forecasts [N1].
    wrong: Revenue came in at €405 million [N1].
    wrong: Revenue grew 14% [N1].
    wrong: Operating profit rose 14% to €31 million [N1].
    wrong: Operating profit dropped 6.5% [N1].
    right: The operating margin was about 7.5% of revenue [N1].
    right: Norden runs a fleet of 64 ships [N1].
    wrong: Norden operates 120 vessels [N1].
    wrong: The company will cut 2,150 jobs [N1].
    right: The company has over 2,000 staff [N1].
    right: Some 120 jobs will go when the Gdansk terminal shuts in March 2027 [N1].
    wrong: The Gdansk terminal closes in May 2027 [N1].
    right: The stock lost 6.5% [N1].
    right: The payout stays at €1.20 per share [N1].
    wrong: The dividend was raised to €1.20 [N1].
    wrong: Second-quarter revenue was €412 million [N1].
    right fact: Norden Freight is closing its Gdansk terminal [N1].
    right fact: Norden Freight will shut the terminal in Gdansk [N1].
    wrong fact: Norden Freight will close its Hamburg terminal [N1].
    wrong fact: Norden Freight will open a terminal in Gdansk [N1].
    wrong fact: The board confirmed the takeover [N1].
    wrong fact: Chief executive Mara Lind has resigned [N1].
    right fact: Fuel costs went up [N1].
    wrong fact: Fuel costs fell [N1].
    right fact: Profit fell because fuel became more expensive [N1].
    right: Steel imports face a 25% duty from March 1 [N2].
    wrong: Steel imports face a 10% duty [N2].
    right: Tariffs are 25% on steel and 10% on aluminium [N2].
    wrong: Tariffs are 10% on steel and 25% on aluminium [N2].
    right: Coil prices are up 20% since October [N2].
    wrong: Coil prices are up by a third since October [N2].
    right: A car could cost as much as $400 more [N2].
    wrong: A car could cost at least $400 more [N2].
    right: The minimum wage rises by 77 cents, or 6.7% [N2].
    wrong: The minimum wage rises by 9.8% [N2].
    wrong: The minimum wage rises to $11.44 [N2].
    right fact: Canada is exempt [N2].
    wrong fact: Canada and Mexico are not exempt [N2].
    wrong fact: China is exempt [N2].
    right: Пошлина на сталь составит 25% [N2].
    wrong: Пошлина на сталь составит 10% [N2].
    right: Brent settled at $72.90, down 2.8% [N3].
    wrong: Brent settled at $68.75 [N3].
    wrong: WTI fell 2.8% [N3].
    right: Brent was $75 before the fall [N3].
    right: Brent trades $4.15 above WTI [N3].
    right: Oil fell around 3% [N3].
    right: OPEC+ will pump an extra 400k barrels a day [N3].
    wrong: OPEC+ will cut output by 400,000 barrels a day [N3].
    right: Stockpiles grew by 3.2m barrels [N3].
    wrong: Inventories rose by 1.1 million barrels [N3].
    wrong: Gold surged to $2,640 [N3].
    right: Нефть Brent подешевела на 2,8%, до 72,9 доллара за баррель [N3].
    wrong: Нефть Brent подорожала на 2,8% [N3].
    right house_view: We expect two more cuts in 2027, to 3.25% [H1].
    wrong house_view: We expect three more cuts in 2027 [H1].
    right house_view: The house view has the euro at $1.15 in twelve months [H1].
    wrong house_view: The house view has the euro at $1.15 in six months [H1].
    right house_view: Our analysts give a recession a 30% chance [H1].
    right house_view: Our research team expects wheat prices to remain high [H1].
    wrong house_view: Our research team expects wheat prices to fall [H1].
    wrong house_view: Our analysts recommend buying gold [H1].
    wrong: A 5% fall in the euro would add about 0.4 pp to inflation [H1].
    right: Аналитики ждут снижения ставки до 3,25% [H1].
    wrong: Inflation will be 30% [H1].
- sources:
    - {id: F-PCE, label: Core PCE MoM, unit: "%", actual: 0.32, consensus: 0.25, prior: 0.27, period: Mar 2026}
    - {id: F-AHE, label: Average hourly earnings YoY, unit: percent, actual: 4.1, consensus: 4.0, prior: 4.3, period: 2026-03}
    - {id: F-CL, label: Initial claims, unit: persons, actual: 231000, consensus: 212000, prior: 209000}
    - {id: F-DXY, label: DXY change, unit: "%", actual: -0.6}
    - {id: F-2Y, label: 2y yield change, unit: bp, actual: 12}
    - {id: F-SPX, label: S&P 500, unit: index, actual: 5268.05, prior: 5321.4}
    - {id: F-ODDS, label: June cut odds, unit: "%", actual: 62, prior: 48}
    - {id: F-CC, label: Consumer credit change, unit: USD bn, actual: 6.3, consensus: 15.0, prior: 15.1}
    - {id: F-FX, label: EURUSD, unit: USD per EUR, actual: 1.0842, prior: 1.0791}
    - {id: F-UC, label: Used cars MoM, unit: "%", actual: -1.1, prior: 0.5}
    - {id: F-MI, label: Michigan sentiment, unit: index, actual: 67.4, consensus: 76.0, prior: 77.2}
  statements: |
    right: Core PCE rose 0.32% m/m [F-PCE], 7bp above consensus and up from 0.27% [F-PCE].
    wrong: Core PCE rose 0.32% m/m [F-PCE], 5bp above consensus [F-PCE].
    right: Core PCE firmed to 0.32% vs 0.25% expected and 0.27% prior [F-PCE].
    wrong: Core PCE firmed to 0.32% vs 0.27% expected and 0.25% prior [F-PCE].
    right: The market was looking for 0.25% on core PCE [F-PCE].
    wrong: Core CPI rose 0.32% [F-PCE].
    right: Wage growth cooled to 4.1% but still beat the 4.0% forecast [F-AHE].
    right: Earnings rose 4.1% y/y, 0.2pp slower than in February [F-AHE].
    right: At 4.1%, wage growth beat the 4.0% consensus by a tenth [F-AHE].
    wrong: Wage growth was in line with consensus at 4.1% [F-AHE].
    right: Claims jumped 22k to 231k [F-CL].
    wrong: Claims jumped 32k to 231k [F-CL].
    right: Claims were 19,000 above consensus [F-CL].
    right: Claims topped 230,000 [F-CL].
    wrong: Continuing claims were 231k [F-CL].
    right: The dollar slipped 0.6% and 2y yields rose 12bp [F-DXY][F-2Y].
    wrong: The dollar gained 0.6% and 2y yields rose 12bp [F-DXY][F-2Y].
    right: DXY -0.6% [F-DXY], 2y +12bp [F-2Y].
    wrong: DXY +0.6% [F-DXY], 2y +12bp [F-2Y].
    right: Two-year yields sold off 12bp [F-2Y].
    right: The front end rose 0.12 percentage points [F-2Y].
    right: The S&P 500 fell 1% to 5,268 [F-SPX].
    wrong: The S&P 500 fell 2% to 5,268 [F-SPX].
    right: The index shed 53 points [F-SPX].
    right: Odds of a June cut rose to 62% from 48% [F-ODDS].
    right: Markets price a 62% chance of a cut in June [F-ODDS].
    right: June cut odds jumped 14pp [F-ODDS].
    wrong: June cut odds fell to 48% [F-ODDS].
    right: Consumer credit rose $6.3bn, less than half the $15bn expected [F-CC].
    right: Credit growth slowed to $6.3 billion [F-CC].
    wrong: Consumer credit fell $6.3bn [F-CC].
    right: The euro rose to $1.0842 [F-FX].
    right: EUR/USD gained 0.5% to 1.084 [F-FX].
    wrong: EUR/USD fell to 1.0842 [F-FX].
    right: Used cars were a drag, down 1.1% after +0.5% [F-UC].
    right: Used car prices posted a 1.1% decline [F-UC].
    wrong: Used car prices posted a 1.1% increase [F-UC].
    right: Sentiment plunged almost 10 points to 67.4 [F-MI].
    wrong: Sentiment plunged more than 10 points to 67.4 [F-MI].
    right: Sentiment: 67.4 actual, 76.0 consensus, 77.2 prior [F-MI].
    wrong: Sentiment: 76.0 actual, 67.4 consensus, 77.2 prior [F-MI].
    right: Consensus was 76.0; the print was 67.4 [F-MI].
    right: Against a consensus of 76.0, sentiment printed 67.4 [F-MI].
    right: Sentiment was expected to slip to 76.0 but fell to 67.4 [F-MI].
    right: Sentiment disappointed expectations, falling to 67.4 [F-MI].
    right: The previous month's 77.2 now looks like a peak [F-MI].
    right: Sentiment was 67.4, compared with 77.2 last month [F-MI].
    right fact: Initial claims came in at 231,000, above expectations [F-CL].
    right: | Initial claims | 231k | 212k | 209k | [F-CL]
- sources:
    - id: N1
      text: >-
        The Federal Reserve left the target range for the federal funds rate at 3-1/2 to 3-3/4 percent on Wednesday.
        Two officials dissented. The 2-year Treasury yield rose 5 basis points to 3.62% and the 10-year yield was flat at
        4.18%. The average 30-year mortgage rate is 6.3%, down from 6.9% a year ago. Unemployment edged up to 4.4% in
        November, the highest since 2021. Employers added 64,000 jobs, more than the 50,000 economists expected.
    - id: R1
      text: >-
        С 1 января 2027 года МРОТ повысится на 12% и составит 30 344 рубля. Страховые взносы для малого бизнеса вырастут с
        15 до 30%. Цены на бензин за неделю выросли на 0,4%, на дизельное топливо — на 0,9%. Юань подорожал до 12,85
        рубля. Дефицит бюджета за девять месяцев достиг 3,8 трлн рублей, или 1,7% ВВП. Госдума не поддержала отсрочку.
    - {id: P1, type: profile, text: "Выручка: 120 млн ₽ в год. Закупки в юанях: 45 млн ₽ в год. Крупнейший покупатель даёт 42% поступлений. Сотрудников: 35."}
    - {id: C1, type: computed, text: "Закупки в юанях на 45 000 000 ₽ обойдутся примерно на 1 350 000 ₽ в год дороже. 45,000,000 × 3% = -1,350,000 RUB"}
  statements: |
    right: The Fed held rates at 3.5%-3.75% [N1].
    right: The funds rate stays between 3.5% and 3.75% [N1].
    wrong: The Fed cut rates to 3.5-3.75% [N1].
    wrong: The Fed held rates at 3.75-4% [N1].
    wrong: Three officials dissented [N1].
    right: The 10-year yield is 4.18% [N1].
    wrong: The 10-year yield is 3.62% [N1].
    wrong: The two-year yield stands at 4.18% [N1].
    right: The curve is 56bp steep between the 2-year at 3.62% and the 10-year at 4.18% [N1].
    right: Mortgage rates are 0.6 points lower than a year ago [N1].
    wrong: Mortgage rates average 6.9% [N1].
    right: A year ago mortgages cost 6.9% [N1].
    wrong: Unemployment is the highest since 2019 [N1].
    wrong: Unemployment fell to 4.4% [N1].
    right: Hiring beat expectations by 14,000 [N1].
    wrong: Employers added 50,000 jobs [N1].
    wrong: Economists expected 64,000 jobs [N1].
    wrong: Hiring fell short of expectations [N1].
    right: ФРС сохранила ставку в диапазоне 3,5–3,75% [N1].
    wrong: Безработица в США выросла до 6,3% [N1].
    right: Безработица в США выросла до 4,4% [N1].
    right: Работодатели создали 64 тыс. рабочих мест [N1].
    right: МРОТ вырастет до 30,3 тыс. рублей [R1].
    right: МРОТ превысит 30 тысяч рублей [R1].
    wrong: МРОТ вырастет на 30% [R1].
    wrong: МРОТ вырастет на 30 344 рубля [R1].
    wrong: МРОТ повысится с 1 июля 2027 года [R1].
    right: Взносы вырастут в два раза [R1].
    right: Взносы вырастут на 15 п.п. [R1]
    wrong: Взносы снизятся с 30 до 15% [R1].
    right: Дизель подорожал на 0,9% [R1].
    wrong: Бензин подорожал на 0,9% [R1].
    wrong: Бензин за год подорожал на 0,4% [R1].
    wrong: Доллар подорожал до 12,85 рубля [R1].
    wrong: Профицит бюджета достиг 3,8 трлн рублей [R1].
    right: The budget deficit reached 3.8 trillion roubles, or 1.7% of GDP [R1].
    right: The minimum wage goes up 12% on January 1, 2027 [R1].
    wrong: Diesel rose 0.4% [R1].
    right: Small firms' contributions will double to 30% [R1].
    wrong fact: Госдума поддержала отсрочку [R1].
    right fact: Отсрочку Госдума не поддержала [R1].
    right: Закупки в юанях — это 37,5% вашей выручки [P1].
    wrong: Закупки в юанях — это 42% вашей выручки [P1].
    wrong: Ваша выручка — 45 млн рублей [P1].
    right: У вас 35 сотрудников [P1].
    right: Расходы вырастут примерно на 1,35 млн рублей в год [C1].
    right: Вы потеряете около 1,4 млн рублей за год [C1].
    wrong: Расходы снизятся на 1,35 млн рублей в год [C1].
    right: Your yuan purchases will cost about RUB 1.35m more a year [C1].
    right: Это около 1,1% выручки: 1 350 000 ₽ из 120 млн ₽ [C1][P1].
    right: The extra cost is about 1% of your revenue [C1][P1].
    wrong: The extra cost is about 5% of your revenue [C1][P1].
- sources:
    - {id: F-PPI, label: PPI final demand MoM, unit: "%", actual: 0.5, consensus: 0.3, prior: -0.1, period: 2026-04}
    - {id: F-IP, label: Industrial production, unit: "% m/m", actual: 0.0, consensus: 0.1, prior: 0.4, period: 2026-04}
    - {id: F-EH, label: Existing home sales, unit: m, actual: 4.14, consensus: 4.21, prior: 4.22, period: 2026-04}
    - {id: F-CA, label: Current account, unit: EUR bn, actual: 35.8, consensus: 30.2, prior: 28.9}
    - {id: F-DR, label: ECB deposit rate, unit: "%", actual: 3.75, consensus: 3.75, prior: 4.0}
    - {id: F-PR, label: Participation rate, unit: "%", actual: 62.7, prior: 62.5}
    - {id: F-HM, label: Headline CPI MoM, unit: "%", actual: 0.2, consensus: 0.3, prior: 0.4}
    - {id: F-HY, label: Headline CPI YoY, unit: "%", actual: 3.1, consensus: 3.2, prior: 3.0}
    - {id: F-EN, label: Energy MoM, unit: "%", actual: -1.9, prior: 0.8}
  statements: |
    right: Producer prices rebounded 0.5% after falling 0.1% in March [F-PPI].
    right: PPI surprised to the upside at 0.5% m/m, two tenths above the Street's 0.3% [F-PPI].
    wrong: PPI surprised to the downside at 0.5% m/m [F-PPI].
    right: PPI came in hotter than the 0.3% forecast, at 0.5% [F-PPI].
    right: Industrial output was flat at 0.0% [F-IP].
    wrong: Industrial output rose 0.4% in April [F-IP].
    right: Existing home sales dipped 1.9% to a 4.14m pace [F-EH].
    right: Home sales were 70,000 short of consensus [F-EH].
    right: The current account surplus widened to €35.8bn, up €6.9bn [F-CA].
    wrong: The current account deficit widened to €35.8bn [F-CA].
    right: The ECB cut by 25 basis points to 3.75%, as expected [F-DR].
    right: As expected, the ECB lowered its deposit rate to 3.75% [F-DR].
    wrong: The ECB cut by half a point to 3.75% [F-DR].
    wrong: The ECB kept its deposit rate at 4% [F-DR].
    right: Participation improved to 62.7% (prev. 62.5%) [F-PR].
    right: CPI rose 0.2% m/m and 3.1% y/y [F-HM][F-HY].
    wrong: CPI rose 3.1% m/m and 0.2% y/y [F-HM][F-HY].
    right: Headline rose 0.2% on the month [F-HM], taking the annual rate to 3.1% [F-HY].
    right: Headline rose 0.2% [F-HM], half the prior month's pace.
    right: Headline rose just 0.2% [F-HM] as energy fell 1.9% [F-EN].
    right: A 1.9% drop in energy [F-EN] held headline to 0.2% [F-HM].
    right: Energy (-1.9%) dragged headline down to 0.2% [F-EN][F-HM].
    right: The 0.1pp miss on headline [F-HY] came from energy, which swung from +0.8% to -1.9% [F-EN].
    right: Headline was 3.1%, a tenth under the forecast but a tenth above the prior reading [F-HY].
    wrong: Headline was 3.1%, a tenth over the forecast [F-HY].
    right: Headline inflation of 3.1% was softer than the 3.2% economists had pencilled in [F-HY].
    right: Inflation rose less than expected, to 3.1% [F-HY].
    right: **Headline CPI:** 3.1% YoY vs. 3.2% cons. [F-HY]
    right: Headline CPI YoY printed at 3.1% [F-HY], versus consensus of 3.2% [F-HY] and a prior of 3.0% [F-HY].
    right: Headline was up 0.1pp from the prior 3.0% [F-HY].
    wrong: Headline was down 0.1pp from the prior 3.0% [F-HY].
    right: Headline undershot the 3.2% consensus [F-HY].
    wrong: Headline overshot the 3.2% consensus [F-HY].
    wrong: Headline missed by 0.1% [F-HY].
    right: Рынок ждал 3,2%, вышло 3,1% [F-HY].
    right: Инфляция оказалась на 0,1 п.п. ниже консенсуса [F-HY].
    wrong: Инфляция оказалась выше ожиданий [F-HY].
- sources:
    - {id: F-HY, label: Headline CPI YoY, unit: "%", actual: 3.1, consensus: 3.2, prior: 3.0, period: 2026-10}
    - {id: F-CY, label: Core CPI YoY, unit: "%", actual: 3.5, consensus: 3.5, prior: 3.7, period: 2026-10}
    - {id: F-CM, label: Core CPI MoM, unit: "%", actual: 0.3, consensus: 0.3, prior: 0.3, period: 2026-10}
    - {id: F-NFP, label: Nonfarm payroll growth, unit: k, actual: 48, consensus: 95, prior: 82}
    - {id: H1, type: research, text: Fed cuts 75bp in 2027.}
  statements: |
    right: Headline was 3.1% [F-HY] vs 3.2% expected, while core was 3.5% [F-CY].
    right: At 3.1% [F-HY], inflation should support 2y yields, 10-year Treasuries, 2s10s and 5y5y.
    right: 10月通胀为3.1%，低于预期的3.2% [F-HY]。
    wrong: 10月通胀为3.9% [F-HY]。
    right: We keep our call for 75bp of cuts [H1].
    wrong: We keep our call for 75bp of hikes [H1].
    right: Nonfarm payroll growth came in at 48k [F-NFP].
    right: Базовые цены замедлили рост до 3,5% г/г [F-CY].
    right: Core rose 0.3% m/m in October, the same as in September [F-CM], level with the 0.3% consensus [F-CM].
- sources:
    - id: N1
      text: >-
        The Riksbank lowered its policy rate by half a percentage point to 2.75 per cent on 7 November. Inflation was
        1.6 per cent in October, below the 2 per cent target. House prices have fallen 12% from their peak. Retail sales
        grew 2.1% in the year to September, while exports shrank by 3.4%. The krona weakened. The bank said a further cut
        is possible in December. Lawmakers rejected a proposal to raise VAT.
    - id: N2
      text: >-
        Diesel prices jumped 18% in October to 162p a litre. Hauliers say fuel makes up a third of their costs. The
        government ruled out a cut in fuel duty. About 2,300 firms went out of business last year, twice as many as in 2022.
    - {id: P1, type: profile, text: "The firm has a turnover of £3.2 million. It owes £750,000 on a variable-rate loan and holds £120,000 in cash. A supermarket chain provides 44% of sales, a wholesaler 21%. Wages take 38% of spending and rent 9%."}
    - {id: H1, type: research, text: "We forecast GDP growth of 1.4% in 2027 and 1.9% in 2028. The policy rate should bottom at 2-2.25% by mid-2027. For every 5% rise in diesel, hauliers' margins shrink by roughly 0.6 percentage points."}
    - {id: R1, text: "Ставки по вкладам в крупнейших банках снизились в среднем до 12,4% с 13,1% месяцем ранее. Объём вкладов вырос на 1,2 трлн рублей и достиг 61 трлн. Продажи новостроек упали на четверть. Лимит по льготной ипотеке увеличат с 6 до 9 млн рублей с 1 марта."}
  statements: |
    right: The Riksbank cut by 50bp [N1].
    right: Sweden's policy rate is now 2.75%, down from 3.25% [N1].
    right: Borrowing costs were reduced to 2.75% on November 7 [N1].
    right: The 2.75% policy rate is 1.15 points above inflation [N1].
    right: Inflation is 0.4pp short of target [N1].
    wrong: Inflation is 0.4pp above target [N1].
    wrong: Inflation is 2% [N1].
    wrong: The inflation target is 1.6% [N1].
    right: Homes are 12% cheaper than at the peak [N1].
    right: House prices are down by more than a tenth [N1].
    wrong: House prices have halved [N1].
    right: Shops sold 2.1% more than a year before [N1].
    wrong: Exports grew 2.1% [N1].
    right: Exports were 3.4% lower [N1].
    right: A 3.4% fall in exports contrasts with 2.1% growth in retail sales [N1].
    wrong: The rate was cut on 17 November [N1].
    right fact: The krona lost ground [N1].
    wrong fact: The krona strengthened [N1].
    right fact: Another cut may come in December [N1].
    wrong fact: The bank cut again in December [N1].
    right fact: Lawmakers did not back the VAT increase [N1].
    wrong fact: Lawmakers approved a proposal to raise VAT [N1].
    wrong fact: VAT was raised [N1].
    right: Diesel now costs £1.62 a litre [N2].
    right: Diesel is nearly a fifth dearer [N2].
    right: Fuel is about 33% of hauliers' costs [N2].
    wrong: Fuel is 18% of hauliers' costs [N2].
    right: Failures have doubled since 2022 [N2].
    right: More than 2,000 companies failed last year [N2].
    wrong: Fewer than 2,000 companies failed last year [N2].
    right fact: The government will not cut fuel duty [N2].
    wrong fact: The government cut fuel duty [N2].
    right: Your sales are £3.2m [P1].
    right: Your debt is £0.75m [P1].
    right: You have £120k in the bank against a £750k loan [P1].
    right: Net debt is £630,000 [P1].
    wrong: You owe £120,000 [P1].
    wrong: You hold £750,000 in cash [P1].
    right: Two buyers account for 65% of your sales [P1].
    right: The supermarket and the wholesaler make up 65% of sales [P1].
    wrong: The wholesaler provides 44% of sales [P1].
    right: Rent is 9% of your spending [P1].
    wrong: Rent is 38% of your spending [P1].
    right: You depend on one chain for 44% of turnover [P1].
    right: Staff costs are 38% of outgoings [P1].
    right: A half-point cut saves £3,750 a year on your £750,000 loan [N1][P1].
    wrong: A half-point cut saves £7,500 a year on your £750,000 loan [N1][P1].
    right: The 18% jump in diesel could take about 2.2 pp off margins [N2][H1].
    wrong: The 18% jump in diesel could take about 4 pp off margins [N2][H1].
    right house_view: Our economists forecast growth of 1.9% in 2028 [H1].
    wrong house_view: Our economists forecast growth of 1.9% in 2027 [H1].
    right house_view: We see the rate falling to between 2% and 2.25% by mid-2027 [H1].
    right: The economy should grow 1.4% next year [H1].
    right: Вклады теперь приносят в среднем 12,4% [R1].
    right: Средняя ставка по депозитам опустилась на 0,7 процентного пункта [R1].
    wrong: Ставки по вкладам составляют 13,1% [R1].
    right: На вкладах лежит 61 трлн рублей [R1].
    wrong: Объём вкладов вырос на 61 трлн рублей [R1].
    right: Продажи новостроек сократились на 25% [R1].
    wrong: Продажи новостроек сократились на треть [R1].
    right: Лимит вырастет в полтора раза, до 9 млн рублей [R1].
    right: Лимит поднимут на 3 млн рублей [R1].
    right: Deposit rates averaged 12.4%, against 13.1% a month earlier [R1].
    right: The subsidised mortgage cap rises by half to RUB 9m from 1 March [R1].
    wrong: The subsidised mortgage cap falls to RUB 6m [R1].
    right: New-home sales fell by a quarter [R1].
    right: Риксбанк снизил ставку на полпроцентного пункта, до 2,75% [N1].
    right: Экспорт сократился на 3,4% [N1].
    wrong: Экспорт сократился на 12% [N1].
    right: На аренду уходит 9% расходов [P1].
    wrong: На зарплаты уходит 9% расходов [P1].
- sources:
    - {id: F-HY, label: Headline HICP YoY, unit: "%", actual: 2.4, consensus: 2.2, prior: 2.1, period: 2026-08}
    - {id: F-CY, label: Core HICP YoY, unit: "%", actual: 2.7, consensus: 2.8, prior: 2.9, period: 2026-08}
    - {id: F-FD, label: Food MoM, unit: "%", actual: -0.3, prior: 0.6, period: 2026-08}
    - {id: F-EMP, label: Employment change, unit: k, actual: -42, consensus: 15, prior: 27, period: 2026-08}
    - {id: F-DG, label: Durable goods orders MoM, unit: "%", actual: 2.6, consensus: 1.0, prior: -4.4, period: 2026-08}
    - {id: F-BB, label: Budget balance, unit: GBP bn, actual: -17.4, consensus: -14.9, prior: -11.2, period: 2026-08}
    - {id: F-5Y, label: 5y yield change, unit: bp, actual: 9}
    - {id: F-NH, label: New home sales, unit: k, actual: 716, consensus: 700, prior: 751, period: 2026-08}
    - {id: F-JPY, label: USDJPY, unit: JPY per USD, actual: 151.37, prior: 149.8}
  statements: |
    right: Headline inflation quickened to 2.4% in August [F-HY], 0.2pp above the 2.2% consensus [F-HY].
    wrong: Headline inflation quickened to 2.4% in August [F-HY], 0.3pp above the 2.2% consensus [F-HY].
    right: Headline and core stood at 2.4% and 2.7% [F-HY][F-CY].
    wrong: Core and headline stood at 2.4% and 2.7% [F-HY][F-CY].
    right: Core edged down to 2.7%, a touch below the 2.8% forecast [F-CY].
    wrong: Core edged up to 2.7% [F-CY].
    right: Core was 2.9% in July [F-CY].
    wrong: Core was 2.9% in August [F-CY].
    right: The gap between core and headline is 30bp [F-HY][F-CY].
    wrong: The gap between core and headline is 30pp [F-HY][F-CY].
    right: Food prices slipped 0.3% on the month [F-FD].
    wrong: Food prices slipped 0.3% on the year [F-FD].
    right: Employers cut 42,000 jobs, when a gain of 15,000 had been expected [F-EMP].
    wrong: Employers added 42,000 jobs [F-EMP].
    right: Employment undershot consensus by 57k [F-EMP].
    wrong: Employment undershot consensus by 27k [F-EMP].
    right: Orders bounced 2.6% following July's 4.4% slump [F-DG].
    wrong: Orders rose 1.0%, against a consensus of 2.6% [F-DG].
    right: The budget deficit swelled to £17.4 billion [F-BB].
    wrong: The budget deficit swelled to €17.4 billion [F-BB].
    right: The deficit was £2.5bn wider than forecast [F-BB].
    wrong: The budget surplus was £17.4bn [F-BB].
    right: Five-year yields climbed nine basis points [F-5Y].
    wrong: Five-year yields climbed nineteen basis points [F-5Y].
    right: New home sales fell 4.7% to 716k, still ahead of consensus [F-NH].
    wrong: New home sales rose to 716k [F-NH].
    right: Sales of new homes were about 0.7 million [F-NH].
    wrong: Sales of new homes were 716 million [F-NH].
    right: USDJPY closed at 151.4 [F-JPY].
    wrong: USDJPY closed at 153.4 [F-JPY].
    right: Общая инфляция ускорилась до 2,4% г/г [F-HY].
    wrong: Общая инфляция замедлилась до 2,4% г/г [F-HY].
    right: Consensus had headline at 2.2% [F-HY].
    wrong: Consensus had headline at 2.1% [F-HY].
    right: Headline beat expectations [F-HY].
    wrong: Core beat expectations [F-CY].
- sources:
    - id: N1
      text: >-
        The Reserve Bank of Australia increased the cash rate by 25 basis points to 4.6% on 3 February 2027. Annual
        inflation picked up to 4.1% from 3.5%, well above the 2-3% target band. Rents rose 7.2% over the year and
        electricity prices 11%. Household spending fell 0.8% in December. The board has not ruled out another increase.
    - id: N2
      text: >-
        Cocoa futures surged 23% last week to $9,400 a tonne after floods in Ghana. Chocolate maker Belmonte said it
        would raise prices by 8% from 1 April and close two of its nine factories. Its annual sales are €1.7 billion.
        The European Commission is considering a delay to its deforestation rules.
    - {id: P1, type: profile, text: "Revenue is $5.6 million a year. A hotel group accounts for 28% of receipts and an airline for 17%. The company has a floating loan of $900,000 and 46 staff."}
    - {id: C1, type: computed, text: "Your floating-rate loan of $900,000 costs about $2,250 more a year. 900,000 × 0.25 pp = -2,250 USD"}
    - {id: H1, type: research, text: "We expect the cash rate to peak at 4.85% in May 2027 and to decline to 4-4.25% in 2028. Each 10% rise in cocoa prices reduces confectioners' margins by 0.8 percentage points."}
  statements: |
    right: The RBA lifted its rate a quarter point to 4.6% [N1].
    wrong: The RBA lifted its rate half a point to 4.6% [N1].
    right: The cash rate rose from 4.35% [N1].
    wrong: The cash rate rose to 28% [N1][P1].
    right: Inflation is running at just over 4% [N1].
    wrong: Inflation is running at just under 4% [N1].
    right: Inflation accelerated by 0.6 percentage points [N1].
    wrong: Inflation went from 4.1% to 3.5% [N1].
    right: Electricity is 11% more expensive [N1].
    wrong: Rents are up 11% [N1].
    right: Households spent 0.8% less in December [N1].
    wrong: Households spent 0.8% more in December [N1].
    right: The decision came on February 3, 2027 [N1].
    wrong: The decision came on March 2, 2027 [N1].
    right fact: The board did not rule out a further increase [N1].
    wrong fact: The board has ruled out another increase [N1].
    right fact: Household spending declined in December [N1].
    wrong fact: The treasurer criticised the decision [N1].
    right: Cocoa jumped by almost a quarter to $9,400 per tonne [N2].
    wrong: Cocoa jumped by $9,400 per tonne [N2].
    right: Belmonte's prices go up 8% in April [N2].
    wrong: Belmonte's prices go up 23% in April [N2].
    right: Belmonte sells €1,700 million a year [N2].
    wrong: Belmonte will close four factories [N2].
    right fact: Floods in Ghana pushed cocoa futures up [N2].
    wrong fact: The European Commission has delayed its deforestation rules [N2].
    right: The airline brings in 17% of your receipts [P1].
    wrong: The airline brings in 28% of your receipts [P1].
    right: The hotel group and the airline together make up 45% of receipts [P1].
    wrong: Sixty percent of your receipts are at risk [P1].
    right: Expect to pay around $2,250 a year extra on your loan [C1].
    wrong: Your loan gets $2,250 a year cheaper [C1].
    right: That comes to just under $190 a month [C1].
    wrong: Your interest bill rises by $22,500 a year [C1].
    right: A 23% rise in cocoa would trim margins by about 1.8 pp [N2][H1].
    wrong: A 23% rise in cocoa would trim margins by about 0.8 pp [N2][H1].
    right house_view: Our analysts expect a peak of 4.85% in May 2027 [H1].
    wrong house_view: Our analysts expect a peak of 5.85% in May 2027 [H1].
    right house_view: We expect the cash rate to ease to 4-4.25% in 2028 [H1].
    wrong house_view: We expect the cash rate to peak at 4.6% [N1].
    right: Резервный банк Австралии повысил ставку на 0,25 п.п., до 4,6% [N1].
    wrong: Инфляция в Австралии ускорилась до 7,2% [N1].
    right: Какао подорожало на 23% [N2].
    wrong: Какао подешевело на 23% [N2].
- sources:
    - id: R1
      text: >-
        Правительство повысит акциз на дизельное топливо на 14% с 1 июля 2027 года. Бюджет получит дополнительно
        около 210 млрд рублей. Тарифы на грузовые перевозки за год выросли на 16,5%, а объём перевозок снизился на 3%.
        Средняя зарплата водителя достигла 118 тыс. рублей. Минтранс предложил отменить плату за проезд для малого бизнеса.
    - id: R2
      text: >-
        Банк России сохранил ключевую ставку на уровне 12% годовых. Инфляция снизилась с 5,9 до 5,4%. Курс евро вырос на
        2,3 рубля, до 104,6 рубля. ВВП во втором квартале увеличился на 1,1%. Банк не стал менять прогноз.
  statements: |
    right: Акциз на дизель с июля вырастет на 14% [R1].
    wrong: Акциз на дизель вырастет до 14% [R1].
    right: Бюджет получит более 200 млрд рублей [R1].
    wrong: Бюджет получит около 210 млн рублей [R1].
    right: Перевозки подорожали на 16,5% [R1].
    wrong: Объём перевозок вырос на 16,5% [R1].
    right: Водители в среднем получают 118 000 ₽ [R1].
    wrong: Водители в среднем получают 118 000 долларов [R1].
    right fact: Минтранс предлагает отменить плату за проезд для малого бизнеса [R1].
    wrong fact: Минтранс отменил плату за проезд для малого бизнеса [R1].
    right: Diesel excise goes up by 14% on 1 July 2027 [R1].
    wrong: Diesel excise goes up by 14% on 1 June 2027 [R1].
    right: Drivers earn RUB 118,000 on average [R1].
    wrong: Freight volumes rose 3% [R1].
    right: ЦБ оставил ставку без изменений — 12% [R2].
    wrong: ЦБ снизил ставку до 12% [R2].
    right: Инфляция замедлилась на 0,5 п.п., до 5,4% [R2].
    wrong: Инфляция снизилась до 5,9% [R2].
    right: Евро стоит почти 105 рублей [R2].
    wrong: Евро подорожал на 2,3% [R2].
    right: Экономика во II квартале выросла на 1,1% [R2].
    wrong: Экономика в III квартале выросла на 1,1% [R2].
    right: The key rate was held at twelve per cent [R2].
    wrong: The key rate was held at 5.4% [R2].
    right: Inflation fell to 5.4% from 5.9% [R2].
    wrong: GDP contracted by 1.1% [R2].
    right fact: Банк России не изменил прогноз [R2].
    wrong fact: Банк России отозвал лицензию у крупного банка [R2].
    right: The euro gained 2.3 roubles [R2].
    wrong: The dollar rose to 104.6 roubles [R2].
- sources:
    - {id: F-HY, label: Headline CPI YoY, unit: "%", actual: 4.6, consensus: 4.8, prior: 5.2, period: 2026-10}
    - {id: F-SV, label: Services CPI YoY, unit: "%", actual: 5.9, consensus: 5.7, prior: 5.6, period: 2026-10}
    - {id: F-GA, label: Gasoline MoM, unit: "%", actual: -3.6, prior: 2.8, period: 2026-10}
    - {id: F-ADP, label: Private payrolls change, unit: k, actual: 143, consensus: 120, prior: 99, period: 2026-10}
    - {id: F-JO, label: Job openings, unit: m, actual: 8.06, consensus: 8.35, prior: 8.49, period: 2026-10}
    - {id: F-TB, label: Trade balance, unit: EUR bn, actual: 12.5, consensus: 9.8, prior: 14.1, period: 2026-10}
    - {id: F-30, label: 30y yield change, unit: bp, actual: -11}
    - {id: F-PMI, label: Composite PMI, unit: index, actual: 51.2, consensus: 50.4, prior: 49.6, period: 2026-10}
  statements: |
    right: October inflation dropped to 4.6% [F-HY], 20bp under the 4.8% consensus [F-HY].
    wrong: October inflation dropped to 4.8% [F-HY], 20bp under the 4.6% consensus [F-HY].
    right: Headline is down 0.6pp from September [F-HY].
    wrong: Headline is down 0.8pp from September [F-HY].
    right: Headline eased to 4.6% while services picked up to 5.9% [F-HY][F-SV].
    wrong: Headline eased to 4.6% and services to 5.9% [F-HY][F-SV].
    right: Services inflation of 5.9% exceeded the forecast [F-SV].
    wrong: Services inflation of 5.9% matched the forecast [F-SV].
    right: Gasoline got 3.6% cheaper, reversing a 2.8% rise [F-GA].
    wrong: Gasoline printed +3.6% [F-GA].
    right: Private employers hired 143,000 people [F-ADP].
    wrong: Private employers hired 134,000 people [F-ADP].
    right: Private payrolls topped estimates by 23k [F-ADP].
    wrong: Private payrolls topped estimates by 44k [F-ADP].
    right: Vacancies fell by 430,000 to 8.06 million [F-JO].
    wrong: Vacancies fell to 8.06 billion [F-JO].
    right: Openings were roughly eight million [F-JO].
    wrong: Openings were 8.49m in October [F-JO].
    right: The trade surplus shrank to €12.5bn from €14.1bn [F-TB].
    wrong: The trade deficit was €12.5bn [F-TB].
    right: The 30-year yield ended 11bp lower [F-30].
    wrong: The 30-year yield ended 11% lower [F-30].
    right: The PMI gained 1.6 points to 51.2 (consensus: 50.4) [F-PMI].
    wrong: The PMI gained 2.6 points to 51.2 [F-PMI].
    right: The survey had been expected at 50.4 [F-PMI].
    wrong: The PMI was unchanged at 51.2 [F-PMI].
    right: Бензин подешевел на 3,6% за месяц [F-GA].
    wrong: Число вакансий выросло до 8,06 млн [F-JO].
    right: Инфляция в услугах — 5,9% против ожидавшихся 5,7% [F-SV].
    wrong: Headline inflation was 5.9% [F-SV].
- sources:
    - id: N1
      text: >-
        Norges Bank cut its policy rate to 3.5% from 3.75% on 18 March 2027, its third cut in a year. Core inflation has
        slowed to 2.9% and unemployment has risen to 2.4%. The bank expects wages to grow 4.2% this year. Salmon exports
        fell 9% in February to NOK 8.7 billion. Parliament has not yet voted on the new fish farming tax.
    - id: N2
      text: >-
        Wholesale gas prices climbed 15% this week after a pipeline outage. Storage sites are 68% full, compared with 81%
        a year ago. The regulator will lift the price cap by £94 to £1,849 a year from 1 January. Around 27 million homes
        are covered by the cap. Ministers are considering support for manufacturers.
    - {id: P1, type: profile, text: "Turnover is £860,000 a year. Gas makes up 12% of costs and flour 26%. One café chain brings 35% of income. The business employs 14 people."}
    - {id: C1, type: computed, text: "Your gas costs of £48,000 a year rise by about £7,200 a year. 48,000 × 15% = -7,200 GBP"}
    - {id: H1, type: research, text: "We expect gas prices to fall by 10-15% in the second half of 2027. Every 10% rise in gas prices adds 0.3 percentage points to inflation. We do not expect rationing."}
  statements: |
    right: Norges Bank trimmed its rate by 25 basis points [N1].
    wrong: Norges Bank trimmed its rate by 75 basis points [N1].
    right: The policy rate now stands at 3.5% [N1].
    wrong: The policy rate now stands at 3.75% [N1].
    right: Core inflation is a little under 3% [N1].
    wrong: Core inflation is 2.4% [N1].
    right: Pay is forecast to rise 4.2% this year [N1].
    wrong: Unemployment has fallen to 2.4% [N1].
    right: Salmon exports were worth NOK 8.7bn in February, down 9% [N1].
    wrong: Salmon exports were worth $8.7bn in February [N1].
    right: The cut came on 18.03.2027 [N1].
    wrong: The cut came on 28 March 2027 [N1].
    right fact: Parliament has not voted on the fish farming tax [N1].
    wrong fact: Parliament has voted on the fish farming tax [N1].
    right fact: Salmon exports dropped in February [N1].
    wrong fact: A storm destroyed several fish farms [N1].
    right: Gas is up fifteen per cent this week [N2].
    wrong: Gas is up fifty per cent this week [N2].
    right: Storage is about two-thirds full [N2].
    wrong: Storage is 81% full [N2].
    right: Storage is 13 points lower than a year ago [N2].
    wrong: The cap rises by £1,849 [N2].
    right: The cap goes up from £1,755 to £1,849 [N2].
    wrong: The cap covers 2.7 million homes [N2].
    right fact: A pipeline outage sent wholesale gas prices higher [N2].
    wrong fact: Ministers have approved support for manufacturers [N2].
    right: Flour is just over a quarter of your costs [P1].
    wrong: Gas is 26% of your costs [P1].
    right: Gas and flour together are 38% of your costs [P1].
    wrong: Gas prices rose 35% [N2][P1].
    right: Your gas bill would be about £7,200 a year higher [C1].
    wrong: Your gas bill would be about £7,200 a year lower [C1].
    right: That is £600 a month [C1].
    wrong: Your gas bill would rise by £48,000 [C1].
    right: The 15% rise in gas would add about 0.45 pp to inflation [N2][H1].
    wrong: The 15% rise in gas would add about 1.5 pp to inflation [N2][H1].
    right house_view: Our analysts see gas falling 10-15% in H2 2027 [H1].
    wrong house_view: Our analysts see gas rising 10-15% in H2 2027 [H1].
    right house_view: We don't expect rationing [H1].
    wrong house_view: We expect rationing [H1].
    right: Банк Норвегии снизил ставку с 3,75 до 3,5% [N1].
    wrong: Безработица выросла до 4,2% [N1].
    right: Газ за неделю подорожал на 15% [N2].
    wrong: Ваша выручка — 860 млн фунтов [P1].
- sources:
    - id: R1
      text: >-
        Цены на сахар в ноябре выросли на 7,5%, до 82 рублей за килограмм. Урожай свёклы сократился с 48 до 42 млн тонн.
        Правительство запретило экспорт сахара до 31 августа 2027 года. Производители получат субсидии на 5 млрд рублей.
    - id: R2
      text: >-
        Сеть «Ладога» увеличила выручку на 21%, до 96 млрд рублей, и открыла 340 магазинов. Чистая прибыль упала вдвое,
        до 1,8 млрд рублей. Долг компании составляет 27 млрд рублей. Совет директоров не рекомендовал выплачивать дивиденды.
  statements: |
    right: Сахар в ноябре подорожал на 7,5% [R1].
    wrong: Сахар в октябре подорожал на 7,5% [R1].
    right: Килограмм сахара стоит 82 рубля [R1].
    wrong: Сахар подорожал на 82 рубля [R1].
    right: Урожай свёклы уменьшился на 6 млн тонн [R1].
    wrong: Урожай свёклы вырос до 48 млн тонн [R1].
    right fact: Правительство ввело запрет на экспорт сахара [R1].
    wrong fact: Правительство запретило импорт сахара [R1].
    right: The beet harvest shrank 12.5% [R1].
    wrong: Sugar exports are banned until 31 August 2026 [R1].
    right: Producers will get RUB 5bn in subsidies [R1].
    wrong: Producers will get RUB 5m in subsidies [R1].
    right: Выручка «Ладоги» приблизилась к 96 млрд рублей [R2].
    wrong: Выручка «Ладоги» составила 27 млрд рублей [R2].
    right: Сеть открыла более 300 магазинов [R2].
    wrong: Сеть открыла более 400 магазинов [R2].
    right: Прибыль сократилась в два раза [R2].
    wrong: Прибыль выросла вдвое [R2].
    right: Net profit halved to 1.8 billion roubles [R2].
    wrong: Net profit rose 21% [R2].
    right: Ladoga's debt is RUB 27 billion [R2].
    wrong: Ladoga's revenue fell 21% [R2].
    right fact: Совет директоров не рекомендовал дивиденды [R2].
    wrong fact: Совет директоров рекомендовал выплатить дивиденды [R2].
    right: Sugar costs 82 roubles a kilo [R1].
    wrong: Sugar costs 28 roubles a kilo [R1].
- sources:
    - id: N1
      text: >-
        Copper, the benchmark metal, climbed to $9,600 a tonne early on Monday but soon dipped to $9,400 a tonne.
        Quenby made a net profit of $36 million for the half year, up from a profit of $5 million a year earlier.
  statements: |
    right: Copper touched $9,600 a tonne before easing to $9,400 [N1].
    wrong: Copper touched $9,400 a tonne before easing to $9,600 [N1].
    right: Quenby's net profit surged to $36 million from $5 million [N1].
    wrong: Quenby's net profit surged to $5 million from $36 million [N1].
