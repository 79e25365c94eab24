# Invented releases. The figures in facts/ were never published by anyone.
- topic: US CPI November 2026
  brief:
    event_id: us_cpi_2026_11
    event_name: US CPI, November 2026 (invented data)
    event_name_ru: Инфляция в США, ноябрь 2026 года (вымышленные данные)
    release_time: 2026-12-10T13:30:00Z
    report_type: us_cpi
- topic: US CPI October 2026
  brief:
    event_id: us_cpi_2026_10
    event_name: US CPI, October 2026 (invented data)
    event_name_ru: Инфляция в США, октябрь 2026 года (вымышленные данные)
    release_time: 2026-11-10T13:30:00Z
    report_type: us_cpi
- topic: US payrolls November 2026
  brief:
    event_id: us_jobs_2026_11
    event_name: US payrolls, November 2026 (invented data)
    event_name_ru: Занятость в США, ноябрь 2026 года (вымышленные данные)
    release_time: 2026-12-04T13:30:00Z
    report_type: us_jobs
- topic: Russia CPI November 2026
  brief:
    event_id: ru_cpi_2026_11
    event_name: Russia CPI, November 2026 (invented data)
    event_name_ru: Инфляция в России, ноябрь 2026 года (вымышленные данные)
    release_time: 2026-12-09T16:00:00Z
    report_type: ru_cpi
