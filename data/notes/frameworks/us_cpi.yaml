# A sample framework. Its thresholds are invented.
sign_map:
  - when: headline_surprise_bp < -15
    expect: [{asset: ust_2y, sign: "-"}, {asset: dxy, sign: "-"}, {asset: equities, sign: "+"}]
  - when: headline_surprise_bp > 15
    expect: [{asset: ust_2y, sign: "+"}, {asset: dxy, sign: "+"}, {asset: equities, sign: "-"}]
transmission:
  - An inflation surprise changes the expected path of the policy rate, and short-dated yields move first.
  - The dollar follows the gap between US yields and those abroad.
  - Equities respond through the rate at which future earnings are discounted.
transmission_ru:
  - Неожиданные данные по инфляции меняют ожидаемую траекторию ставки, и первыми реагируют короткие облигации.
  - Доллар следует за разницей доходностей в США и других странах.
  - На акции данные влияют через ставку, по которой дисконтируется будущая прибыль.
glossary:
  en:
    Core CPI: {tier: 1, def: the consumer price index without food and energy}
    Shelter: {tier: 2, def: "rents, including those imputed to owner-occupiers"}
  ru:
    Базовый ИПЦ: {tier: 1, def: индекс потребительских цен без продовольствия и энергии}
    Жильё: {tier: 2, def: "арендная плата, в том числе условная для собственников"}
