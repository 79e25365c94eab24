sheet: >-
  Each row of the sheet names a file in this folder. Read the file and fill in the row. The six questions and overall
  are required. Under unsupported give a count; under retelling and impact_calibrated, yes or no. A row that is left
  empty is passed over. Do not open key.json: it tells which system wrote each note.
# How an impact level may begin in a filled sheet.
levels: {low: low, medium: med, high: high}
