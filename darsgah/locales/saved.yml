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
  en: This is not a file of saved work, or it is damaged or neither UTF-8 nor UTF-16. Nothing was changed.
  fa: این فایل، فایل کارهای ذخیره‌شده نیست، آسیب دیده یا با UTF-8 یا UTF-16 ذخیره نشده است. چیزی تغییر نکرد.
  pt: Este não é um arquivo de trabalho salvo, ou está danificado ou fora de UTF-8 e UTF-16. Nada foi alterado.
newer:
  en: A later edition of this site saved this file. Reload the page and try again.
  fa: این فایل را ویرایش تازه‌تری از سایت ذخیره کرده است. صفحه را دوباره بارگذاری کنید.
  pt: Este arquivo foi salvo por uma edição mais nova do site. Recarregue a página e tente de novo.
past_limits:
  en: This file has too many items, or one that is too long or too deeply nested. Nothing was changed.
  fa: موردهای این فایل بیش از حد زیاد، بلند یا تودرتو هستند. چیزی تغییر نکرد.
  pt: Este arquivo tem itens demais, ou algum longo ou aninhado demais. Nada foi alterado.
partly_stored:
  en: "The file is open in this page, but keep it: some items could not be saved in the browser ($count)."
  fa: فایل در این صفحه باز شد، اما $count مورد آن در مرورگر ذخیره نشد. فایل را نگه دارید.
  pt: "O arquivo foi aberto nesta página, mas guarde-o: alguns itens não foram salvos no navegador ($count)."
later_item:
  en: A later edition of this site saved some of your work, and this page cannot show or change that part. Download what you typed here, then reload.
  fa: بخشی از کار شما را ویرایش تازه‌تری از سایت ذخیره کرده است و این صفحه نمی‌تواند آن را نشان دهد یا تغییر دهد. آنچه اینجا نوشته‌اید را دریافت کنید و صفحه را دوباره بارگذاری کنید.
  pt: Uma edição mais nova do site salvou parte do seu trabalho, e esta página não pode mostrar nem alterar essa parte. Baixe o que digitou aqui e recarregue.
typed_early:
  en: You typed this while the page was loading. The field now holds other text, so copy what you need.
  fa: این متن را هنگام بارگذاری صفحه نوشتید. اکنون متن دیگری در آن کادر است؛ هر چه لازم دارید از اینجا کپی کنید.
  pt: Você digitou isto enquanto a página carregava. O campo agora tem outro texto; copie o que precisar.
confirm_replace_files:
  en: These files are already in the folder, with other content. Replace them? $names
  fa: این فایل‌ها با محتوای دیگری در پوشه هستند. جایگزین شوند؟ $names
  pt: Estes arquivos já estão na pasta, com outro conteúdo. Substituir? $names
