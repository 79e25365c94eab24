# A sample framework. Its thresholds are invented.
variables: {payrolls: F-NFP}
sign_map:
  - when: payrolls_surprise_k < -40
    expect: [{asset: ust_2y, sign: "-"}, {asset: dxy, sign: "-"}, {asset: cut_odds, sign: "+"}]
  - when: payrolls_surprise_k > 40
    expect: [{asset: ust_2y, sign: "+"}, {asset: dxy, sign: "+"}, {asset: cut_odds, sign: "-"}]
transmission:
  - Hiring drives household income, and with it the demand that monetary policy responds to.
transmission_ru:
  - От найма зависят доходы домохозяйств, а с ними и спрос, на который реагирует денежная политика.
