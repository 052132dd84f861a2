hint: {en: Hint $number of $total, fa: راهنمایی $number از $total, pt: Dica $number de $total}
