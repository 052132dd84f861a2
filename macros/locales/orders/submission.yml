title: {fa: پاسخ‌نامهٔ شما}
title_for: {fa: "پاسخ‌نامهٔ شما برای `$fixture`"}
fixture: {fa: پرونده (هر کدام پاسخ‌نامهٔ خودش را دارد)}
started: {fa: آغازشده}
step_read: {fa: ۱. شاهد را در پرونده پیدا کنید}
step_answer: {fa: ۲. علت‌ها و حکم را بنویسید}
raw: {fa: نمای JSON}
json: {fa: متن JSON پاسخ‌نامه}
saved: {fa: هر چه بنویسید در همین مرورگر ذخیره می‌شود. هش‌ها خودکار در پاسخ‌نامه می‌آیند.}
field.code: {fa: کد علت}
field.state: {fa: وضعیت}
field.pointer: {fa: اشاره‌گر شاهد}
field.readiness_state: {fa: حکم}
field.reasoning: {fa: استدلال}
field.minimal_repair: {fa: کوچک‌ترین اصلاح}
field.review_trigger: {fa: شرط بازبینی دوباره}
field.as_of: {fa: تاریخ ارزیابی، میلادی}
field.scope: {fa: دامنه}
prompt.reasoning: {fa: چه انتظار داشتید و شاهد چه نشان می‌دهد؟}
prompt.minimal_repair: {fa: چه چیزی باید عوض شود و کدام شاهد باید از نو گرفته شود؟}
prompt.review_trigger: {fa: با چه تغییری این حکم دیگر معتبر نیست؟}
issue: {fa: "علت $number"}
add_issue: {fa: افزودن علت}
remove_issue: {fa: حذف علت}
confirm_remove: {fa: این علت از پاسخ‌نامه حذف شود؟}
pick_pointer: {fa: انتخاب از پرونده}
show_pointer: {fa: نمایش در پرونده}
cite_in: {fa: "استناد در علت $number"}
check: {fa: بررسی ساختار}
export: {fa: دریافت فایل}
import: {fa: باز کردن فایل}
confirm_import: {fa: "برای $fixture پاسخ‌نامه‌ای نوشته‌اید. این فایل جای آن را بگیرد؟"}
imported: {fa: "فایل `$file` باز شد."}
other_fixture: {fa: "این فایل پاسخ‌نامهٔ `$fixture` است و اینجا باز نمی‌شود. نوشتهٔ شما دست نخورد."}
raw_only: {fa: این متن ذخیره شده است، اما در فرم نمی‌گنجد. «بررسی ساختار» می‌گوید کجایش را درست کنید.}
start_over: {fa: شروع از فرم خالی}
confirm_start_over: {fa: این متن پاک شود و از فرم خالی شروع کنید؟}
stale: {fa: "این پاسخ‌نامه برای ورودی‌های دیگری نوشته شده است، شاید برای ویرایش پیشین درس: `$names`. نوشته‌هایتان کامل مانده است. پس از به‌روز کردن، اشاره‌گرها را دوباره ببینید."}
rebind: {fa: به‌روز کردن هش‌ها}
outdated: {fa: پاسخ‌نامه پس از نتیجهٔ زیر تغییر کرده است.}
passed: {fa: ساختار پاسخ‌نامه و ارجاع‌هایش درست است. این بررسی دربارهٔ درستی خود تشخیص چیزی نمی‌گوید.}
failed: {fa: "این موردها را کامل یا درست کنید:"}
nothing_written: {fa: هنوز چیزی ننوشته‌اید.}
