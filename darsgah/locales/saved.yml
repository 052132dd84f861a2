cannot_save:
  en: This browser cannot save your work. Download it before you leave the page.
  fa: مرورگر نمی‌تواند کار شما را ذخیره کند. پیش از بستن صفحه آن را دریافت کنید.
  pt: O navegador não consegue salvar seu trabalho. Baixe-o antes de sair da página.
export: {en: Download my work, fa: دریافت کارهای من, pt: Baixar meu trabalho}
title: {en: Your work, fa: کارهای شما, pt: Seu trabalho}
where:
  en: What you type is saved in this browser alone. To carry it elsewhere, download it.
  fa: هر چه می‌نویسید فقط در همین مرورگر ذخیره می‌شود. برای بردن به دستگاهی دیگر، فایلش را دریافت کنید.
  pt: O que você digita fica salvo só neste navegador. Para levar a outro lugar, baixe o arquivo.
count: {en: $done of $total done, fa: $done کار از $total کار انجام شده است, pt: $done de $total concluídos}
done: {en: done, fa: انجام شده, pt: concluído}
import: {en: Open a saved file, fa: بازکردن فایل ذخیره‌شده, pt: Abrir um arquivo salvo}
reset: {en: Erase everything, fa: پاک‌کردن همه, pt: Apagar tudo}
confirm_reset:
  en: Erase all your work on this site? This cannot be undone.
  fa: همهٔ کارهای شما در این سایت پاک شود؟ این کار برگشت ندارد.
  pt: Apagar todo o seu trabalho neste site? Não dá para desfazer.
confirm_replace:
  en: This file would replace $count saved items that differ from it. Go on?
  fa: این فایل جای $count مورد ذخیره‌شده را که با آن فرق دارند می‌گیرد. ادامه می‌دهید؟
  pt: Este arquivo substituiria $count itens salvos que são diferentes. Continuar?
erased: {en: Everything is erased., fa: همه‌چیز پاک شد., pt: Tudo foi apagado.}
imported: {en: "Items opened: $count", fa: $count مورد باز شد., pt: "Itens abertos: $count"}
not_work:
  en: This is not a file of saved work, or it is damaged or not UTF-8. Nothing was changed.
  fa: این فایل، فایل کارهای ذخیره‌شده نیست، آسیب دیده یا با UTF-8 ذخیره نشده است. چیزی تغییر نکرد.
  pt: Este não é um arquivo de trabalho salvo, ou está danificado ou fora de UTF-8. Nada foi alterado.
newer:
  en: A later edition of this site saved this file. Reload the page and try again.
  fa: این فایل را ویرایش تازه‌تری از سایت ذخیره کرده است. صفحه را دوباره بارگذاری کنید.
  pt: Este arquivo foi salvo por uma edição mais nova do site. Recarregue a página e tente de novo.
