typedef __INT8_TYPE__ int8_t, i8;
typedef __INT16_TYPE__ int16_t, i16;
typedef __INT32_TYPE__ int32_t, i32;
typedef __INT64_TYPE__ int64_t, i64;
typedef __UINT8_TYPE__ uint8_t, u8;
typedef __UINT16_TYPE__ uint16_t, u16;
typedef __UINT32_TYPE__ uint32_t, u32;
typedef __UINT64_TYPE__ uint64_t, u64;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline, unused, const))
#define RARELY(condition) __builtin_expect(condition, 0)
#if defined(__AVX2__) && defined(__FMA__) && defined(__F16C__)
#define HAS_AVX2 1
#endif
#if HAS_AVX2 && defined(__AVX512VL__) && defined(__AVX512BW__) && defined(__AVX512DQ__)
#define HAS_AVX512 1
#endif
#if defined(__aarch64__)
#define HAS_NEON 1
#endif
#if HAS_AVX2 || HAS_NEON
#define HAS_FMA 1
#endif
#if defined(__SANITIZE_ADDRESS__) // a sanitizer cannot see the accesses that assembly makes
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#endif

typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

INLINE f64x8 flip_sign_f64x8(f64x8 x, u64x8 sign) { return (f64x8)((u64x8)x ^ sign); }

// a * b + c, rounded once where the machine can.
INLINE f64x8 fma_f64x8(f64x8 a, f64x8 b, f64x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// arctan(r) = r + r^3 p(r^2)
INLINE f64x8 arctan_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.b9cfa35562e21p-17);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.3deb515dcd96bp-13), x, splat_f64x8(0x1.b2850557a23b8p-11)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.7936b8da5527dp-9), x, splat_f64x8(0x1.d6c31a983b999p-8)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.c6e5bc8da1d26p-7), x, splat_f64x8(0x1.67e462c506c78p-6)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.e9b38ce867affp-6), x, splat_f64x8(0x1.2c188e8e8a37cp-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.59997cfa3b805p-5), x, splat_f64x8(0x1.82d6e68f3167bp-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.ae5d4df4f31f1p-5), x, splat_f64x8(0x1.e1bb6571f9dd5p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.110e4bbc47164p-4), x, splat_f64x8(0x1.3b1365f0e5c28p-4)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.745d119fe2743p-4), x, splat_f64x8(0x1.c71c717ef91afp-4)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.249249237b91dp-3), x, splat_f64x8(0x1.9999999995495p-3)));
    return fma_f64x8(p, x, splat_f64x8(-0x1.5555555555525p-2));
}

#define pi_f64x8 splat_f64x8(0x1.921fb54442d18p+1)

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// The arctangent of t between 0 and 1, or its complement in the steep lanes.
INLINE f64x8 octant_angle_f64x8(f64x8 t, i64x8 steep) {
    f64x8 z = t * t, angle = fma_f64x8(t * z, arctan_series_f64x8(z), t);
    return select_f64x8(steep, pi_f64x8 / 2 - angle, angle);
}

INLINE u64x8 sign_of_f64x8(f64x8 x) { return (u64x8)x & (u64x8)splat_f64x8(-0.0); }

INLINE f64x8 arctan2_f64x8(f64x8 y, f64x8 x) {
    f64x8 rise = absolute_f64x8(y), run = absolute_f64x8(x);
    i64x8 steep = (i64x8)(rise > run);
    f64x8 t = select_f64x8(steep, run, rise) / select_f64x8(steep, rise, run);
    // Equal sides may be two zeros or two infinities, whose quotient is NaN.
    t = select_f64x8((i64x8)(rise == run), select_f64x8((i64x8)(run == 0), run, splat_f64x8(1)), t);
    f64x8 angle = octant_angle_f64x8(t, steep);
    return flip_sign_f64x8(select_f64x8((i64x8)((i64x8)x < 0), pi_f64x8 - angle, angle), sign_of_f64x8(y));
}

