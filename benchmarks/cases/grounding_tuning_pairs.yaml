# Invented sources and model-labelled pairs of statements. The checker was tuned on them.
# A statement is `right|wrong [origin]: text`, and is given the sources of its set.
- sources:
    - {id: F-ADP, label: ADP private employment change, unit: k, actual: 104, consensus: 75, prior: -23, period: 2026-09}
    - {id: F-CON, label: Continuing claims, unit: persons, actual: 1946000, consensus: 1955000, prior: 1951000, period: 2026-09}
    - {id: F-10Y, label: 10y Treasury yield change, unit: bp, actual: 9, period: 2026-09}
    - {id: F-PY, label: Core PCE YoY, unit: '%', actual: 2.8, consensus: 2.7, prior: 2.9, period: 2026-09}
    - {id: F-U, label: Unemployment rate, unit: '%', actual: 4.3, consensus: 4.2, prior: 4.1, period: 2026-09}
    - {id: F-CA, label: Euro area current account balance, unit: EUR bn, actual: 35.8, consensus: 30.0, prior: 32.3, period: 2026-09}
    - {id: F-HS, label: Housing starts, unit: m, actual: 1.428, consensus: 1.29, prior: 1.358, period: 2026-09}
    - id: P1
      type: profile
      text: A chocolate maker in York with annual turnover of £6.2 million and 48 employees. One supermarket chain accounts
        for 43% of sales. Cocoa makes up 28% of costs and packaging 9%. The company has a floating-rate loan of £1.5
        million.
    - {id: F-BB, label: Federal budget balance, unit: USD bn, actual: -291.1, consensus: -215.0, prior: 27.0, period: 2026-09}
    - {id: F-RS, label: Retail sales MoM, unit: '%', actual: -0.9, consensus: -0.6, prior: 0.1, period: 2026-09}
    - {id: F-IP, label: Industrial production MoM, unit: '%', actual: 0.4, consensus: 0.1, prior: -0.2, period: 2026-09}
    - {id: F-ISM, label: ISM manufacturing PMI, unit: index, actual: 48.7, consensus: 49.5, prior: 49.0, period: 2026-09}
    - id: N1
      type: news
      text: Norges Bank lowered its policy rate by a quarter of a percentage point to 4% on 17 September 2026. Underlying
        inflation picked up to 3.1% in August from 2.8% in July, against a target of 2%. House prices were 6% higher
        than a year earlier, while builders started 14% fewer homes. The committee meets again on 5 November.
    - {id: F-PH, label: Headline PCE YoY, unit: '%', actual: 2.6, consensus: 2.5, prior: 2.4, period: 2026-09}
    - {id: F-AHE, label: Average hourly earnings MoM, unit: '%', actual: 0.33, consensus: 0.3, prior: 0.24, period: 2026-09}
    - {id: F-JPY, label: USDJPY, unit: JPY per USD, actual: 147.38, prior: 150.75, period: 2026-09}
    - {id: F-GL, label: GDP forecast lower bound, unit: '%', actual: 1.5, period: 2026-09}
    - {id: F-GH, label: GDP forecast upper bound, unit: '%', actual: 2.0, period: 2026-09}
    - id: H1
      type: research
      text: We expect Bank Rate to remain at 3.75% through March 2027 before easing to 3-3.25% by the end of that year.
        As a rule of thumb, each 10% increase in cocoa prices takes 1.5 percentage points off a confectioner's gross
        margin.
    - {id: F-NDX, label: Nasdaq 100, unit: index, actual: 23218.12, period: 2026-09}
    - id: N2
      type: news
      text: Cocoa futures have climbed 40% since January after a poor harvest in Ghana. The regulator is considering
        limits on exports but has not taken a decision. Two large processors have suspended purchases.
    - id: N3
      type: news
      text: The Board voted to raise the discount rate by 1/2 percentage point to 3-3/4 percent.
    - id: R1
      type: news
      text: Правительство повысит утилизационный сбор на грузовики с 1,2 млн до 1,8 млн рублей с 1 марта 2027 года.
        Продажи грузовиков в сентябре упали на 27%, до 5,4 тыс. машин. Средняя ставка по лизингу снизилась на 1,5 п.п.,
        до 19%.
  statements: |
    right: Private employers took on 104k workers in September [F-ADP].
    wrong: Private employers took on 140k workers in September [F-ADP].
    right: Continuing claims edged down to 1,946,000 [F-CON].
    wrong: Continuing claims edged down to 1,496,000 [F-CON].
    right: Ten-year yields ended the day 9bp higher [F-10Y].
    wrong: Ten-year yields ended the day 19bp higher [F-10Y].
    right: Core PCE topped forecasts by 0.1pp [F-PY].
    wrong: Core PCE topped forecasts by 0.1bp [F-PY].
    right: The jobless rate now stands at 4.3% [F-U].
    wrong: The jobless rate now stands at 4.3bp [F-U].
    right: Unemployment is 20bp higher than a month ago [F-U].
    wrong: Unemployment is 20pp higher than a month ago [F-U].
    right: The euro area ran a current account surplus of €35.8bn [F-CA].
    wrong: The euro area ran a current account surplus of €35.8m [F-CA].
    right: Housing starts ran at a 1,428k pace [F-HS].
    wrong: Housing starts ran at a 1,428m pace [F-HS].
    right: You turn over £6,200,000 a year [P1].
    wrong: You turn over £620,000 a year [P1].
    right: The current account surplus widened to EUR 35.8bn [F-CA].
    wrong: The current account surplus widened to USD 35.8bn [F-CA].
    right: Washington posted a $291.1bn budget deficit [F-BB].
    wrong: Washington posted a €291.1bn budget deficit [F-BB].
    right: You owe 1.5 million pounds at a floating rate [P1].
    wrong: You owe 1.5 million euros at a floating rate [P1].
    right: Retail sales came in at -0.9% m/m [F-RS].
    wrong: Retail sales came in at +0.9% m/m [F-RS].
    right: Industrial output printed +0.4% on the month [F-IP].
    wrong: Industrial output printed −0.4% on the month [F-IP].
    right: The budget swung to a shortfall of $291.1bn [F-BB].
    wrong: The budget swung to a surplus of $291.1bn [F-BB].
    right: Shoppers pulled back, with retail sales down 0.9% [F-RS].
    wrong: Shoppers splashed out, with retail sales up 0.9% [F-RS].
    right: Core PCE inflation cooled to 2.8% [F-PY].
    wrong: Core PCE inflation quickened to 2.8% [F-PY].
    right: At 48.7, the ISM fell short of expectations [F-ISM].
    wrong: At 48.7, the ISM beat expectations [F-ISM].
    right: Homebuilding starts dropped 14% [N1].
    wrong: Homebuilding starts grew 14% [N1].
    right: Norway's central bank cut rates to 4% [N1].
    wrong: Norway's central bank held rates at 4% [N1].
    right: The ISM slipped to 48.7 [F-ISM], where the street had looked for 49.5 [F-ISM].
    wrong: The ISM came in at 49.5 [F-ISM], where the street had looked for 48.7 [F-ISM].
    right: A month earlier the unemployment rate was 4.1% [F-U].
    wrong: A month earlier the unemployment rate was 4.2% [F-U].
    right: Forecasters had pencilled in a 75k gain [F-ADP].
    wrong: Forecasters had pencilled in a 104k gain [F-ADP].
    right: Headline PCE inflation was 2.6% y/y [F-PH].
    wrong: Headline PCE inflation was 2.6% y/y [F-PY].
    right: Wages grew 0.33% on the month [F-AHE].
    wrong: Wages grew 0.33% on the month [F-IP].
    right: Core ran at 2.8% [F-PY] and headline at 2.6% [F-PH].
    wrong: Headline PCE ran at 2.8% [F-PY].
    right: Hourly earnings were up 0.3% m/m [F-AHE].
    wrong: Hourly earnings were up 0.4% m/m [F-AHE].
    right: The dollar slid to 147.4 yen [F-JPY].
    wrong: The dollar slid to 146.4 yen [F-JPY].
    right: Starts climbed to 1.43m [F-HS].
    wrong: Starts climbed to 1.48m [F-HS].
    right: Growth is projected at between 1.5% and 2% [F-GL][F-GH].
    wrong: Growth is projected at between 1.5% and 2.5% [F-GL][F-GH].
    right house_view: Our economists look for Bank Rate of 3.00–3.25% by end-2027 [H1].
    wrong house_view: Our economists look for Bank Rate of 2.50–3.25% by end-2027 [H1].
    right: The jobless rate rose by two tenths [F-U].
    wrong: The jobless rate rose by four tenths [F-U].
    right: House prices are up six per cent on the year [N1].
    wrong: House prices are up nine per cent on the year [N1].
    right: You employ forty-eight people [P1].
    wrong: You employ eighty-four people [P1].
    right: The Nasdaq 100 finished at 23 218.12 [F-NDX].
    wrong: The Nasdaq 100 finished at 23 812.12 [F-NDX].
    right: Factory, mine and utility output rose 0.4% MoM [F-IP].
    wrong: Factory, mine and utility output rose 4.0% MoM [F-IP].
    right: September's unemployment rate was 4.3% [F-U].
    wrong: July's unemployment rate was 4.3% [F-U].
    right: The next decision is due on November 5 [N1].
    wrong: The next decision is due on November 15 [N1].
    right: The cut was announced on 2026-09-17 [N1].
    wrong: The cut was announced on 2026-08-17 [N1].
    right: The policy rate is now 4% [N1].
    wrong: The policy rate is now 9% [N1][P1].
    right: A single retailer brings in 43% of your sales [P1].
    wrong: A single retailer brings in 43% of your sales [N2].
    right: Underlying inflation is 3.1%, while the policy rate is 4% [N1].
    wrong: Underlying inflation is 4%, while the policy rate is 3.1% [N1].
    right: Packaging is 9% of your costs [P1].
    wrong: Packaging is 28% of your costs [P1].
    right: Underlying inflation went from 2.8% to 3.1% [N1].
    wrong: Underlying inflation went from 3.1% to 2.8% [N1].
    right: Your annual sales are about £6m [P1].
    wrong: You stand to lose £2m a year [P1].
    right: Inflation remains well above the 2% target [N1].
    wrong: Cocoa prices have tripled since January [N2].
    right: More than 40% of your sales go to one supermarket chain [P1].
    wrong: More than half of your sales go to one supermarket chain [P1].
    right: Underlying inflation overshoots the target by 1.1 percentage points [N1].
    wrong: Underlying inflation overshoots the target by 2.1 percentage points [N1].
    right: Cocoa and packaging together make up 37% of your costs [P1].
    wrong: Cocoa and packaging together make up 47% of your costs [P1].
    right: With cocoa up 40%, your gross margin could shrink by roughly 6 percentage points [N2][H1].
    wrong: With cocoa up 40%, your gross margin could shrink by roughly 4 percentage points [N2][H1].
    right: The discount rate went up 50bp to 3.75% [N3].
    wrong: The discount rate went up 50bp to 3.25% [N3].
    right: Утильсбор на грузовики вырастет до 1,8 млн руб. [R1]
    wrong: Утильсбор на грузовики вырастет до 1,8 млрд руб. [R1]
    right: В сентябре было продано 5400 грузовиков [R1].
    wrong: В сентябре было продано 54 000 грузовиков [R1].
    right: Лизинг подешевел: средняя ставка опустилась до 19% [R1].
    wrong: Лизинг подешевел: средняя ставка опустилась на 19% [R1].
    right: Truck sales slumped 27% in September [R1].
    wrong: Truck sales jumped 27% in September [R1].
    right: Банк Норвегии снизил ставку на 25 б.п., до 4% [N1].
    wrong: Банк Норвегии повысил ставку на 25 б.п., до 4% [N1].
    right fact: Two big processors have suspended their purchases [N2].
    wrong fact: Ghana has devalued its currency [N2].
    right fact: The regulator has not yet taken a decision on export limits [N2].
    wrong fact: The regulator has taken a decision on export limits [N2].
    right house_view: We see Bank Rate staying at 3.75% through March 2027 [H1].
    wrong house_view: We expect the policy rate to be 4% [N1].
    right: Cocoa is 40% dearer than in January [N2].
    wrong: Cocoa is 40% dearer than in January [N7].
