from datetime import date

import pytest

from refract_graph.policies.tagging import states_event, tag

TODAY = date(2026, 11, 5)


@pytest.mark.parametrize(
    "sentence",
    [
        "Quenby has gone into liquidation.",
        "Quenby, the van maker, collapsed into administration on Monday.",
        "Quenby, which did not comment, has ceased trading.",
        "Carmaker Quenby files for bankruptcy",
        "Quenby Motors Files For Chapter 11 Protection",
        "Quenby will shut its Luton plant in May.",
        "Quenby's Luton plant to close",
        "Administrators have been appointed to Quenby.",
        "Hundreds lost their jobs with the collapse of Quenby.",
        "Quenby went bust after it could not find a buyer.",
        "Quenby has missed an interest payment.",
        "Parts supplier Quenby enters administration",
        "Quenby has entered administration, putting 300 jobs at risk.",
        "Quenby has gone into administration with 300 jobs at risk.",
    ],
)
def test_a_failure_is_borne_out_by_one_plain_clause(sentence):
    assert states_event(sentence, "Quenby Motors Ltd", "insolvency", TODAY)


@pytest.mark.parametrize(
    "sentence",
    [
        "Quenby has not gone into administration.",
        "Quenby denied that it is in administration.",
        "Quenby is in administration, according to rumours.",
        "Quenby could go into administration.",
        "If Quenby goes bust, hundreds will lose their jobs.",
        "Has Quenby gone bust?",
        "Quenby is on the brink of going bust.",
        "Quenby went into administration in 2019.",
        "Quenby supplier goes bust",
        "A supplier to Quenby has gone bust.",
        "Quenby said that Dorfel has gone bust.",
        "Quenby said that a big supplier has gone bust.",
        "Quenby buys bakery out of administration",
        "Quenby buys a chain that went into administration.",
        "Quenby grew while its rival went bust.",
        "Quenby shares collapsed on Monday.",
        "Quenby's takeover talks have collapsed.",
        "Quenby opened a shop. Dorfel went bust.",
        "Quenby drops plan to close its plant",
        "Quenby will close its plant for two weeks.",
        "Quenby cut 200 jobs.",
    ],
)
def test_a_denial_a_rumour_or_another_firms_failure_is_not(sentence):
    assert not states_event(sentence, "Quenby Motors Ltd", "insolvency", TODAY)


@pytest.mark.parametrize(
    ("sentence", "is_stated"),
    [
        ("Суд признал «Ясногорье» банкротом.", True),
        ("Суд признал банкротом «Ясногорье».", True),
        ("ООО «Ясногорье» допустило дефолт по облигациям.", True),
        ("Компания «Ясногорье» закроет завод в Туле.", True),
        ("«Ясногорье» не допустило дефолт.", False),
        ("«Ясногорье» может закрыть завод.", False),
        ("В «Ясногорье» опровергли слухи, что компания обанкротилась.", False),
        ("Поставщик «Ясногорья» обанкротился.", False),
    ],
)
def test_the_same_holds_in_russian(sentence, is_stated):
    assert states_event(sentence, "ООО «Ясногорье»", "insolvency", TODAY) == is_stated


def test_a_company_event_has_the_name_as_written_and_its_sentence():
    text = "Builder Quenby Homes has gone into liquidation. It was founded by Ann Dorfel."
    (company,) = tag("Jobs lost in town", text, TODAY).reading.companies
    assert (company.name, company.what, company.quote) == ("Quenby Homes", "insolvency", text.partition(" It")[0])


def impacts(title, text=""):
    found = tag(title, text, TODAY, "GB").reading.impacts
    return [
        one.model_dump(exclude_defaults=True, exclude={"quote", "materiality", "channel", "factor"}) for one in found
    ]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Mortgage rates rise again", {"holders": ["mortgage_holder"], "countries": ["GB"], "direction": "negative"}),
        ("US mortgage rates fall", {"holders": ["mortgage_holder"], "countries": ["US"], "direction": "positive"}),
        (
            "Mortgage rates rise amid Iran war",
            {"holders": ["mortgage_holder"], "countries": ["GB"], "direction": "negative"},
        ),
        ("Ministers announce tax relief for pubs", {"industries": ["56"], "countries": ["GB"]}),
        ("Cocoa prices soar", {"buys": ["commodity:cocoa"], "direction": "negative"}),
        ("US scraps tariffs on Vietnam", {"imports_from": ["VN"], "countries": ["US"], "direction": "positive"}),
        ("US imposes tariffs on steel", {"buys": ["commodity:steel"], "countries": ["US"], "direction": "negative"}),
        ("В России повысят МРОТ", {"holders": ["employer"], "countries": ["RU"], "direction": "negative"}),
    ],
)
def test_a_headline_that_reports_a_change_gives_an_impact_in_the_publishers_country_by_default(title, expected):
    assert impacts(title)[0] == expected


@pytest.mark.parametrize(
    "title",
    [
        "Why mortgage rates are rising",
        "Will the minimum wage rise?",
        "Union calls for a minimum wage rise",
        "Government rules out minimum wage rise",
        "Cocoa prices edge up",
        "Cocoa exports soar",
        "Coal power construction hits 10-year high",
        "Pub landlord wins award",
    ],
)
def test_comment_denials_and_wiggles_give_no_impact(title):
    assert impacts(title) == []