INLINE i64x1 bitwise_or_i64x1(i64x1 a, i64x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x2(i64x2 v) {
    return bitwise_or_i64x1((i64x1){v[0]}, (i64x1){v[1]});
}

INLINE i64x2 bitwise_or_i64x2(i64x2 a, i64x2 b) { return a | b; }

INLINE i64x2 high_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x2 low_half_i64x4(i64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i64x4 whole; i64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x4(i64x4 v) {
    return across_bitwise_or_i64x2(bitwise_or_i64x2(low_half_i64x4(v), high_half_i64x4(v)));
}

INLINE i64x4 bitwise_or_i64x4(i64x4 a, i64x4 b) { return a | b; }

INLINE i64x4 high_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i64x4 low_half_i64x8(i64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i64x8 whole; i64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i64x1 across_bitwise_or_i64x8(i64x8 v) {
    return across_bitwise_or_i64x4(bitwise_or_i64x4(low_half_i64x8(v), high_half_i64x8(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i64x8(i64x8 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i64x8(mask)[0] != 0;
#endif
}

// For whole registers. NaN is not below anything.
INLINE int all_below_f64x8(f64x8 x, f64x8 limit) {
#if HAS_AVX512
    u16 beyond;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(beyond) : "v"(x), "v"(limit));
    return beyond == 0;
#else
    return !any_i64x8(~(i64x8)(x < limit));
#endif
}

#define angle_limit_f64x8 splat_f64x8(0x1p32)

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f64x8 smaller_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f64x8 clamp_f64x8(f64x8 x, f64 low, f64 high) { return smaller_f64x8(splat_f64x8(high), larger_f64x8(splat_f64x8(low), x)); }

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x8 cube_f64x8(f64x8 r, f64x8 square) { return fma_f64x8(r, square, splat_f64x8(0)); }

#define inverse_pi_f64x8 splat_f64x8(0x1.45f306dc9c883p-2)

// Replaces the chosen lanes of a result.
OUTLINE f64x8 libm_cos_f64x8(i64x8 chosen, f64x8 x, f64x8 result) {
    for (int i = 0; i < 8; i++)
        if (chosen[i]) result[i] = __builtin_cos(x[i]);
    return result;
}

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// sin(r) = r + r^3 p(r^2)
INLINE f64x8 sin_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.88326e2f5b871p-49);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.ae4382c1b2b96p-41), x, splat_f64x8(0x1.6123cd02701ecp-33)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.ae6454d4673e6p-26), x, splat_f64x8(0x1.71de3a52a0a08p-19)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.a01a01a014d6ep-13), x, splat_f64x8(0x1.11111111110c8p-7)));
    return fma_f64x8(p, x, splat_f64x8(-0x1.5555555555555p-3));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

#define pi_high_f64x8 splat_f64x8(0x1.921fb54442d18p+1)

#define pi_low_f64x8 splat_f64x8(0x1.1a62633145c06p-53)

#define pi_lowest_f64x8 splat_f64x8(0x1.c1cd129024e09p-106)

// x - n pi. With FMA, three parts of pi keep every bit of the difference while x is below the limit.
INLINE f64x8 without_pi_f64x8(f64x8 x, f64x8 n) {
    return fma_f64x8(n, -pi_lowest_f64x8, fma_f64x8(n, -pi_low_f64x8, fma_f64x8(n, -pi_high_f64x8, x)));
}

INLINE f64x8 cos_f64x8(f64x8 x) {
#if HAS_FMA
    f64x8 a = absolute_f64x8(x);
    f64x8 k = fma_f64x8(a, inverse_pi_f64x8, splat_f64x8(0.5)) + rounder_f64x8, r = without_pi_f64x8(a, k - rounder_f64x8 - 0.5f);
    f64x8 z = r * r, sine = fma_f64x8(cube_f64x8(r, z), sin_series_f64x8(z), r);
    f64x8 result = flip_sign_f64x8(clamp_f64x8(sine, -1, 1), (u64x8)k << 63);
    if (RARELY(!all_below_f64x8(a, angle_limit_f64x8))) return libm_cos_f64x8(~(i64x8)(a < angle_limit_f64x8), x, result);
    return result;
#else
    return libm_cos_f64x8(splat_i64x8(-1), x, x);
#endif
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

// exp(r) = 1 + r p(r)
INLINE f64x8 exp_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.ad9b5588d6985p-26), x, splat_f64x8(0x1.28adc21d08e23p-22));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.71df111e3687p-19), x, splat_f64x8(0x1.a01999ac4f6f7p-16)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.a01a013537cp-13), x, splat_f64x8(0x1.6c16c18456e95p-10)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.11111111252cfp-7), x, splat_f64x8(0x1.5555555550742p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555555508p-3), x, splat_f64x8(0x1.000000000000ap-1)));
    return fma_f64x8(p, x, splat_f64x8(0x1p+0));
}

