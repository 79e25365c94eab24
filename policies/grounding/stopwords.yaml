# Words that carry no subject of their own.
grammar: a an the of in on at to by for from with as and or but is are was were be been being am has have had having do does
  did it its it's this that these those there their they them he she his her him we our us you your i my me who whom whose
  which what when where while than then so such also too very just only still now already about around over under into
  onto out off per via will would shall should can could may might must not no nor if because though although however
  both each every any all some other another own same s vs versus against between during after before since until through
  nearly almost roughly approximately least most here yet again further currently one became become becomes went get gets got
  и в во на с со к ко по за из от до у о об при для а но или что как это этот эта эти этого этой том то тот так же бы ли
  не ни он она оно они его ее их мы вы наш наша наши наше нашему нашей наших ваш ваша ваши ваше вашего вашей ваших вашему
  вашим вам вас свой своя свои свою своей своих был была было были быть будет будут есть уже еще только также около
  примерно почти чем который которая которые которое г
# Words that only introduce what a source says.
framing: said says say according reported reports report states stated announced announces decided source news article
  view house analysts analyst research outlook believe believes think thinks notes writes came come comes coming registered posted recorded clocked showed shows ran runs running stood stands
  printed prints reading level reached latest quote original
  сообщил сообщила сообщает сообщается заявил заявила данным источник источника источнике новость новости мнению
  аналитики аналитиков взгляд считаем считают говорится решил решила решение принял составил составила составило
  составили составляет составит уровне уровня оригинале цитата годовых
