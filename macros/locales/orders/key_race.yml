title: {fa: دو درخواست هم‌زمان با یک کلید}
variant.unlocked: {fa: بدون قفل}
variant.locked: {fa: با قفل}
task.0: {fa: درخواست اول}
task.1: {fa: درخواست دوم}
point.start: {fa: به هندلر می‌رسد}
point.lock.acquire: {fa: قفل را می‌گیرد}
point.replay.lookup: {fa: دنبال کلید می‌گردد}
point.store.insert: {fa: سفارش را می‌نویسد}
point.replay.record: {fa: کلید و پاسخ را ثبت می‌کند}
state.new_orders: {fa: "سفارش‌های تازه: $value"}
broken: {fa: با یک کلید دو سفارش ساخته شد.}
sound: {fa: فقط یک سفارش ساخته شد.}
census: {fa: از $total ترتیب اجرای ممکن، $broken تا سفارش تکراری می‌سازد.}
