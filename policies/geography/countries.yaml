# Babel supplies every country's English and Russian name. Terms are written as policies/lexicon.py describes.
not_countries: EZ UN QO XA XB ZZ
ambiguous_names: [Georgia, Jordan, Chad, Jersey, Того, Мали, Джерси, Доминика]
euro_area: AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK
other_eu_members: CZ DK HU PL RO SE
official_words: >-
  the of and republic kingdom state federal federative federation confederation commonwealth people's people’s islamic arab
  socialist democratic united states grand duchy principality sultanate bolivarian plurinational mainland sar республика королевство
  государство федеративная федерация конфедерация народная исламская арабская социалистическая великое герцогство княжество и
codes: >-
  UK=GB EL=GR EZ=EU EA=EU GBR=GB RUS=RU CHN=CN DEU=DE FRA=FR ITA=IT ESP=ES JPN=JP IND=IN TUR=TR KAZ=KZ BLR=BY UKR=UA
  CAN=CA MEX=MX BRA=BR AUS=AU CHE=CH NLD=NL POL=PL IRL=IE KOR=KR ARE=AE EGY=EG VNM=VN UZB=UZ

countries:
  none: >-
    Latin|South|North|Central America|American, Bank of America, American Express|Airlines, New England|Mexico,
    Gulf of Mexico, New South Wales, British Columbia|Airways, Indian Ocean, French fries, Paris Club|Agreement,
    Латинская|Южная|Северная Америка, Мексиканский залив
  US: US, USA, America, American, Washington, White House, США, Соединенные Штаты, Америка, американск*, Вашингтон
  GB: >-
    UK, Britain, Great Britain, British, Briton, England, Scotland, Scottish, Wales, Welsh, Northern Ireland, London,
    Westminster, Downing Street, Британия, британск*, британц*, Англия, Шотландия, Лондон, Соединенное Королевство
  RU: Russian, Russian Federation, Moscow, Kremlin, РФ, Российская Федерация, российск*, россиян*, Москва, Кремль
  EU: >-
    EU, EC, EEC, European Union|Commission|Community|Parliament, Europe, European, eurozone, euro zone|area, Brussels, ЕС,
    Евросоюз, Европейский союз, еврозона, Еврокомиссия, Европа, европейск*, Брюссель
  CN: Chinese, PRC, Beijing, Peking, КНР, китайск*, Пекин
  JP: Japanese, Tokyo, японск*, Токио
  DE: German, Berlin, ФРГ, немецк*, германск*, Берлин
  FR: French, Paris, французск*, Париж
  IT: Italian, Rome, итальянск*, Рим
  ES: Spanish, Madrid, испанск*, Мадрид
  NL: Dutch, Holland, Amsterdam, Голландия, голландск*, нидерландск*
  BE: Belgian, бельгийск*
  IE: Irish, Dublin, ирландск*
  PT: Portuguese, Lisbon, португальск*
  AT: Austrian, австрийск*
  GR: Greek, Athens, греческ*, Hellenic Republic
  FI: Finnish, Helsinki, финск*
  SE: Swedish, Stockholm, шведск*
  "NO": Norwegian, Oslo, норвежск*
  DK: Danish, Copenhagen, датск*
  PL: Polish, Warsaw, польск*, Варшава
  CZ: Czech, Czech Republic, Prague, чешск*
  HU: Hungarian, Budapest, венгерск*
  RO: Romanian, Bucharest, румынск*
  RS: Serbian, Belgrade, сербск*
  CH: Swiss, швейцарск*
  TR: Turkey, Turkiye, Turkish, Ankara, турецк*, Анкара
  UA: Ukrainian, Kyiv, Kiev, украинск*, Киев
  BY: Belarusian, Minsk, Белоруссия, белорусск*, Минск
  KZ: Kazakh, Astana, казахстанск*, Астана
  UZ: Uzbek, Tashkent, узбекск*, Ташкент
  KG: Kyrgyz, Bishkek, Кыргызстан, киргизск*
  AM: Armenian, Yerevan, армянск*
  AZ: Azerbaijani, Baku, азербайджанск*
  GE: Tbilisi, грузинск*
  MD: Moldovan, Молдавия
  IN: Indian, Delhi, индийск*
  PK: Pakistani, Islamabad, пакистанск*
  BD: Bangladeshi, Dhaka
  KR: Korea, Korean, South Korean, Seoul, Корея, Южная Корея, корейск*, южнокорейск*
  KP: North Korean, Pyongyang, Северная Корея, Democratic People's Republic of Korea, DPRK
  TW: Taiwanese, Taipei, тайваньск*
  HK: Hong Kong, Гонконг
  VN: Vietnamese, Viet Nam, Hanoi, вьетнамск*
  TH: Thai, Bangkok, тайск*
  ID: Indonesian, Jakarta, индонезийск*
  MY: Malaysian, Kuala Lumpur, малайзийск*
  PH: Philippine, Manila
  MM: Myanmar, Мьянма
  AU: Australian, Canberra, австралийск*
  CA: Canadian, Ottawa, канадск*
  MX: Mexican, мексиканск*
  BR: Brazilian, Brasilia, бразильск*
  AR: Argentine, Argentinian, Buenos Aires, аргентинск*
  CL: Chilean, чилийск*
  CO: Colombian, колумбийск*
  PE: Peruvian
  VE: Venezuelan, Caracas, венесуэльск*
  SA: Saudi, Riyadh, саудовск*
  AE: UAE, Emirati, Dubai, Abu Dhabi, Объединенные Арабские Эмираты, Дубай
  QA: Qatari, Doha
  IR: Iranian, Tehran, иранск*, Тегеран
  IQ: Iraqi, Baghdad, иракск*
  IL: Israeli, израильск*
  JO: Jordanian, Amman
  EG: Egyptian, Cairo, Египта, египетск*
  ZA: South African, Pretoria, ЮАР
  NG: Nigerian, Abuja, нигерийск*
  KE: Kenyan, Nairobi
  GH: Ghanaian, Accra
  CD: Democratic Republic of the Congo, DR Congo, DRC, Демократическая Республика Конго
  SK: Slovak, словацк*
  CI: Ivory Coast, Ivorian

