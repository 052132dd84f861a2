run: {en: Run, fa: اجرا, pt: Executar}
stop: {en: Stop, fa: توقف, pt: Parar}
check: {en: Check, fa: بررسی, pt: Verificar}
reset: {en: Start again, fa: از نو, pt: Recomeçar}
retry: {en: Retry, fa: تلاش دوباره, pt: Tentar de novo}
download: {en: Download, fa: دریافت, pt: Baixar}
remove: {en: Remove, fa: حذف, pt: Remover}
recorded:
  en: Output recorded at build time
  fa: خروجی ثبت‌شده هنگام ساخت سایت
  pt: Resultado registrado ao gerar o site
needs_script:
  en: This tool needs JavaScript.
  fa: این ابزار بدون جاوااسکریپت کار نمی‌کند.
  pt: Esta ferramenta precisa de JavaScript.
running: {en: Running…, fa: در حال اجرا…, pt: Executando…}
downloading:
  en: "Downloading Python: $loaded of $total MB"
  fa: "دریافت پایتون: $loaded از $total مگابایت"
  pt: "Baixando o Python: $loaded de $total MB"
stopped:
  en: Stopped. Your work is kept.
  fa: اجرا متوقف شد. نوشته‌های شما سر جایشان هستند.
  pt: Execução interrompida. Seu trabalho foi mantido.
download_failed:
  en: Python did not arrive whole. Check your connection and try again.
  fa: پایتون کامل دریافت نشد. اتصالتان را بررسی کنید و دوباره تلاش کنید.
  pt: O Python não chegou inteiro. Confira sua conexão e tente de novo.
no_wasm:
  en: This browser has no WebAssembly, so Python cannot run here. You can still read the lesson and its recorded outputs.
  fa: این مرورگر WebAssembly ندارد و پایتون در آن اجرا نمی‌شود. متن درس و خروجی‌های ثبت‌شده را همچنان می‌توانید بخوانید.
  pt: Este navegador não tem WebAssembly, então o Python não roda aqui. Você ainda pode ler a lição e as saídas gravadas.
crashed:
  en: Python stopped unexpectedly. Your work is kept.
  fa: پایتون ناگهان از کار افتاد. نوشته‌های شما سر جایشان هستند.
  pt: O Python parou de forma inesperada. Seu trabalho foi mantido.
file_too_large:
  en: This file is larger than $limit MB, so it was not opened.
  fa: این فایل از $limit مگابایت بزرگ‌تر است و باز نشد.
  pt: Este arquivo passa de $limit MB e não foi aberto.
output_cut:
  en: The run was ended because it printed too much.
  fa: خروجی از حد گذشت و اجرا قطع شد.
  pt: A execução foi encerrada porque imprimiu demais.
