ready:
  en: This site now works without a network.
  fa: این سایت حالا بدون اینترنت هم کار می‌کند.
  pt: Este site já funciona sem internet.
updated:
  en: A new edition is ready. Your work is kept.
  fa: ویرایش تازهٔ سایت آماده است. کارهای شما حفظ می‌شود.
  pt: Há uma nova edição. Seu trabalho será mantido.
reload: {en: Open it, fa: بازکردن ویرایش تازه, pt: Abrir}