- sources:
    - {id: F-EMP, label: UK payrolled employees change, unit: k, actual: -41, consensus: -20, prior: -25, period: 2026-05}
    - {id: F-NH, label: New home sales, unit: units, actual: 623000, consensus: 693000, prior: 722000, period: 2026-05}
    - {id: F-BUND, label: 10y Bund yield change, unit: bp, actual: -12, period: 2026-05}
    - {id: F-SV, label: Services CPI YoY, unit: '%', actual: 4.7, consensus: 4.8, prior: 5.4, period: 2026-05}
    - {id: F-WG, label: Regular pay growth YoY, unit: '%', actual: 5.0, consensus: 5.3, prior: 5.5, period: 2026-05}
    - {id: F-GD, label: Goods CPI YoY, unit: '%', actual: 2.0, consensus: 1.8, prior: 1.7, period: 2026-05}
    - {id: F-PSB, label: Public sector net borrowing, unit: GBP bn, actual: 17.7, consensus: 17.1, prior: 20.1, period: 2026-05}
    - {id: F-EHS, label: Existing home sales, unit: m, actual: 4.03, consensus: 3.95, prior: 4.0, period: 2026-05}
    - id: P1
      type: profile
      text: A road haulier with 65 trucks and revenue of EUR 14.5 million a year. Fuel accounts for 32% of operating
        costs and drivers' wages for 41%. Its biggest customer, a furniture retailer, provides 22% of revenue. Cash
        on deposit is EUR 900,000.
    - {id: F-JT, label: Japan trade balance, unit: JPY bn, actual: -637.6, consensus: -893.0, prior: -115.6, period: 2026-05}
    - {id: F-DG, label: Durable goods orders MoM, unit: '%', actual: 1.6, consensus: 0.8, prior: -6.6, period: 2026-05}
    - {id: F-OIL, label: Crude oil inventories change, unit: m barrels, actual: -3.6, consensus: -2.0, prior: 1.2, period: 2026-05}
    - {id: F-IFO, label: Ifo business climate, unit: index, actual: 88.4, consensus: 88.2, prior: 87.5, period: 2026-05}
    - id: N1
      type: news
      text: Poland's central bank left its reference rate at 5.25% on 3 June 2026, as most economists had predicted.
        Consumer price growth eased to 4.1% from 4.9%, still above the 2.5% target. Wages rose 8% over the year and
        car registrations fell 11%. New projections will be published on 9 July.
    - {id: F-PPI, label: PPI MoM, unit: '%', actual: -0.14, consensus: 0.2, prior: 0.27, period: 2026-05}
    - {id: F-GBP, label: GBPUSD, unit: USD per GBP, actual: 1.3468, prior: 1.3522, period: 2026-05}
    - {id: F-TL, label: Inflation target lower bound, unit: '%', actual: 2.0, period: 2026-05}
    - {id: F-TH, label: Inflation target upper bound, unit: '%', actual: 3.0, period: 2026-05}
    - id: H1
      type: research
      text: Our base case is that the reference rate stays at 5.25% until October 2026 and then declines to 4-4.5% by
        mid-2027. A 5% rise in the diesel price typically lowers a haulier's operating margin by 0.8 percentage points.
    - {id: F-DAX, label: DAX, unit: index, actual: 24304.46, period: 2026-05}
    - id: N2
      type: news
      text: Diesel prices rose 15% in April as two refineries closed for repairs. Hauliers have asked for a cut in fuel
        duty, but the Treasury has not agreed to one. Ferry operators added a fuel surcharge last week.
    - id: N3
      type: news
      text: The Committee agreed to increase the target range by 3/4 percentage point to 2-1/4 to 2-1/2 percent.
    - id: R1
      type: news
      text: Банк России 24 апреля 2026 года снизил ключевую ставку на 50 б.п., до 14,5% годовых. Выдачи ипотеки в марте
        выросли на 18% и достигли 340 млрд рублей. Лимит по льготной программе увеличен с 6 млн до 9 млн рублей. Программой
        воспользовались около 120 тыс. семей.
  statements: |
    right: Payrolls shrank by 41k in May [F-EMP].
    wrong: Payrolls shrank by 14k in May [F-EMP].
    right: Sales of new homes tumbled to 623,000 [F-NH].
    wrong: Sales of new homes tumbled to 632,000 [F-NH].
    right: Bunds rallied, taking the 10-year yield down 12bp [F-BUND].
    wrong: Bunds rallied, taking the 10-year yield down 21bp [F-BUND].
    right: Services inflation dropped 0.7pp from April [F-SV].
    wrong: Services inflation dropped 0.7bp from April [F-SV].
    right: Pay growth undershot the consensus by 30 basis points [F-WG].
    wrong: Pay growth undershot the consensus by 30 percentage points [F-WG].
    right: Goods prices are 2.0% higher than a year ago [F-GD].
    wrong: Goods prices are 2.0bp higher than a year ago [F-GD].
    right: The government borrowed £17.7 billion in May [F-PSB].
    wrong: The government borrowed £17.7 trillion in May [F-PSB].
    right: Existing home sales ticked up to 4,030,000 [F-EHS].
    wrong: Existing home sales ticked up to 403,000 [F-EHS].
    right: You hold €0.9m on deposit [P1].
    wrong: You hold €0.9bn on deposit [P1].
    right: Net borrowing totalled GBP 17.7bn [F-PSB].
    wrong: Net borrowing totalled $17.7bn [F-PSB].
    right: Japan's trade gap was ¥637.6bn [F-JT].
    wrong: Japan's trade gap was €637.6bn [F-JT].
    right: The business brings in 14.5 million euros a year [P1].
    wrong: The business brings in 14.5 million dollars a year [P1].
    right: The change in payrolled employees was −41k [F-EMP].
    wrong: The change in payrolled employees was +41k [F-EMP].
    right: Durables orders: +1.6% m/m [F-DG].
    wrong: Durables orders: -1.6% m/m [F-DG].
    right: Japan's trade deficit widened to JPY 637.6bn [F-JT].
    wrong: Japan's trade surplus widened to JPY 637.6bn [F-JT].
    right: Crude stocks fell by 3.6m barrels [F-OIL].
    wrong: Crude stocks swelled by 3.6m barrels [F-OIL].
    right: Business morale improved, lifting the Ifo to 88.4 [F-IFO].
    wrong: Business morale soured, dragging the Ifo down to 88.4 [F-IFO].
    right: Services inflation of 4.7% was a touch softer than expected [F-SV].
    wrong: Services inflation of 4.7% was a touch hotter than expected [F-SV].
    right: 11% fewer cars were registered [N1].
    wrong: 11% more cars were registered [N1].
    right: Polish rates remain on hold at 5.25% [N1].
    wrong: Polish rates were lowered to 5.25% [N1].
    right: Orders rose 1.6% (consensus: 0.8%) [F-DG].
    wrong: Orders rose 0.8% (consensus: 1.6%) [F-DG].
    right: Pay growth was 5.0%, after 5.5% previously [F-WG].
    wrong: Pay growth was 5.0%, after 5.3% previously [F-WG].
    right: The median forecast was for 693,000 new home sales [F-NH].
    wrong: The median forecast was for 722,000 new home sales [F-NH].
    right: Goods inflation firmed to 2.0% [F-GD].
    wrong: Goods inflation firmed to 2.0% [F-SV].
    right: Services and goods inflation were 4.7% and 2.0% respectively [F-SV][F-GD].
    wrong: Goods inflation was 4.7% [F-SV].
    right: Producer prices dipped 0.14% [F-PPI].
    wrong: Producer prices dipped 0.14% [F-DG].
    right: Producer prices slipped 0.1% on the month [F-PPI].
    wrong: Producer prices slipped 0.3% on the month [F-PPI].
    right: Sterling eased to $1.35 [F-GBP].
    wrong: Sterling eased to $1.32 [F-GBP].
    right: Borrowing came to £18bn [F-PSB].
    wrong: Borrowing came to £19bn [F-PSB].
    right: The bank aims for inflation of 2 to 3 per cent [F-TL][F-TH].
    wrong: The bank aims for inflation of 1 to 3 per cent [F-TL][F-TH].
    right house_view: By mid-2027 we expect the rate to be somewhere between 4% and 4.5% [H1].
    wrong house_view: By mid-2027 we expect the rate to be somewhere between 3% and 3.5% [H1].
    right: Regular pay is growing at five per cent a year [F-WG].
    wrong: Regular pay is growing at seven per cent a year [F-WG].
    right: Wage growth slowed by half a percentage point [F-WG].
    wrong: Wage growth slowed by a full percentage point [F-WG].
    right: You run a fleet of sixty-five trucks [P1].
    wrong: You run a fleet of ninety trucks [P1].
    right: The DAX ended the session at 24.304,46 [F-DAX].
    wrong: The DAX ended the session at 24.034,46 [F-DAX].
    right: The Ifo index stood at 88.4 [F-IFO].
    wrong: The Ifo index stood at 84.8 [F-IFO].
    right: In May, services inflation was 4.7% [F-SV].
    wrong: In April, services inflation was 4.7% [F-SV].
    right: Watch for the new projections on 9 July [N1].
    wrong: Watch for the new projections on 9 August [N1].
    right: The decision came on June 3, 2026 [N1].
    wrong: The decision came on June 3, 2025 [N1].
    right: Wages in Poland are up 8% in a year [N1].
    wrong: Wages in Poland are up 22% in a year [N1][P1].
    right: Fuel eats up 32% of your operating costs [P1].
    wrong: Fuel eats up 32% of your operating costs [N2].
    right: Inflation has eased to 4.1% and wages are growing by 8% [N1].
    wrong: Inflation is running at 8% and wages are growing by 4.1% [N1].
    right: Your largest customer accounts for 22% of revenue [P1].
    wrong: Your largest customer accounts for 41% of revenue [P1].
    right: Inflation is down to 4.1% from 4.9% [N1].
    wrong: Inflation is up to 4.9% from 4.1% [N1].
    right: You have just under €1m in cash [P1].
    wrong: The rise will add €3m to your costs [P1].
    right: The reference rate is more than twice the inflation target [N1].
    wrong: Inflation has halved [N1].
    right: Fuel is nearly a third of your operating costs [P1].
    wrong: Fuel is less than a quarter of your operating costs [P1].
    right: Inflation fell by 0.8 percentage points [N1].
    wrong: Inflation fell by 1.8 percentage points [N1].
    right: The furniture retailer is worth about EUR 3.2 million of revenue a year [P1].
    wrong: The furniture retailer is worth about EUR 5.2 million of revenue a year [P1].
    right: On our rule of thumb, April's 15% rise in diesel would take about 2.4 pp off your operating margin [N2][H1].
    wrong: On our rule of thumb, April's 15% rise in diesel would take about 0.8 pp off your operating margin [N2][H1].
    right: A 75bp hike took the range to 2.25–2.50% [N3].
    wrong: A 25bp hike took the range to 2.25–2.50% [N3].
    right: Банки выдали в марте ипотеки на 340 млрд руб. [R1]
    wrong: Банки выдали в марте ипотеки на 340 млн руб. [R1]
    right: Льготную ипотеку взяли примерно 120 000 семей [R1].
    wrong: Льготную ипотеку взяли примерно 12 000 семей [R1].
    right: ЦБ опустил ставку на 0,5 процентного пункта [R1].
    wrong: ЦБ опустил ставку до 0,5% [R1].
    right: The cap on subsidised loans has been raised from RUB 6m to RUB 9m [R1].
    wrong: The cap on subsidised loans has been cut to RUB 6m [R1].
    right: Дизельное топливо в апреле подорожало на 15% [N2].
    wrong: Дизельное топливо в апреле подешевело на 15% [N2].
    right fact: Ferry operators have introduced a fuel surcharge [N2].
    wrong fact: Drivers have voted to go on strike [N2].
    right fact: The Treasury hasn't agreed to cut fuel duty [N2].
    wrong fact: The Treasury has agreed to cut fuel duty [N2].
    right house_view: Our analysts expect no change from 5.25% until October 2026 [H1].
    wrong house_view: Our analysts expect the reference rate to stay at 5.25% [N1].
    right: Diesel cost 15% more in April [N2].
    wrong: Diesel cost 15% more in April [N5].
- sources:
    - {id: F-NFP, label: Nonfarm payrolls change, unit: k, actual: 73, consensus: 110, prior: 147, period: 2026-07}
    - {id: F-U, label: Unemployment rate, unit: '%', actual: 4.2, consensus: 4.1, prior: 4.1, period: 2026-07}
    - {id: F-CY, label: Core CPI YoY, unit: '%', actual: 3.1, consensus: 3.0, prior: 2.9, period: 2026-07}
    - {id: F-HY, label: CPI YoY, unit: '%', actual: 2.7, consensus: 2.8, prior: 2.9, period: 2026-07}
    - {id: F-GDP, label: Real GDP QoQ annualised, unit: '%', actual: 3.0, consensus: 2.4, prior: -0.5, period: 2026-Q2}
    - {id: F-FD, label: Food prices MoM, unit: '%', actual: -0.3, prior: 0.2, period: 2026-07}
    - {id: F-AF, label: Airfares MoM, unit: '%', actual: 4.0, prior: -0.1, period: 2026-07}
    - {id: F-CB, label: Conference Board consumer confidence, unit: index, actual: 97.2, consensus: 96.0, prior: 95.2, period: 2026-07}
    - {id: F-2Y, label: 2y yield, unit: '%', actual: 3.68, prior: 3.96, period: 2026-07}
    - {id: F-BR, label: Brent crude, unit: USD per barrel, actual: 69.67, prior: 72.53, period: 2026-07}
    - {id: F-CA, label: Current account balance, unit: USD bn, actual: -251.3, consensus: -256.0, prior: -439.8, period: 2026-Q2}
    - {id: F-CL, label: Initial jobless claims, unit: k, actual: 218, consensus: 224, prior: 217, period: 2026-07}
    - {id: F-PR, label: Participation rate, unit: '%', actual: 62.2, consensus: 62.3, prior: 62.3, period: 2026-07}
    - {id: F-FO, label: Machinery orders MoM, unit: '%', actual: -4.8, consensus: -1.0, prior: 8.3, period: 2026-07}
    - {id: F-RES, label: FX reserves, unit: USD bn, actual: 3292, consensus: 3300, prior: 3317, period: 2026-07}
    - {id: F-EUR, label: EURUSD, unit: USD per EUR, actual: 1.1587, prior: 1.1415, period: 2026-07}
    - {id: F-M2, label: M2 money supply YoY, unit: '%', actual: 8.8, consensus: 8.3, prior: 8.3, period: 2026-07}
    - id: N1
      type: news
      text: Sweden's Riksbank cut its policy rate to 1.75% from 2% on Tuesday, surprising the two thirds of economists
        who had expected no change. Inflation was 3.2% in August, and unemployment has risen to 8.7%. The government
        plans to halve VAT on food to 6% from April 2027. Retailers shipped 9% fewer parcels in the summer, and airlines
        carried 4% more passengers.
    - id: N2
      type: news
      text: Acme Foods reported third-quarter revenue of $4.3 billion, up 7% from a year earlier. Net profit dropped
        by a fifth to $312 million. The company will close two plants and cut 1,200 jobs, but it has no plans to lower
        its dividend. Shares lost 6.5% in early trading.
    - id: P1
      type: profile
      text: A dairy farm with 340 cows and yearly income of €1.1 million. Feed is 38% of spending, labour 17% and electricity
        6%. A single co-operative buys 85% of the milk. It holds €150,000 in savings and owes €620,000 on a mortgage
        fixed at 3.4% until 2029.
    - id: H1
      type: research
      text: We look for the ECB to keep the deposit rate at 2% throughout 2027. Brent should average $60-65 a barrel
        next year. We estimate that a $10 rise in oil adds 0.4 percentage points to inflation. We doubt that the euro
        will break above $1.25.
    - id: R1
      type: news
      text: Инфляция в августе составила 8,1% после 8,8% в июле, сообщил Росстат. Бензин с начала года подорожал на
        7,2%, а яйца стали дешевле на 24%. Дефицит бюджета за восемь месяцев достиг 4,2 трлн рублей, или 1,9% ВВП. МРОТ
        с 1 января поднимут на 20,7%, до 27 093 рублей. Правительство не планирует повышать налог на прибыль.
  statements: |
    right: Hiring slowed sharply: just 73k jobs were added, half of June's 147k [F-NFP].
    wrong: Hiring sped up: 147k jobs were added, against June's 73k [F-NFP].
    right: The economy created 37k fewer jobs than forecast [F-NFP].
    wrong: The economy created 37k more jobs than forecast [F-NFP].
    right: Job gains of 73k compare with a consensus call of 110k [F-NFP].
    wrong: Job gains of 110k compare with a consensus call of 73k [F-NFP].
    right: Markets were braced for 110k; they got 73k [F-NFP].
    wrong: Markets were braced for 73k; they got 110k [F-NFP].
    right: The survey pointed to a 4.1% jobless rate [F-U].
    wrong: The survey pointed to a 4.4% jobless rate [F-U].
    right: Economists polled by Reuters saw core at 3.0% [F-CY].
    wrong: Economists polled by Reuters saw core at 2.9% [F-CY].
    right: Core ticked up to 3.1%, a tenth more than the market had priced [F-CY].
    wrong: Core ticked down to 3.1%, a tenth less than the market had priced [F-CY].
    right: Core was running at 2.9% in June [F-CY].
    wrong: Core was running at 3.1% in June [F-CY].
    right: Last month core stood at 2.9% [F-CY].
    wrong: Core now stands at 2.9% [F-CY].
    right: Consumer prices are 2.7% above their level of a year ago [F-HY].
    wrong: Consumer prices are 2.7% below their level of a year ago [F-HY].
    right: The cost of living rose 2.7% in the twelve months to July [F-HY].
    wrong: The cost of living rose 2.9% in the twelve months to July [F-HY].
    right: Inflation receded to 2.7% [F-HY].
    wrong: Inflation heated up to 2.7% [F-HY].
    right: GDP bounced back at a 3% annual rate in Q2 after shrinking 0.5% in Q1 [F-GDP].
    wrong: GDP bounced back at a 3% annual rate in Q2 after growing 0.5% in Q1 [F-GDP].
    right: Growth of 3.0% outpaced the 2.4% consensus [F-GDP].
    wrong: Growth of 3.0% fell behind the 2.4% consensus [F-GDP].
    right: Groceries cost 0.3% less than in June [F-FD].
    wrong: Groceries cost 0.3% more than in June [F-FD].
    right: Flying became 4% more expensive [F-AF].
    wrong: Flying became 4% less expensive [F-AF].
    right: Confidence brightened by two points to 97.2 [F-CB].
    wrong: Confidence worsened by two points to 97.2 [F-CB].
    right: Confidence came in better than expected at 97.2 [F-CB].
    wrong: Confidence came in worse than expected at 97.2 [F-CB].
    right: The two-year yield collapsed 28bp to 3.68% [F-2Y].
    wrong: The two-year yield collapsed 28bp to 3.96% [F-2Y].
    right: Brent dipped below $70 a barrel [F-BR].
    wrong: Brent climbed above $70 a barrel [F-BR].
    right: Brent gave up almost 4% to settle at $69.67 [F-BR].
    wrong: Brent put on almost 4% to settle at $69.67 [F-BR].
    right: The current account gap shrank to $251bn [F-CA].
    wrong: The current account gap grew to $251bn [F-CA].
    right: The current account was $251.3bn in the red [F-CA].
    wrong: The current account was $251.3bn in the black [F-CA].
    right: Claims were broadly steady at 218k [F-CL].
    wrong: Claims plunged to 218k [F-CL].
    right: 218,000 people filed for benefits, 6,000 fewer than expected [F-CL].
    wrong: 218,000 people filed for benefits, 6,000 more than expected [F-CL].
    right: Participation inched down a tenth to 62.2% [F-PR].
    wrong: Participation inched up a tenth to 62.2% [F-PR].
    right: Machinery orders reversed course, sliding 4.8% after an 8.3% surge [F-FO].
    wrong: Machinery orders reversed course, sliding 8.3% after a 4.8% surge [F-FO].
    right: Reserves stood at $3.29 trillion [F-RES].
    wrong: Reserves stood at $3.29 billion [F-RES].
    right: Reserves dwindled by $25bn [F-RES].
    wrong: Reserves ballooned by $25bn [F-RES].
    right: The euro rose to $1.16 [F-EUR].
    wrong: The euro fell to $1.16 [F-EUR].
    right: The dollar weakened to 1.1587 per euro [F-EUR].
    wrong: The dollar strengthened to 1.1587 per euro [F-EUR].
    right: M2 growth sped up to 8.8% [F-M2].
    wrong: M2 growth slackened to 8.8% [F-M2].
    right: The Riksbank delivered a quarter-point cut, taking the rate to 1.75% [N1].
    wrong: The Riksbank delivered a half-point cut, taking the rate to 1.75% [N1].
    right: Swedish borrowing costs now stand at 1.75% [N1].
    wrong: Swedish borrowing costs now stand at 2% [N1].
    right: Parcel volumes were 9% lower in the summer [N1].
    wrong: Parcel volumes were 4% lower in the summer [N1].
    right: Air passenger numbers increased by 4% [N1].
    wrong: Air passenger numbers increased by 9% [N1].
    right: 8.7% of the workforce is out of a job [N1].
    wrong: 3.2% of the workforce is unemployed [N1].
    right: Prices rose 3.2% in the year to August [N1].
    wrong: Prices rose 8.7% in the year to August [N1].
    right: Food VAT is set to drop from 12% to 6% [N1].
    wrong: Food VAT is set to rise to 6% [N1].
    right: Acme's sales grew 7% to $4.3bn in Q3 [N2].
    wrong: Acme's sales grew 7% to $4.3bn in Q2 [N2].
    right: Acme earned $312m, 20% less than before [N2].
    wrong: Acme earned $312m, 20% more than before [N2].
    right: Some 1,200 employees will lose their jobs [N2].
    wrong: Some 12,000 employees will lose their jobs [N2].
    right: The stock was down 6.5% [N2].
    wrong: The stock was down 7% on revenue up 6.5% [N2].
    right fact: Acme does not plan to cut its dividend [N2].
    wrong fact: Acme plans to cut its dividend [N2].
    right fact: Acme is shutting two plants [N2].
    wrong fact: Acme is opening two plants [N2].
    right: Feed is your biggest outlay, at 38% of spending [P1].
    wrong: Labour is your biggest outlay, at 38% of spending [P1].
    right: Wages make up 17% of what you spend [P1].
    wrong: Power makes up 17% of what you spend [P1].
    right: You rely on one buyer for 85% of your milk sales [P1].
    wrong: You rely on one buyer for 38% of your milk sales [P1].
    right: Feed and labour account for 55% of your outgoings [P1].
    wrong: Feed and labour account for 44% of your outgoings [P1].
    right: Your €620k mortgage costs 3.4% until 2029 [P1].
    wrong: Your €150k mortgage costs 3.4% until 2029 [P1].
    right: Your debt is about four times your savings [P1].
    wrong: Your debt is about ten times your savings [P1].
    right: You have a cash cushion of €150,000 [P1].
    wrong: You have a cash cushion of €1,500,000 [P1].
    right: The farm earns a little over €1m a year [P1].
    wrong: The farm earns a little under €1m a year [P1].
    right house_view: In our view the ECB will stay on hold at 2% in 2027 [H1].
    wrong house_view: In our view the ECB will cut to 2% in 2027 [H1].
    right house_view: Our strategists put Brent at $60 to $65 next year [H1].
    wrong house_view: Our strategists put Brent at $60 to $75 next year [H1].
    right house_view: Our call is for an unchanged 2% deposit rate through 2027 [H1].
    wrong house_view: Our call is for an unchanged 2.5% deposit rate through 2027 [H1].
    right house_view: We do not think the euro will break above $1.25 [H1].
    wrong house_view: We think the euro will break above $1.25 [H1].
    right: Годовая инфляция снизилась на 0,7 п.п., до 8,1% [R1].
    wrong: Годовая инфляция выросла на 0,7 п.п., до 8,8% [R1].
    right: Цены на яйца упали почти на четверть [R1].
    wrong: Цены на яйца выросли почти на четверть [R1].
    right: Дыра в бюджете — 4,2 трлн руб. [R1]
    wrong: Профицит бюджета — 4,2 трлн руб. [R1]
    right: Минимальная зарплата превысит 27 тыс. рублей [R1].
    wrong: Минимальная зарплата превысит 30 тыс. рублей [R1].
    right: Petrol is 7.2% more expensive than at the start of the year [R1].
    wrong: Petrol is 24% more expensive than at the start of the year [R1].
    right: The budget gap has reached 1.9% of GDP [R1].
    wrong: The budget gap has reached 8.1% of GDP [R1].
    right: The minimum wage goes up by about a fifth on 1 January [R1].
    wrong: The minimum wage goes up by about a third on 1 January [R1].
    right fact: Повышать налог на прибыль правительство не собирается [R1].
    wrong fact: Правительство планирует повысить налог на прибыль [R1].
    right: Выручка Acme увеличилась на 7% и составила 4,3 млрд долларов [N2].
    wrong: Выручка Acme уменьшилась на 7% и составила 4,3 млрд долларов [N2].
    right: Безработица в Швеции достигла 8,7% [N1].
    wrong: Инфляция в Швеции достигла 8,7% [N1].