// exp(r) = 1 + r p(r)
INLINE f64x8 exp_step_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.6c1598804df8ap-10), x, splat_f64x8(0x1.11126ed386995p-7));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.5555555820f04p-5), x, splat_f64x8(0x1.5555555405ea1p-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.fffffffffffc1p-2), x, splat_f64x8(0x1.000000000000ap+0)));
    return p;
}

#if HAS_AVX512
static const f64x8 exp_table_f64x8[1][2] = {
    {{0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0, 0x1.306fe0a31b715p+0,
      0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0}, {0x1.6a09e667f3bcdp+0,
      0x1.7a11473eb0187p+0, 0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0, 0x1.ae89f995ad3adp+0,
      0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0, 0x1.ea4afa2a490dap+0}},
};
#endif

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE f64x8 lookup_f64x8(const f64x8 *table, f64x8 index) {
    union { f64x8 whole; f64x8 part; } entries = {table[0]};
    __asm__("vpermt2pd %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
    return entries.part;
}
#endif

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

// p * 2^n, given k = n + rounder + 2046. Two factors reach both the denormals and infinity.
INLINE f64x8 scale_f64x8(f64x8 p, f64x8 k) {
    u64x8 half = (u64x8)k >> 1 << 52;
    return p * (f64x8)half * (f64x8)((u64x8)from_exponent_f64x8(k) - half);
}

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

INLINE f64x8 without_ln2_f64x8(f64x8 x, f64x8 n) { return fma_f64x8(n, -ln2_low_f64x8, fma_f64x8(n, -ln2_high_f64x8, x)); }

INLINE f64x8 exp_f64x8(f64x8 x) {
#if HAS_AVX512
    // n is a multiple of 1/16, and a table has 2 to its fraction. A huge x needs no clamp, because a
    // polynomial of even degree stays positive. The mask spares masked scores the cost of underflow.
    f64x8 shift = rounder_f64x8 / 16, k = fma_f64x8(x, log2e_f64x8, shift), n = k - shift;
    f64x8 r = without_ln2_f64x8(x, n), step = lookup_f64x8(exp_table_f64x8[0], k);
    f64x8 p = fma_f64x8(step * r, exp_step_series_f64x8(r), step), result;
    u16 live;
    __asm__("vcmpnlt_uqpd %2, %1, %0" : "=k"(live) : "v"(x), "v"(splat_f64x8(-746)));
    __asm__("vscalefpd %2, %1, %0%{%3%}%{z%}" : "=v"(result) : "v"(p), "v"(n), "Yk"(live));
    return result;
#else
    // At the lower limit a factor is exactly zero, which spares masked scores the cost of underflow.
    x = clamp_f64x8(x, -1418, 710);
    f64x8 shift = rounder_f64x8 + 2046, k = fma_f64x8(x, log2e_f64x8, shift), r = without_ln2_f64x8(x, k - shift);
    return scale_f64x8(fma_f64x8(exp_series_f64x8(r), r, splat_f64x8(1)), k);
#endif
}

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#define infinity_f64x8 splat_f64x8(__builtin_inf())

// Replaces the chosen lanes of a result.
OUTLINE f64x8 libm_log10_f64x8(i64x8 chosen, f64x8 x, f64x8 result) {
    for (int i = 0; i < 8; i++)
        if (chosen[i]) result[i] = __builtin_log10(x[i]);
    return result;
}

#define log10e_f64x8 splat_f64x8(0x1.bcb7b1526e50ep-2)

#define log10e_low_f64x8 splat_f64x8(0x1.95355baaafad3p-57)

// log((1 + s) / (1 - s)) = 2 s + 2/3 s^3 + s^5 p(s^2)
INLINE f64x8 log_tail_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.0e5171f6dedb4p-3);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.0f7e6128fd3f6p-3), x, splat_f64x8(0x1.3b1efc3288dp-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.745ce98dcc169p-3), x, splat_f64x8(0x1.c71c722e53577p-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.2492492457362p-2), x, splat_f64x8(0x1.9999999999b35p-2)));
    return p;
}

