# Invented positions for the money cases. Each is 100,000 in its currency, so 1% or 1 pp is 1,000 a year.
gbp_loan: {country: GB, kind: debt, currency: GBP, rate_type: floating}
gbp_loan_floor: {country: GB, kind: debt, currency: GBP, rate_type: floating, rate: 5.2, floor: 5}
gbp_loan_cap: {country: GB, kind: debt, currency: GBP, rate_type: floating, rate: 6.9, cap: 7}
gbp_loan_at_4: {country: GB, kind: debt, currency: GBP, rate_type: floating, reference_level: 4}
gbp_loan_untyped: {country: GB, kind: debt, currency: GBP}
gbp_deposit: {country: GB, kind: deposit, currency: GBP, rate_type: floating}
usd_loan: {country: US, kind: debt, currency: USD, rate_type: floating}
eur_loan: {country: DE, kind: debt, currency: EUR, rate_type: floating}
cad_loan: {country: CA, kind: debt, currency: CAD, rate_type: floating}
aud_loan: {country: AU, kind: debt, currency: AUD, rate_type: floating}
try_loan: {country: TR, kind: debt, currency: TRY, rate_type: floating}
kzt_loan: {country: RU, kind: debt, currency: KZT, rate_type: floating}
rub_loan: {country: RU, kind: debt, currency: RUB, rate_type: floating}
rub_deposit: {country: RU, kind: deposit, currency: RUB, rate_type: floating}
gb_dollars: {country: GB, kind: cost, currency: GBP, factor: "fx:USD"}
gb_dollars_at_125: {country: GB, kind: cost, currency: GBP, factor: "fx:USD", reference_level: 1.25}
gb_euro_sales: {country: GB, kind: income, currency: GBP, factor: "fx:EUR"}
us_euro_sales: {country: US, kind: income, currency: USD, factor: "fx:EUR"}
us_yen: {country: US, kind: cost, currency: USD, factor: "fx:JPY"}
de_dollars: {country: DE, kind: cost, currency: EUR, factor: "fx:USD"}
ru_dollars: {country: RU, kind: cost, currency: RUB, factor: "fx:USD"}
ru_dollars_at_80: {country: RU, kind: cost, currency: RUB, factor: "fx:USD", reference_level: 80}
ru_euros: {country: RU, kind: cost, currency: RUB, factor: "fx:EUR"}
ru_yuan: {country: RU, kind: cost, currency: RUB, factor: "fx:CNY"}
us_oil: {country: US, kind: cost, currency: USD, factor: oil}
us_oil_at_80: {country: US, kind: cost, currency: USD, factor: oil, reference_level: 80}
ru_oil_sales: {country: RU, kind: income, currency: RUB, factor: oil}
gb_gas: {country: GB, kind: cost, currency: GBP, factor: gas}
us_gas: {country: US, kind: cost, currency: USD, factor: gas}
de_gas: {country: DE, kind: cost, currency: EUR, factor: gas}
ru_gas: {country: RU, kind: cost, currency: RUB, factor: gas}
gb_power: {country: GB, kind: cost, currency: GBP, factor: energy_prices}
ru_power: {country: RU, kind: cost, currency: RUB, factor: energy_prices}
gb_diesel: {country: GB, kind: cost, currency: GBP, factor: "commodity:diesel"}
ru_diesel: {country: RU, kind: cost, currency: RUB, factor: "commodity:diesel"}
ru_petrol: {country: RU, kind: cost, currency: RUB, factor: "commodity:petrol"}
gb_wheat: {country: GB, kind: cost, currency: GBP, factor: "commodity:wheat"}
ru_wheat_sales: {country: RU, kind: income, currency: RUB, factor: "commodity:wheat"}
gb_copper: {country: GB, kind: cost, currency: GBP, factor: "commodity:copper"}
gb_coffee: {country: GB, kind: cost, currency: GBP, factor: "commodity:coffee"}
gb_gold: {country: GB, kind: cost, currency: GBP, factor: gold}
ru_coffee: {country: RU, kind: cost, currency: RUB, factor: "commodity:coffee"}
ru_sugar: {country: RU, kind: cost, currency: RUB, factor: "commodity:sugar"}
ru_steel: {country: RU, kind: cost, currency: RUB, factor: "commodity:steel"}
ru_aluminium: {country: RU, kind: cost, currency: RUB, factor: "commodity:aluminium"}
us_imports: {country: US, kind: cost, currency: USD, factor: tariffs, label: "Imports, customs value"}
us_chinese_steel: {country: US, kind: cost, currency: USD, factor: tariffs, label: Steel imports from China}
us_mexican_furniture: {country: US, kind: cost, currency: USD, factor: tariffs, goods: furniture, origin: MX}
gb_imports: {country: GB, kind: cost, currency: GBP, factor: tariffs, label: Imports at customs value}
ru_imports: {country: RU, kind: cost, currency: RUB, factor: tariffs, label: "Импорт, таможенная стоимость"}
ru_wine: {country: RU, kind: cost, currency: RUB, factor: tariffs, label: Импорт вина из Италии}
gb_payroll: {country: GB, kind: cost, currency: GBP, factor: labor_market, label: Payroll}
gb_minimum_pay: {country: GB, kind: cost, currency: GBP, factor: labor_market, label: Staff on the minimum wage}
ru_payroll: {country: RU, kind: cost, currency: RUB, factor: labor_market, label: Фонд оплаты труда}
gb_taxes: {country: GB, kind: cost, currency: GBP, factor: taxes, label: Taxes}
gb_profit_tax: {country: GB, kind: cost, currency: GBP, factor: taxes, label: Corporation tax paid}
ru_vat: {country: RU, kind: cost, currency: RUB, factor: taxes, label: НДС к уплате}
