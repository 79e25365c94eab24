# The invented view of Demo Bank.
version: "2026-11"
as_of: 2026-11-02
content:
  base_case: We expect the key rate to fall to 13% by the end of 2026.
  base_case_ru: Мы ожидаем снижения ключевой ставки до 13% к концу 2026 года.
  tone_lean: neutral
  alternatives:
    - label: A pause
      label_ru: Пауза
      prob: 0.3
      trigger: a weaker rouble feeds into prices
      trigger_ru: ослабление рубля переносится в цены
