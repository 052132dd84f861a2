title: {fa: کارگاه اصلاح}
title_of: {fa: "کارگاه اصلاح: `$fixture`"}
fixture: {fa: پرونده}
as_of: {fa: تاریخ ارزیابی (میلادی)}
implementation: {fa: فراداده}
implementation_hint: {fa: فراداده را با قرارداد بسنجید و اصلاح کنید. ویرایش آن هیچ شاهدی را تازه نمی‌کند.}
openapi: {fa: سند OpenAPI}
openapi_hint: {fa: سند از روی فراداده ساخته می‌شود، چه فراداده درست باشد چه نادرست.}
captures: {fa: مشاهده‌ها}
captures_hint: {fa: هر مشاهده فقط برای همان فراداده‌ای معتبر است که با آن اجرا شده.}
review: {fa: بازبینی}
review_hint: {fa: این امضا تمرینی است. فقط بازبینی را تازه می‌کند و جای سند یا مشاهده را نمی‌گیرد.}
metadata: {fa: فرادادهٔ شما (JSON)}
contract: {fa: قرارداد چه می‌خواهد؟}
part: {fa: بخش قرارداد}
regenerate: {fa: ساختن دوبارهٔ سند}
rerun: {fa: اجرای دوبارهٔ سناریوها}
owner: {fa: مسئول بازبینی}
reviewed_on: {fa: تاریخ بازبینی (میلادی)}
sign: {fa: امضای بازبینی}
assess: {fa: ارزیابی}
download: {fa: دریافت پرونده}
download_metadata: {fa: دریافت فراداده}
confirm_reset: {fa: "ویرایش‌ها و شاهدهای تازهٔ شما در پروندهٔ $fixture پاک شود؟"}
unassessed: {fa: برای دیدن حکم و وضعیت هر بخش، «ارزیابی» را بزنید.}
unknown: {fa: ارزیابی نشده}
sound: {fa: بدون ایراد}
remaining: {fa: $count علت مانده}
next: {fa: گام بعد}
next_is: {fa: "گام بعد:"}
earlier: {fa: "در ارزیابی پیشین:"}
cleared: {fa: برطرف شد}
scope: {fa: "دامنه: `$scope`"}
framework: {fa: "اجرای واقعی فریم‌ورک: `$framework_execution`"}
signed: {fa: "امضای `$owner` در `$reviewed_on`، معتبر تا `$review_due`"}
changes: {fa: $count تغییر نسبت به سند پیشین}
no_changes: {fa: سند تازه با سند پیشین فرقی ندارد.}
report: {fa: "نتیجهٔ اجرا: $matched از $total سناریو مطابق قرارداد"}
withheld: {fa: در تمرین انتقال فقط شمار علت‌ها را می‌بینید؛ یافتن نامشان با شماست.}
reverted:
  fa: >-
    فراداده دقیقاً همان شد که سند، مشاهده‌ها و بازبینیِ پیشین هشش را دارند؛ پس همان شاهدها دوباره معتبرند.
    حالا `revision` را عوض کنید و ارزیابی بگیرید: هش عوض می‌شود و باید شاهدها را یکی‌یکی تازه کنید.
