get_ok: {fa: خواندن سفارشی که وجود دارد}
get_missing: {fa: خواندن سفارشی که وجود ندارد}
get_unauthenticated: {fa: خواندن بدون هویت}
get_forbidden: {fa: خواندن بدون مجوز}
post_created: {fa: ساختن سفارش و خواندن آن}
post_unauthenticated: {fa: ساختن سفارش بدون هویت}
post_forbidden: {fa: ساختن سفارش بدون مجوز}
post_malformed_json: {fa: بدنه‌ای که JSON نیست}
post_wrong_members: {fa: یک عضو کم، یک عضو زیاد}
post_string_quantity: {fa: تعداد به‌صورت رشته}
post_missing_key: {fa: درخواست بدون کلید}
post_wrong_media: {fa: بدنه با نوع رسانهٔ نادرست}
post_invalid_quantity: {fa: سفارش با تعداد صفر}
post_invalid_reference: {fa: فقط فاصله به‌جای کد مشتری}
post_replay: {fa: تکرار با همان کلید و همان بدنه}
post_key_conflict: {fa: همان کلید با بدنه‌ای دیگر}
post_other_caller: {fa: همان کلید از فرستنده‌ای دیگر}
post_concurrent: {fa: دو درخواست یکسان و هم‌زمان}
post_dependency_failure: {fa: خرابی وابستگی پیش از نوشتن}
patch_new_value: {fa: تعیین تعداد تازه}
patch_omitted: {fa: بدنه بدون عضو تعداد}
patch_null: {fa: فرستادن null به‌جای تعداد}
patch_timeout: {fa: پایان مهلت استعلام موجودی}
patch_missing: {fa: تغییر سفارشی که وجود ندارد}
patch_unauthenticated: {fa: تغییر بدون هویت}
patch_forbidden: {fa: تغییر بدون مجوز}
patch_out_of_range: {fa: تعداد بیرون از بازه}
patch_wrong_media: {fa: تغییر با نوع رسانهٔ نادرست}
patch_wrong_type: {fa: تغییر با تعداد رشته‌ای}
patch_dependency_failure: {fa: خرابی سرویس موجودی}
patch_same_value: {fa: تعیین همان تعداد فعلی}