- sources:
    - {id: F-CC, label: Claimant count change, unit: k, actual: 26, consensus: 10, prior: -4, period: 2027-01}
    - {id: F-IC, label: Initial claims, unit: persons, actual: 236000, consensus: 220000, prior: 192000, period: 2027-01}
    - {id: F-30, label: 30y yield change, unit: bp, actual: -6, period: 2027-01}
    - {id: F-HY, label: Headline CPI YoY, unit: '%', actual: 1.9, consensus: 2.1, prior: 2.3, period: 2027-01}
    - {id: F-CY, label: Core CPI YoY, unit: '%', actual: 2.6, consensus: 2.6, prior: 2.5, period: 2027-01}
    - {id: F-HM, label: Headline CPI MoM, unit: '%', actual: -0.2, consensus: 0.0, prior: 0.3, period: 2027-01}
    - {id: F-TP, label: Tokyo CPI ex fresh food YoY, unit: '%', actual: 2.8, consensus: 2.7, prior: 2.5, period: 2027-01}
    - {id: F-EX, label: Exports YoY, unit: '%', actual: 5.9, consensus: 3.8, prior: -1.1, period: 2027-01}
    - {id: F-IM, label: Imports YoY, unit: '%', actual: -1.9, consensus: 2.8, prior: 1.0, period: 2027-01}
    - {id: F-TB, label: China trade balance, unit: USD bn, actual: 111.7, consensus: 100.2, prior: 90.1, period: 2027-01}
    - {id: F-GB, label: Budget balance, unit: EUR bn, actual: -48.2, prior: -55.4, period: 2027-01}
    - {id: F-SP, label: Services PMI, unit: index, actual: 51.3, consensus: 52.0, prior: 52.3, period: 2027-01}
    - {id: F-MP, label: Manufacturing PMI, unit: index, actual: 49.6, consensus: 49.9, prior: 48.8, period: 2027-01}
    - {id: F-AU, label: Gold, unit: USD per ounce, actual: 4213.55, prior: 4105.2, period: 2027-01}
    - {id: F-CU, label: Capacity utilisation, unit: '%', actual: 75.9, consensus: 77.3, prior: 76.1, period: 2027-01}
    - {id: F-LN, label: New yuan loans, unit: CNY bn, actual: 390, consensus: 500, prior: 220, period: 2027-01}
    - {id: F-HP, label: House price index MoM, unit: '%', actual: 0.64, consensus: 0.2, prior: -0.31, period: 2027-01}
    - {id: F-PR, label: Policy rate, unit: '%', actual: 6.5, consensus: 6.5, prior: 6.75, period: 2027-01}
    - {id: F-AW, label: Average weekly hours, unit: hours, actual: 34.3, consensus: 34.2, prior: 34.2, period: 2027-01}
    - {id: F-ZW, label: ZEW expectations, unit: index, actual: -8.5, consensus: 2.0, prior: 12.4, period: 2027-01}
    - id: N1
      type: news
      text: Mexico's central bank trimmed its benchmark rate by 25 basis points to 7% on December 18, its twelfth cut
        in a row. Headline inflation quickened to 3.8% in November from 3.57% in October, but stayed within the 2-4%
        tolerance band. The economy contracted 0.3% in the third quarter. Remittances dropped 5% to $5.6 billion, and
        the peso has gained 14% this year.
    - id: N2
      type: news
      text: Port workers in Rotterdam began a five-day strike on Monday after pay talks broke down. The union wants
        a 7% raise, while employers have offered 4.5%. About 60 ships are waiting to dock. Rail freight has not been
        affected. Shipping lines warned that surcharges could reach €250 per container.
    - id: P1
      type: profile
      text: An online furniture shop with revenue of 310 million roubles and a net margin of 6%. Marketplaces bring
        in 58% of sales and its own website 30%. Imports from Turkey make up 45% of purchases. It rents two warehouses
        for 1.4 million roubles a month and has no debt.
    - id: H1
      type: research
      text: We expect two more 25 bp cuts, in March and June 2027, taking the rate to 6.5%. Inflation is likely to end
        2027 at 3.5-3.9%. A 10% fall in the peso raises import costs by about 7%. We do not expect a recession.
    - id: R1
      type: news
      text: Средняя максимальная ставка по вкладам в первой декаде декабря выросла с 15,3% до 15,6% годовых. Россияне
        хранят в банках 63,5 трлн рублей. Число выданных автокредитов за год уменьшилось на треть, до 98 тыс. Доля просрочки
        достигла 4,1%. ЦБ не стал вводить ограничения на рассрочку.
  statements: |
    right: The claimant count swelled by 26,000 [F-CC].
    wrong: The claimant count swelled by 62,000 [F-CC].
    right: There were 236,000 first-time filings last week [F-IC].
    wrong: There were 263,000 first-time filings last week [F-IC].
    right: Claims leapt 44,000 to 236,000 [F-IC].
    wrong: Claims leapt 44,000 to 192,000 [F-IC].
    right: The long bond rallied 6bp [F-30].
    wrong: The long bond rallied 16bp [F-30].
    right: Thirty-year yields shed 6 basis points [F-30].
    wrong: Thirty-year yields added 6 basis points [F-30].
    right: Inflation is back below 2%, at 1.9% [F-HY].
    wrong: Inflation is back above 2%, at 2.3% [F-HY].
    right: Headline came in two tenths light [F-HY].
    wrong: Headline came in five tenths light [F-HY].
    right: That is a 0.2pp downside surprise on headline [F-HY].
    wrong: That is a 0.2pp upside surprise on headline [F-HY].
    right: Headline CPI: 1.9% y/y vs 2.1% exp., 2.3% prev. [F-HY]
    wrong: Headline CPI: 2.1% y/y vs 1.9% exp., 2.3% prev. [F-HY]
    right: Headline inflation of 1.9% is the lowest in this cycle and down from December's 2.3% [F-HY].
    wrong: Headline inflation of 2.3% is down from December's 1.9% [F-HY].
    right: Core was bang in line at 2.6% [F-CY].
    wrong: Core overshot at 2.6% [F-CY].
    right: Core is proving sticky at 2.6%, against 2.5% in December [F-CY].
    wrong: Core is proving sticky at 2.5%, against 2.6% in December [F-CY].
    right: Core now runs 0.7pp above headline [F-CY][F-HY].
    wrong: Core now runs 0.7pp below headline [F-CY][F-HY].
    right: Prices actually declined on the month, by 0.2% [F-HM].
    wrong: Prices actually increased on the month, by 0.2% [F-HM].
    right: A 0.2% monthly drop confounded calls for a flat reading [F-HM].
    wrong: A 0.2% monthly gain confounded calls for a flat reading [F-HM].
    right: Tokyo core inflation accelerated to 2.8% [F-TP].
    wrong: Tokyo core inflation decelerated to 2.8% [F-TP].
    right: Shipments abroad grew 5.9% from a year earlier [F-EX].
    wrong: Shipments abroad shrank 5.9% from a year earlier [F-EX].
    right: Exports returned to growth, up 5.9%, whereas imports were 1.9% lower [F-EX][F-IM].
    wrong: Imports returned to growth, up 5.9%, whereas exports were 1.9% lower [F-EX][F-IM].
    right: Imports unexpectedly fell 1.9%; a 2.8% rise had been forecast [F-IM].
    wrong: Imports unexpectedly rose 2.8%; a 1.9% fall had been forecast [F-IM].
    right: China's surplus topped $110bn [F-TB].
    wrong: China's surplus topped $120bn [F-TB].
    right: The surplus was $11.5bn bigger than expected [F-TB].
    wrong: The surplus was $21.6bn bigger than expected [F-TB].
    right: The budget shortfall eased to €48.2bn from €55.4bn [F-GB].
    wrong: The budget shortfall increased to €48.2bn from €55.4bn [F-GB].
    right: The services PMI lost a point, to 51.3 [F-SP].
    wrong: The services PMI gained a point, to 51.3 [F-SP].
    right: Services are still expanding, with the PMI at 51.3 [F-SP].
    wrong: Services are still expanding, with the PMI at 52.3 [F-SP].
    right: Manufacturing remains in contraction at 49.6 [F-MP].
    wrong: Manufacturing remains in contraction at 46.9 [F-MP].
    right: The factory PMI rose to 49.6 but is still below 50 [F-MP].
    wrong: The factory PMI fell to 49.6 [F-MP].
    right: Gold hit a record $4,214 an ounce [F-AU].
    wrong: Gold hit a record $4,412 an ounce [F-AU].
    right: Bullion is up 2.6% [F-AU].
    wrong: Bullion is up 6.2% [F-AU].
    right: Factories ran at 75.9% of capacity [F-CU].
    wrong: Factories ran at 77.3% of capacity [F-CU].
    right: Banks extended 390 billion yuan of new loans, well short of the 500 billion expected [F-LN].
    wrong: Banks extended 500 billion yuan of new loans, well ahead of the 390 billion expected [F-LN].
    right: Home values rebounded 0.6% after a 0.3% dip [F-HP].
    wrong: Home values dipped 0.6% after a 0.3% rebound [F-HP].
    right: As expected, the bank cut by 25bp to 6.5% [F-PR].
    wrong: As expected, the bank cut by 50bp to 6.5% [F-PR].
    right: The workweek lengthened to 34.3 hours [F-AW].
    wrong: The workweek shortened to 34.3 hours [F-AW].
    right: The ZEW index turned negative, at -8.5 [F-ZW].
    wrong: The ZEW index stayed positive, at 8.5 [F-ZW].
    right: ZEW expectations slumped to minus 8.5 from 12.4 [F-ZW].
    wrong: ZEW expectations slumped to minus 12.4 from 8.5 [F-ZW].
    right: Banxico took rates down to 7% from 7.25% [N1].
    wrong: Banxico took rates down to 7% from 7.5% [N1].
    right: It was the 12th consecutive reduction [N1].
    wrong: It was the 10th consecutive reduction [N1].
    right: November inflation came to 3.8% [N1].
    wrong: October inflation came to 3.8% [N1].
    right: Inflation rose by about a quarter of a point [N1].
    wrong: Inflation rose by about three quarters of a point [N1].
    right: Inflation is inside the band of 2% to 4% [N1].
    wrong: Inflation is inside the band of 3% to 5% [N1].
    right: GDP was 0.3% smaller in Q3 [N1].
    wrong: GDP was 0.3% larger in Q3 [N1].
    right: Mexicans abroad sent home $5.6bn, 5% less [N1].
    wrong: Mexicans abroad sent home $5.6bn, 14% less [N1].
    right: The currency is 14% stronger this year [N1].
    wrong: The currency is 14% weaker this year [N1].
    right: The union is asking for 7% and employers are offering 4.5% [N2].
    wrong: The union is asking for 4.5% and employers are offering 7% [N2].
    right: The two sides are 2.5 percentage points apart [N2].
    wrong: The two sides are 3.5 percentage points apart [N2].
    right: Around sixty vessels are queuing [N2].
    wrong: Around ninety vessels are queuing [N2].
    right: You may face up to €250 extra on each container [N2].
    wrong: You may face up to €520 extra on each container [N2].
    right fact: Dockers in Rotterdam are on strike [N2].
    wrong fact: Dockers in Hamburg are on strike [N2].
    right fact: Rail freight is unaffected [N2].
    wrong fact: Rail freight has been affected [N2].
    right fact: Talks over pay have collapsed [N2].
    wrong fact: The government has intervened in the dispute [N2].
    right: Well over half of your sales come from marketplaces [P1].
    wrong: Well over half of your sales come from your own website [P1].
    right: Online channels together give 88% of sales [P1].
    wrong: Online channels together give 98% of sales [P1].
    right: You source 45% of your stock in Turkey [P1].
    wrong: You source 58% of your purchases in Turkey [P1].
    right: Warehouse rent comes to RUB 16.8m a year [P1].
    wrong: Warehouse rent comes to RUB 1.4m a year [P1].
    right: A 6% margin leaves you about RUB 18.6m of net profit [P1].
    wrong: A 6% margin leaves you about RUB 28.6m of net profit [P1].
    right fact: You carry no debt [P1].
    wrong fact: You have debt [P1].
    right house_view: Our forecast is for another 50bp of easing, to 6.5% by June 2027 [H1].
    wrong house_view: Our forecast is for another 75bp of easing, to 6.5% by June 2027 [H1].
    right house_view: We project inflation between 3.5% and 3.9% at end-2027 [H1].
    wrong house_view: We project inflation between 4.5% and 4.9% at end-2027 [H1].
    right house_view: A recession is not our base case [H1].
    wrong house_view: We expect a recession [H1].
    right: Вклады теперь приносят в среднем до 15,6% годовых [R1].
    wrong: Вклады теперь приносят в среднем до 15,3% годовых [R1].
    right: Ставки по депозитам прибавили 0,3 п.п. [R1]
    wrong: Ставки по депозитам потеряли 0,3 п.п. [R1]
    right: На счетах населения — свыше 63 трлн руб. [R1]
    wrong: На счетах населения — свыше 63 млрд руб. [R1]
    right: Автокредитов выдали 98 000 — на треть меньше, чем годом ранее [R1].
    wrong: Автокредитов выдали 98 000 — на треть больше, чем годом ранее [R1].
    right: Car loans are down by a third, to 98,000 [R1].
    wrong: Car loans are up by a third, to 98,000 [R1].
    right: Overdue loans have reached 4.1% of the total [R1].
    wrong: Overdue loans have reached 14.1% of the total [R1].
    right: Банк Мексики снизил ставку до 7% 18 декабря [N1].
    wrong: Банк Мексики снизил ставку до 7% 18 ноября [N1].
    right: Песо с начала года укрепилось на 14% [N1].
    wrong: Песо с начала года ослабло на 14% [N1].
    right: На маркетплейсы приходится 58% ваших продаж [P1].
    wrong: На маркетплейсы приходится 85% ваших продаж [P1].
