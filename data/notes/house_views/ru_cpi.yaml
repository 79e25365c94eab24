# The invented view of Demo Bank.
version: "2026-11"
as_of: 2026-11-02
content:
  base_case: We expect the Bank of Russia to keep lowering its key rate as inflation slows.
  base_case_ru: Мы ожидаем, что Банк России продолжит снижать ключевую ставку по мере замедления инфляции.
  tone_lean: neutral
  alternatives:
    - label: A pause
      label_ru: Пауза
      prob: 0.3
      trigger: a weaker rouble feeds into prices
      trigger_ru: ослабление рубля переносится в цены
