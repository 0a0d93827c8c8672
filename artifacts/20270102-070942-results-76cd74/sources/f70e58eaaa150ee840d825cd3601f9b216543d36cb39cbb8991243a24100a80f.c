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
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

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
#if defined(__clang__) // which cannot always name the whole register that holds an operand
    union { f64x8 part; f64x8 whole; } wide = {index};
    __asm__("vpermt2pd %2, %1, %0" : "+v"(entries.whole) : "v"(wide.whole), "v"(table[1]));
#else
    __asm__("vpermt2pd %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
#endif
    return entries.part;
}
#endif

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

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

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

INLINE f64x8 load_part_f64x8(const f64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    f64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

#define ln2_f64x8 splat_f64x8(0x1.62e42fefa39efp-1)

// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE f64x8 log_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.2f13f50ca9bc3p-3);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.39a05d4f0aa3p-3), x, splat_f64x8(0x1.74664b9a2d73cp-3)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.c71c51cfe71d1p-3), x, splat_f64x8(0x1.2492494231e6ap-2)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.999999997f9a1p-2), x, splat_f64x8(0x1.5555555555593p-1)));
    return p;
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

#define infinity_f64x8 splat_f64x8(__builtin_inf())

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

INLINE f64x8 log_f64x8(f64x8 x) {
    f64x8 e, m = split_f64x8(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    f64x8 rest = fma_f64x8(-s, fma_f64x8(-z, log_series_f64x8(z), f), f);
    return fma_f64x8(e, ln2_f64x8, rest);
}

INLINE f64x8 sqrt_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 8; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_part_f64x8(f64 *p, f64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f64 *from = (const f64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void stream_f64x8(f64 *p, f64x8 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f64x8 *)p) : "v"(v));
#else
    store_f64x8(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    f64 *const out1 = (f64 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 128;
        const int64_t stop = index_minimum(i + 128, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v1_0 = load_f64x8(&in1[i]);
            const f64x8 v1_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v1_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v1_3 = load_f64x8(&in1[i + 24]);
            // line 61: d1 = (np.log(spot / strike) + (rate + 0.5 * volatility * volatility) * years) / spread
            const f64x8 v2_0 = v0_0 / v1_0;
            const f64x8 v2_1 = v0_1 / v1_1;
            const f64x8 v2_2 = v0_2 / v1_2;
            const f64x8 v2_3 = v0_3 / v1_3;
            const f64x8 v3_0 = log_f64x8(v2_0);
            const f64x8 v3_1 = log_f64x8(v2_1);
            const f64x8 v3_2 = log_f64x8(v2_2);
            const f64x8 v3_3 = log_f64x8(v2_3);
            const f64x8 v4_0 = load_f64x8(&in2[i]);
            const f64x8 v4_1 = load_f64x8(&in2[i + 8]);
            const f64x8 v4_2 = load_f64x8(&in2[i + 16]);
            const f64x8 v4_3 = load_f64x8(&in2[i + 24]);
            const f64x8 v5_0 = splat_f64x8(6.5e-2) * v4_0;
            const f64x8 v5_1 = splat_f64x8(6.5e-2) * v4_1;
            const f64x8 v5_2 = splat_f64x8(6.5e-2) * v4_2;
            const f64x8 v5_3 = splat_f64x8(6.5e-2) * v4_3;
            const f64x8 v6_0 = v3_0 + v5_0;
            const f64x8 v6_1 = v3_1 + v5_1;
            const f64x8 v6_2 = v3_2 + v5_2;
            const f64x8 v6_3 = v3_3 + v5_3;
            // line 60: spread = volatility * np.sqrt(years)
            const f64x8 v7_0 = sqrt_f64x8(v4_0);
            const f64x8 v7_1 = sqrt_f64x8(v4_1);
            const f64x8 v7_2 = sqrt_f64x8(v4_2);
            const f64x8 v7_3 = sqrt_f64x8(v4_3);
            const f64x8 v8_0 = splat_f64x8(3.0e-1) * v7_0;
            const f64x8 v8_1 = splat_f64x8(3.0e-1) * v7_1;
            const f64x8 v8_2 = splat_f64x8(3.0e-1) * v7_2;
            const f64x8 v8_3 = splat_f64x8(3.0e-1) * v7_3;
            // line 61: d1 = (np.log(spot / strike) + (rate + 0.5 * volatility * volatility) * years) / spread
            const f64x8 v9_0 = v6_0 / v8_0;
            const f64x8 v9_1 = v6_1 / v8_1;
            const f64x8 v9_2 = v6_2 / v8_2;
            const f64x8 v9_3 = v6_3 / v8_3;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const boolx8 v10_0 = less_f64x8(splat_f64x8(0.0), v9_0);
            const boolx8 v10_1 = less_f64x8(splat_f64x8(0.0), v9_1);
            const boolx8 v10_2 = less_f64x8(splat_f64x8(0.0), v9_2);
            const boolx8 v10_3 = less_f64x8(splat_f64x8(0.0), v9_3);
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v11_0 = splat_f64x8(-5.0e-1) * v9_0;
            const f64x8 v11_1 = splat_f64x8(-5.0e-1) * v9_1;
            const f64x8 v11_2 = splat_f64x8(-5.0e-1) * v9_2;
            const f64x8 v11_3 = splat_f64x8(-5.0e-1) * v9_3;
            const f64x8 v12_0 = v11_0 * v9_0;
            const f64x8 v12_1 = v11_1 * v9_1;
            const f64x8 v12_2 = v11_2 * v9_2;
            const f64x8 v12_3 = v11_3 * v9_3;
            const f64x8 v13_0 = exp_f64x8(v12_0);
            const f64x8 v13_1 = exp_f64x8(v12_1);
            const f64x8 v13_2 = exp_f64x8(v12_2);
            const f64x8 v13_3 = exp_f64x8(v12_3);
            const f64x8 v14_0 = splat_f64x8(3.989422804014327e-1) * v13_0;
            const f64x8 v14_1 = splat_f64x8(3.989422804014327e-1) * v13_1;
            const f64x8 v14_2 = splat_f64x8(3.989422804014327e-1) * v13_2;
            const f64x8 v14_3 = splat_f64x8(3.989422804014327e-1) * v13_3;
            // line 52: t = 1.0 / (1.0 + 0.2316419 * np.abs(x))
            const f64x8 v15_0 = absolute_f64x8(v9_0);
            const f64x8 v15_1 = absolute_f64x8(v9_1);
            const f64x8 v15_2 = absolute_f64x8(v9_2);
            const f64x8 v15_3 = absolute_f64x8(v9_3);
            const f64x8 v16_0 = splat_f64x8(2.316419e-1) * v15_0;
            const f64x8 v16_1 = splat_f64x8(2.316419e-1) * v15_1;
            const f64x8 v16_2 = splat_f64x8(2.316419e-1) * v15_2;
            const f64x8 v16_3 = splat_f64x8(2.316419e-1) * v15_3;
            const f64x8 v17_0 = splat_f64x8(1.0) + v16_0;
            const f64x8 v17_1 = splat_f64x8(1.0) + v16_1;
            const f64x8 v17_2 = splat_f64x8(1.0) + v16_2;
            const f64x8 v17_3 = splat_f64x8(1.0) + v16_3;
            const f64x8 v18_0 = splat_f64x8(1.0) / v17_0;
            const f64x8 v18_1 = splat_f64x8(1.0) / v17_1;
            const f64x8 v18_2 = splat_f64x8(1.0) / v17_2;
            const f64x8 v18_3 = splat_f64x8(1.0) / v17_3;
            // line 53: series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.33027442
            const f64x8 v19_0 = v18_0 * splat_f64x8(1.330274429);
            const f64x8 v19_1 = v18_1 * splat_f64x8(1.330274429);
            const f64x8 v19_2 = v18_2 * splat_f64x8(1.330274429);
            const f64x8 v19_3 = v18_3 * splat_f64x8(1.330274429);
            const f64x8 v20_0 = splat_f64x8(-1.821255978) + v19_0;
            const f64x8 v20_1 = splat_f64x8(-1.821255978) + v19_1;
            const f64x8 v20_2 = splat_f64x8(-1.821255978) + v19_2;
            const f64x8 v20_3 = splat_f64x8(-1.821255978) + v19_3;
            const f64x8 v21_0 = v18_0 * v20_0;
            const f64x8 v21_1 = v18_1 * v20_1;
            const f64x8 v21_2 = v18_2 * v20_2;
            const f64x8 v21_3 = v18_3 * v20_3;
            const f64x8 v22_0 = splat_f64x8(1.781477937) + v21_0;
            const f64x8 v22_1 = splat_f64x8(1.781477937) + v21_1;
            const f64x8 v22_2 = splat_f64x8(1.781477937) + v21_2;
            const f64x8 v22_3 = splat_f64x8(1.781477937) + v21_3;
            const f64x8 v23_0 = v18_0 * v22_0;
            const f64x8 v23_1 = v18_1 * v22_1;
            const f64x8 v23_2 = v18_2 * v22_2;
            const f64x8 v23_3 = v18_3 * v22_3;
            const f64x8 v24_0 = splat_f64x8(-3.56563782e-1) + v23_0;
            const f64x8 v24_1 = splat_f64x8(-3.56563782e-1) + v23_1;
            const f64x8 v24_2 = splat_f64x8(-3.56563782e-1) + v23_2;
            const f64x8 v24_3 = splat_f64x8(-3.56563782e-1) + v23_3;
            const f64x8 v25_0 = v18_0 * v24_0;
            const f64x8 v25_1 = v18_1 * v24_1;
            const f64x8 v25_2 = v18_2 * v24_2;
            const f64x8 v25_3 = v18_3 * v24_3;
            const f64x8 v26_0 = splat_f64x8(3.1938153e-1) + v25_0;
            const f64x8 v26_1 = splat_f64x8(3.1938153e-1) + v25_1;
            const f64x8 v26_2 = splat_f64x8(3.1938153e-1) + v25_2;
            const f64x8 v26_3 = splat_f64x8(3.1938153e-1) + v25_3;
            const f64x8 v27_0 = v18_0 * v26_0;
            const f64x8 v27_1 = v18_1 * v26_1;
            const f64x8 v27_2 = v18_2 * v26_2;
            const f64x8 v27_3 = v18_3 * v26_3;
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v28_0 = v14_0 * v27_0;
            const f64x8 v28_1 = v14_1 * v27_1;
            const f64x8 v28_2 = v14_2 * v27_2;
            const f64x8 v28_3 = v14_3 * v27_3;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const f64x8 v29_0 = splat_f64x8(1.0) - v28_0;
            const f64x8 v29_1 = splat_f64x8(1.0) - v28_1;
            const f64x8 v29_2 = splat_f64x8(1.0) - v28_2;
            const f64x8 v29_3 = splat_f64x8(1.0) - v28_3;
            const f64x8 v30_0 = where_f64x8(v10_0, v29_0, v28_0);
            const f64x8 v30_1 = where_f64x8(v10_1, v29_1, v28_1);
            const f64x8 v30_2 = where_f64x8(v10_2, v29_2, v28_2);
            const f64x8 v30_3 = where_f64x8(v10_3, v29_3, v28_3);
            // line 63: call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            const f64x8 v31_0 = v0_0 * v30_0;
            const f64x8 v31_1 = v0_1 * v30_1;
            const f64x8 v31_2 = v0_2 * v30_2;
            const f64x8 v31_3 = v0_3 * v30_3;
            // line 62: discounted = strike * np.exp(-rate * years)
            const f64x8 v32_0 = splat_f64x8(-2.0e-2) * v4_0;
            const f64x8 v32_1 = splat_f64x8(-2.0e-2) * v4_1;
            const f64x8 v32_2 = splat_f64x8(-2.0e-2) * v4_2;
            const f64x8 v32_3 = splat_f64x8(-2.0e-2) * v4_3;
            const f64x8 v33_0 = exp_f64x8(v32_0);
            const f64x8 v33_1 = exp_f64x8(v32_1);
            const f64x8 v33_2 = exp_f64x8(v32_2);
            const f64x8 v33_3 = exp_f64x8(v32_3);
            const f64x8 v34_0 = v1_0 * v33_0;
            const f64x8 v34_1 = v1_1 * v33_1;
            const f64x8 v34_2 = v1_2 * v33_2;
            const f64x8 v34_3 = v1_3 * v33_3;
            // line 63: call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            const f64x8 v35_0 = v9_0 - v8_0;
            const f64x8 v35_1 = v9_1 - v8_1;
            const f64x8 v35_2 = v9_2 - v8_2;
            const f64x8 v35_3 = v9_3 - v8_3;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const boolx8 v36_0 = less_f64x8(splat_f64x8(0.0), v35_0);
            const boolx8 v36_1 = less_f64x8(splat_f64x8(0.0), v35_1);
            const boolx8 v36_2 = less_f64x8(splat_f64x8(0.0), v35_2);
            const boolx8 v36_3 = less_f64x8(splat_f64x8(0.0), v35_3);
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v37_0 = splat_f64x8(-5.0e-1) * v35_0;
            const f64x8 v37_1 = splat_f64x8(-5.0e-1) * v35_1;
            const f64x8 v37_2 = splat_f64x8(-5.0e-1) * v35_2;
            const f64x8 v37_3 = splat_f64x8(-5.0e-1) * v35_3;
            const f64x8 v38_0 = v37_0 * v35_0;
            const f64x8 v38_1 = v37_1 * v35_1;
            const f64x8 v38_2 = v37_2 * v35_2;
            const f64x8 v38_3 = v37_3 * v35_3;
            const f64x8 v39_0 = exp_f64x8(v38_0);
            const f64x8 v39_1 = exp_f64x8(v38_1);
            const f64x8 v39_2 = exp_f64x8(v38_2);
            const f64x8 v39_3 = exp_f64x8(v38_3);
            const f64x8 v40_0 = splat_f64x8(3.989422804014327e-1) * v39_0;
            const f64x8 v40_1 = splat_f64x8(3.989422804014327e-1) * v39_1;
            const f64x8 v40_2 = splat_f64x8(3.989422804014327e-1) * v39_2;
            const f64x8 v40_3 = splat_f64x8(3.989422804014327e-1) * v39_3;
            // line 52: t = 1.0 / (1.0 + 0.2316419 * np.abs(x))
            const f64x8 v41_0 = absolute_f64x8(v35_0);
            const f64x8 v41_1 = absolute_f64x8(v35_1);
            const f64x8 v41_2 = absolute_f64x8(v35_2);
            const f64x8 v41_3 = absolute_f64x8(v35_3);
            const f64x8 v42_0 = splat_f64x8(2.316419e-1) * v41_0;
            const f64x8 v42_1 = splat_f64x8(2.316419e-1) * v41_1;
            const f64x8 v42_2 = splat_f64x8(2.316419e-1) * v41_2;
            const f64x8 v42_3 = splat_f64x8(2.316419e-1) * v41_3;
            const f64x8 v43_0 = splat_f64x8(1.0) + v42_0;
            const f64x8 v43_1 = splat_f64x8(1.0) + v42_1;
            const f64x8 v43_2 = splat_f64x8(1.0) + v42_2;
            const f64x8 v43_3 = splat_f64x8(1.0) + v42_3;
            const f64x8 v44_0 = splat_f64x8(1.0) / v43_0;
            const f64x8 v44_1 = splat_f64x8(1.0) / v43_1;
            const f64x8 v44_2 = splat_f64x8(1.0) / v43_2;
            const f64x8 v44_3 = splat_f64x8(1.0) / v43_3;
            // line 53: series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.33027442
            const f64x8 v45_0 = v44_0 * splat_f64x8(1.330274429);
            const f64x8 v45_1 = v44_1 * splat_f64x8(1.330274429);
            const f64x8 v45_2 = v44_2 * splat_f64x8(1.330274429);
            const f64x8 v45_3 = v44_3 * splat_f64x8(1.330274429);
            const f64x8 v46_0 = splat_f64x8(-1.821255978) + v45_0;
            const f64x8 v46_1 = splat_f64x8(-1.821255978) + v45_1;
            const f64x8 v46_2 = splat_f64x8(-1.821255978) + v45_2;
            const f64x8 v46_3 = splat_f64x8(-1.821255978) + v45_3;
            const f64x8 v47_0 = v44_0 * v46_0;
            const f64x8 v47_1 = v44_1 * v46_1;
            const f64x8 v47_2 = v44_2 * v46_2;
            const f64x8 v47_3 = v44_3 * v46_3;
            const f64x8 v48_0 = splat_f64x8(1.781477937) + v47_0;
            const f64x8 v48_1 = splat_f64x8(1.781477937) + v47_1;
            const f64x8 v48_2 = splat_f64x8(1.781477937) + v47_2;
            const f64x8 v48_3 = splat_f64x8(1.781477937) + v47_3;
            const f64x8 v49_0 = v44_0 * v48_0;
            const f64x8 v49_1 = v44_1 * v48_1;
            const f64x8 v49_2 = v44_2 * v48_2;
            const f64x8 v49_3 = v44_3 * v48_3;
            const f64x8 v50_0 = splat_f64x8(-3.56563782e-1) + v49_0;
            const f64x8 v50_1 = splat_f64x8(-3.56563782e-1) + v49_1;
            const f64x8 v50_2 = splat_f64x8(-3.56563782e-1) + v49_2;
            const f64x8 v50_3 = splat_f64x8(-3.56563782e-1) + v49_3;
            const f64x8 v51_0 = v44_0 * v50_0;
            const f64x8 v51_1 = v44_1 * v50_1;
            const f64x8 v51_2 = v44_2 * v50_2;
            const f64x8 v51_3 = v44_3 * v50_3;
            const f64x8 v52_0 = splat_f64x8(3.1938153e-1) + v51_0;
            const f64x8 v52_1 = splat_f64x8(3.1938153e-1) + v51_1;
            const f64x8 v52_2 = splat_f64x8(3.1938153e-1) + v51_2;
            const f64x8 v52_3 = splat_f64x8(3.1938153e-1) + v51_3;
            const f64x8 v53_0 = v44_0 * v52_0;
            const f64x8 v53_1 = v44_1 * v52_1;
            const f64x8 v53_2 = v44_2 * v52_2;
            const f64x8 v53_3 = v44_3 * v52_3;
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v54_0 = v40_0 * v53_0;
            const f64x8 v54_1 = v40_1 * v53_1;
            const f64x8 v54_2 = v40_2 * v53_2;
            const f64x8 v54_3 = v40_3 * v53_3;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const f64x8 v55_0 = splat_f64x8(1.0) - v54_0;
            const f64x8 v55_1 = splat_f64x8(1.0) - v54_1;
            const f64x8 v55_2 = splat_f64x8(1.0) - v54_2;
            const f64x8 v55_3 = splat_f64x8(1.0) - v54_3;
            const f64x8 v56_0 = where_f64x8(v36_0, v55_0, v54_0);
            const f64x8 v56_1 = where_f64x8(v36_1, v55_1, v54_1);
            const f64x8 v56_2 = where_f64x8(v36_2, v55_2, v54_2);
            const f64x8 v56_3 = where_f64x8(v36_3, v55_3, v54_3);
            // line 63: call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            const f64x8 v57_0 = v34_0 * v56_0;
            const f64x8 v57_1 = v34_1 * v56_1;
            const f64x8 v57_2 = v34_2 * v56_2;
            const f64x8 v57_3 = v34_3 * v56_3;
            const f64x8 v58_0 = v31_0 - v57_0;
            const f64x8 v58_1 = v31_1 - v57_1;
            const f64x8 v58_2 = v31_2 - v57_2;
            const f64x8 v58_3 = v31_3 - v57_3;
            // line 64: return call, call - spot + discounted
            const f64x8 v59_0 = v58_0 - v0_0;
            const f64x8 v59_1 = v58_1 - v0_1;
            const f64x8 v59_2 = v58_2 - v0_2;
            const f64x8 v59_3 = v58_3 - v0_3;
            const f64x8 v60_0 = v59_0 + v34_0;
            const f64x8 v60_1 = v59_1 + v34_1;
            const f64x8 v60_2 = v59_2 + v34_2;
            const f64x8 v60_3 = v59_3 + v34_3;
            stream_f64x8(&out0[i], v58_0);
            stream_f64x8(&out0[i + 8], v58_1);
            stream_f64x8(&out0[i + 16], v58_2);
            stream_f64x8(&out0[i + 24], v58_3);
            stream_f64x8(&out1[i], v60_0);
            stream_f64x8(&out1[i + 8], v60_1);
            stream_f64x8(&out1[i + 16], v60_2);
            stream_f64x8(&out1[i + 24], v60_3);
        }
        for (; i < stop; i += 8) {
            const int64_t live = index_minimum(stop - i, 8);
            const f64x8 v0 = load_part_f64x8(&in0[i], live);
            const f64x8 v1 = load_part_f64x8(&in1[i], live);
            // line 61: d1 = (np.log(spot / strike) + (rate + 0.5 * volatility * volatility) * years) / spread
            const f64x8 v2 = v0 / v1;
            const f64x8 v3 = log_f64x8(v2);
            const f64x8 v4 = load_part_f64x8(&in2[i], live);
            const f64x8 v5 = splat_f64x8(6.5e-2) * v4;
            const f64x8 v6 = v3 + v5;
            // line 60: spread = volatility * np.sqrt(years)
            const f64x8 v7 = sqrt_f64x8(v4);
            const f64x8 v8 = splat_f64x8(3.0e-1) * v7;
            // line 61: d1 = (np.log(spot / strike) + (rate + 0.5 * volatility * volatility) * years) / spread
            const f64x8 v9 = v6 / v8;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const boolx8 v10 = less_f64x8(splat_f64x8(0.0), v9);
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v11 = splat_f64x8(-5.0e-1) * v9;
            const f64x8 v12 = v11 * v9;
            const f64x8 v13 = exp_f64x8(v12);
            const f64x8 v14 = splat_f64x8(3.989422804014327e-1) * v13;
            // line 52: t = 1.0 / (1.0 + 0.2316419 * np.abs(x))
            const f64x8 v15 = absolute_f64x8(v9);
            const f64x8 v16 = splat_f64x8(2.316419e-1) * v15;
            const f64x8 v17 = splat_f64x8(1.0) + v16;
            const f64x8 v18 = splat_f64x8(1.0) / v17;
            // line 53: series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.33027442
            const f64x8 v19 = v18 * splat_f64x8(1.330274429);
            const f64x8 v20 = splat_f64x8(-1.821255978) + v19;
            const f64x8 v21 = v18 * v20;
            const f64x8 v22 = splat_f64x8(1.781477937) + v21;
            const f64x8 v23 = v18 * v22;
            const f64x8 v24 = splat_f64x8(-3.56563782e-1) + v23;
            const f64x8 v25 = v18 * v24;
            const f64x8 v26 = splat_f64x8(3.1938153e-1) + v25;
            const f64x8 v27 = v18 * v26;
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v28 = v14 * v27;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const f64x8 v29 = splat_f64x8(1.0) - v28;
            const f64x8 v30 = where_f64x8(v10, v29, v28);
            // line 63: call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            const f64x8 v31 = v0 * v30;
            // line 62: discounted = strike * np.exp(-rate * years)
            const f64x8 v32 = splat_f64x8(-2.0e-2) * v4;
            const f64x8 v33 = exp_f64x8(v32);
            const f64x8 v34 = v1 * v33;
            // line 63: call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            const f64x8 v35 = v9 - v8;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const boolx8 v36 = less_f64x8(splat_f64x8(0.0), v35);
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v37 = splat_f64x8(-5.0e-1) * v35;
            const f64x8 v38 = v37 * v35;
            const f64x8 v39 = exp_f64x8(v38);
            const f64x8 v40 = splat_f64x8(3.989422804014327e-1) * v39;
            // line 52: t = 1.0 / (1.0 + 0.2316419 * np.abs(x))
            const f64x8 v41 = absolute_f64x8(v35);
            const f64x8 v42 = splat_f64x8(2.316419e-1) * v41;
            const f64x8 v43 = splat_f64x8(1.0) + v42;
            const f64x8 v44 = splat_f64x8(1.0) / v43;
            // line 53: series = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.33027442
            const f64x8 v45 = v44 * splat_f64x8(1.330274429);
            const f64x8 v46 = splat_f64x8(-1.821255978) + v45;
            const f64x8 v47 = v44 * v46;
            const f64x8 v48 = splat_f64x8(1.781477937) + v47;
            const f64x8 v49 = v44 * v48;
            const f64x8 v50 = splat_f64x8(-3.56563782e-1) + v49;
            const f64x8 v51 = v44 * v50;
            const f64x8 v52 = splat_f64x8(3.1938153e-1) + v51;
            const f64x8 v53 = v44 * v52;
            // line 54: tail = 0.3989422804014327 * np.exp(-0.5 * x * x) * series
            const f64x8 v54 = v40 * v53;
            // line 55: return np.where(x > 0, 1.0 - tail, tail)
            const f64x8 v55 = splat_f64x8(1.0) - v54;
            const f64x8 v56 = where_f64x8(v36, v55, v54);
            // line 63: call = spot * normal_cdf(d1) - discounted * normal_cdf(d1 - spread)
            const f64x8 v57 = v34 * v56;
            const f64x8 v58 = v31 - v57;
            // line 64: return call, call - spot + discounted
            const f64x8 v59 = v58 - v0;
            const f64x8 v60 = v59 + v34;
            store_part_f64x8(&out0[i], v58, live);
            store_part_f64x8(&out1[i], v60, live);
        }
    }
    stream_fence();
}
