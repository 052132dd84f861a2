skip: {en: Skip to the text, fa: پرش به متن, pt: Ir para o texto}
scheme: {en: Switch between light and dark, fa: تغییر نمای روشن و تیره, pt: Alternar entre claro e escuro}
contents: {en: On this page, fa: در این صفحه, pt: Nesta página}
pages: {en: All pages, fa: همهٔ صفحه‌ها, pt: Todas as páginas}
licences: {en: Licences, fa: پروانه‌های نرم‌افزاری, pt: Licenças}
not_found: {en: This page does not exist, fa: چنین صفحه‌ای وجود ندارد, pt: Esta página não existe}
copy: {en: Copy, fa: کپی, pt: Copiar}
copied: {en: Copied, fa: کپی شد, pt: Copiado}
close: {en: Close, fa: بستن, pt: Fechar}
figure_text: {en: The figure in words, fa: شرح متنی شکل, pt: A figura em palavras}
search: {en: Search, fa: جست‌وجو, pt: Buscar}
offline_copy: {en: Download the whole site, fa: دریافت نسخهٔ آفلاین سایت, pt: Baixar o site inteiro}
home: {en: Go to the front page, fa: رفتن به صفحهٔ نخست, pt: Ir para a página inicial}
