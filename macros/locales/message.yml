json.empty: {fa: متن خالی است و JSON ندارد.}
json.encoding: {fa: کدگذاری متن UTF-8 یا UTF-16 نیست؛ آن را با UTF-8 ذخیره کنید.}
json.too_large: {fa: اندازهٔ JSON از سقف $limit بایت بیشتر است.}
json.too_deep: {fa: JSON بیش از $limit لایه تودرتو است.}
json.syntax: {fa: "سطر $line، ستون $column: این متن JSON معتبر نیست."}
json.unfinished: {fa: "سطر $line، ستون $column: JSON نیمه‌کاره تمام شده است."}
json.trailing_comma: {fa: "سطر $line، ستون $column: ویرگول اضافهٔ پایانی را بردارید."}
json.curly_quote: {fa: 'سطر $line، ستون $column: به‌جای گیومهٔ خمیده، گیومهٔ ساده (`"`) بگذارید.'}
json.single_quote: {fa: 'سطر $line، ستون $column: JSON گیومهٔ دوتایی (`"`) می‌خواهد، نه تکی.'}
json.non_ascii_digit: {fa: "سطر $line، ستون $column: در JSON عدد را باید با رقم‌های لاتین نوشت؛ رقم فارسی عدد به حساب نمی‌آید."}
json.non_ascii_comma: {fa: "سطر $line، ستون $column: JSON ویرگول لاتین (`,`) می‌خواهد."}
json.comment: {fa: "سطر $line، ستون $column: JSON کامنت ندارد؛ آن را بردارید."}
json.invisible: {fa: "سطر $line، ستون $column: یک نویسهٔ نامرئی اینجاست؛ آن را پاک کنید."}
json.not_a_number: {fa: "`$text` در JSON عدد نیست."}
json.number_too_large: {fa: یکی از عددها بیش از حد بزرگ است یا بیش از $limit رقم دارد.}
json.repeated_member: {fa: "عضو `$name` در یک شیء دو بار آمده است."}
json.lone_surrogate: {fa: یکی از رشته‌ها نیمی از یک جفت surrogate را دارد که به‌تنهایی نویسه نیست.}
shape.type: {fa: "`$pointer` باید از نوع `$expected` باشد."}
shape.int32: {fa: "`$pointer` در عدد صحیح ۳۲بیتی جا نمی‌شود."}
shape.missing: {fa: "`$pointer` وجود ندارد."}
shape.unknown: {fa: "عضو `$pointer` ناشناخته است."}
shape.choice: {fa: "`$pointer` باید یکی از این‌ها باشد: `$choices`"}
shape.minimum: {fa: "`$pointer` باید دست‌کم $limit باشد."}
shape.maximum: {fa: "`$pointer` باید حداکثر $limit باشد."}
shape.too_long: {fa: "`$pointer` بیش از $limit نویسه دارد."}
shape.too_few: {fa: "`$pointer` دست‌کم $limit عنصر می‌خواهد."}
shape.too_many: {fa: "`$pointer` بیش از $limit عنصر دارد."}
shape.blank: {fa: "`$pointer` نباید خالی یا فقط فاصله باشد."}
shape.pattern: {fa: "`$pointer` باید با الگوی `$pattern` بخواند."}
shape.repeated: {fa: "مقدار `$value` در `$pointer` تکراری است."}
pointer.syntax: {fa: "`$pointer` اشاره‌گر JSON نیست. با `/` شروع کنید و در نام عضو به‌جای `~` بنویسید `~0` و به‌جای `/` بنویسید `~1`."}
pointer.unresolved: {fa: "`$pointer` به جایی نمی‌رسد؛ آخرین جای موجود `$nearest` است."}
date.invalid: {fa: "`$text` تاریخ نیست؛ آن را به شکل `YYYY-MM-DD` بنویسید."}
date.not_gregorian: {fa: "`$text` به تاریخ شمسی می‌ماند. تاریخ‌ها در اینجا میلادی‌اند (`YYYY-MM-DD`)."}
file.missing: {fa: چنین فایلی وجود ندارد.}
file.unreadable: {fa: فایل خوانده نشد ($cause).}
file.unwritable: {fa: فایل نوشته نشد ($cause).}
file.exists: {fa: این فایل از پیش هست و دست‌نخورده ماند؛ نام دیگری انتخاب کنید.}
