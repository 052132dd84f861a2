site_name: Darsgah

nav:
  - index.md
  - قرارداد API در ASP.NET Core:
      - fa/orders.md
      - fa/orders-api.md
      - fa/glossary.md
      - fa/instructor.md

extra:
  darsgah:
    lang: fa
    names:
      fa: درسگاه
    preload:
      - apilab.api.orders
    packs:
      NET-002:
        root: learner
        folders: [fixtures/orders, model_wheel/scripts/orders]
