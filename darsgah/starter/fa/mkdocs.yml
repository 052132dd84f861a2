site_name: درس‌های من

extra:
  darsgah:
    lang: fa
