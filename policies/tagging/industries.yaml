# NACE Rev. 2, which OKVED 2 follows. Terms name those who work in an industry, not goods that anyone might buy.
sections: {A: 1-3, B: 5-9, C: 10-33, D: 35-35, E: 36-39, F: 41-43, G: 45-47, H: 49-53, I: 55-56, J: 58-63, K: 64-66,
  L: 68-68, M: 69-75, N: 77-82, O: 84-84, P: 85-85, Q: 86-88, R: 90-93, S: 94-96, T: 97-98, U: 99-99}
classes:
  firms: >-
    industry sector maker manufacturer manufacturing producer production company firm business plant factory mill operator provider output
  makers: производитель производство выпуск завод фабрика
  trade_ru: промышленность отрасль компания предприятие завод производство бизнес
terms:
  none: wind|solar|server farm, software|game|app developer, central|reserve bank, Центральный банк
  B: mining @firms, добывающая @trade_ru
  C: =manufacturers, manufacturing, =factories, обрабатывающая @trade_ru, промышленники
  F: construction @firms, строительная @trade_ru, строители
  I: hospitality, HoReCa, индустрия гостеприимства
  "01": >-
    farmer, farming, =farms, grower, agriculture sector|industry, agricultural sector|producer, rancher, harvest, фермер*, аграрии, АПК,
    сельхозпроизводител*, сельское хозяйство, растениевод*, животновод*, птицевод*, агрохолдинг, урожай, посевная
  "02": forestry, logging, лесозаготов*, лесное хозяйство
  "03": fishery, fishermen, fishing fleet|industry|quota, fish farm*, aquaculture, рыболов*, рыбаки, аквакультур*, вылов
  "05": coal mine|miner|mining, coal @firms, угольщик, угледобы*, угольная @trade_ru, добыча угля
  "06": oil|gas producer|major|driller|company|industry, shale, upstream, нефтяник, нефтедобы*, газодобы*, нефтяная|нефтегазовая @trade_ru, добыча нефти|газа
  "07": ore|copper|gold|nickel mine|miner|mining, золотодобы*, горнорудн*, ГОК
  "08": quarry, quarrying, добыча щебня|песка
  "09": oilfield service, нефтесервис*
  "10": >-
    food @firms, food processor, bakery, baker, miller, meatpack*, meat|dairy processor, confectioner*,
    пищевая @trade_ru, пекарня, пекарен, хлебопек*, хлебозавод, мукомол*, мясокомбинат, мясопереработ*, кондитер*,
    молокозавод, @makers продуктов|хлеба|молока|продовольствия, chocolate|snack|bread maker
  "11": brewer, brewery, distiller, distillery, winemaker, winery, drinks|beverage @firms, пивовар*, винодел*, @makers напитков|алкоголя|пива|вина
  "12": tobacco|cigarette @firms, табачная @trade_ru
  "13": textile @firms, текстильн*, легпром, легкая промышленность
  "14": garment|clothing|apparel maker|manufacturer|factory|industry, швейн*, @makers одежды
  "15": footwear|leather|shoe @firms, обувная @trade_ru, @makers обуви
  "16": sawmill, timber|lumber @firms, деревообраб*, лесопромышленн*, лесопил*
  "17": paper|pulp|packaging @firms, целлюлозно бумажн*, ЦБК, @makers упаковки|бумаги|картона
  "18": printing @firms, типографи*, полиграфи*
  "19": refiner, refinery, oil refining, НПЗ, нефтепереработ*
  "20": chemical|fertiliser|fertilizer @firms, petrochemical, химическая @trade_ru, нефтехими*, химпром, @makers удобрений
  "21": pharma, pharmaceutical, drugmaker, drug maker|manufacturer, фармацевтическ*, фармкомпани*, фармпроизвод*, @makers лекарств
  "22": plastics|tyre|tire @firms, @makers шин|пластика|пластмасс
  "23": cement|glass|brick|concrete|ceramics @firms, brickmaker, цементная @trade_ru, @makers цемента|стройматериалов|кирпича|стекла|бетона
  "24": steelmak*, steelworks, steel|aluminium|aluminum @firms, smelter, foundry, металлург*, сталелитейн*, @makers =стали|алюминия
  "25": metalwork*, fabricator, metal fabrication, machine shop, металлообработ*, металлоконструкци*
  "26": chipmaker, semiconductor, chip|electronics @firms, микроэлектроник*, полупроводник*, @makers электроники|чипов
  "27": battery|appliance|cable @firms, электротехническ*, @makers кабеля|аккумуляторов
  "28": machinery|equipment maker|manufacturer, machine tool, машиностро*, станкостро*, @makers сельхозтехники|оборудования
  "29": carmaker, automaker, car|auto|vehicle|automotive maker|manufacturer|industry|production|plant|factory|parts|sector, автопром, автозавод, автопроизводител*, автоконцерн
  "30": shipbuild*, shipyard, aerospace, planemaker, судостро*, авиастро*, вагоностро*
  "31": furniture @firms, мебельн*, мебельщик, @makers мебели
  "32": toymaker, toy|jewellery|jewelry maker|manufacturer, medical device, ювелирная @trade_ru, медиздели*
  "33": machinery|equipment repair, ремонт оборудования
  "35": energy|electricity supplier, power generator|plant|station|company, grid operator, =utilities, электроэнергетик*, энергокомпани*, электростанци*, энергосбыт*
  "36": water company|utility|supplier, водоканал, водоснабжени*
  "37": sewerage, wastewater, водоотведени*
  "38": waste management|collection|firm|company, recycler, recycling @firms, переработка|вывоз отходов|мусора, мусорный оператор
  "41": >-
    housebuild*, homebuild*, house|home builder|building, property|housing|estate|residential developer, builder, housing start, construction @firms, застройщик, девелопер,
    жилищное строительство, строительство|ввод жилья, строительная @trade_ru, новостро*
  "42": civil engineering, road building|construction, infrastructure contractor, дорожное строительство, дорожники, строительство дорог|мостов
  "43": subcontractor, plumber, electrician, roofer, tradespeople, субподрядчик, отделочные|монтажные работы
  "45.1": car|auto|motor dealer|dealership, car sales|registration, автодилер, автосалон, авторын*, продажи ~ автомобилей
  "45.2": car|auto repair, автосервис
  "45.3": parts retailer|dealer, автозапчаст*
  "46": wholesaler, wholesale trade, оптовик, оптовая торговля
  "46.2": grain trader|merchant|exporter, зернотрейдер, экспортер зерна|пшеницы
  "46.3": food|drinks wholesaler|distributor, дистрибьютор|поставщик продуктов|продовольствия
  "46.4": drug|clothing wholesaler|distributor, фармдистрибьютор
  "46.5": computer|IT distributor, дистрибьютор электроники
  "46.6": machinery|equipment dealer|distributor, дилер|поставщик сельхозтехники|оборудования|спецтехники
  "46.7": builders merchant, building material|supplies, steel stockholder, fuel|metal trader|wholesaler, металлотрейдер, нефтетрейдер, стройматериал*, строительные материалы
  "47": retailer, retail sector|industry|sales|chain|trade, high street, =shops, ритейл*, розничная торговля|сеть|продажи, розница, =магазины, =магазинов
  "47.1": supermarket, grocer, grocery chain|store, convenience|department store, супермаркет, продуктовая|торговая сеть, продуктовый магазин|ритейлер
  "47.3": petrol|gas|filling station, forecourt, АЗС, автозаправ*
  "47.5": DIY|furniture|hardware store|retailer|chain, строительный|мебельный магазин|гипермаркет
  "47.7": pharmacy, clothing|fashion retailer|store|chain, аптека, аптечн*, магазин одежды|обуви
  "47.9": online retailer|seller|shopping, e commerce, ecommerce, маркетплейс, интернет магазин|торговля, онлайн торговля, селлер
  "49": >-
    haulier, haulage, trucking, trucker, road|rail freight, railway, railroad, train|bus|rail operator, taxi, lorry|truck driver, автоперевоз*, грузоперевоз*,
    перевозчик, железнодорожн*, РЖД, такси, дальнобойщик
  "50": shipping line|company|firm|industry|group, shipowner, container line, ferry operator, судоходн*, судовладел*, морские перевозки
  "51": airline, air cargo|freight|carrier, авиакомпани*, авиаперевоз*
  "52": warehous*, port operator, =ports, freight forwarder, logistics @firms, airport, складск*, стивидор*, экспедитор, логистическая компания, =порты, =портов, аэропорт
  "53": courier, postal service, parcel delivery|firm, курьер*, почтовый оператор
  "55": hotel, hotelier, holiday let, hospitality, гостиниц*, гостиничн*, отель, отельер
  "56": restaurant, pub, cafe, café, coffee shop|chain, caterer, catering, takeaway, fast food, hospitality, ресторан*, =кафе, кофейня, кофеен, общепит, общественное питание, фастфуд
  "58": publisher, publishing industry, издательств*, книгоиздат*
  "59": film|music|TV studio|industry|production, cinema, кинотеатр, киноиндустри*, киностуди*
  "60": broadcaster, телеканал, радиостанци*
  "61": telecom*, mobile|broadband operator|provider|network, оператор связи, сотовый|мобильный оператор, телеком*
  "62": software @firms, software developer, IT company|firm|sector|services|contractor, tech company|firm|sector, ИТ|IT компания|отрасль|специалист|бизнес|сектор, разработчик ПО|софта
  "63": data centre|center, cloud provider, дата центр, ЦОД, облачный провайдер
  "64": banking sector|industry, building society, bank profit|capital|levy|tax, leasing company, банковский сектор, прибыль|капитал банков, МФО, микрофинансов*, лизинговая компания
  "65": insurer, insurance @firms, insurance regime|market, reinsur*, pension fund, страховщик, страховая компания, НПФ, ОСАГО
  "66": brokerage, stockbroker, asset|fund|wealth manager, payment firm|provider, брокер, платежный сервис
  "68": landlord, estate|letting agent, realtor, commercial property, office|rental market, арендодател*, риелтор, риэлтор, коммерческая недвижимость, аренда жилья|офисов|квартир
  "69": law|accounting|accountancy|audit firm, solicitor, юридическая|аудиторская компания|фирма, нотариус
  "70": consulting firm|industry, management consultan*, консалтинг*
  "71": =architects, architecture|engineering firm|practice, проектировщик, архитектурное бюро
  "72": biotech, research institute, биотех*, НИИ
  "73": advertising @firms, advertising|ad|marketing agency|market|spending, рекламный рынок|рынка|рынке|агентство, рекламодател*
  "74": design studio|agency, photographer, translator, дизайн студия, фотограф, переводчик
  "75": veterinar*, ветеринарн*, ветклиник*
  "77": car|equipment rental|hire, каршеринг, прокат автомобилей
  "78": recruiter, recruitment|staffing agency|firm, кадровое агентство
  "79": tour operator, travel agent|agency|industry, tourism, туроператор, турагент*, туризм, туриндустри*
  "80": security guard|firm, ЧОП, охранное предприятие
  "81": cleaning|landscaping @firms, facilities management, клининг*
  "82": call centre|center, debt collector, колл центр, коллектор
  "85": tutor, tutoring, private|independent school, =universities, edtech, репетитор*, частная|онлайн школа, =вузы, =вузов, онлайн образование
  "86": clinic, dentist, healthcare|health provider, клиника, больница, стоматолог*, медицинские услуги, =hospitals
  "87": care|nursing home, дом престарелых
  "88": childcare, nurseries, daycare, частный детский сад
  "92": bookmaker, casino, gambling, betting @firms, букмекер*, казино, игорн*
  "93": gym, fitness club|industry|chain, leisure centre, фитнес*
  "95": repair shop, ремонтная мастерская, сервисный центр
  "96": hairdresser, barber, beauty|hair salon, launderette, салон красоты, парикмахер*, химчистк*
