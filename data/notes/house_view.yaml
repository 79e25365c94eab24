# The invented view of Demo Bank.
version: "2026-11"
as_of: 2026-11-02
content:
  base_case: We expect the Federal Reserve to cut gradually, taking the top of its target range to 3.25% by the middle of 2027.
  base_case_ru: Мы ожидаем, что ФРС будет снижать ставку постепенно и к середине 2027 года опустит верхнюю границу диапазона до 3,25%.
  tone_lean: modestly_dovish
  alternatives:
    - label: Faster easing
      label_ru: Более быстрое смягчение
      prob: 0.25
      trigger: unemployment rises above 4.8%
      trigger_ru: безработица превышает 4,8%
    - label: A long pause
      label_ru: Долгая пауза
      prob: 0.15
      trigger: core inflation stays above 3% through the spring
      trigger_ru: базовая инфляция остаётся выше 3% до конца весны