- sources:
    - {id: F-MF, label: Manufacturing payrolls change, unit: k, actual: -12, consensus: -5, prior: -2, period: 2026-08}
    - {id: F-UN, label: Number of unemployed, unit: persons, actual: 3025000, consensus: 3010000, prior: 2979000, period: 2026-08}
    - {id: F-SPD, label: Italy-Germany 10y spread change, unit: bp, actual: 5, period: 2026-08}
    - {id: F-CP, label: CPI YoY, unit: '%', actual: 3.8, consensus: 3.7, prior: 3.6, period: 2026-08}
    - {id: F-FI, label: Food inflation YoY, unit: '%', actual: 5.1, prior: 4.9, period: 2026-08}
    - {id: F-RV, label: Retail sales volumes MoM, unit: '%', actual: 0.5, consensus: 0.3, prior: -0.4, period: 2026-08}
    - {id: F-PP, label: Import prices MoM, unit: '%', actual: -0.4, consensus: -0.1, prior: 0.3, period: 2026-08}
    - {id: F-FD, label: Foreign direct investment, unit: USD bn, actual: 7.9, consensus: 6.5, prior: 8.3, period: 2026-08}
    - {id: F-PB, label: Primary balance, unit: BRL bn, actual: -17.3, consensus: -21.0, prior: -66.6, period: 2026-08}
    - {id: F-ML, label: Net mortgage lending, unit: GBP bn, actual: 4.31, consensus: 4.8, prior: 4.52, period: 2026-08}
    - {id: F-OP, label: Job vacancies, unit: k, actual: 728, prior: 738, period: 2026-08}
    - {id: F-NF, label: NFIB small business optimism, unit: index, actual: 100.8, consensus: 101.0, prior: 100.3, period: 2026-08}
    - {id: F-WT, label: WTI crude, unit: USD per barrel, actual: 63.42, prior: 65.16, period: 2026-08}
    - {id: F-CAD, label: USDCAD, unit: CAD per USD, actual: 1.3841, prior: 1.3752, period: 2026-08}
    - {id: F-ER, label: Employment rate, unit: '%', actual: 75.0, consensus: 75.2, prior: 75.3, period: 2026-08}
    - {id: F-FT, label: FTSE 100, unit: index, actual: 9187.34, prior: 9132.81, period: 2026-08}
    - {id: F-LC, label: Unit labour costs QoQ, unit: '%', actual: 1.0, consensus: 1.2, prior: 6.9, period: 2026-Q2}
    - {id: F-IE, label: 1-year inflation expectations, unit: '%', actual: 4.8, consensus: 4.9, prior: 4.5, period: 2026-08}
    - id: N1
      type: news
      text: South Africa's Reserve Bank held its repo rate at 7% on 18 September 2026, with four members in favour and
        two preferring a cut. Consumer inflation slipped to 3.3% from 3.5%, close to the new 3% goal. Electricity tariffs
        are 12% higher than last year, and mines produced 8% less platinum. The bank raised its growth forecast to 1.2%
        from 0.9%. It will announce its next decision on 20 November.
    - id: N2
      type: news
      text: Steel prices in Europe have fallen 18% since March because of cheap imports. The Commission has proposed
        halving import quotas, but member states have yet to approve the plan. One mill in Belgium has halted production.
    - id: P1
      type: profile
      text: A dental clinic with three branches and annual receipts of CHF 2.7 million. Insurers pay 62% of its bills
        and patients the rest. Salaries account for 48% of expenses, and imported materials for 15%. An equipment lease
        costs CHF 9,500 a month.
    - id: H1
      type: research
      text: We anticipate a first cut in January 2027 and a repo rate of 6-6.25% a year later. The rand should trade
        around 17.5 per dollar. Each 1 percentage point cut lifts house prices by roughly 3%.
    - id: R1
      type: news
      text: Тарифы на грузовые перевозки по железной дороге с 1 декабря 2026 года проиндексируют на 10%. Погрузка за
        девять месяцев снизилась на 6,7%, до 830 млн тонн. Инвестпрограмму РЖД сократили с 1,3 трлн до 890 млрд рублей.
        В компании работают около 700 тыс. человек.
  statements: |
    right: Manufacturers cut 12k jobs [F-MF].
    wrong: Manufacturers added 12k jobs [F-MF].
    right: Factory employment was down 12,000 in August [F-MF].
    wrong: Factory employment was down 21,000 in August [F-MF].
    right: Factories let 12,000 workers go [F-MF].
    wrong: Factories let 120,000 workers go [F-MF].
    right: Unemployment passed three million [F-UN].
    wrong: Unemployment passed four million [F-UN].
    right: The jobless total reached 3.025m [F-UN].
    wrong: The jobless total reached 3.025bn [F-UN].
    right: 46,000 more people were out of work than in July [F-UN].
    wrong: 46,000 fewer people were out of work than in July [F-UN].
    right: The BTP-Bund spread widened by 5bp [F-SPD].
    wrong: The BTP-Bund spread tightened by 5bp [F-SPD].
    right: Inflation surprised by 10 basis points [F-CP].
    wrong: Inflation surprised by 10 percentage points [F-CP].
    right: CPI exceeded the 3.7% that analysts had predicted [F-CP].
    wrong: CPI exceeded the 3.6% that analysts had predicted [F-CP].
    right: Inflation hit 3.8%, its highest this year, up from 3.6% [F-CP].
    wrong: Inflation hit 3.6%, its highest this year, up from 3.8% [F-CP].
    right: The annual rate of inflation moved up by 0.2 percentage points [F-CP].
    wrong: The annual rate of inflation moved up by 0.2% of a point to 4.0% [F-CP].
    right: Consensus was 3.7%, and the print was 3.8% [F-CP].
    wrong: Consensus was 3.8%, and the print was 3.7% [F-CP].
    right: July's figure was 3.6% [F-CP].
    wrong: July's figure was 3.8% [F-CP].
    right: The 3.8% reading was a tenth ahead of the consensus [F-CP].
    wrong: The 3.8% reading was a tenth behind the consensus [F-CP].
    right: Food prices are rising at 5.1% a year [F-FI].
    wrong: Food prices are falling at 5.1% a year [F-FI].
    right: Food is 5.1% dearer than last August [F-FI].
    wrong: Food is 5.1% cheaper than last August [F-FI].
    right: Shoppers bought 0.5% more than in July [F-RV].
    wrong: Shoppers bought 0.5% less than in July [F-RV].
    right: Sales volumes rose by half a percent [F-RV].
    wrong: Sales volumes rose by one and a half percent [F-RV].
    right: The 0.5% gain more than made up for July's 0.4% loss [F-RV].
    wrong: The 0.4% gain more than made up for July's 0.5% loss [F-RV].
    right: Import prices were negative, at −0.4% m/m [F-PP].
    wrong: Import prices were positive, at 0.4% m/m [F-PP].
    right: Import prices posted a 0.4% decline [F-PP].
    wrong: Import prices posted a 0.4% advance [F-PP].
    right: Foreign investors put $7.9 billion into the country [F-FD].
    wrong: Foreign investors put €7.9 billion into the country [F-FD].
    right: FDI inflows of US$7.9bn were better than the US$6.5bn forecast [F-FD].
    wrong: FDI inflows of US$6.5bn were better than the US$7.9bn forecast [F-FD].
    right: Brazil ran a primary deficit of R$17.3bn [F-PB].
    wrong: Brazil ran a primary surplus of R$17.3bn [F-PB].
    right: The primary deficit was smaller than feared at 17.3 billion reais [F-PB].
    wrong: The primary deficit was smaller than feared at 17.3 billion dollars [F-PB].
    right: Households took on £4.3bn of new mortgage debt [F-ML].
    wrong: Households took on £4.6bn of new mortgage debt [F-ML].
    right: Mortgage lending slowed to £4,310 million [F-ML].
    wrong: Mortgage lending slowed to £431 million [F-ML].
    right: Vacancies were 10k lower at 728k [F-OP].
    wrong: Vacancies were 10k higher at 728k [F-OP].
    right: There are 728 thousand unfilled jobs [F-OP].
    wrong: There are 728 million unfilled jobs [F-OP].
    right: Small firms grew more upbeat, with the index at 100.8 [F-NF].
    wrong: Small firms grew more upbeat, with the index at 108.0 [F-NF].
    right: Optimism rose half a point to 100.8 but narrowly missed forecasts [F-NF].
    wrong: Optimism rose half a point to 100.8 and narrowly beat forecasts [F-NF].
    right: WTI changed hands at about $63 [F-WT].
    wrong: WTI changed hands at about $68 [F-WT].
    right: US crude finished $1.74 lower at $63.42 [F-WT].
    wrong: US crude finished $1.74 higher at $63.42 [F-WT].
    right: USD/CAD pushed up to 1.384 [F-CAD].
    wrong: USD/CAD pushed up to 1.394 [F-CAD].
    right: The loonie weakened to 1.38 [F-CAD].
    wrong: The loonie weakened to 1.42 [F-CAD].
    right: Three quarters of working-age adults have a job [F-ER].
    wrong: Two thirds of working-age adults have a job [F-ER].
    right: The employment rate is seventy-five per cent [F-ER].
    wrong: The employment rate is seventy-eight per cent [F-ER].
    right: The Footsie closed 0.6% higher at 9,187 [F-FT].
    wrong: The Footsie closed 0.6% lower at 9,187 [F-FT].
    right: Unit labour costs increased just 1% in the second quarter [F-LC].
    wrong: Unit labour costs increased just 1% in the first quarter [F-LC].
    right: Consumers expect prices to rise 4.8% over the next year [F-IE].
    wrong: Consumers expect prices to rise 5.8% over the next year [F-IE].
    right: Year-ahead inflation expectations climbed to 4.8% [F-IE].
    wrong: Year-ahead inflation expectations fell to 4.8% [F-IE].
    right: The SARB made no change to its 7% rate [N1].
    wrong: The SARB cut its rate to 7% [N1].
    right: The bank stood pat at 7% [N1].
    wrong: The bank stood pat at 7.5% [N1].
    right: Inflation, at 3.3%, is 0.3pp over the goal [N1].
    wrong: Inflation, at 3.3%, is 0.3pp under the goal [N1].
    right: Inflation is a little above 3% [N1].
    wrong: Inflation is a little below 3% [N1].
    right: The real policy rate is 3.7% [N1].
    wrong: The real policy rate is 4.7% [N1].
    right: Power bills have gone up 12% [N1].
    wrong: Power bills have gone up 8% [N1].
    right: Platinum output is down 8% [N1].
    wrong: Platinum output is up 8% [N1].
    right: The bank now expects growth of 1.2% [N1].
    wrong: The bank now expects growth of 0.9% [N1].
    right: Two members wanted a cut [N1].
    wrong: Three members wanted a cut [N1].
    right: Policymakers reconvene on Nov. 20 [N1].
    wrong: Policymakers reconvene on Oct. 20 [N1].
    right: The rate has been 7% since at least 18/09/2026 [N1].
    wrong: The rate has been 7% since at least 18/08/2026 [N1].
    right: European steel is almost a fifth cheaper than in March [N2].
    wrong: European steel is almost a third cheaper than in March [N2].
    right fact: A Belgian mill has stopped production [N2].
    wrong fact: A Belgian mill has been sold [N2].
    right fact: Member states have not approved the quota plan [N2].
    wrong fact: Member states have approved the quota plan [N2].
    right fact: Cheap imports have driven down steel prices [N2].
    wrong fact: Strong demand has driven up steel prices [N2].
    right: Patients pay the other 38% of your bills [P1].
    wrong: Patients pay the other 48% of your bills [P1].
    right: Almost half of your expenses are salaries [P1].
    wrong: Almost half of your expenses are imported materials [P1].
    right: Your clinic takes in 2.7 million Swiss francs a year [P1].
    wrong: Your clinic takes in 2.7 million euros a year [P1].
    right: The lease sets you back CHF 114,000 a year [P1].
    wrong: The lease sets you back CHF 95,000 a year [P1].
    right house_view: We see the first cut coming in January 2027 [H1].
    wrong house_view: We see the first cut coming in March 2027 [H1].
    right house_view: The house view is a repo rate of 6.00% to 6.25% [H1].
    wrong house_view: The house view is a repo rate of 5.50% to 6.25% [H1].
    right: Железнодорожные тарифы вырастут на 10% с 1 декабря [R1].
    wrong: Железнодорожные тарифы вырастут до 10% с 1 января [R1].
    right: Инвестиции РЖД урезаны до 0,89 трлн руб. [R1]
    wrong: Инвестиции РЖД урезаны до 8,9 трлн руб. [R1]
    right: Штат компании — примерно 700 000 сотрудников [R1].
    wrong: Штат компании — примерно 70 000 сотрудников [R1].
    right: Rail freight volumes fell 6.7% to 830 million tonnes [R1].
    wrong: Rail freight volumes rose 6.7% to 830 million tonnes [R1].
    right: Russian Railways has cut its investment plan from 1.3 trillion to 890 billion roubles [R1].
    wrong: Russian Railways has raised its investment plan from 890 billion to 1.3 trillion roubles [R1].
    right: Сталь в Европе с марта потеряла в цене 18% [N2].
    wrong: Сталь в Европе с марта прибавила в цене 18% [N2].
    right: Резервный банк ЮАР оставил ставку без изменений — 7% [N1].
    wrong: Резервный банк ЮАР поднял ставку до 7% [N1].
