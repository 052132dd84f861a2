integration_test_case: {fa: "سناریو"}
operation_id: {fa: "عملیات"}
method: {fa: "متد"}
route: {fa: "مسیر"}
request_media_type: {fa: "نوع رسانهٔ درخواست"}
request_schema: {fa: "ساختار درخواست"}
response_schema: {fa: "ساختار پاسخ موفق"}
validation_rule: {fa: "قاعدهٔ اعتبارسنجی"}
authentication: {fa: "هویت فرستنده"}
authorization_policy: {fa: "سیاست مجوز"}
idempotency_policy: {fa: "سیاست بازپخش"}
expected_status: {fa: "کد مورد انتظار"}
observed_status: {fa: "کد مشاهده‌شده"}
error_contract: {fa: "خطای مورد انتظار"}
observed_writes: {fa: "نوشتن‌های مشاهده‌شده"}
openapi_operation: {fa: "عملیات در سند"}
contract_digest: {fa: "هش قرارداد"}
implementation_digest: {fa: "هش پیاده‌سازی"}
test_host_source_sha256: {fa: "هش کد مدل"}
capture_ref: {fa: "ارجاع مشاهده"}
review_due: {fa: "موعد بازبینی"}
evidence_state: {fa: "وضعیت شاهد"}
