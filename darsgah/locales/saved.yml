cannot_save:
  en: This browser cannot save your work. Download it before you leave the page.
  fa: مرورگر نمی‌تواند کار شما را ذخیره کند. پیش از بستن صفحه آن را دریافت کنید.
  pt: O navegador não consegue salvar seu trabalho. Baixe-o antes de sair da página.
export: {en: Download my work, fa: دریافت کارهای من, pt: Baixar meu trabalho}