- sources:
    - {id: F-J, label: Australia employment change, unit: k, actual: -21.3, consensus: 20.0, prior: 42.2, period: 2026-04}
    - {id: F-LO, label: Announced job cuts, unit: persons, actual: 153074, prior: 54064, period: 2026-04}
    - {id: F-OAT, label: 10y OAT yield change, unit: bp, actual: 11, period: 2026-04}
    - {id: F-H, label: Headline inflation YoY, unit: '%', actual: 4.4, consensus: 4.6, prior: 4.1, period: 2026-04}
    - {id: F-C, label: Trimmed mean CPI YoY, unit: '%', actual: 3.0, consensus: 2.9, prior: 3.0, period: 2026-04}
    - {id: F-EL, label: Electricity prices MoM, unit: '%', actual: -2.3, prior: 1.4, period: 2026-04}
    - {id: F-CS, label: Construction spending MoM, unit: '%', actual: 0.23, consensus: -0.1, prior: 0.18, period: 2026-04}
    - {id: F-TR, label: Tax revenue, unit: EUR bn, actual: 72.4, consensus: 70.0, prior: 68.9, period: 2026-04}
    - {id: F-SB, label: Services trade balance, unit: USD bn, actual: 26.1, prior: 25.4, period: 2026-04}
    - {id: F-NX, label: Net capital flows, unit: USD bn, actual: -37.3, prior: 190.1, period: 2026-04}
    - {id: F-AR, label: Tourist arrivals, unit: m, actual: 3.91, consensus: 3.75, prior: 3.5, period: 2026-04}
    - {id: F-PH, label: Philly Fed index, unit: index, actual: -12.8, consensus: 8.5, prior: 23.2, period: 2026-04}
    - {id: F-CO, label: Copper, unit: USD per tonne, actual: 10842.5, prior: 10655, period: 2026-04}
    - {id: F-CNY, label: USDCNY, unit: CNY per USD, actual: 7.0734, prior: 7.1192, period: 2026-04}
    - {id: F-VR, label: Office vacancy rate, unit: '%', actual: 19.0, prior: 18.7, period: 2026-04}
    - {id: F-MR, label: 30-year mortgage rate, unit: '%', actual: 6.22, prior: 6.34, period: 2026-04}
    - {id: F-PI, label: Personal income MoM, unit: '%', actual: 0.4, consensus: 0.3, prior: 0.4, period: 2026-04}
    - {id: F-GQ, label: GDP QoQ, unit: '%', actual: 0.1, consensus: 0.2, prior: 0.3, period: 2026-Q1}
    - id: N1
      type: news
      text: Turkey's central bank slashed its one-week repo rate to 38% from 39.5% on Thursday, a bigger move than the
        100 basis points that markets had expected. Annual inflation fell to 31.1% in November, while monthly inflation
        was 0.9%. The bank aims to bring inflation down to 16% by the end of 2026. Car sales rose 10% to 133,000 units.
        The minutes will be released on 18 December.
    - id: N2
      type: news
      text: The minimum wage will rise by 4.1% to £12.71 an hour from April 2027, the government said. Workers aged
        18 to 20 will get an 8.5% increase. About 2.7 million people will benefit. Pub owners said they would not hire
        extra staff for the summer.
    - id: P1
      type: profile
      text: A family-run hotel with 54 rooms and turnover of £1.9m. Staff costs absorb 39% of turnover, and energy 8%.
        Around 70% of guests book through one website. The hotel has a £750,000 loan at 2.5 points over Bank Rate and
        £85,000 in its current account.
    - id: H1
      type: research
      text: We think the repo rate will fall to 28-30% by December 2026. We expect the lira to lose about 20% against
        the dollar next year. For a typical hotel, every 1% rise in wages reduces profit by 2.5%.
    - id: R1
      type: news
      text: Курс доллара во вторник опустился до 76,5 рубля, минимума за два года. Нефтегазовые доходы бюджета в ноябре
        сократились на 34% и составили 531 млрд рублей. Минфин увеличит продажи валюты с 0,1 млрд до 5,6 млрд рублей
        в день. Средняя зарплата выросла на 13%, до 96 тыс. рублей.
  statements: |
    right: Australia lost 21,300 jobs [F-J].
    wrong: Australia gained 21,300 jobs [F-J].
    right: Employment went backwards by 21.3k [F-J].
    wrong: Employment went backwards by 23.1k [F-J].
    right: The market had been positioned for a 20k rise [F-J].
    wrong: The market had been positioned for a 42k rise [F-J].
    right: March had seen a gain of 42.2k [F-J].
    wrong: April saw a gain of 42.2k [F-J].
    right: Employers announced 153,074 layoffs [F-LO].
    wrong: Employers announced 135,074 layoffs [F-LO].
    right: Job cuts nearly tripled [F-LO].
    wrong: Job cuts nearly quadrupled [F-LO].
    right: Job cuts totalled 153k [F-LO].
    wrong: Job cuts totalled 153m [F-LO].
    right: French 10-year borrowing costs rose 11bp [F-OAT].
    wrong: French 10-year borrowing costs fell 11bp [F-OAT].
    right: OATs sold off by 11bp [F-OAT].
    wrong: OATs sold off by 11pp [F-OAT].
    right: Yields moved 0.11 percentage points higher [F-OAT].
    wrong: Yields moved 1.1 percentage points higher [F-OAT].
    right: Inflation rose less than expected, to 4.4% [F-H].
    wrong: Inflation rose more than expected, to 4.4% [F-H].
    right: Inflation of 4.4% compares with 4.1% in March [F-H].
    wrong: Inflation of 4.1% compares with 4.4% in March [F-H].
    right: Headline is 0.3pp up on March [F-H].
    wrong: Headline is 0.3pp down on March [F-H].
    right: Headline printed 20bp below the 4.6% pencilled in by economists [F-H].
    wrong: Headline printed 20bp above the 4.6% pencilled in by economists [F-H].
    right: We had a 4.4% print, not the 4.6% expected [F-H].
    wrong: We had a 4.6% print, not the 4.4% expected [F-H].
    right: The trimmed mean was stuck at 3% [F-C].
    wrong: The trimmed mean fell to 3% [F-C].
    right: Trimmed mean inflation came in at 3.0% [F-C].
    wrong: Trimmed mean inflation came in at 2.9% [F-C].
    right: Underlying inflation held at three percent [F-C].
    wrong: Underlying inflation held at two percent [F-C].
    right: Electricity bills were 2.3% lower than in March [F-EL].
    wrong: Electricity bills were 2.3% higher than in March [F-EL].
    right: Electricity was a drag, at -2.3% [F-EL].
    wrong: Electricity was a drag, at -3.2% [F-EL].
    right: Construction outlays eked out a 0.2% gain [F-CS].
    wrong: Construction outlays eked out a 0.4% gain [F-CS].
    right: Spending rose 0.2%, defying expectations of a 0.1% fall [F-CS].
    wrong: Spending fell 0.1%, defying expectations of a 0.2% rise [F-CS].
    right: The state collected €72.4bn in taxes [F-TR].
    wrong: The state collected $72.4bn in taxes [F-TR].
    right: Receipts came in EUR 2.4bn above forecast [F-TR].
    wrong: Receipts came in EUR 2.4m above forecast [F-TR].
    right: The surplus on services edged up to $26.1 billion [F-SB].
    wrong: The deficit on services edged up to $26.1 billion [F-SB].
    right: There was a net outflow of $37.3bn [F-NX].
    wrong: There was a net inflow of $37.3bn [F-NX].
    right: Nearly 4 million tourists visited in April [F-AR].
    wrong: More than 4 million tourists visited in April [F-AR].
    right: Arrivals numbered 3,910,000 [F-AR].
    wrong: Arrivals numbered 391,000 [F-AR].
    right: The Philly Fed gauge plunged 36 points to −12.8 [F-PH].
    wrong: The Philly Fed gauge plunged 36 points to +12.8 [F-PH].
    right: Copper fetched $10,843 a tonne [F-CO].
    wrong: Copper fetched $10,483 a tonne [F-CO].
    right: Copper is closing in on $11,000 at $10,842.50 [F-CO].
    wrong: Copper is at $10,482.50 [F-CO].
    right: The yuan strengthened to 7.07 per dollar [F-CNY].
    wrong: The yuan weakened to 7.07 per dollar [F-CNY].
    right: Nineteen percent of offices stand empty [F-VR].
    wrong: Ninety percent of offices stand empty [F-VR].
    right: Almost one in five offices is vacant [F-VR].
    wrong: Almost one in three offices is vacant [F-VR].
    right: A 30-year mortgage now costs 6.22% [F-MR].
    wrong: A 30-year mortgage now costs 6.34% [F-MR].
    right: Mortgage rates came down by 12bp [F-MR].
    wrong: Mortgage rates came down by 22bp [F-MR].
    right: Incomes grew 0.4% for a second month [F-PI].
    wrong: Incomes grew 0.3% for a second month [F-PI].
    right: The economy barely grew in Q1, expanding 0.1% [F-GQ].
    wrong: The economy barely grew in Q1, expanding 0.3% [F-GQ].
    right: Growth slowed to 0.1% from 0.3% in the fourth quarter [F-GQ].
    wrong: Growth quickened to 0.3% from 0.1% in the fourth quarter [F-GQ].
    right: The central bank eased by 150bp [N1].
    wrong: The central bank eased by 100bp [N1].
    right: Markets had expected a cut of one percentage point [N1].
    wrong: Markets had expected a cut of two percentage points [N1].
    right: Turkish interest rates are now 38% [N1].
    wrong: Turkish interest rates are now 31.1% [N1].
    right: Prices rose 0.9% on the month [N1].
    wrong: Prices rose 0.9% on the year [N1].
    right: Inflation is roughly double the bank's 16% aim [N1].
    wrong: Inflation is roughly triple the bank's 16% aim [N1].
    right: The policy rate is 6.9 points above inflation [N1].
    wrong: The policy rate is 8.9 points above inflation [N1].
    right: Dealers sold 133 thousand cars [N1].
    wrong: Dealers sold 313 thousand cars [N1].
    right: Look out for the minutes on December 18th [N1].
    wrong: Look out for the minutes on December 8th [N1].
    right: From April the wage floor is £12.71 [N2].
    wrong: From April the wage floor is £12.21 [N2].
    right: Younger workers get a bigger rise of 8.5% [N2].
    wrong: Younger workers get a bigger rise of 18.5% [N2].
    right: The change helps 2.7m workers [N2].
    wrong: The change helps 27m workers [N2].
    right fact: Pub owners do not intend to hire extra summer staff [N2].
    wrong fact: Pub owners intend to hire extra summer staff [N2].
    right fact: The government is raising the minimum wage [N2].
    wrong fact: The government is raising income tax [N2].
    right: You spend 39p of every pound of turnover on staff [P1].
    wrong: You spend 59p of every pound of turnover on staff [P1].
    right: Energy takes 8% of your turnover [P1].
    wrong: Energy takes 39% of your turnover [P1].
    right: Seven in ten guests come through a single website [P1].
    wrong: Nine in ten guests come through a single website [P1].
    right: Your wage bill is about £740,000 [P1].
    wrong: Your wage bill is about £940,000 [P1].
    right: Your 54-room hotel has borrowed £750k [P1].
    wrong: Your 45-room hotel has borrowed £750k [P1].
    right: You keep £85,000 at the bank [P1].
    wrong: You keep $85,000 at the bank [P1].
    right: A 4.1% pay rise would cut your profit by about 10% [N2][H1].
    wrong: A 4.1% pay rise would cut your profit by about 2.5% [N2][H1].
    right house_view: Our economists pencil in 28% to 30% for December 2026 [H1].
    wrong house_view: Our economists pencil in 25% to 30% for December 2026 [H1].
    right house_view: We forecast a depreciation of around 20% in the lira [H1].
    wrong house_view: We forecast an appreciation of around 20% in the lira [H1].
    right: Рубль укрепился до 76,5 за доллар [R1].
    wrong: Рубль ослаб до 76,5 за доллар [R1].
    right: Бюджет недосчитался трети нефтегазовых доходов [R1].
    wrong: Бюджет недосчитался половины нефтегазовых доходов [R1].
    right: Нефть и газ принесли казне 531 млрд ₽ [R1].
    wrong: Нефть и газ принесли казне 531 млн ₽ [R1].
    right: Россияне в среднем получают 96 000 рублей [R1].
    wrong: Россияне в среднем получают 69 000 рублей [R1].
    right: Average pay in Russia is up 13% at RUB 96,000 [R1].
    wrong: Average pay in Russia is down 13% at RUB 96,000 [R1].
    right: Oil and gas revenue dropped by about a third [R1].
    wrong: Oil and gas revenue grew by about a third [R1].
    right: Минимальная оплата труда в Британии вырастет на 4,1% [N2].
    wrong: Минимальная оплата труда в Британии снизится на 4,1% [N2].
