title: {fa: اجرای ثبت‌شده روی $framework, pt: Execução gravada no $framework}
stale:
  fa: این رکورد **کهنه** است. کد C# پس از ثبت آن تغییر کرده و دربارهٔ کد فعلی چیزی نمی‌گوید.
  pt: Esta gravação está **desatualizada**. O código C# mudou depois dela, e ela nada prova sobre o código atual.
summary:
  fa: در $same سناریو از $total، مدل و برنامهٔ واقعی یک جواب دادند. از $sent درخواستِ تصادفی هم $agreed تا یکسان بود؛ علت اختلاف بقیه معلوم و ثبت شده است.
  pt: O modelo e o programa real responderam o mesmo em $same de $total requisições do arquivo de exemplo, e em $agreed de $sent geradas ao acaso. As demais têm causa conhecida e registrada.
scope:
  fa: "دامنه: برنامهٔ نمونه روی loopback، با توکن و مخزن آزمایشی. هش کد: `$digest`"
  pt: "Alcance: o projeto de exemplo, em memória e em loopback. Hash do código: `$digest`"
rows: {fa: مدل و برنامهٔ واقعی، کنار هم, pt: "Modelo e programa real, lado a lado"}
column.orders: {fa: سناریو, pt: Cenário}
column.livraria: {fa: درخواست, pt: Requisição}
column.model: {fa: مدل پایتون, pt: Modelo em Python}
column.host: {fa: ASP.NET Core, pt: ASP.NET Core}
effect.orders: {fa: "نوشتن: `$value`", pt: "escritas: `$value`"}
effect.livraria: {fa: "`$value`", pt: "`$value`"}
