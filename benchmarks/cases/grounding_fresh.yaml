# Invented sources and model-labelled pairs, first run after tuning had ended.
# Do not tune on them: move them to a tuning file and write a new set first.
# A statement is `right|wrong [origin]: text`, and is given the sources of its set.
- sources:
    - {id: F-CE, label: Canada employment change, unit: k, actual: 54, consensus: 15, prior: 67, period: 2026-11}
    - {id: F-BP, label: Building permits, unit: units, actual: 1354000, consensus: 1390000, prior: 1393000, period: 2026-11}
    - {id: F-5Y, label: 5y gilt yield change, unit: bp, actual: 14, period: 2026-11}
    - {id: F-HI, label: Headline HICP YoY, unit: '%', actual: 2.2, consensus: 2.1, prior: 2.0, period: 2026-11}
    - {id: F-SR, label: Household saving rate, unit: '%', actual: 6.0, consensus: 6.2, prior: 6.3, period: 2026-11}
    - {id: F-CI, label: Core HICP YoY, unit: '%', actual: 2.4, consensus: 2.5, prior: 2.7, period: 2026-11}
    - {id: F-GT, label: German trade balance, unit: EUR bn, actual: 16.9, consensus: 15.6, prior: 15.3, period: 2026-11}
    - id: P1
      type: profile
      text: A chain of 18 cafes with sales of $9.6 million a year. Wages take 35% of sales, rent 14% and coffee beans
        11%. Delivery platforms generate 26% of orders. The owner has a $2.4 million variable-rate loan.
    - {id: F-UT, label: UK goods trade balance, unit: GBP bn, actual: -22.5, consensus: -19.3, prior: -18.9, period: 2026-11}
    - {id: F-FO, label: German factory orders MoM, unit: '%', actual: -2.9, consensus: 0.5, prior: 1.1, period: 2026-11}
    - {id: F-RT, label: Rents MoM, unit: '%', actual: 0.37, prior: 0.29, period: 2026-11}
    - {id: F-UC, label: Used car prices MoM, unit: '%', actual: -0.7, prior: 0.4, period: 2026-11}
    - {id: F-MI, label: Michigan consumer sentiment, unit: index, actual: 53.3, consensus: 52.0, prior: 51.0, period: 2026-11}
    - id: N1
      type: news
      text: The Reserve Bank raised its cash rate by 25 basis points to 3.85% on 3 February 2027. Annual inflation accelerated
        to 3.8% from 3.2%, well above the 2.5% midpoint of its target. Rents climbed 7% over the year, and banks approved
        12% fewer mortgages. The board next meets on 17 March.
    - {id: F-CHF, label: EURCHF, unit: CHF per EUR, actual: 0.9327, prior: 0.9281, period: 2026-11}
    - {id: F-VS, label: Vehicle sales, unit: m, actual: 15.64, consensus: 15.4, prior: 15.32, period: 2026-11}
    - {id: F-BL, label: Tolerance band lower bound, unit: '%', actual: 1.5, period: 2026-11}
    - {id: F-BH, label: Tolerance band upper bound, unit: '%', actual: 4.5, period: 2026-11}
    - id: H1
      type: research
      text: We forecast that the cash rate will hold at 3.85% until August 2027 and drop to 3.1-3.35% by June 2028.
        For every 10% increase in bean prices, a cafe's net margin narrows by around 0.6 percentage points.
    - {id: F-NK, label: Nikkei 225, unit: index, actual: 50253.91, period: 2026-11}
    - id: N2
      type: news
      text: Wholesale coffee prices surged 30% in October after frost damaged crops in Brazil. Importers have called
        for a suspension of the tariff, which ministers have not granted. Several roasters have stopped offering fixed-price
        contracts.
    - id: N3
      type: news
      text: The Committee decided to reduce the target range by 1/2 percentage point to 4-3/4 to 5 percent.
    - id: R1
      type: news
      text: С 1 июля 2027 года экспортную пошлину на подсолнечное масло снизят с 7,2 тыс. до 4,5 тыс. рублей за тонну.
        Экспорт масла в прошлом сезоне сократился на 16%, до 4,7 млн тонн. На поддержку переработчиков выделят 25 млрд
        рублей. Ставка по льготным кредитам повысится на 2 п.п., до 9%.
  statements: |
    right: Canada added 54k jobs in November [F-CE].
    wrong: Canada added 45k jobs in November [F-CE].
    right: Permits fell back to 1,354,000 [F-BP].
    wrong: Permits fell back to 1,345,000 [F-BP].
    right: Five-year gilt yields jumped 14bp [F-5Y].
    wrong: Five-year gilt yields jumped 41bp [F-5Y].
    right: Headline inflation was 0.1pp above what economists expected [F-HI].
    wrong: Headline inflation was 0.1bp above what economists expected [F-HI].
    right: Households are saving 6.0% of their income [F-SR].
    wrong: Households are saving 6.0bp of their income [F-SR].
    right: Core inflation eased by 30bp from October [F-CI].
    wrong: Core inflation eased by 30pp from October [F-CI].
    right: Germany's trade surplus reached €16.9 billion [F-GT].
    wrong: Germany's trade surplus reached €16.9 million [F-GT].
    right: Permits were issued at a 1.354m pace [F-BP].
    wrong: Permits were issued at a 1.354bn pace [F-BP].
    right: Your variable-rate loan stands at $2,400,000 [P1].
    wrong: Your variable-rate loan stands at $24,000,000 [P1].
    right: The German trade balance came to EUR 16.9bn [F-GT].
    wrong: The German trade balance came to GBP 16.9bn [F-GT].
    right: Britain's goods deficit was £22.5bn [F-UT].
    wrong: Britain's goods deficit was $22.5bn [F-UT].
    right: Your cafes take 9.6 million dollars a year [P1].
    wrong: Your cafes take 9.6 million pounds a year [P1].
    right: Factory orders printed at −2.9% m/m [F-FO].
    wrong: Factory orders printed at +2.9% m/m [F-FO].
    right: Rents registered +0.37% on the month [F-RT].
    wrong: Rents registered -0.37% on the month [F-RT].
    right: The UK ran a £22.5bn deficit in goods [F-UT].
    wrong: The UK ran a £22.5bn surplus in goods [F-UT].
    right: Used cars got 0.7% cheaper in November [F-UC].
    wrong: Used cars got 0.7% more expensive in November [F-UC].
    right: Consumer sentiment recovered to 53.3 [F-MI].
    wrong: Consumer sentiment deteriorated to 53.3 [F-MI].
    right: Core, at 2.4%, came in under the consensus [F-CI].
    wrong: Core, at 2.4%, came in over the consensus [F-CI].
    right: Mortgage approvals were down 12% [N1].
    wrong: Mortgage approvals were up 12% [N1].
    right: The Reserve Bank lifted the cash rate to 3.85% [N1].
    wrong: The Reserve Bank kept the cash rate at 3.85% [N1].
    right: Employment rose by 54k, versus expectations of 15k [F-CE].
    wrong: Employment rose by 15k, versus expectations of 54k [F-CE].
    right: Core inflation had been 2.7% the month before [F-CI].
    wrong: The latest core reading is 2.7% [F-CI].
    right: Analysts were looking for sentiment of 52.0 [F-MI].
    wrong: Analysts were looking for sentiment of 51.0 [F-MI].
    right: Core HICP is running at 2.4% y/y [F-CI].
    wrong: Core HICP is running at 2.4% y/y [F-HI].
    right: Rents increased 0.37% m/m [F-RT].
    wrong: Rents increased 0.37% m/m [F-UC].
    right: Headline was 2.2% and core 2.4% [F-HI][F-CI].
    wrong: Core HICP was 2.2% [F-HI].
    right: Rents gained 0.4% in the month [F-RT].
    wrong: Rents gained 0.5% in the month [F-RT].
    right: EURCHF firmed to 0.93 [F-CHF].
    wrong: EURCHF firmed to 0.96 [F-CHF].
    right: Vehicle sales picked up to 15.6m [F-VS].
    wrong: Vehicle sales picked up to 15.9m [F-VS].
    right: The tolerance band is 1.5%–4.5% [F-BL][F-BH].
    wrong: The tolerance band is 2.5%–4.5% [F-BL][F-BH].
    right house_view: Our research team has the cash rate at 3.1–3.35% by June 2028 [H1].
    wrong house_view: Our research team has the cash rate at 3.1–3.6% by June 2028 [H1].
    right: The saving rate slipped to six percent [F-SR].
    wrong: The saving rate slipped to four percent [F-SR].
    right: Core slowed by three tenths of a point [F-CI].
    wrong: Core slowed by six tenths of a point [F-CI].
    right: You operate eighteen cafes [P1].
    wrong: You operate eighty cafes [P1].
    right: The Nikkei 225 settled at 50,253.91 [F-NK].
    wrong: The Nikkei 225 settled at 50,523.91 [F-NK].
    right: Annual headline inflation edged up to 2.2% [F-HI].
    wrong: Annual headline inflation edged up to 2.9% [F-HI].
    right: Sentiment stood at 53.3 in November [F-MI].
    wrong: Sentiment stood at 53.3 in September [F-MI].
    right: The board's next meeting falls on March 17 [N1].
    wrong: The board's next meeting falls on April 17 [N1].
    right: Rates went up on 03.02.2027 [N1].
    wrong: Rates went up on 03.02.2026 [N1].
    right: Annual inflation has reached 3.8% [N1].
    wrong: Annual inflation has reached 11% [N1][P1].
    right: 26% of your orders come through delivery platforms [P1].
    wrong: 26% of your orders come through delivery platforms [N1].
    right: Rents are up 7% and inflation is at 3.8% [N1].
    wrong: Rents are up 3.8% and inflation is at 7% [N1].
    right: You spend 14% of sales on rent [P1].
    wrong: You spend 35% of sales on rent [P1].
    right: Inflation has moved from 3.2% to 3.8% [N1].
    wrong: Inflation has moved from 3.8% to 3.2% [N1].
    right: Yearly sales are close to $10m [P1].
    wrong: You could lose $4m of sales a year [P1].
    right: Inflation is still running above the 2.5% midpoint [N1].
    wrong: Wholesale coffee prices have doubled [N2].
    right: Inflation is almost 4% [N1].
    wrong: Inflation is over 4% [N1].
    right: Inflation sits 1.3 points above the midpoint of the target [N1].
    wrong: Inflation sits 2.3 points above the midpoint of the target [N1].
    right: Wages and rent absorb 49% of your sales between them [P1].
    wrong: Wages and rent absorb 59% of your sales between them [P1].
    right: A 30% surge in coffee prices implies a net margin about 1.8 pp lower [N2][H1].
    wrong: A 30% surge in coffee prices implies a net margin about 0.6 pp lower [N2][H1].
    right: The Committee cut by 50 basis points, to 4.75-5.00% [N3].
    wrong: The Committee cut by 50 basis points, to 4.50-4.75% [N3].
    right: Переработчики получат 25 млрд руб. поддержки [R1].
    wrong: Переработчики получат 25 млн руб. поддержки [R1].
    right: Пошлина уменьшится до 4500 рублей за тонну [R1].
    wrong: Пошлина уменьшится до 450 рублей за тонну [R1].
    right: Льготные кредиты подорожают: ставка поднимется до 9% [R1].
    wrong: Льготные кредиты подорожают: ставка поднимется на 9% [R1].
    right: Sunflower oil exports shrank 16% last season, to 4.7m tonnes [R1].
    wrong: Sunflower oil exports expanded 16% last season, to 4.7m tonnes [R1].
    right: Оптовые цены на кофе в октябре взлетели на 30% [N2].
    wrong: Оптовые цены на кофе в октябре рухнули на 30% [N2].
    right fact: Frost has damaged crops in Brazil [N2].
    wrong fact: Brazil has banned coffee exports [N2].
    right fact: Ministers have not granted a suspension of the tariff [N2].
    wrong fact: Ministers have granted a suspension of the tariff [N2].
    right house_view: We think the cash rate will stay at 3.85% until August 2027 [H1].
    wrong house_view: We think the cash rate will stay at 3.85% [N1].
    right: Wholesale coffee is up 30% [N2].
    wrong: Wholesale coffee is up 30% [N4].