- sources:
    - {id: F-P, label: Private payrolls change, unit: k, actual: 97, consensus: 65, prior: 18, period: 2026-10}
    - {id: F-B, label: Company insolvencies, unit: companies, actual: 2029, prior: 1995, period: 2026-10}
    - {id: F-Y, label: 3y yield change, unit: bp, actual: -15, period: 2026-10}
    - {id: F-H, label: Headline CPI YoY, unit: '%', actual: 3.6, consensus: 3.5, prior: 3.8, period: 2026-10}
    - {id: F-C, label: Core CPI YoY, unit: '%', actual: 3.4, consensus: 3.4, prior: 3.5, period: 2026-10}
    - {id: F-CL, label: Clothing prices MoM, unit: '%', actual: 1.2, prior: -0.6, period: 2026-10}
    - {id: F-IP, label: Industrial production MoM, unit: '%', actual: -2.0, consensus: -0.2, prior: 0.3, period: 2026-10}
    - {id: F-LG, label: Loans to households, unit: EUR bn, actual: 21.6, prior: 19.2, period: 2026-10}
    - {id: F-FB, label: Fiscal balance, unit: USD bn, actual: -284.4, consensus: -230.0, prior: 198.0, period: 2026-10}
    - {id: F-CA, label: Current account, unit: JPY bn, actual: 2834, consensus: 3100, prior: 4483, period: 2026-10}
    - {id: F-PS, label: Pending home sales index, unit: index, actual: 76.3, consensus: 75.1, prior: 74.9, period: 2026-10}
    - {id: F-AUD, label: AUDUSD, unit: USD per AUD, actual: 0.6548, prior: 0.6612, period: 2026-10}
    - {id: F-TT, label: TTF gas, unit: EUR per MWh, actual: 28.83, prior: 31.4, period: 2026-10}
    - {id: F-YU, label: Youth unemployment rate, unit: '%', actual: 15.0, prior: 14.6, period: 2026-10}
    - {id: F-WG, label: Negotiated wages YoY, unit: '%', actual: 1.87, consensus: 2.45, prior: 4.01, period: 2026-Q3}
    - {id: F-SX, label: Euro Stoxx 50, unit: index, actual: 5668.17, period: 2026-10}
    - id: N1
      type: news
      text: The Czech National Bank raised its main rate by half a percentage point to 4% on 6 August 2026. Inflation
        climbed to 2.9% in June from 2.4% in May, above the bank's 2% target. Property prices jumped 16% in a year,
        while new mortgages fell by 7%. Unemployment was steady at 4.4%. The next meeting is scheduled for 24 September.
    - id: N2
      type: news
      text: Fertiliser prices have soared 35% since the start of the year after China restricted exports. Farm groups
        want emergency aid, but the ministry has refused to provide it. Some growers have delayed spring orders.
    - id: P1
      type: profile
      text: An arable farm of 900 hectares with revenue of CZK 48 million. Wheat provides 55% of revenue and rapeseed
        25%. Fertiliser is 21% of costs. The farm sells 60% of its crop to one trader and has a floating-rate loan of
        CZK 12 million.
    - id: H1
      type: research
      text: We expect the main rate to peak at 4.25% in November 2026 and to return to 3.25-3.5% during 2028. Each 10%
        rise in fertiliser prices lowers an arable farm's margin by around 1.4 percentage points.
    - id: R1
      type: news
      text: Страховые взносы для ИТ-компаний с 1 января повысят с 7,6% до 15%. Бюджет получит дополнительно 180 млрд
        рублей в год. В отрасли занято 1,1 млн человек. Выручка разработчиков в первом полугодии выросла на 14%, а экспорт
        софта сократился на 9%.
  statements: |
    right: Private hiring picked up to 97k [F-P].
    wrong: Private hiring picked up to 79k [F-P].
    right: Companies created 97,000 posts, 32,000 above the consensus [F-P].
    wrong: Companies created 97,000 posts, 32,000 below the consensus [F-P].
    right: Payroll growth of 97k dwarfed September's 18k [F-P].
    wrong: Payroll growth of 18k followed September's 97k [F-P].
    right: A total of 2,029 firms went bust in October [F-B].
    wrong: A total of 2,209 firms went bust in October [F-B].
    right: Insolvencies crept above 2,000 [F-B].
    wrong: Insolvencies crept above 3,000 [F-B].
    right: Three-year yields are 15 bps lower on the day [F-Y].
    wrong: Three-year yields are 15 bps higher on the day [F-Y].
    right: The front end moved -15bp [F-Y].
    wrong: The front end moved +15bp [F-Y].
    right: Inflation dipped to 3.6% but still beat the 3.5% consensus [F-H].
    wrong: Inflation dipped to 3.5% but still beat the 3.6% consensus [F-H].
    right: The headline rate has come down by 20bp [F-H].
    wrong: The headline rate has come down by 20% [F-H].
    right: Headline CPI was 10 basis points firmer than consensus [F-H].
    wrong: Headline CPI was 10 basis points softer than consensus [F-H].
    right: Economists were expecting headline inflation to slow to 3.5% [F-H].
    wrong: Economists were expecting headline inflation to slow to 3.6% [F-H].
    right: The previous print was 3.8% [F-H].
    wrong: The previous print was 3.5% [F-H].
    right: Inflation peaked at 3.8% in September [F-H].
    wrong: Inflation peaked at 3.8% in October [F-H].
    right: Stripping out food and energy, inflation was 3.4% [F-C].
    wrong: Stripping out food and energy, inflation was 3.6% [F-C].
    right: Core matched estimates at 3.4% [F-C].
    wrong: Core missed estimates at 3.4% [F-C].
    right: Headline (3.6%) [F-H] remains above core (3.4%) [F-C].
    wrong: Headline (3.4%) [F-H] remains below core (3.6%) [F-C].
    right: Clothes went up by 1.2% [F-CL].
    wrong: Clothes went down by 1.2% [F-CL].
    right: Apparel swung from -0.6% to +1.2% [F-CL].
    wrong: Apparel swung from +1.2% to -0.6% [F-CL].
    right: Industry had a bad month, with output off 2% [F-IP].
    wrong: Industry had a good month, with output up 2% [F-IP].
    right: Production contracted by two per cent [F-IP].
    wrong: Production contracted by three per cent [F-IP].
    right: Output nosedived 2.0% m/m [F-IP].
    wrong: Output nosedived 0.2% m/m [F-IP].
    right: Banks lent households €21.6bn [F-LG].
    wrong: Banks lent households £21.6bn [F-LG].
    right: Household lending rose by EUR 2.4 billion to EUR 21.6 billion [F-LG].
    wrong: Household lending rose by EUR 21.6 million [F-LG].
    right: The government was $284bn short in October [F-FB].
    wrong: The government was $284m short in October [F-FB].
    right: October's deficit of $284.4bn followed a $198bn surplus [F-FB].
    wrong: October's surplus of $284.4bn followed a $198bn deficit [F-FB].
    right: The deficit was wider than the $230bn expected [F-FB].
    wrong: The deficit was narrower than the $230bn expected [F-FB].
    right: Japan's current account surplus narrowed to ¥2.83 trillion [F-CA].
    wrong: Japan's current account surplus widened to ¥2.83 trillion [F-CA].
    right: Pending sales improved to 76.3 [F-PS].
    wrong: Pending sales worsened to 76.3 [F-PS].
    right: The Aussie drifted down to 65.5 US cents [F-AUD].
    wrong: The Aussie drifted down to 63.5 US cents [F-AUD].
    right: AUDUSD was last at 0.655 [F-AUD].
    wrong: AUDUSD was last at 0.665 [F-AUD].
    right: European gas trades at under €30/MWh [F-TT].
    wrong: European gas trades at over €30/MWh [F-TT].
    right: Gas lost about 8% [F-TT].
    wrong: Gas gained about 8% [F-TT].
    right: Fifteen per cent of young people cannot find work [F-YU].
    wrong: Fifty per cent of young people cannot find work [F-YU].
    right: Wage growth more than halved in Q3, to 1.9% [F-WG].
    wrong: Wage growth more than doubled in Q3, to 1.9% [F-WG].
    right: Pay deals averaged 1.87% in the third quarter [F-WG].
    wrong: Pay deals averaged 1.87% in the second quarter [F-WG].
    right: The Euro Stoxx 50 stands at 5 668,17 [F-SX].
    wrong: The Euro Stoxx 50 stands at 5 686,17 [F-SX].
    right: The CNB tightened by 50bp [N1].
    wrong: The CNB tightened by 25bp [N1].
    right: Czech rates have gone up from 3.5% to 4% [N1].
    wrong: Czech rates have gone down from 4.5% to 4% [N1].
    right: At 2.9%, inflation is nearly a point above target [N1].
    wrong: At 2.9%, inflation is nearly two points above target [N1].
    right: Inflation was 2.4% in May [N1].
    wrong: Inflation was 2.4% in June [N1].
    right: Homes cost 16% more than a year ago [N1].
    wrong: Homes cost 7% more than a year ago [N1].
    right: Banks granted 7% fewer mortgages [N1].
    wrong: Banks granted 16% fewer mortgages [N1].
    right: The jobless rate did not budge from 4.4% [N1].
    wrong: The jobless rate rose to 4.4% [N1].
    right: The hike came on the 6th of August [N1].
    wrong: The hike came on the 16th of August [N1].
    right: The board will meet again in September [N1].
    wrong: The board will meet again on 24 October [N1].
    right: Fertiliser costs over a third more than in January [N2].
    wrong: Fertiliser costs over two thirds more than in January [N2].
    right fact: China has restricted fertiliser exports [N2].
    wrong fact: Russia has restricted fertiliser exports [N2].
    right fact: The ministry will not provide emergency aid [N2].
    wrong fact: The ministry will provide emergency aid [N2].
    right fact: Some farmers have put off their spring orders [N2].
    wrong fact: Some farmers have gone bankrupt [N2].
    right: A quarter of your revenue comes from rapeseed [P1].
    wrong: A quarter of your revenue comes from wheat [P1].
    right: You depend on wheat for 55% of your income [P1].
    wrong: You depend on wheat for 21% of your income [P1].
    right: One trader takes 60% of your harvest [P1].
    wrong: One trader takes 55% of your harvest [P1].
    right: Wheat and rapeseed bring in four fifths of revenue [P1].
    wrong: Wheat and rapeseed bring in 70% of revenue [P1].
    right: The rise adds CZK 60,000 a year to the interest on your CZK 12m loan [N1][P1].
    wrong: The rise adds CZK 600,000 a year to the interest on your CZK 12m loan [N1][P1].
    right: Your farm turns over CZK 48m [P1].
    wrong: Your farm turns over EUR 48m [P1].
    right: The 35% rise in fertiliser points to a margin squeeze of about 4.9 points [N2][H1].
    wrong: The 35% rise in fertiliser points to a margin squeeze of about 1.4 points [N2][H1].
    right: Dearer fertiliser (+35%) could cost you almost 5 pp of margin [N2][H1].
    wrong: Dearer fertiliser (+35%) could cost you almost 9 pp of margin [N2][H1].
    right house_view: We have the rate topping out at 4.25% in November [H1].
    wrong house_view: We have the rate topping out at 4.5% in November [H1].
    right house_view: Rates should be back at 3.25–3.50% in 2028, in our view [H1].
    wrong house_view: Rates should be back at 3.25–3.50% in 2027, in our view [H1].
    right: Взносы для айтишников вырастут почти вдвое [R1].
    wrong: Взносы для айтишников вырастут почти втрое [R1].
    right: Ставка взносов поднимется на 7,4 п. п. [R1]
    wrong: Ставка взносов поднимется на 15 п. п. [R1]
    right: Это даст казне ещё 180 млрд руб. ежегодно [R1].
    wrong: Это даст казне ещё 180 млрд руб. ежемесячно [R1].
    right: В ИТ работает больше миллиона человек [R1].
    wrong: В ИТ работает больше двух миллионов человек [R1].
    right: Software exports were 9% lower [R1].
    wrong: Software exports were 14% higher [R1].
    right: IT firms will pay contributions of 15% instead of 7.6% [R1].
    wrong: IT firms will pay contributions of 7.6% instead of 15% [R1].
    right: Удобрения подорожали более чем на треть [N2].
    wrong: Удобрения подешевели более чем на треть [N2].
    right: Инфляция в Чехии разогналась с 2,4 до 2,9% [N1].
    wrong: Инфляция в Чехии замедлилась с 2,9 до 2,4% [N1].
