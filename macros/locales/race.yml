variant: {fa: نوع پیاده‌سازی, pt: Implementação}
example: {fa: نمایش یک نمونه, pt: Mostrar um exemplo}
by_hand: {fa: خودم قدم‌به‌قدم می‌چینم, pt: Montar passo a passo}
back: {fa: یک قدم به عقب, pt: Voltar um passo}
choose: {fa: قدم بعدی را کدام درخواست بردارد؟, pt: "Quem dá o próximo passo?"}
blocked: {fa: منتظر قفل است, pt: espera a trava}
finished: {fa: تمام شد, pt: terminou}
cut_short:
  fa: جست‌وجو به سقف خود رسید و همهٔ ترتیب‌ها شمرده نشدند.
  pt: A busca atingiu o limite, e nem todas as ordens foram contadas.
