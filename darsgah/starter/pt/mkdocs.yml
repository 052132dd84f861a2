site_name: Minhas lições

extra:
  darsgah:
    lang: pt