- sources:
    - {id: F-A, label: Nonfarm payrolls, unit: k, actual: 256, consensus: 160, prior: 212, period: 2026-12}
    - {id: F-B, label: Jobless claims, unit: k, actual: 201, consensus: 218, prior: 211, period: 2026-12}
    - {id: F-C, label: Gilt 10y change, unit: bp, actual: 8, period: 2026-12}
    - {id: F-H, label: Headline CPI YoY, unit: '%', actual: 2.9, consensus: 2.9, prior: 2.7, period: 2026-12}
    - {id: F-K, label: Core CPI MoM, unit: '%', actual: 0.23, consensus: 0.3, prior: 0.31, period: 2026-12}
    - {id: F-G, label: Gasoline MoM, unit: '%', actual: 4.4, prior: 0.6, period: 2026-12}
    - {id: F-T, label: Hotel prices MoM, unit: '%', actual: -1.2, prior: 3.7, period: 2026-12}
    - {id: F-D, label: Trade balance, unit: EUR bn, actual: -6.4, consensus: -7.0, prior: -7.7, period: 2026-12}
    - {id: F-S, label: Corporate profits, unit: USD bn, actual: 3412, prior: 3380, period: 2026-12}
    - {id: F-N, label: New car registrations, unit: units, actual: 140786, prior: 141092, period: 2026-12}
    - {id: F-W, label: Average earnings YoY, unit: '%', actual: 3.9, consensus: 4.0, prior: 4.0, period: 2026-12}
    - {id: F-I, label: Construction PMI, unit: index, actual: 53.3, consensus: 54.4, prior: 55.2, period: 2026-12}
    - {id: F-X, label: EURGBP, unit: GBP per EUR, actual: 0.8291, prior: 0.8345, period: 2026-12}
    - {id: F-V, label: Consumer spending QoQ, unit: '%', actual: -0.2, consensus: 0.1, prior: 0.5, period: 2026-Q4}
    - id: N1
      type: news
      text: India's central bank reduced its repo rate to 5.25% from 5.5% on 5 December 2026. Retail inflation was just
        0.7% in November, far below the 4% target. The economy grew 8.2% in the September quarter. Exports to the United
        States declined 9%, and gold imports were 59% lower. Policymakers meet next on 6 February.
    - id: N2
      type: news
      text: Office rents in Manchester increased by 11% in 2026, the fastest pace in a decade. The council has approved
        a new business levy, which does not apply to charities. Landlords are offering shorter leases.
    - id: P1
      type: profile
      text: A software consultancy with 120 staff and annual revenue of £11.5 million. Payroll is 64% of costs and office
        rent 7%. Clients in the United States account for 33% of revenue. The firm holds £2 million in cash.
    - id: H1
      type: research
      text: We expect one more cut, to 5%, in April 2027. Growth should slow to 6.5-7% in 2027. A 10% rise in rents
        reduces a consultancy's profit margin by about 0.7 percentage points.
    - id: R1
      type: news
      text: Цены на новостройки в Москве за год поднялись на 21%, до 480 тыс. рублей за квадратный метр. Число сделок
        уменьшилось с 7,9 тыс. до 6,3 тыс. Застройщики привлекли 1,4 трлн рублей кредитов. Первоначальный взнос по семейной
        ипотеке с 1 февраля увеличат на 10 п.п., до 30%.
  statements: |
    right: The US added 256,000 jobs in December [F-A].
    wrong: The US added 265,000 jobs in December [F-A].
    right: Payrolls increased by 256k, well ahead of the 160k forecast [F-A].
    wrong: Payrolls increased by 160k, well behind the 256k forecast [F-A].
    right: Payrolls beat by 96k [F-A].
    wrong: Payrolls beat by 69k [F-A].
    right: Job creation accelerated from 212k to 256k [F-A].
    wrong: Job creation slowed from 256k to 212k [F-A].
    right: About a quarter of a million jobs were created [F-A].
    wrong: About half a million jobs were created [F-A].
    right: Claims fell 10k to 201k [F-B].
    wrong: Claims rose 10k to 201k [F-B].
    right: Only 201,000 Americans filed for unemployment benefits [F-B].
    wrong: Only 210,000 Americans filed for unemployment benefits [F-B].
    right: Gilt yields closed 8 basis points up [F-C].
    wrong: Gilt yields closed 8 basis points down [F-C].
    right: The 10-year gilt yield added 8bp [F-C].
    wrong: The 10-year gilt yield added 8% [F-C].
    right: Consumer prices were 2.9% higher in December than a year before [F-H].
    wrong: Consumer prices were 2.7% higher in December than a year before [F-H].
    right: Twelve-month inflation rose to 2.9%, as expected [F-H].
    wrong: Twelve-month inflation rose to 2.9%, more than expected [F-H].
    right: Inflation is 0.2 percentage points higher than in November [F-H].
    wrong: Inflation is 0.2 percentage points lower than in November [F-H].
    right: November's inflation rate was 2.7% [F-H].
    wrong: November's inflation rate was 2.9% [F-H].
    right: Core prices rose by a modest 0.2% [F-K].
    wrong: Core prices rose by a modest 0.5% [F-K].
    right: Monthly core inflation slowed to 0.23% from 0.31% [F-K].
    wrong: Monthly core inflation rose to 0.31% from 0.23% [F-K].
    right: The consensus for core was 0.3% [F-K].
    wrong: The consensus for core was 0.23% [F-K].
    right: Drivers paid 4.4% more at the pump [F-G].
    wrong: Drivers paid 4.4% less at the pump [F-G].
    right: Gasoline contributed most, with a 4.4% jump [F-G].
    wrong: Gasoline contributed most, with a 4.4% drop [F-G].
    right: Hotel rooms were 1.2% cheaper [F-T].
    wrong: Hotel rooms were 1.2% dearer [F-T].
    right: Hotel rates came in at minus 1.2% [F-T].
    wrong: Hotel rates came in at plus 1.2% [F-T].
    right: France's trade deficit narrowed to €6.4bn [F-D].
    wrong: France's trade deficit narrowed to €6.4m [F-D].
    right: Imports exceeded exports by EUR 6.4 billion [F-D].
    wrong: Imports exceeded exports by USD 6.4 billion [F-D].
    right: Companies made $3.4 trillion in profit [F-S].
    wrong: Companies made $3.4 billion in profit [F-S].
    right: Some 141,000 new cars were registered [F-N].
    wrong: Some 114,000 new cars were registered [F-N].
    right: Registrations were little changed at 140,786 [F-N].
    wrong: Registrations were little changed at 147,086 [F-N].
    right: Earnings growth eased by a tenth of a percentage point [F-W].
    wrong: Earnings growth eased by half a percentage point [F-W].
    right: Pay is rising by just under four per cent [F-W].
    wrong: Pay is rising by just over four per cent [F-W].
    right: Builders reported slower growth, as the PMI fell to 53.3 [F-I].
    wrong: Builders reported faster growth, as the PMI rose to 53.3 [F-I].
    right: The construction PMI was 1.1 points short of the forecast [F-I].
    wrong: The construction PMI was 1.9 points short of the forecast [F-I].
    right: The euro bought 83p [F-X].
    wrong: The euro bought 86p [F-X].
    right: EUR/GBP ended near 0.83 [F-X].
    wrong: EUR/GBP ended near 0.88 [F-X].
    right: Households spent 0.2% less in the fourth quarter [F-V].
    wrong: Households spent 0.2% more in the fourth quarter [F-V].
    right: Spending had been expected to grow 0.1% [F-V].
    wrong: Spending had been expected to grow 0.5% [F-V].
    right: The RBI lowered its key rate by 25 basis points [N1].
    wrong: The RBI lowered its key rate by 25 percentage points [N1].
    right: The repo rate is down to 5.25% [N1].
    wrong: The repo rate is up to 5.5% from 5.25% [N1].
    right: Before the cut, the rate was 5.5% [N1].
    wrong: Before the cut, the rate was 5.75% [N1].
    right: Inflation is under 1% [N1].
    wrong: Inflation is over 1% [N1].
    right: Inflation is 3.3 percentage points short of target [N1].
    wrong: Inflation is 3.3 percentage points above target [N1].
    right: GDP expanded by more than 8% [N1].
    wrong: GDP expanded by more than 9% [N1].
    right: India imported 59% less gold [N1].
    wrong: India imported 9% less gold [N1].
    right: Sales to America were down 9% [N1].
    wrong: Sales to America were up 9% [N1].
    right: Growth was 8.2% while inflation was only 0.7% [N1].
    wrong: Growth was 0.7% while inflation was 8.2% [N1].
    right: The next policy meeting takes place on February 6 [N1].
    wrong: The next policy meeting takes place on February 5 [N1].
    right: Manchester offices cost 11% more to rent [N2].
    wrong: Manchester offices cost 11% less to rent [N2].
    right fact: The levy will not be charged to charities [N2].
    wrong fact: The levy applies to charities [N2].
    right fact: The council has given its approval to a business levy [N2].
    wrong fact: The council has rejected a business levy [N2].
    right fact: Landlords now offer shorter leases [N2].
    wrong fact: Landlords are selling their buildings [N2].
    right: You have a team of 120 [P1].
    wrong: You have a team of 210 [P1].
    right: A third of your revenue is earned in the US [P1].
    wrong: Two thirds of your revenue is earned in the US [P1].
    right: Salaries make up nearly two thirds of your costs [P1].
    wrong: Rent makes up nearly two thirds of your costs [P1].
    right: Rent is only 7% of your cost base [P1].
    wrong: Rent is only 33% of your cost base [P1].
    right: US clients pay you about £3.8m a year [P1].
    wrong: US clients pay you about £4.8m a year [P1].
    right: Your cash reserves are £2m [P1].
    wrong: Your cash reserves are £11.5m [P1].
    right: Your firm bills £11,500,000 annually [P1].
    wrong: Your firm bills £1,150,000 annually [P1].
    right: Rents are up 11%, which would lower your margin by roughly 0.8 points [N2][H1].
    wrong: Rents are up 11%, which would lower your margin by roughly 1.8 points [N2][H1].
    right: An 11% increase in rents translates into a margin 0.77 pp thinner [N2][H1].
    wrong: An 11% increase in rents translates into a margin 7.7 pp thinner [N2][H1].
    right house_view: We believe the rate will be cut once more, to 5% [H1].
    wrong house_view: We believe the rate will be raised once more, to 5% [H1].
    right house_view: Our 2027 growth forecast is 6.5% to 7% [H1].
    wrong house_view: Our 2027 growth forecast is 7.5% to 8% [H1].
    right house_view: The bank's analysts are forecasting a final reduction in April 2027 [H1].
    wrong house_view: The bank's analysts are forecasting a final reduction in August 2027 [H1].
    right: Квадратный метр в новостройках Москвы стоит 480 000 рублей [R1].
    wrong: Квадратный метр в новостройках Москвы стоит 48 000 рублей [R1].
    right: Сделок стало меньше на 1,6 тыс. [R1]
    wrong: Сделок стало больше на 1,6 тыс. [R1]
    right: Девелоперы заняли у банков 1400 млрд руб. [R1]
    wrong: Девелоперы заняли у банков 1400 млн руб. [R1]
    right: С февраля придётся вносить 30% стоимости квартиры [R1].
    wrong: С февраля придётся вносить 40% стоимости квартиры [R1].
    right: Первый взнос повысится с 20% до 30% [R1].
    wrong: Первый взнос повысится на 30% [R1].
    right: New flats in Moscow cost 21% more than a year ago [R1].
    wrong: New flats in Moscow cost 21% less than a year ago [R1].
    right: The number of deals dropped to 6,300 [R1].
    wrong: The number of deals climbed to 7,900 [R1].
    right: Developers have borrowed RUB 1.4 trillion [R1].
    wrong: Developers have borrowed $1.4 trillion [R1].
    right: Экономика Индии выросла на 8,2% [N1].
    wrong: Экономика Индии сократилась на 8,2% [N1].
    right: Аренда офисов в Манчестере стала дороже на 11% [N2].
    wrong: Аренда офисов в Манчестере стала дешевле на 11% [N2].
- sources:
    - {id: F-A, label: Employment change, unit: k, actual: 33, consensus: 10, prior: -8, period: 2027-03}
    - {id: F-B, label: Housing completions, unit: units, actual: 1514000, prior: 1608000, period: 2027-03}
    - {id: F-C, label: 2y Schatz yield change, unit: bp, actual: -4, period: 2027-03}
    - {id: F-H, label: Headline CPI YoY, unit: '%', actual: 5.2, consensus: 5.0, prior: 4.8, period: 2027-03}
    - {id: F-K, label: Core CPI YoY, unit: '%', actual: 4.1, consensus: 4.2, prior: 4.3, period: 2027-03}
    - {id: F-G, label: Fruit and vegetable prices MoM, unit: '%', actual: -3.1, prior: 2.2, period: 2027-03}
    - {id: F-T, label: Wholesale sales MoM, unit: '%', actual: 0.8, consensus: 0.4, prior: 0.1, period: 2027-03}
    - {id: F-D, label: Goods trade balance, unit: USD bn, actual: -85.5, consensus: -95.7, prior: -102.8, period: 2027-03}
    - {id: F-S, label: Bank lending, unit: GBP bn, actual: 9.3, consensus: 8.0, prior: 7.1, period: 2027-03}
    - {id: F-U, label: Unemployment rate, unit: '%', actual: 7.0, consensus: 6.9, prior: 6.8, period: 2027-03}
    - {id: F-I, label: Economic sentiment indicator, unit: index, actual: 95.2, consensus: 96.0, prior: 95.7, period: 2027-03}
    - {id: F-X, label: USDMXN, unit: MXN per USD, actual: 18.3675, prior: 18.612, period: 2027-03}
    - {id: F-P, label: Productivity QoQ, unit: '%', actual: 2.43, consensus: 2.0, prior: -1.8, period: 2027-Q1}
    - id: N1
      type: news
      text: Hungary's central bank kept its base rate at 6.5% on 23 March 2027 for the eighteenth month. Inflation eased
        to 4.3% from 4.6%, against a 3% target. Industrial output was 7% lower than a year earlier, but retail sales
        rose 2%. The forint has strengthened 5% against the euro. The council meets again on 27 April.
    - id: N2
      type: news
      text: Timber prices rose 22% in the first quarter after storms closed sawmills in Sweden. The government has announced
        compensation for forest owners but has ruled out price controls. Housebuilders have begun to postpone projects.
    - id: P1
      type: profile
      text: A joinery business with sales of €3.8 million and 26 employees. Timber represents 44% of its costs, wages
        31%. Its two largest customers, both housebuilders, account for 57% of sales. It has an overdraft of €400,000.
    - id: H1
      type: research
      text: We expect the base rate to be held at 6.5% until September 2027, then lowered to 5.5-5.75% by March 2028.
        Every 10% increase in timber prices costs a joinery about 2 percentage points of margin.
    - id: R1
      type: news
      text: Акциз на сигареты в 2027 году вырастет на 11%, до 3,3 тыс. рублей за тысячу штук. Минфин рассчитывает собрать
        950 млрд рублей. Доля нелегальной продукции снизилась с 12,6% до 9,5%. Закрылось около 15 тыс. табачных киосков.
  statements: |
    right: Employment rebounded by 33,000 in March [F-A].
    wrong: Employment rebounded by 38,000 in March [F-A].
    right: The labour market added 33k positions, three times what was expected [F-A].
    wrong: The labour market added 33k positions, five times what was expected [F-A].
    right: February's change was -8k [F-A].
    wrong: February's change was +8k [F-A].
    right: Builders finished 1,514,000 homes at an annual rate [F-B].
    wrong: Builders finished 1,541,000 homes at an annual rate [F-B].
    right: Completions dropped to 1.51 million from 1.61 million [F-B].
    wrong: Completions dropped to 1.51 billion from 1.61 billion [F-B].
    right: German two-year yields slipped 4bp [F-C].
    wrong: German two-year yields slipped 14bp [F-C].
    right: The Schatz yield is four basis points lower [F-C].
    wrong: The Schatz yield is forty basis points lower [F-C].
    right: Inflation broke through 5%, reaching 5.2% [F-H].
    wrong: Inflation broke through 5%, reaching 5.7% [F-H].
    right: Headline CPI overshot consensus by 0.2pp [F-H].
    wrong: Headline CPI undershot consensus by 0.2pp [F-H].
    right: Inflation has gained 40bp since February [F-H].
    wrong: Inflation has gained 40pp since February [F-H].
    right: Versus a forecast of 5.0%, headline printed at 5.2% [F-H].
    wrong: Versus a forecast of 5.2%, headline printed at 5.0% [F-H].
    right: The street was at 5.0% for headline [F-H].
    wrong: The street was at 4.8% for headline [F-H].
    right: Core extended its decline, to 4.1% [F-K].
    wrong: Core extended its rise, to 4.1% [F-K].
    right: Core inflation of 4.1% was lower than economists had forecast [F-K].
    wrong: Core inflation of 4.1% was higher than economists had forecast [F-K].
    right: Core, which was 4.3% a month ago, is now 4.1% [F-K].
    wrong: Core, which was 4.1% a month ago, is now 4.3% [F-K].
    right: Headline rose to 5.2% [F-H] even as core fell to 4.1% [F-K].
    wrong: Headline fell to 5.2% [F-H] even as core rose to 4.1% [F-K].
    right: Fruit and vegetables came down 3.1% in price [F-G].
    wrong: Fruit and vegetables went up 3.1% in price [F-G].
    right: Fresh produce recorded a change of −3.1% [F-G].
    wrong: Fresh produce recorded a change of +3.1% [F-G].
    right: Wholesalers' sales advanced 0.8%, double the consensus [F-T].
    wrong: Wholesalers' sales advanced 0.8%, triple the consensus [F-T].
    right: Wholesale trade was 0.8% stronger on the month [F-T].
    wrong: Wholesale trade was 0.8% weaker on the month [F-T].
    right: The goods deficit came down to $85.5bn [F-D].
    wrong: The goods deficit came down to £85.5bn [F-D].
    right: The goods balance improved to -$85.5 billion [F-D].
    wrong: The goods balance improved to +$85.5 billion [F-D].
    right: The deficit shrank by $17.3bn [F-D].
    wrong: The deficit grew by $17.3bn [F-D].
    right: Lending amounted to 9.3 billion pounds [F-S].
    wrong: Lending amounted to 9.3 million pounds [F-S].
    right: Banks advanced £9.3bn [F-S].
    wrong: Banks advanced €9.3bn [F-S].
    right: Joblessness rose to seven per cent [F-U].
    wrong: Joblessness rose to eight per cent [F-U].
    right: The unemployment rate went up two tenths of a percentage point [F-U].
    wrong: The unemployment rate went down two tenths of a percentage point [F-U].
    right: Unemployment was higher than expected at 7.0% [F-U].
    wrong: Unemployment was lower than expected at 7.0% [F-U].
    right: Sentiment weakened to 95.2 in March 2027 [F-I].
    wrong: Sentiment weakened to 95.2 in March 2026 [F-I].
    right: The indicator is half a point below its February level [F-I].
    wrong: The indicator is half a point above its February level [F-I].
    right: The peso firmed to 18.37 [F-X].
    wrong: The peso firmed to 18.73 [F-X].
    right: A dollar now buys 18.4 pesos [F-X].
    wrong: A dollar now buys 19.4 pesos [F-X].
    right: Output per hour grew 2.4% in the first quarter [F-P].
    wrong: Output per hour grew 2.9% in the first quarter [F-P].
    right: Productivity was up about 2.5% [F-P].
    wrong: Productivity was up about 3.5% [F-P].
    right: Hungary's base rate is still 6.5% [N1].
    wrong: Hungary's base rate is still 4.3% [N1].
    right: Rates were left alone at six and a half per cent [N1].
    wrong: Rates were left alone at five and a half per cent [N1].
    right: Price growth has slowed from 4.6% to 4.3% [N1].
    wrong: Price growth has risen from 4.3% to 4.6% [N1].
    right: Inflation exceeds the target by 130 basis points [N1].
    wrong: Inflation exceeds the target by 230 basis points [N1].
    right: Inflation remains more than a point above the 3% target [N1].
    wrong: Inflation is now below the 3% target [N1].
    right: Factories produced 7% less [N1].
    wrong: Factories produced 7% more [N1].
    right: Shops sold 2% more while industry shrank by 7% [N1].
    wrong: Shops sold 7% more while industry shrank by 2% [N1].
    right: The euro has lost about 5% against the forint [N1].
    wrong: The forint has lost 5% against the euro [N1].
    right: The decision was taken on 23/03/2027 [N1].
    wrong: The decision was taken on 23/04/2027 [N1].
    right: The council's next sitting is 27 April [N1].
    wrong: The council's next sitting is 27 May [N1].
    right: Wood is 22% more expensive after Q1 [N2].
    wrong: Wood is 32% more expensive after Q1 [N2].
    right fact: Storms shut Swedish sawmills [N2].
    wrong fact: Fires destroyed Finnish forests [N2].
    right fact: There will be no price controls [N2].
    wrong fact: The government has introduced price controls [N2].
    right fact: Forest owners are to be compensated [N2].
    wrong fact: Forest owners have gone on strike [N2].
    right: Timber is your largest cost at 44% [P1].
    wrong: Wages are your largest cost at 44% [P1].
    right: You pay 31% of your costs in wages [P1].
    wrong: You pay 57% of your costs in wages [P1].
    right: Two housebuilders buy 57% of what you sell [P1].
    wrong: Two housebuilders buy 75% of what you sell [P1].
    right: Timber and wages are three quarters of your costs [P1].
    wrong: Timber and wages are half of your costs [P1].
    right: Your overdraft is €0.4m [P1].
    wrong: Your overdraft is €4m [P1].
    right: You sell nearly €4m of joinery [P1].
    wrong: You sell more than €4m of joinery [P1].
    right: With 26 people on the payroll, you are a small employer [P1].
    wrong: With 62 people on the payroll, you are a small employer [P1].
    right: A 22% jump in timber would cost you about 4.4 points of margin [N2][H1].
    wrong: A 22% jump in timber would cost you about 2 points of margin [N2][H1].
    right: Timber's 22% rise suggests a hit of roughly 4 pp to your margin [N2][H1].
    wrong: Timber's 22% rise suggests a hit of roughly 7 pp to your margin [N2][H1].
    right house_view: Our view is that 6.5% will last until September 2027 [H1].
    wrong house_view: Our view is that 6.5% will last until December 2027 [H1].
    right house_view: We are forecasting a base rate of 5.5–5.75% for March 2028 [H1].
    wrong house_view: We are forecasting a base rate of 5.0–5.75% for March 2028 [H1].
    right house_view: Our analysts anticipate cuts to between 5.5% and 5.75% [H1].
    wrong house_view: Our analysts anticipate hikes to between 5.5% and 5.75% [H1].
    right: Акциз составит 3300 рублей за тысячу сигарет [R1].
    wrong: Акциз составит 330 рублей за тысячу сигарет [R1].
    right: Бюджет может получить почти 1 трлн руб. [R1]
    wrong: Бюджет может получить почти 1 млрд руб. [R1]
    right: Нелегальный рынок сжался до 9,5% [R1].
    wrong: Нелегальный рынок сжался на 9,5% [R1].
    right: Табачных киосков стало меньше примерно на 15 000 [R1].
    wrong: Табачных киосков стало меньше примерно на 150 000 [R1].
    right: The excise on cigarettes rises by 11% in 2027 [R1].
    wrong: The excise on cigarettes falls by 11% in 2027 [R1].
    right: Illegal products now hold 9.5% of the market, down from 12.6% [R1].
    wrong: Illegal products now hold 12.6% of the market, up from 9.5% [R1].
    right: Древесина в первом квартале выросла в цене на 22% [N2].
    wrong: Древесина в первом квартале упала в цене на 22% [N2].
    right: Промышленное производство в Венгрии сократилось на 7% [N1].
    wrong: Промышленное производство в Венгрии увеличилось на 7% [N1].
