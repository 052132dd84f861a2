csv.too_large: {fa: "فایل از سقف $limit بایت بزرگ‌تر است."}
csv.encoding: {fa: "این فایل متن UTF-8 نیست. در Excel آن را با قالب `CSV UTF-8` ذخیره کنید."}
csv.no_header: {fa: "ردیف عنوان با ستون `$column` پیدا نشد. جداکنندهٔ ستون‌ها باید ویرگول، نقطه‌ویرگول یا Tab باشد."}
csv.syntax: {fa: "خط $line: یک علامت نقل‌قول نابجاست یا بسته نشده است."}
matrix.no_operation: {fa: "هیچ عملیاتی در این پروفایل به سناریوی `$case` پاسخ نمی‌دهد."}
matrix.columns_missing: {fa: "این ستون‌ها در ردیف عنوان نیست: `$columns`"}
matrix.columns_repeated: {fa: "این ستون‌ها در ردیف عنوان تکرار شده است: `$columns`"}
matrix.row_too_long: {fa: "خط $line بیش از ردیف عنوان خانه دارد. میان مقدارهای یک خانه `|` بگذارید."}
matrix.unknown_case: {fa: "خط $line: `$case` از سناریوهای این پرونده نیست. پروندهٔ درست را انتخاب کرده‌اید؟"}
matrix.case_repeated: {fa: "خط $line: سناریوی `$case` پیش‌تر هم ردیفی دارد."}
matrix.rows_missing: {fa: "فایل برای این سناریوها ردیفی ندارد: `$cases`"}
matrix.given_changed: {fa: "ستون آمادهٔ `$column` در $count ردیف فرق دارد، نخستین بار در `$case`. یا دست خورده است، یا فایل برای پرونده یا ویرایش دیگری است."}
matrix.empty: {fa: "هنوز خالی است."}
matrix.not_a_choice: {fa: "از این مقدارها استفاده کنید: `$choices`"}
matrix.value_count: {fa: "تعداد مقدارهای این خانه باید $count باشد، به ترتیب درخواست‌ها."}
matrix.see_case: {fa: "درخواست را مرحله‌به‌مرحله دنبال کنید: کجا متوقف می‌شود؟ در قرارداد سناریو: `$pointer`"}
matrix.see_operation: {fa: "در قرارداد این عملیات `$pointer` را ببینید؛ ملاک قرارداد است، نه فراداده."}
matrix.see_capture: {fa: "اگر این سناریو مشاهده‌ای دارد، `$pointer` را در آن ببینید."}
matrix.see_document: {fa: "در سند OpenAPI، `$pointer` این عملیات را ببینید."}
matrix.see_review: {fa: "در بازبینی پرونده `$pointer` را ببینید."}
matrix.see_assessment: {fa: "به ترتیب بپرسید: مشاهدهٔ قابل استنادی هست؟ مشاهده و فراداده با قرارداد می‌خوانند؟ هش‌ها، سند و بازبینی هنوز معتبرند؟"}
