"yes": {fa: بله}
"no": {fa: نه}

records: {fa: چهار رکورد جدا؛ هیچ‌یک دیگری را ثابت نمی‌کند}
contract: {fa: قرارداد}
contract.says: {fa: چه باید بشود}
implementation: {fa: پیاده‌سازی}
implementation.says: {fa: چه ساخته‌ایم}
document: {fa: سند OpenAPI}
document.says: {fa: چه اعلام کرده‌ایم}
observation: {fa: مشاهده}
observation.says: {fa: در یک اجرا چه دیدیم}
complete: {fa: شاهد کامل و تازه است؟}
agrees: {fa: همه با قرارداد می‌خوانند؟}
hold: {fa: یک علت کافی است}
repair: {fa: اصلاح و اجرای دوباره}
framework: {fa: اجرای واقعی ASP.NET Core، با هر دو حکم}

caller: {fa: فرستنده}
server: {fa: سرور}
round.first: {fa: درخواست نخست؛ پاسخ در راه گم می‌شود}
round.retry: {fa: همان کلید، همان بدنه؛ بازپخش}
round.conflict: {fa: همان کلید، بدنهٔ دیگر؛ تعارض}
writes.0: {fa: بدون نوشتن}
writes.1: {fa: یک نوشتن}

bound: {fa: نشانهٔ چیست}
holder: {fa: کجا ثبت می‌شود}
evidence: {fa: هر مشاهده}
evidence.more: {fa: و بازبینی}
submission: {fa: پاسخ‌نامهٔ}
submission.more: {fa: شما}
binds.context_id: {fa: زمینه (شناسه، نه هش)}
binds.contract_digest: {fa: پروفایل انتخاب‌شده}
binds.implementation_digest: {fa: فرادادهٔ پیاده‌سازی}
binds.test_host_source_sha256: {fa: کد پایتونی که اجرا شد}
binds.fixture_sha256: {fa: کل پرونده}
binds.policy_sha256: {fa: قاعده‌های ارزیابی}
binds.contracts_sha256: {fa: همهٔ پروفایل‌ها و سناریوها}

patch.allowed: {fa: هویت و مجوز دارد؟}
patch.bound: {fa: ورودی خوانده می‌شود؟}
patch.valid: {fa: مقدار، اگر آمده، مجاز است؟}
patch.found: {fa: سفارش وجود دارد؟}
patch.changes: {fa: مقدار تازه‌ای آمده است؟}
patch.probed: {fa: استعلام موجودی موفق شد؟}
# Probes, then writes.
effects.0.0: {fa: نه استعلام، نه نوشتن}
effects.1.0: {fa: بدون نوشتن}
effects.1.1: {fa: یک استعلام، سپس یک نوشتن}
