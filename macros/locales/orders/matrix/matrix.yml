title: {fa: "ماتریس شما"}
intro: {fa: "هر سناریو یک ردیف است. شناسه‌ها و هش‌ها آماده‌اند؛ شما خانه‌هایی را پر می‌کنید که باید از قرارداد و پرونده درآورد. هرجا مقداری وجود ندارد، `none` را انتخاب کنید."}
fixture: {fa: "پرونده"}
open: {fa: "باز کردن ماتریس"}
check_all: {fa: "بررسی همهٔ ردیف‌ها"}
check_row: {fa: "بررسی این ردیف"}
export: {fa: "دریافت CSV"}
import: {fa: "بارگذاری CSV"}
progress: {fa: "$filled ردیف از $total ردیف پر شده است."}
rows: {fa: "ردیف‌های ماتریس"}
row: {fa: "ردیف $number از $total"}
row_empty: {fa: "خالی"}
row_started: {fa: "نیمه‌کاره"}
row_filled: {fa: "پرشده"}
row_right: {fa: "درست"}
row_wrong: {fa: "نیاز به اصلاح"}
previous: {fa: "قبلی"}
next: {fa: "بعدی"}
concurrent: {fa: "این درخواست‌ها هم‌زمان فرستاده می‌شوند."}
contract: {fa: "قرارداد این عملیات"}
capture: {fa: "مشاهدهٔ این سناریو در پرونده"}
surroundings: {fa: "فراداده، زمینه و بازبینی پرونده"}
no_capture: {fa: "پرونده برای این سناریو مشاهده‌ای ندارد."}
operation_cells: {fa: "آنچه قرارداد از `$operation` می‌خواهد"}
case_cells: {fa: "انتظار و مشاهده در این سناریو"}
carry: {fa: "کپی در ردیف‌های دیگر این عملیات"}
carried: {fa: "خانه‌های پرشده اکنون در هر $count ردیف این عملیات یکسان‌اند."}
confirm_carry: {fa: "در ردیف‌های دیگر، $count خانه مقدار دیگری دارد. جایگزین شود؟"}
confirm_import: {fa: "این فایل $count خانهٔ پرشدهٔ شما را عوض یا خالی می‌کند. جایگزین شود؟"}
imported: {fa: "$count ردیف از فایل خوانده شد."}
kept: {fa: "فایل بارگذاری نشد و خانه‌های شما دست نخورد."}
right: {fa: "درست"}
summary: {fa: "$right خانه از $total خانه درست است."}
complete: {fa: "هر $total خانه درست است. این ماتریس دربارهٔ مدل است، نه اجرای ASP.NET Core."}
first_open: {fa: "رفتن به نخستین ردیف ناتمام"}
whole: {fa: "جدول کامل، با هر $count ستون"}
printed: {fa: "خانه‌های شما برای پروندهٔ `$fixture`"}
column: {fa: "ستون"}
meaning: {fa: "معنا"}
source: {fa: "از کجا می‌آید"}
yours: {fa: "شما پر می‌کنید"}
from_case: {fa: "سناریو در قرارداد:"}
from_operation: {fa: "عملیات در پروفایل قرارداد:"}
from_capture: {fa: "مشاهده در پرونده:"}
from_document: {fa: "عملیات در سند OpenAPI:"}
from_review: {fa: "بازبینی پرونده:"}
from_assessment: {fa: "داوری دربارهٔ همهٔ شاهدهای این ردیف"}
nothing_to_carry: {fa: "نخست خانه‌های بالا را پر کنید."}
