reasons:
  floating_debt: "You borrow at a floating rate{named}, so your interest bill follows the policy rate."
  floating_deposit: "You save at a floating rate{named}, so the interest you earn follows the policy rate."
  fixed_debt: "Your debt{named} is at a fixed rate, so the policy rate matters only when you refinance or borrow again."
  fixed_deposit: "Your deposit{named} is at a fixed rate, so the policy rate matters only when you renew it."
  repricing_debt: "The fixed rate on your debt{named} has an end date of {date}; after that its cost depends on current rates."
  repricing_deposit: "The fixed rate on your deposit{named} has an end date of {date}; after that its return depends on current rates."
  unknown_rate_debt: "You have debt{named} in this currency. If its rate floats, your interest bill follows the policy rate."
  unknown_rate_deposit: "You have a deposit{named} in this currency. If its rate floats, what it earns follows the policy rate."
  position_cost: "Part of your costs{named} depends on {factor}."
  position_income: "Part of your income{named} depends on {factor}."
  hedged: "Your exposure to {factor}{named} is fully hedged, so it matters only when the hedge ends."
  borrowing: "You have debt{named}, so lending conditions matter when you renew it or borrow more."
  product_debt: "You have {product}, and the cost of floating-rate or new borrowing follows the policy rate."
  product_deposit: "You hold {product}, and the interest on floating-rate or new ones follows the policy rate."
  product: "You have {product}, so news on {factor} concerns you."
  exposure: "Your profile records an exposure to {factor}."
  exposure_with_reason: "Your profile records an exposure to {factor}: {reason}."
  name: "The news names you: {value}."
  counterparty_name: "The news names your {party}{share}."
  counterparty: "The news concerns the industry of your {party}{share}: {industry}."
  counterparty_factor: "Your {party}{share} works in an industry that depends on {factor}: {industry}."
  industry: "The news concerns your line of business: {value}."
  industry_factor: "Your line of business ({value}) usually depends on {factor}."
  region: "The news concerns the place where you are based: {value}."
  trade_country: "The news concerns {value}, which you trade with."
  trade_currency: "You trade with {value}, so your prices or receipts may depend on {factor}."
  trade_abroad: "You trade abroad, so news on {factor} may reach your prices or deliveries."
  tax_regime: "The news concerns your tax regime: {value}."
  other_regime: "The news concerns a tax regime other than yours ({value}), so it can reach you only through those you deal with."
  household: "News on {factor} bears on household budgets in general, yours included."
  business: "News on {factor} bears on businesses in your country in general, yours included."
short:
  position: "{label}"
  borrowing: "{label}"
  fixed_rate: "{label} (fixed)"
  repricing: "{label} (reprices)"
  hedged: "{label} (hedged)"
  product: "{product}"
  exposure: "exposure to {factor}"
  name: named in the news
  counterparty_name: "{party} is named"
  counterparty: "{party}: {industry}"
  counterparty_factor: "{party}: {industry}"
  industry: "industry: {value}"
  industry_factor: "industry depends on {factor}"
  region: "{value}"
  trade_country: "trades with {value}"
  trade_currency: "trades with {value}"
  trade_abroad: trades abroad
  tax_regime: "tax regime: {value}"
  other_regime: on another tax regime
  household: as any household
  business: as any business
unrelated:
  notice: "This is a notice: nothing has been decided or has changed, so it does not affect you."
  other_currency: "This is about interest rates in a currency in which your profile shows no debt or deposits."
  no_debt: "You have no debt or deposits, so the policy rate does not reach you directly."
  debt_unknown: "Your profile does not say whether you have debt or deposits, so no link to the policy rate can be shown. If you have either, add it to the profile."
  other_market: "This is about another country or market than the ones in your profile."
  no_topic: "No economic factor, industry or region was recognised in this news, and it names neither you nor your counterparties."
  thin_profile: "Your profile says too little to show a link to this news. Adding your industry, products or positions would help."
  no_tie: "Nothing in your profile ties you to this news."
  no_tie_to: "This news is about {factor}, and nothing in your profile ties you to it."
labelled: " ({label})"
industry_code: "code {code}"
positions: {debt: debt, deposit: deposit, cost: costs, income: income}
roles: {customer: customer, supplier: supplier}
shares:
  customer: " ({share} of your receipts)"
  supplier: " ({share} of your payments)"
products:
  loans: loans
  mortgage: a mortgage
  leasing: leases
  factoring: factoring
  deposits: deposits
  payroll: staff on a payroll
  investments: investments
  fx_account: a foreign-currency account