- sources:
    - {id: F-A, label: Construction jobs change, unit: k, actual: 19, prior: -3, period: 2026-06}
    - {id: F-B, label: Registered jobseekers, unit: persons, actual: 2410000, consensus: 2395000, prior: 2421000, period: 2026-06}
    - {id: F-C, label: 10y JGB yield change, unit: bp, actual: 3, period: 2026-06}
    - {id: F-H, label: Headline PCE YoY, unit: '%', actual: 2.3, consensus: 2.4, prior: 2.6, period: 2026-06}
    - {id: F-K, label: Core PCE MoM, unit: '%', actual: 0.17, consensus: 0.2, prior: 0.26, period: 2026-06}
    - {id: F-G, label: Car insurance MoM, unit: '%', actual: -0.6, prior: 0.7, period: 2026-06}
    - {id: F-T, label: Export orders MoM, unit: '%', actual: 3.4, consensus: 1.0, prior: -2.2, period: 2026-06}
    - {id: F-D, label: Government budget balance, unit: GBP bn, actual: -20.7, consensus: -17.5, prior: -17.4, period: 2026-06}
    - {id: F-S, label: Remittances, unit: USD bn, actual: 5.2, consensus: 5.5, prior: 5.36, period: 2026-06}
    - {id: F-U, label: Savings ratio, unit: '%', actual: 11.0, prior: 12.0, period: 2026-06}
    - {id: F-I, label: Tankan large manufacturers index, unit: index, actual: 13, consensus: 10, prior: 12, period: 2026-Q2}
    - {id: F-X, label: NZDUSD, unit: USD per NZD, actual: 0.6093, prior: 0.5968, period: 2026-06}
    - {id: F-P, label: Rig count, unit: rigs, actual: 547, prior: 563, period: 2026-06}
    - id: N1
      type: news
      text: Brazil's central bank lifted the Selic rate by a quarter point to 15% on 17 June 2026, the highest level
        since 2006. Twelve-month inflation slowed to 5.3% from 5.5%; the target is 3%. Credit to households grew 12%,
        and farm output surged 10%. Unemployment stands at 6.2%. The committee signalled a pause at its meeting on 29
        July.
    - id: N2
      type: news
      text: Egg prices have dropped 45% from their March peak as flocks recovered from bird flu. Supermarkets have lifted
        purchase limits. The agriculture department has not changed its import rules, although producers asked it to.
    - id: P1
      type: profile
      text: A wholesale bakery with annual revenue of $7.5 million. Eggs are 12% of ingredient spending, butter 23%
        and flour 30%. School contracts provide 18% of revenue. It has a $1.2 million term loan at 7.25% and 85 employees.
    - id: H1
      type: research
      text: We expect the Selic rate to remain at 15% until January 2027, with cuts to 12-12.5% by December 2027. Each
        10% drop in egg prices adds about 0.3 percentage points to a bakery's margin.
    - id: R1
      type: news
      text: Авиакомпании в июле перевезли 11,9 млн пассажиров, на 4% меньше, чем годом ранее. Средняя цена билета выросла
        с 8,2 тыс. до 9,1 тыс. рублей. Субсидии на региональные рейсы урежут на 15%, до 21 млрд рублей. Новые правила
        вступят в силу 1 сентября 2026 года.
  statements: |
    right: Builders hired 19,000 workers in June [F-A].
    wrong: Builders hired 91,000 workers in June [F-A].
    right: Construction employment: +19k [F-A].
    wrong: Construction employment: -19k [F-A].
    right: The number of jobseekers declined to 2.41 million [F-B].
    wrong: The number of jobseekers increased to 2.41 million [F-B].
    right: There were 11,000 fewer jobseekers than in May [F-B].
    wrong: There were 21,000 fewer jobseekers than in May [F-B].
    right: Japanese 10-year yields nudged 3bp higher [F-C].
    wrong: Japanese 10-year yields nudged 3pp higher [F-C].
    right: JGB yields were up three basis points [F-C].
    wrong: JGB yields were down three basis points [F-C].
    right: The Fed's preferred inflation gauge slowed to 2.3% [F-H].
    wrong: The Fed's preferred inflation gauge slowed to 2.6% [F-H].
    right: PCE inflation was 0.3pp lower than the month before [F-H].
    wrong: PCE inflation was 0.3bp lower than the month before [F-H].
    right: PCE inflation came in at 2.3%, just below the 2.4% that was expected [F-H].
    wrong: PCE inflation came in at 2.4%, just above the 2.3% that was expected [F-H].
    right: Wall Street had forecast 2.4% [F-H].
    wrong: Wall Street had forecast 2.6% [F-H].
    right: In the prior month, headline PCE was 2.6% [F-H].
    wrong: In the prior month, headline PCE was 2.4% [F-H].
    right: The latest reading for headline is 2.3% [F-H].
    wrong: The latest reading for headline is 2.4% [F-H].
    right: Headline was a tenth softer than the consensus [F-H].
    wrong: Headline was a tenth firmer than the consensus [F-H].
    right: Core PCE prices edged 0.2% higher [F-K].
    wrong: Core PCE prices edged 0.2% lower [F-K].
    right: Unrounded, core was 0.17% [F-K].
    wrong: Unrounded, core was 0.27% [F-K].
    right: Motor insurance premiums eased 0.6% [F-G].
    wrong: Motor insurance premiums rose 0.6% [F-G].
    right: Insuring a car cost 0.6% less [F-G].
    wrong: Insuring a car cost 0.6% more [F-G].
    right: Foreign orders bounced 3.4% after May's 2.2% slump [F-T].
    wrong: Foreign orders bounced 2.2% after May's 3.4% slump [F-T].
    right: Export orders stood at +3.4% m/m [F-T].
    wrong: Export orders stood at +3.4% y/y [F-T].
    right: The Treasury ran a deficit of 20.7 billion pounds [F-D].
    wrong: The Treasury ran a surplus of 20.7 billion pounds [F-D].
    right: The budget balance deteriorated to −£20.7bn [F-D].
    wrong: The budget balance deteriorated to −€20.7bn [F-D].
    right: The deficit was £3.2bn larger than forecast [F-D].
    wrong: The deficit was £3.2bn smaller than forecast [F-D].
    right: Workers abroad sent home $5,200 million [F-S].
    wrong: Workers abroad sent home $5,200 billion [F-S].
    right: Remittances disappointed at USD 5.2bn [F-S].
    wrong: Remittances disappointed at USD 5.5bn [F-S].
    right: Families now save eleven per cent of their income [F-U].
    wrong: Families now save twelve per cent of their income [F-U].
    right: The savings ratio lost one percentage point [F-U].
    wrong: The savings ratio lost two percentage points [F-U].
    right: Big manufacturers' confidence rose to 13 in Q2 [F-I].
    wrong: Big manufacturers' confidence fell to 13 in Q2 [F-I].
    right: The Tankan beat the forecast by three points [F-I].
    wrong: The Tankan beat the forecast by five points [F-I].
    right: The kiwi climbed to $0.61 [F-X].
    wrong: The kiwi climbed to $0.64 [F-X].
    right: The New Zealand dollar rose to 0.609 [F-X].
    wrong: The New Zealand dollar fell to 0.609 [F-X].
    right: Drillers operated 547 rigs, 16 fewer than before [F-P].
    wrong: Drillers operated 547 rigs, 16 more than before [F-P].
    right: The Selic went up 25bp to 15% [N1].
    wrong: The Selic went down 25bp to 15% [N1].
    right: Brazilian rates are at fifteen percent, a level last seen in 2006 [N1].
    wrong: Brazilian rates are at fifteen percent, a level last seen in 2016 [N1].
    right: The rate had been 14.75% [N1].
    wrong: The rate had been 14.5% [N1].
    right: Inflation of 5.3% is 2.3 pp above target [N1].
    wrong: Inflation of 5.3% is 3.3 pp above target [N1].
    right: Inflation eased by 0.2 of a percentage point [N1].
    wrong: Inflation eased by 0.5 of a percentage point [N1].
    right: Inflation is still more than 5% [N1].
    wrong: Inflation is now less than 5% [N1].
    right: Inflation is nowhere near the 3% target [N1].
    wrong: Inflation is nowhere near the 4% target [N1].
    right: Household borrowing is up 12% and unemployment is 6.2% [N1].
    wrong: Household borrowing is up 6.2% and unemployment is 12% [N1].
    right: Agricultural production jumped by a tenth [N1].
    wrong: Agricultural production jumped by a fifth [N1].
    right: A pause is likely on July 29 [N1].
    wrong: A pause is likely on June 29 [N1].
    right: The move dates from 17.06.2026 [N1].
    wrong: The move dates from 17.07.2026 [N1].
    right: Eggs are 45% cheaper than at the March peak [N2].
    wrong: Eggs are 45% dearer than at the March peak [N2].
    right: Egg prices have almost halved [N2].
    wrong: Egg prices have almost doubled [N2].
    right fact: Supermarkets have removed their limits on purchases [N2].
    wrong fact: Supermarkets have been fined for price fixing [N2].
    right fact: Import rules are unchanged [N2].
    wrong fact: The agriculture department has changed its import rules [N2].
    right fact: Flocks have recovered from bird flu [N2].
    wrong fact: Flocks have not recovered from bird flu [N2].
    right: Eggs account for 12% of what you spend on ingredients [P1].
    wrong: Eggs account for 23% of what you spend on ingredients [P1].
    right: Butter and flour make up more than half of your ingredient bill [P1].
    wrong: Butter and flour make up more than 70% of your ingredient bill [P1].
    right: Schools are worth $1.35m a year to you [P1].
    wrong: Schools are worth $2.35m a year to you [P1].
    right: You get 18% of your sales from schools [P1].
    wrong: You get 30% of your sales from schools [P1].
    right: You pay 7.25% on a loan of $1,200,000 [P1].
    wrong: You pay 7.25% on a loan of $7,500,000 [P1].
    right: Your bakery makes $7.5m in sales each year [P1].
    wrong: Your bakery makes $7.5bn in sales each year [P1].
    right: You have 85 people working for you [P1].
    wrong: You have 58 people working for you [P1].
    right: The 45% fall in egg prices should add around 1.35 pp to your margin [N2][H1].
    wrong: The 45% fall in egg prices should add around 0.3 pp to your margin [N2][H1].
    right: If eggs stay 45% cheaper, your margin gains about 1.4 points [N2][H1].
    wrong: If eggs stay 45% cheaper, your margin gains about 3.4 points [N2][H1].
    right house_view: We don't expect the Selic to move from 15% before January 2027 [H1].
    wrong house_view: We expect the Selic to stay at 14% until January 2027 [H1].
    right house_view: Our team puts the year-end 2027 rate in a 12% to 12.5% range [H1].
    wrong house_view: Our team puts the year-end 2027 rate in a 11% to 12.5% range [H1].
    right house_view: In our opinion the rate stays at 15% into January 2027 [H1].
    wrong house_view: In our opinion the rate rises to 15% in January 2027 [H1].
    right: Пассажиропоток в июле сократился на 4% [R1].
    wrong: Пассажиропоток в июле вырос на 4% [R1].
    right: В июле самолётами воспользовались почти 12 млн человек [R1].
    wrong: В июле самолётами воспользовались почти 12 тыс. человек [R1].
    right: Билет в среднем подорожал до 9100 рублей [R1].
    wrong: Билет в среднем подорожал на 9100 рублей [R1].
    right: Билеты стали дороже примерно на 11% [R1].
    wrong: Билеты стали дороже примерно на 21% [R1].
    right: На региональные рейсы выделят 21 млрд руб. [R1]
    wrong: На региональные рейсы выделят 21 млн руб. [R1]
    right: Правила заработают с 01.09.2026 [R1].
    wrong: Правила заработают с 01.10.2026 [R1].
    right: Airlines flew 11.9m passengers in July, down 4% on the year [R1].
    wrong: Airlines flew 11.9m passengers in July, up 4% on the year [R1].
    right: Regional subsidies will be reduced to RUB 21bn [R1].
    wrong: Regional subsidies will be increased to RUB 21bn [R1].
    right: Яйца подешевели на 45% [N2].
    wrong: Яйца подорожали на 45% [N2].
    right: ЦБ Бразилии довёл ставку до 15% [N1].
    wrong: ЦБ Бразилии опустил ставку до 15% [N1].