central_banks:
  US: >-
    Federal Reserve, =Fed, FOMC, Federal Open Market Committee, federal|fed funds rate, ФРС, Федрезерв,
    Федеральная резервная система, ставка по федеральным фондам
  GB: Bank of England, BoE, Threadneedle Street, Банк Англии
  EU: ECB, European Central Bank, Eurosystem, ЕЦБ, Европейский центробанк|ЦБ, Европейский центральный банк
  RU: Bank of Russia, CBR, Банк России
  JP: Bank of Japan, BoJ, Банк Японии
  CN: People's Bank of China, PBoC, loan prime rate, Народный банк Китая, НБК
  CH: Swiss National Bank, SNB
  CA: Bank of Canada, BoC, Банк Канады
  AU: RBA
  NZ: RBNZ
  IN: RBI
  ZA: SARB
  SE: Riksbank, Риксбанк
  "NO": Norges Bank, Банк Норвегии
  DE: Bundesbank, Бундесбанк
  FR: Bank of France, Banque de France
  KR: Bank of Korea, Банк Кореи
  MX: Banxico, Bank of Mexico
  BR: Copom, Selic
  IL: Bank of Israel, Банк Израиля
  TR: CBRT
  ID: Bank Indonesia
  TH: Bank of Thailand
# Whose these are unless a country stands beside them or another bank was just named.
implied_central_banks:
  GB: Bank Rate
  EU: deposit facility rate, main refinancing rate|operations
  RU: ЦБ, Центробанк, Центральный банк
any_central_bank: >-
  central bank, Reserve|National Bank, Нацбанк, Национальный|Резервный|Народный банк

currencies:
  none: >-
    euro zone|area, per|a pound, pound of, cents a|per pound, Euro 2024|2028|2032, sterling work|effort|performance,
    Dollar General|Tree, Raheem Sterling
  USD: dollar, US dollar, greenback, dlr, $, US $, доллар, доллар США, долл, долларов*
  EUR: euro, single currency, €, =евро
  GBP: pound, sterling, pound sterling, stg, £, фунт, фунт стерлингов
  RUB: rouble, ruble, ₽, рубль, руб, рублев*
  CNY: yuan, renminbi, RMB, CNH, юань, юанев*
  JPY: yen, ¥, иена, йена
  CHF: Swiss franc, franc, франк
  CAD: Canadian dollar, loonie, C $, канадский доллар
  AUD: Australian|Aussie dollar, австралийский доллар
  NZD: New Zealand dollar, kiwi dollar, новозеландский доллар
  HKD: Hong Kong dollar, HK $, гонконгский доллар
  SGD: Singapore dollar, сингапурский доллар
  TWD: Taiwan dollar
  INR: rupee, рупия
  PKR: Pakistani rupee
  TRY: lira, лира
  KZT: tenge, тенге
  BYN: Belarusian rouble|ruble, белорусский рубль
  UAH: hryvnia, гривна, гривен
  PLN: zloty, злотый
  CZK: koruna, Czech crown, чешская крона
  HUF: forint, форинт
  SEK: krona, kronor, Swedish crown, шведская крона
  NOK: Norwegian krone|crown, норвежская крона
  DKK: Danish krone|crown, датская крона
  BRL: Brazilian real, reais, бразильский реал
  MXN: Mexican peso, мексиканский песо
  ARS: Argentine peso, аргентинский песо, Argentina peso
  ZAR: =rand, рэнд
  KRW: Korean won, корейская|южнокорейская вона
  AED: dirham, дирхам
  EGP: Egyptian pound, египетский фунт
  ILS: shekel, шекель
  THB: baht
  IDR: rupiah
  MYR: ringgit
  NGN: naira