#define nan_f64x8 splat_f64x8(__builtin_nan(""))

#define sqrt2_f64x8 splat_f64x8(0x1.6a09e667f3bcdp+0)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f64x8 split_f64x8(f64x8 x, f64x8 *e) {
#if HAS_AVX512
    f64x8 m;
    u16 high;
    __asm__("vgetmantpd $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexppd %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgepd %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f64x8));
    __asm__("vaddpd %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f64x8(1)), "Yk"(high));
    __asm__("vmulpd %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f64x8(0.5)), "Yk"(high));
    return m;
#else
    f64x8 least = splat_f64x8(0x1p-1022), shift = splat_f64x8(0x1p52 + 1023);
    if (RARELY(any_i64x8(~((i64x8)(x >= least) & (i64x8)(x < infinity_f64x8))))) {
        i64x8 tiny = (i64x8)(x < least);
        shift = select_f64x8(tiny, shift + 64, select_f64x8((i64x8)(x < infinity_f64x8), shift, -x));
        shift = select_f64x8((i64x8)(x > 0), shift, select_f64x8((i64x8)(x == 0), infinity_f64x8, nan_f64x8));
        x = select_f64x8(tiny, x * 0x1p64f, x);
    }
    u64x8 lowest = (u64x8)(sqrt2_f64x8 / 2), moved = (u64x8)x + ((u64x8)splat_f64x8(1) - lowest);
    *e = (f64x8)(moved >> 52 | (u64x8)splat_f64x8(0x1p52)) - shift;
    return (f64x8)((moved & ((1ull << 52) - 1)) + lowest);
#endif
}

#define two_thirds_f64x8 splat_f64x8(0x1.5555555555555p-1)

#define two_thirds_low_f64x8 splat_f64x8(0x1.5555555555555p-55)

// log(x) as the sum of the result and *low, to about 12 more bits. Needs FMA, and a positive finite x.
INLINE f64x8 long_log_f64x8(f64x8 x, f64x8 *low) {
    f64x8 e, m = split_f64x8(x, &e), f = m - 1, inverse = 1 / (m + 1), s = f * inverse, twice = s + s;
    f64x8 s_low = fma_f64x8(-s, f, f - twice) * inverse, z = s * s, cube = s * z;
    f64x8 cube_low = fma_f64x8(s, fma_f64x8(s, s, -z), fma_f64x8(s, z, -cube));
    f64x8 head = fma_f64x8(cube, two_thirds_f64x8, twice), tail = fma_f64x8(cube, two_thirds_f64x8, twice - head);
    tail = fma_f64x8(cube_low, two_thirds_f64x8, fma_f64x8(s_low + s_low, fma_f64x8(z, z, z + 1), tail));
    tail = fma_f64x8(cube, fma_f64x8(z, log_tail_series_f64x8(z), two_thirds_low_f64x8), tail);
    f64x8 sum = fma_f64x8(e, ln2_high_f64x8, head);
    tail += fma_f64x8(e, ln2_low_f64x8, fma_f64x8(e, ln2_high_f64x8, -sum) + head);
    f64x8 high = sum + tail;
    *low = sum - high + tail;
    return high;
}

// The extra bits make the powers of ten exact.
INLINE f64x8 log10_f64x8(f64x8 x) {
#if HAS_FMA
    f64x8 low, high = long_log_f64x8(x, &low);
    f64x8 result = fma_f64x8(high, log10e_f64x8, fma_f64x8(low, log10e_f64x8, high * log10e_low_f64x8));
    f64x8 limit = select_f64x8((i64x8)(x == 0), -infinity_f64x8, select_f64x8((i64x8)(x > 0), x, nan_f64x8));
    return select_f64x8((i64x8)(x > 0) & (i64x8)(x < infinity_f64x8), result, limit);
#else
    return libm_log10_f64x8(splat_i64x8(-1), x, x);
#endif
}

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

// Replaces the chosen lanes of a result.
OUTLINE f64x8 libm_sin_f64x8(i64x8 chosen, f64x8 x, f64x8 result) {
    for (int i = 0; i < 8; i++)
        if (chosen[i]) result[i] = __builtin_sin(x[i]);
    return result;
}

INLINE f64x8 sin_f64x8(f64x8 x) {
#if HAS_FMA
    f64x8 a = absolute_f64x8(x);
    f64x8 k = fma_f64x8(x, inverse_pi_f64x8, rounder_f64x8), r = without_pi_f64x8(x, k - rounder_f64x8);
    f64x8 z = r * r, sine = fma_f64x8(cube_f64x8(r, z), sin_series_f64x8(z), r);
    f64x8 result = flip_sign_f64x8(clamp_f64x8(sine, -1, 1), (u64x8)k << 63);
    if (RARELY(!all_below_f64x8(a, angle_limit_f64x8))) return libm_sin_f64x8(~(i64x8)(a < angle_limit_f64x8), x, result);
    return result;
#else
    return libm_sin_f64x8(splat_i64x8(-1), x, x);
#endif
}

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    f64 *const out0 = (f64 *)operands[4];
    f64 *const out1 = (f64 *)operands[5];
    // line 27: phase = np.exp(2j * np.pi * (directions @ positions.T))
    const f64x1 v0 = splat_f64x1(6.283185307179586) * splat_f64x1(0.0);
    const f64x1 v1 = -v0;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 16;
        const int64_t stop = index_minimum(i + 16, parameters[0]);
        for (; i + 16 <= stop; i += 16) {
            const f64x8 t0 = load_f64x8(&in0[i * 3]);
            const f64x8 t1 = load_f64x8(&in0[i * 3 + 8]);
            const f64x8 t2 = load_f64x8(&in0[i * 3 + 16]);
            const f64x8 t3 = shuffle_f64x8(t0, t1, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t4 = shuffle_f64x8(t3, t2, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v2_0 = t4;
            const f64x8 t5 = load_f64x8(&in0[i * 3 + 24]);
            const f64x8 t6 = load_f64x8(&in0[i * 3 + 32]);
            const f64x8 t7 = load_f64x8(&in0[i * 3 + 40]);
            const f64x8 t8 = shuffle_f64x8(t5, t6, 0, 3, 6, 9, 12, 15, 2, 5);
            const f64x8 t9 = shuffle_f64x8(t8, t7, 0, 1, 2, 3, 4, 5, 10, 13);
            const f64x8 v2_1 = t9;
            const f64x8 t10 = shuffle_f64x8(t0, t1, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t11 = shuffle_f64x8(t10, t2, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v3_0 = t11;
            const f64x8 t12 = shuffle_f64x8(t5, t6, 1, 4, 7, 10, 13, 0, 3, 6);
            const f64x8 t13 = shuffle_f64x8(t12, t7, 0, 1, 2, 3, 4, 8, 11, 14);
            const f64x8 v3_1 = t13;
            const f64x8 t14 = shuffle_f64x8(t0, t1, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t15 = shuffle_f64x8(t14, t2, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v4_0 = t15;
            const f64x8 t16 = shuffle_f64x8(t5, t6, 2, 5, 8, 11, 14, 1, 4, 7);
            const f64x8 t17 = shuffle_f64x8(t16, t7, 0, 1, 2, 3, 4, 9, 12, 15);
            const f64x8 v4_1 = t17;
            f64x8 v5_part0 = splat_f64x8(0.0), v5_part1 = splat_f64x8(0.0);
            f64x8 v5_sum0 = splat_f64x8(0.0), v5_error0 = splat_f64x8(0.0);
            f64x8 v5_sum1 = splat_f64x8(0.0), v5_error1 = splat_f64x8(0.0);
            f64x8 v6_part0 = splat_f64x8(0.0), v6_part1 = splat_f64x8(0.0);
            f64x8 v6_sum0 = splat_f64x8(0.0), v6_error0 = splat_f64x8(0.0);
            f64x8 v6_sum1 = splat_f64x8(0.0), v6_error1 = splat_f64x8(0.0);
            f64x8 v7_part0 = splat_f64x8(0.0), v7_part1 = splat_f64x8(0.0);
            f64x8 v7_sum0 = splat_f64x8(0.0), v7_error0 = splat_f64x8(0.0);
            f64x8 v7_sum1 = splat_f64x8(0.0), v7_error1 = splat_f64x8(0.0);
            f64x8 v8_part0 = splat_f64x8(0.0), v8_part1 = splat_f64x8(0.0);
            f64x8 v8_sum0 = splat_f64x8(0.0), v8_error0 = splat_f64x8(0.0);
            f64x8 v8_sum1 = splat_f64x8(0.0), v8_error1 = splat_f64x8(0.0);
            for (int64_t j_block = 0; j_block < 96; j_block += 16) {
                for (int64_t j = j_block; j < j_block + 16; j++) {
                    const f64x1 v9 = (f64x1){in1[j * 3]};
                    // line 27: phase = np.exp(2j * np.pi * (directions @ positions.T))
                    const f64x8 v10_0 = v2_0 * splat_f64x8(v9[0]);
                    const f64x8 v10_1 = v2_1 * splat_f64x8(v9[0]);
                    const f64x1 v11 = (f64x1){in1[j * 3 + 1]};
                    const f64x8 v12_0 = v3_0 * splat_f64x8(v11[0]);
                    const f64x8 v12_1 = v3_1 * splat_f64x8(v11[0]);
                    const f64x8 v13_0 = v10_0 + v12_0;
                    const f64x8 v13_1 = v10_1 + v12_1;
                    const f64x1 v14 = (f64x1){in1[j * 3 + 2]};
                    const f64x8 v15_0 = v4_0 * splat_f64x8(v14[0]);
                    const f64x8 v15_1 = v4_1 * splat_f64x8(v14[0]);
                    const f64x8 v16_0 = v13_0 + v15_0;
                    const f64x8 v16_1 = v13_1 + v15_1;
                    const f64x8 v17_0 = fma_f64x8(splat_f64x8(0.0), v16_0, splat_f64x8(v1[0]));
                    const f64x8 v17_1 = fma_f64x8(splat_f64x8(0.0), v16_1, splat_f64x8(v1[0]));
                    const f64x8 v18_0 = absolute_f64x8(v17_0);
                    const f64x8 v18_1 = absolute_f64x8(v17_1);
                    const boolx8 v19_0 = equal_f64x8(v18_0, splat_f64x8(__builtin_inf()));
                    const boolx8 v19_1 = equal_f64x8(v18_1, splat_f64x8(__builtin_inf()));
                    const f64x8 v20_0 = splat_f64x8(6.283185307179586) * v16_0;
                    const f64x8 v20_1 = splat_f64x8(6.283185307179586) * v16_1;
                    const f64x8 v21_0 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v20_0);
                    const f64x8 v21_1 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v20_1);
                    const f64x8 v22_0 = absolute_f64x8(v21_0);
                    const f64x8 v22_1 = absolute_f64x8(v21_1);
                    const boolx8 v23_0 = less_f64x8(v22_0, splat_f64x8(__builtin_inf()));
                    const boolx8 v23_1 = less_f64x8(v22_1, splat_f64x8(__builtin_inf()));
                    const boolx8 v24_0 = ~v23_0;
                    const boolx8 v24_1 = ~v23_1;
                    const boolx8 v25_0 = v19_0 & v24_0;
                    const boolx8 v25_1 = v19_1 & v24_1;
                    const boolx8 v26_0 = less_f64x8(splat_f64x8(7.08782712893384e+2), v17_0);
                    const boolx8 v26_1 = less_f64x8(splat_f64x8(7.08782712893384e+2), v17_1);
                    const f64x8 v27_0 = v17_0 / splat_f64x8(2.0);
                    const f64x8 v27_1 = v17_1 / splat_f64x8(2.0);
                    const f64x8 v28_0 = where_f64x8(v26_0, v27_0, v17_0);
                    const f64x8 v28_1 = where_f64x8(v26_1, v27_1, v17_1);
                    const f64x8 v29_0 = exp_f64x8(v28_0);
                    const f64x8 v29_1 = exp_f64x8(v28_1);
                    const f64x8 v30_0 = cos_f64x8(v21_0);
                    const f64x8 v30_1 = cos_f64x8(v21_1);
                    const f64x8 v31_0 = v29_0 * v30_0;
                    const f64x8 v31_1 = v29_1 * v30_1;
                    const f64x8 v32_0 = where_f64x8(v26_0, v29_0, splat_f64x8(1.0));
                    const f64x8 v32_1 = where_f64x8(v26_1, v29_1, splat_f64x8(1.0));
                    const f64x8 v33_0 = v31_0 * v32_0;
                    const f64x8 v33_1 = v31_1 * v32_1;
                    const f64x8 v34_0 = where_f64x8(v25_0, v29_0, v33_0);
                    const f64x8 v34_1 = where_f64x8(v25_1, v29_1, v33_1);
                    const f64x1 v35 = (f64x1){in2[j * 2]};
                    // line 28: response = phase @ weights.conj()
                    const f64x8 v36_0 = v34_0 * splat_f64x8(v35[0]);
                    const f64x8 v36_1 = v34_1 * splat_f64x8(v35[0]);
                    // line 27: phase = np.exp(2j * np.pi * (directions @ positions.T))
                    const boolx8 v37_0 = less_f64x8(v17_0, splat_f64x8(0.0));
                    const boolx8 v37_1 = less_f64x8(v17_1, splat_f64x8(0.0));
                    const boolx8 v38_0 = v25_0 & v37_0;
                    const boolx8 v38_1 = v25_1 & v37_1;
                    const boolx8 v39_0 = equal_f64x8(v21_0, splat_f64x8(0.0));
                    const boolx8 v39_1 = equal_f64x8(v21_1, splat_f64x8(0.0));
                    const f64x8 v40_0 = sin_f64x8(v21_0);
                    const f64x8 v40_1 = sin_f64x8(v21_1);
                    const f64x8 v41_0 = v29_0 * v40_0;
                    const f64x8 v41_1 = v29_1 * v40_1;
                    const f64x8 v42_0 = v41_0 * v32_0;
                    const f64x8 v42_1 = v41_1 * v32_1;
                    const f64x8 v43_0 = where_f64x8(v39_0, v21_0, v42_0);
                    const f64x8 v43_1 = where_f64x8(v39_1, v21_1, v42_1);
                    const f64x8 v44_0 = where_f64x8(v38_0, splat_f64x8(0.0), v43_0);
                    const f64x8 v44_1 = where_f64x8(v38_1, splat_f64x8(0.0), v43_1);
                    const f64x1 v45 = (f64x1){in3[j]};
                    // line 28: response = phase @ weights.conj()
                    const f64x8 v46_0 = v44_0 * splat_f64x8(v45[0]);
                    const f64x8 v46_1 = v44_1 * splat_f64x8(v45[0]);
                    const f64x8 v47_0 = v34_0 * splat_f64x8(v45[0]);
                    const f64x8 v47_1 = v34_1 * splat_f64x8(v45[0]);
                    const f64x8 v48_0 = v44_0 * splat_f64x8(v35[0]);
                    const f64x8 v48_1 = v44_1 * splat_f64x8(v35[0]);
                    v5_part0 = v36_0 + v5_part0;
                    v5_part1 = v36_1 + v5_part1;
                    v6_part0 = v46_0 + v6_part0;
                    v6_part1 = v46_1 + v6_part1;
                    v7_part0 = v47_0 + v7_part0;
                    v7_part1 = v47_1 + v7_part1;
                    v8_part0 = v48_0 + v8_part0;
                    v8_part1 = v48_1 + v8_part1;
                }
                {
                    const f64x8 block = v5_part0, next = v5_sum0 + block, taken = next - v5_sum0;
                    v5_error0 += (v5_sum0 - (next - taken)) + (block - taken), v5_sum0 = next;
                }
                {
                    const f64x8 block = v5_part1, next = v5_sum1 + block, taken = next - v5_sum1;
                    v5_error1 += (v5_sum1 - (next - taken)) + (block - taken), v5_sum1 = next;
                }
                v5_part0 = v5_part1 = splat_f64x8(0.0);
                {
                    const f64x8 block = v6_part0, next = v6_sum0 + block, taken = next - v6_sum0;
                    v6_error0 += (v6_sum0 - (next - taken)) + (block - taken), v6_sum0 = next;
                }
                {
                    const f64x8 block = v6_part1, next = v6_sum1 + block, taken = next - v6_sum1;
                    v6_error1 += (v6_sum1 - (next - taken)) + (block - taken), v6_sum1 = next;
                }
                v6_part0 = v6_part1 = splat_f64x8(0.0);
                {
                    const f64x8 block = v7_part0, next = v7_sum0 + block, taken = next - v7_sum0;
                    v7_error0 += (v7_sum0 - (next - taken)) + (block - taken), v7_sum0 = next;
                }
                {
                    const f64x8 block = v7_part1, next = v7_sum1 + block, taken = next - v7_sum1;
                    v7_error1 += (v7_sum1 - (next - taken)) + (block - taken), v7_sum1 = next;
                }
                v7_part0 = v7_part1 = splat_f64x8(0.0);
                {
                    const f64x8 block = v8_part0, next = v8_sum0 + block, taken = next - v8_sum0;
                    v8_error0 += (v8_sum0 - (next - taken)) + (block - taken), v8_sum0 = next;
                }
                {
                    const f64x8 block = v8_part1, next = v8_sum1 + block, taken = next - v8_sum1;
                    v8_error1 += (v8_sum1 - (next - taken)) + (block - taken), v8_sum1 = next;
                }
                v8_part0 = v8_part1 = splat_f64x8(0.0);
            }
            const f64x8 v5_0 = where_f64x8(equal_f64x8(v5_error0, v5_error0), v5_sum0 + v5_error0, v5_sum0);
            const f64x8 v5_1 = where_f64x8(equal_f64x8(v5_error1, v5_error1), v5_sum1 + v5_error1, v5_sum1);
            const f64x8 v6_0 = where_f64x8(equal_f64x8(v6_error0, v6_error0), v6_sum0 + v6_error0, v6_sum0);
            const f64x8 v6_1 = where_f64x8(equal_f64x8(v6_error1, v6_error1), v6_sum1 + v6_error1, v6_sum1);
            const f64x8 v49_0 = v5_0 - v6_0;
            const f64x8 v49_1 = v5_1 - v6_1;
            // line 29: return 10 * np.log10(response.real**2 + response.imag**2), np.angle(response)
            const f64x8 v50_0 = v49_0 * v49_0;
            const f64x8 v50_1 = v49_1 * v49_1;
            // line 28: response = phase @ weights.conj()
            const f64x8 v7_0 = where_f64x8(equal_f64x8(v7_error0, v7_error0), v7_sum0 + v7_error0, v7_sum0);
            const f64x8 v7_1 = where_f64x8(equal_f64x8(v7_error1, v7_error1), v7_sum1 + v7_error1, v7_sum1);
            const f64x8 v8_0 = where_f64x8(equal_f64x8(v8_error0, v8_error0), v8_sum0 + v8_error0, v8_sum0);
            const f64x8 v8_1 = where_f64x8(equal_f64x8(v8_error1, v8_error1), v8_sum1 + v8_error1, v8_sum1);
            const f64x8 v51_0 = v7_0 + v8_0;
            const f64x8 v51_1 = v7_1 + v8_1;
            // line 29: return 10 * np.log10(response.real**2 + response.imag**2), np.angle(response)
            const f64x8 v52_0 = v51_0 * v51_0;
            const f64x8 v52_1 = v51_1 * v51_1;
            const f64x8 v53_0 = v50_0 + v52_0;
            const f64x8 v53_1 = v50_1 + v52_1;
            const f64x8 v54_0 = log10_f64x8(v53_0);
            const f64x8 v54_1 = log10_f64x8(v53_1);
            const f64x8 v55_0 = splat_f64x8(1.0e+1) * v54_0;
            const f64x8 v55_1 = splat_f64x8(1.0e+1) * v54_1;
            const f64x8 v56_0 = arctan2_f64x8(v51_0, v49_0);
            const f64x8 v56_1 = arctan2_f64x8(v51_1, v49_1);
            store_f64x8(&out0[i], v55_0);
            store_f64x8(&out0[i + 8], v55_1);
            store_f64x8(&out1[i], v56_0);
            store_f64x8(&out1[i + 8], v56_1);
        }
    }
}
