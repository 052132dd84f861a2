title: {fa: اجرای ثبت‌شده روی $framework, pt: Execução registrada no $framework}
stale:
  fa: این رکورد **کهنه** است. کد C# پس از ثبت آن تغییر کرده و دربارهٔ کد فعلی چیزی نمی‌گوید.
  pt: Este registro está **desatualizado**. O código C# mudou depois da execução, e o resultado não vale para o código atual.
summary:
  fa: در $same سناریو از $total، مدل و برنامهٔ واقعی یک جواب دادند. از $sent درخواستِ تصادفی هم $agreed درخواست جواب یکسان گرفت؛ علت اختلاف بقیه معلوم و ثبت شده است.
  pt: O modelo e o programa real deram a mesma resposta a $same das $total requisições do arquivo de exemplo e a $agreed de $sent requisições aleatórias. As diferenças têm causa conhecida e documentada.
scope:
  fa: "دامنه: برنامهٔ نمونه روی loopback، با توکن و مخزن آزمایشی. هش کد: `$digest`"
  pt: "Escopo: o projeto de exemplo, em localhost, com os dados na memória. Hash do código: `$digest`"
rows: {fa: مدل و برنامهٔ واقعی، کنار هم, pt: "Modelo e programa real, lado a lado"}
column.orders: {fa: سناریو, pt: Cenário}
column.livraria: {fa: درخواست, pt: Requisição}
column.model: {fa: مدل پایتون, pt: Modelo em Python}
column.host: {fa: ASP.NET Core, pt: ASP.NET Core}
effect.orders: {fa: "نوشتن: `$value`", pt: "gravações: `$value`"}
effect.livraria: {fa: "`$value`", pt: "`$value`"}
