# A line is one region: its key, which is its English name, then its Russian name, other names and large cities.
# These names identify a region in a profile, but too often mean something else in a text.
ambiguous_names: [Washington, North East, North West, South East, South West]
none: >-
  New South Wales, Prince|Princess of Wales, Bank of Scotland, West Texas Intermediate, New York Times|Fed|Stock|Mercantile,
  Reserve Bank of ~ York|Chicago|Boston|Dallas|Cleveland|Atlanta|Philadelphia|Minneapolis|City|Francisco,
  Chicago|Boston|Dallas|Cleveland|Atlanta|Philadelphia|Minneapolis Fed, Chicago Board|Mercantile,
  London Metal|Stock Exchange, Moscow Exchange|Times, University of Michigan
regions:
  RU: |
    Amur Oblast, Амурская область, Amur, Благовещенск, Приамурье
    Arkhangelsk Oblast, Архангельская область, Arkhangelsk, Архангельск
    Astrakhan Oblast, Астраханская область, Astrakhan, Астрахань
    Belgorod Oblast, Белгородская область, Belgorod, Белгород
    Bryansk Oblast, Брянская область, Bryansk, Брянск
    Chelyabinsk Oblast, Челябинская область, Chelyabinsk, Челябинск, Магнитогорск
    Irkutsk Oblast, Иркутская область, Irkutsk, Иркутск, Приангарье
    Ivanovo Oblast, Ивановская область, Ivanovo, =Иваново
    Kaliningrad Oblast, Калининградская область, Kaliningrad, Калининград
    Kaluga Oblast, Калужская область, Kaluga, Калуга
    Kemerovo Oblast, Кемеровская область, Kemerovo, Кемерово, Кузбасс, Новокузнецк, Kuzbass
    Kirov Oblast, Кировская область, Kirov, Киров
    Kostroma Oblast, Костромская область, Kostroma, Кострома
    Kurgan Oblast, Курганская область, Kurgan, Курган
    Kursk Oblast, Курская область, Kursk, Курск
    Leningrad Oblast, Ленинградская область, Leningrad, Ленобласть
    Lipetsk Oblast, Липецкая область, Lipetsk, Липецк
    Magadan Oblast, Магаданская область, Magadan, Магадан
    Murmansk Oblast, Мурманская область, Murmansk, Мурманск
    Nizhny Novgorod Oblast, Нижегородская область, Nizhny Novgorod, Нижний Новгород
    Novgorod Oblast, Новгородская область, Novgorod, Великий Новгород
    Novosibirsk Oblast, Новосибирская область, Novosibirsk, Новосибирск
    Omsk Oblast, Омская область, Omsk, Омск
    Orenburg Oblast, Оренбургская область, Orenburg, Оренбург, Оренбуржье
    Oryol Oblast, Орловская область, Oryol, Орловщина
    Penza Oblast, Пензенская область, Penza, Пенза
    Pskov Oblast, Псковская область, Pskov, Псков
    Rostov Oblast, Ростовская область, Rostov, Ростов-на-Дону, Ростов, Таганрог
    Ryazan Oblast, Рязанская область, Ryazan, Рязань
    Sakhalin Oblast, Сахалинская область, Sakhalin, Сахалин
    Samara Oblast, Самарская область, Samara, Самара, Тольятти
    Saratov Oblast, Саратовская область, Saratov, Саратов
    Smolensk Oblast, Смоленская область, Smolensk, Смоленск
    Sverdlovsk Oblast, Свердловская область, Sverdlovsk, Екатеринбург, Yekaterinburg
    Tambov Oblast, Тамбовская область, Tambov, Тамбов
    Tomsk Oblast, Томская область, Tomsk, Томск
    Tula Oblast, Тульская область, Tula, Тула
    Tver Oblast, Тверская область, Tver, Тверь
    Tyumen Oblast, Тюменская область, Tyumen, Тюмень
    Ulyanovsk Oblast, Ульяновская область, Ulyanovsk, Ульяновск
    Vladimir Oblast, Владимирская область, Vladimir region, во =Владимире
    Volgograd Oblast, Волгоградская область, Volgograd, Волгоград
    Vologda Oblast, Вологодская область, Vologda, Вологда, Череповец
    Voronezh Oblast, Воронежская область, Voronezh, Воронеж
    Yaroslavl Oblast, Ярославская область, Yaroslavl, Ярославль
    Moscow, Москва
    Moscow Oblast, Московская область, Moscow region, Подмосковье
    Saint Petersburg, Санкт-Петербург, Petersburg, Петербург, СПб
    Altai Krai, Алтайский край, Барнаул
    Kamchatka Krai, Камчатский край, Kamchatka, Камчатка
    Khabarovsk Krai, Хабаровский край, Khabarovsk, Хабаровск
    Krasnodar Krai, Краснодарский край, Krasnodar, Kuban, Sochi, Краснодар, Кубань, Сочи, Новороссийск
    Krasnoyarsk Krai, Красноярский край, Krasnoyarsk, Красноярск, Норильск
    Perm Krai, Пермский край, Perm, Пермь, Прикамье
    Primorsky Krai, Приморский край, Primorye, Vladivostok, Приморье, Владивосток
    Stavropol Krai, Ставропольский край, Stavropol, Ставрополь, Ставрополье
    Zabaykalsky Krai, Забайкальский край, Забайкалье, Чита
    Adygea, Адыгея, Майкоп
    Altai Republic, Республика Алтай, Горно-Алтайск
    Bashkortostan, Башкортостан, Башкирия, Ufa, Уфа, Уфе, Уфы
    Buryatia, Бурятия, Улан-Удэ
    Chechnya, Чечня, Чеченская Республика
    Chuvashia, Чувашия, Чувашская Республика, Чебоксары
    Dagestan, Дагестан, Махачкала
    Ingushetia, Ингушетия
    Kabardino-Balkaria, Кабардино-Балкария, Кабардино-Балкарская Республика, Нальчик
    Kalmykia, Калмыкия, Элиста
    Karachay-Cherkessia, Карачаево-Черкесия, Карачаево-Черкесская Республика
    Karelia, Карелия, Петрозаводск
    Khakassia, Хакасия, Абакан
    Komi, Коми, Сыктывкар
    Mari El, Марий Эл, Йошкар-Ола
    Mordovia, Мордовия, Саранск
    North Ossetia, Северная Осетия, Владикавказ
    Yakutia, Якутия, Sakha, Республика Саха, Якутск
    Tatarstan, Татарстан, Kazan, Казань, Набережные Челны
    Tuva, Тыва, Тува, Кызыл
    Udmurtia, Удмуртия, Удмуртская Республика, Ижевск
    Chukotka, Чукотка, Чукотский автономный округ
    Khanty-Mansi Okrug, Ханты-Мансийский автономный округ, Yugra, ХМАО, Югра, Сургут
    Yamalo-Nenets Okrug, Ямало-Ненецкий автономный округ, Yamal, ЯНАО, Ямал
    Nenets Okrug, Ненецкий автономный округ, НАО
    Jewish Autonomous Oblast, Еврейская автономная область, ЕАО, Биробиджан
  US: |
    Alabama
    Alaska, Аляска
    Arizona
    Arkansas
    California, Калифорния, Los Angeles, San Francisco, San Diego
    Colorado, Denver
    Connecticut
    Delaware
    Florida, Флорида, Miami, Tampa
    Georgia, Atlanta
    Hawaii
    Idaho
    Illinois, Chicago
    Indiana, Indianapolis
    Iowa
    Kansas
    Kentucky
    Louisiana, New Orleans
    Maine
    Maryland, Baltimore
    Massachusetts, Boston
    Michigan, Detroit
    Minnesota, Minneapolis
    Mississippi
    Missouri, Kansas City
    Montana
    Nebraska
    Nevada, Las Vegas
    New Hampshire
    New Jersey
    New Mexico
    New York, Нью-Йорк
    North Carolina
    North Dakota
    Ohio, Огайо, Cleveland, Cincinnati
    Oklahoma
    Oregon
    Pennsylvania, Philadelphia, Pittsburgh
    Rhode Island
    South Carolina
    South Dakota
    Tennessee, Nashville
    Texas, Техас, Austin, Houston, Dallas
    Utah
    Vermont
    Virginia
    Washington State, Washington, Seattle
    West Virginia
    Wisconsin, Milwaukee
    Wyoming
    District of Columbia, Washington DC
  GB: |
    London, Лондон, Greater London
    Scotland, Шотландия, Scottish, Edinburgh, Glasgow, Aberdeen
    Wales, Уэльс, Welsh, Cardiff, Swansea
    Northern Ireland, Северная Ирландия, Belfast
    North East England, North East, North East of England, Newcastle, Sunderland, Teesside, Tyne and Wear
    North West England, North West, North West of England, Manchester, Liverpool, Lancashire, Merseyside, Cumbria, Cheshire
    Yorkshire and the Humber, Yorkshire, Humber, Leeds, Sheffield, Bradford
    East Midlands, Nottingham, Leicester, Derbyshire, Lincolnshire
    West Midlands, Birmingham, Coventry, Wolverhampton, Staffordshire
    East of England, East Anglia, Norwich, Suffolk, Essex, Cambridgeshire
    South East England, South East, South East of England, Kent, Surrey, Sussex, Hampshire, Oxfordshire, Southampton
    South West England, South West, South West of England, West Country, Bristol, Cornwall, Devon, Somerset, Dorset
