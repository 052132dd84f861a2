count: {en: "Sections found: $count", fa: $count بخش پیدا شد, pt: "Seções encontradas: $count"}
failed:
  en: The search index did not load. Type again to retry.
  fa: فهرست جست‌وجو دریافت نشد. برای تلاش دوباره، چیزی تایپ کنید.
  pt: O índice da busca não carregou. Digite de novo para tentar outra vez.
