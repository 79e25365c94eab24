# Invented sources and model-labelled statements, written after tuning ended.
# docs/checking.md gives their first score; the faults that they showed have been mended since.
# A statement is `right|wrong [origin]: text`, and is given the sources of its set.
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
