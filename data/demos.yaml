rate:
  about: A rate rise, for a studio with a floating loan. The built-in author writes it; no model is called.
  profile: demo_london_studio
  event: ev_rate_rise_en
