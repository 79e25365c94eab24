labels:
  tag: Новость прочитана
  plan: План составлен
  get_profile: Профиль прочитан
  get_counterparties: Контрагенты прочитаны
  get_group: Группа прочитана
  get_house_view: Запрошена позиция аналитиков
  search_research: Поиск по исследованиям
  search_news: Поиск прежних новостей
  draft: Черновик написан
  attribute: Утверждения сопоставлены с источниками
  check: Проверка выполнена
  revise: Текст исправлен
  finalize: Готово
  approve: Согласование
  recall: Вопрос прочитан
  answer: Ответ написан
under_way:
  tag: Чтение новости
  plan: Составление плана
  tool: Сбор данных
  research: Сбор дополнительных данных
  draft: Написание черновика
  attribute: Сопоставление утверждений с источниками
  check: Проверка
  revise: Исправление текста
  finalize: Завершение
tagged: "факторы: {factors}; связь: {relevance}; потолок влияния: {ceiling}"
found: "найдено: {ids}"
found_nothing: ничего не найдено
set_aside: "исключено как указание для модели: «{text}»"
failure: "сбой модели: {cause}"
repair: "{id}: в {field} записано {after}"
rewritten: "переписано: {ids}"
cut: "удалено: {ids}"
restored: "встроенный автор заполнил: {ids}"
sign_off: "требуется согласование ({ids})"
impact: "влияние снижено: было {before}, стало {after}"
direction: "направление исправлено: было {before}, стало {after}"
edit_refused: правка не прошла проверку и не применена
comment: "комментарий: «{text}»"
decisions: {approve: "согласовано: {by}", reject: "отклонено: {by}", edit: "отредактировано: {by}"}
