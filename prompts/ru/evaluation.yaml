sheet: >-
  Каждая строка таблицы называет файл из этой папки. Прочитайте файл и заполните строку. Шесть вопросов и overall
  обязательны. В unsupported укажите количество, в retelling и impact_calibrated — «да» или «нет». Пустая строка
  пропускается. Не открывайте key.json: в нём записано, какая система написала каждую записку.
# How an impact level may begin in a filled sheet.
levels: {low: низк, medium: средн, high: высок}