def test_a_market_report_on_a_duty_reaches_buyers_only_if_it_gives_the_goods_and_the_size():
    title, sized = "Tariff threat bruises the euro", "The United States has imposed 25% tariffs on all steel."
    assert impacts(title, sized)[0]["buys"] == ["commodity:steel"]
    assert impacts(title, "The United States has imposed tariffs on all steel.") == []
    assert impacts("The euro has a bad day", sized) == []


def test_a_move_that_the_headline_is_not_about_is_marked_as_an_aside():
    text = "The festival opens on Friday. " + "Stalls will line the square. " * 25 + "Oil prices rose 6% on Monday."
    titles = ("Town prepares for festival", "Oil market tightens")
    assert [[move.in_passing for move in tag(title, text).moves] for title in titles] == [[True], [False]]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Fed stands pat", ("USD", "hold", 0)),
        ("Fed Pauses Rate Cuts", ("USD", "hold", 0)),
        ("Fed Stays on Hold as Prices Climb", ("USD", "hold", 0)),
        ("Fed Delivers Quarter-Point Cut", ("USD", "down", -0.25)),
        ("ECB Cuts by Half a Point", ("EUR", "down", -0.5)),
        ("Bank of England hikes again", ("GBP", "up", None)),
        ("ЦБ взял паузу в снижении ставки", ("RUB", "hold", 0)),
        ("Bank of England cuts 200 jobs", None),
        ("Bank of England holds talks with lenders", None),
        ("Fed Cut in March Is Far From Certain", None),
        ("Fed Expected to Stand Pat", None),
        ("Quenby stands pat", None),
        ("Factory Orders Slip as Fed Cuts Rates", None),
    ],
)
def test_a_rate_decision_is_read_in_a_headlines_shorthand(title, expected):
    moves = [move for move in tag(title, "", TODAY).moves if not move.in_passing]
    assert [(move.currency, move.direction, move.change) for move in moves] == ([expected] if expected else [])


def sizes(title, text):
    return {move.factor: move.change for move in tag(title, text, TODAY, "GB").moves if move.change}


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Exports slump", "Exports fell after the US imposed a 50% tariff on Indian goods."),
        ("Trade gap widens", "India imposes a 70% tariff on cars."),
        ("Prices climb again", "Inflation rose on Wednesday. The Bank of England cut rates by a quarter point."),
        ("Fed minutes show a split", "The Fed cut rates by a quarter point."),
        ("Drivers feel the squeeze on petrol", "Families are driving less. Petrol prices have risen 6%."),
        ("Petrol sellers under fire", "Petrol prices rose to 140p a litre from 132p before the war began."),
        ("Airlines warn on fares", "Fares will be dearer after oil prices rose 45%."),
        ("Oil shock recalls the past", "When the canal was shut, oil prices jumped 8% to $105 a barrel."),
        ("Что будет с нефтью", "За последние месяцы нефть подорожала на 30%."),
    ],
)
def test_a_retold_change_gives_no_figure(title, text):
    assert sizes(title, text) == {}


def test_a_decision_that_is_the_setting_of_other_news_counts_when_it_has_a_day():
    assert sizes("Shares rally", "Shares rose after the Fed cut rates by a quarter point on Thursday.") == {
        "policy_rate": -0.25
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Gold and silver rose 2.1% and 1.8%, respectively.", {"gold": 2.1, "commodity:silver": 1.8}),
        ("Курсы доллара и евро выросли на 0,5% и 0,7% соответственно.", {"fx:USD": 0.5, "fx:EUR": 0.7}),
        ("Copper, gold and silver rose 3%, 2.1% and 1.8%, respectively.", {}),
    ],
)
def test_two_prices_take_their_sizes_respectively(text, expected):
    assert sizes("", text) == expected


@pytest.mark.parametrize(
    ("title", "text", "reached"),
    [
        ("How high could diesel prices go?", "Diesel prices have climbed again.", ("buys", ["commodity:diesel"])),
        ("US unveils sweeping tariffs on all imports", "", ("holders", ["importer"])),
        ("US tariffs on Canada and China take effect", "", ("imports_from", ["CA", "CN"])),
        ("Fertiliser prices soar", "", ("buys", ["commodity:fertiliser"])),
        ("Pubs hit by soaring costs", "", ("industries", ["56"])),
        ("Flights to Egypt suspended", "", ("industries", ["79"])),
        ("Renters' Rights Act to take effect in May", "", ("holders", ["landlord"])),
        ("Налог на прибыль повысят", "", ("holders", ["business"])),
    ],
)
def test_common_kinds_of_story_reach_their_audience(title, text, reached):
    assert reached in impacts(title, text)[0].items()


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Pub hit by flooding reopens", ""),
        ("Restaurant chain warns of closures", ""),
        ("Savers pull money from funds", ""),
        ("Canada's economy shrinks as US tariffs hit exports", ""),
        ("Jet fuel prices rise", ""),
        ("Cocoa prices jump", "Cocoa futures rose 0.8% on Thursday."),
    ],
)
def test_one_business_a_retold_duty_and_a_small_move_reach_nobody(title, text):
    assert impacts(title, text) == []
