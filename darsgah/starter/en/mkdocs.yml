site_name: My lessons

extra:
  darsgah:
    lang: en
