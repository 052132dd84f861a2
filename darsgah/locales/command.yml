title: {en: Terminal, fa: ترمینال, pt: Terminal}
exit: {en: Exit status $status, fa: کد خروج $status, pt: Código de saída $status}
files:
  en: Your files in this page's copy of the folder
  fa: فایل‌های شما در پوشهٔ تمرینِ همین صفحه
  pt: Seus arquivos na cópia da pasta desta página
add: {en: Add or replace a file, fa: افزودن یا جایگزینی فایل, pt: Adicionar ou substituir um arquivo}
confirm_remove:
  en: Remove $name from this page's folder?
  fa: فایل $name از پوشهٔ این صفحه حذف شود؟
  pt: Remover $name da pasta desta página?
