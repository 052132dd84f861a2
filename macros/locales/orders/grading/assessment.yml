assess: {fa: ارزیابی}
ACCEPTED: {fa: "پذیرفته شد: حکم، علت‌ها، وضعیت‌ها و اشاره‌گرها با قاعده‌ها می‌خوانند."}
NOT_ACCEPTED: {fa: هنوز پذیرفته نشده است.}
NOT_ASSESSED: {fa: پاسخ‌نامه هنوز آمادهٔ ارزیابی نیست. اول «بررسی ساختار» را بزنید و موردهایش را کامل کنید.}
prose: {fa: "ارزیابی با تاریخ `$date` انجام شد. استدلال، کوچک‌ترین اصلاح و شرط بازبینی دوباره را برنامه نمی‌سنجد؛ آن‌ها را باید یک نفر بخواند."}
identity_and_contract: {fa: نسخه و قرارداد}
exact_evidence_binding: {fa: پیوند دقیق با شاهد}
negative_evidence: {fa: شاهد منفی}
bounded_decision: {fa: حکم در حد شاهد}
transfer: {fa: انتقال}
MET: {fa: برآورده}
NOT_MET: {fa: کاستی دارد}
NOT_APPLICABLE: {fa: سنجیده نمی‌شود}
step_1: {fa: "گام ۱: چه چیزی کم است؟"}
step_2: {fa: "گام ۲: کجا را ببینم؟"}
step_3: {fa: "گام ۳: علت چیست؟"}
ask_2: {fa: کجا را ببینم؟}
ask_3: {fa: علت را نشان بده}
no_more: {fa: در تمرین انتقال، راهنمایی همین‌جا تمام می‌شود. یافتن علت‌ها با خود شماست.}
count_missing: {fa: "علت جاافتاده: $count"}
count_invented: {fa: "علت بی‌شاهد: $count"}
count_wrong_state: {fa: "وضعیت نادرست: $count"}
count_wrong_pointer: {fa: "اشاره‌گر نادرست: $count"}
hint_missing: {fa: "در `$place` چیزی هست که در پاسخ‌نامه نیامده است."}
hint_invented: {fa: "برای علت شمارهٔ $entry دوباره دنبال شاهد بگردید."}
hint_wrong_state: {fa: "وضعیت علت شمارهٔ $entry را دوباره بسنجید."}
hint_wrong_pointer: {fa: "شاهد علت شمارهٔ $entry را در `$place` پیدا کنید."}
show: {fa: نمایش در پرونده}
reread: {fa: "دوباره بخوانید:"}
section_records: {fa: چهار رکورد جدا}
section_states: {fa: شش وضعیت و یک حکم}
section_binding: {fa: خواندن ورودی و اعتبارسنجی}
section_identity: {fa: هویت، مجوز و سپس کار}
section_errors: {fa: خطاها}
section_replay: {fa: بازپخش}
section_document: {fa: سند OpenAPI و رفتار}
section_diagnosis: {fa: تشخیص گام‌به‌گام}
section_digests: {fa: هش‌ها}
section_transfer: {fa: تمرین انتقال}
means: {fa: "معنای `$cause`:"}
