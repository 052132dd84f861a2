AUTHORIZATION_GAP: {fa: مجوز آن‌طور که قرارداد می‌خواهد بررسی نمی‌شود}
CAPTURE_MISSING: {fa: سناریویی مشاهدهٔ قابل استناد ندارد}
CONTEXT_STALE: {fa: هش یا زمینهٔ شاهد با پرونده نمی‌خواند}
ERROR_DISCLOSURE: {fa: بدنهٔ خطا چیزی بیش از حد مجاز می‌گوید}
IDEMPOTENCY_GAP: {fa: بازپخش با قرارداد نمی‌خواند}
IMPLEMENTATION_MISMATCH: {fa: فرادادهٔ پیاده‌سازی با پروفایل فرق دارد}
INPUT_UNKNOWN: {fa: پروفایل، زمینه یا تاریخ نیامده یا ناآشناست}
OPENAPI_STALE: {fa: سند با فرادادهٔ کنونی نمی‌خواند}
RESPONSE_MISMATCH: {fa: پاسخ ثبت‌شده با پاسخ مورد انتظار فرق دارد}
REVIEW_EXPIRED: {fa: موعد بازبینی گذشته است}
REVIEW_MISSING: {fa: در بازبینی نام مسئول یا ارجاع نیامده، یا تاریخش هنوز نرسیده}
SCHEMA_MISMATCH: {fa: شکل بدنه یا نوع رسانه با پروفایل فرق دارد}
SCOPE_UNSUPPORTED: {fa: پرونده میزبان یا دامنه‌ای فراتر از مدل ادعا می‌کند}
SIDE_EFFECT_VIOLATION: {fa: نوشتن، استعلام یا سفارش‌های پایانی خلاف انتظار است}
UNKNOWN: {fa: یک ورودی تعیین‌کننده معلوم نیست}
UNVERIFIED: {fa: شاهدی برای ادعا نداریم}
UNSUPPORTED: {fa: ادعا فراتر از قرارداد یا محیط آزمون است}
STALE: {fa: شاهد مال زمان یا زمینهٔ دیگری است}
FAILED: {fa: انتظاری نقض شده است}
REVIEW_REQUIRED: {fa: هنوز یک نفر باید تصمیم بگیرد}
VERIFIED_SYNTHETIC: {fa: تأیید، فقط در حد مدل}
HOLD: {fa: توقف تا رفع علت‌ها}
SYNTHETIC_ONLY: {fa: فقط مدل آموزشی}
FRAMEWORK_TEST_HOST: {fa: میزبان آزمون فریم‌ورک}
DEPLOYED_SERVICE: {fa: سرویس مستقر}
