# A sample framework. Its thresholds are invented.
sign_map:
  - when: headline_surprise_bp <= -10
    expect: [{asset: ofz_yields, sign: "-"}, {asset: cut_odds, sign: "+"}]
  - when: headline_surprise_bp >= 10
    expect: [{asset: ofz_yields, sign: "+"}, {asset: cut_odds, sign: "-"}]
transmission:
  - Slower inflation gives the central bank room to ease, which government bonds price in first.
transmission_ru:
  - Замедление инфляции даёт центральному банку возможность смягчать политику, и первыми это учитывают ОФЗ.
