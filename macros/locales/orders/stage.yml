exception_handling: {fa: مدیریت استثنا}
routing: {fa: مسیریابی}
authentication: {fa: احراز هویت}
authorization: {fa: بررسی مجوز}
binding: {fa: خواندن ورودی}
validation: {fa: اعتبارسنجی}
handler: {fa: هندلر}
