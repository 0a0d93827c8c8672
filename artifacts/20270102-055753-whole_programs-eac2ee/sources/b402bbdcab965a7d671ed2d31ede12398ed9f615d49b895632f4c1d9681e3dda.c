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

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x8 cube_f64x8(f64x8 r, f64x8 square) { return fma_f64x8(r, square, splat_f64x8(0)); }

INLINE f64x8 flip_sign_f64x8(f64x8 x, u64x8 sign) { return (f64x8)((u64x8)x ^ sign); }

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

#define infinity_f64x8 splat_f64x8(__builtin_inf())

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

INLINE f64x8 hypot_f64x8(f64x8 x, f64x8 y) {
    // Scaling by a power of two keeps the squares in range.
    f64x8 a = absolute_f64x8(x), b = absolute_f64x8(y), longer = larger_f64x8(a, b), one = splat_f64x8(1);
    f64x8 factor = select_f64x8((i64x8)(longer < 0x1p-400), splat_f64x8(0x1p600), one);
    factor = select_f64x8((i64x8)(longer > 0x1p400), splat_f64x8(0x1p-600), factor);
    x *= factor, y *= factor;
    f64x8 result = sqrt_f64x8(fma_f64x8(x, x, y * y)) * (f64x8)(2 * (u64x8)one - (u64x8)factor);
    return select_f64x8((i64x8)(a == infinity_f64x8) | (i64x8)(b == infinity_f64x8), infinity_f64x8, result);
}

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

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    // line 100: return np.abs(np.exp(1j * solution.y).mean(axis=0))
    const f64x1 v0 = splat_f64x1(1.0) * splat_f64x1(0.0);
    const f64x1 v1 = -v0;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 32;
        const int64_t stop = index_minimum(i + 32, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            f64x8 v2_part0 = splat_f64x8(0.0), v2_part1 = splat_f64x8(0.0), v2_part2 = splat_f64x8(0.0), v2_part3 = splat_f64x8(0.0);
            f64x8 v2_sum0 = splat_f64x8(0.0), v2_error0 = splat_f64x8(0.0);
            f64x8 v2_sum1 = splat_f64x8(0.0), v2_error1 = splat_f64x8(0.0);
            f64x8 v2_sum2 = splat_f64x8(0.0), v2_error2 = splat_f64x8(0.0);
            f64x8 v2_sum3 = splat_f64x8(0.0), v2_error3 = splat_f64x8(0.0);
            f64x8 v3_part0 = splat_f64x8(0.0), v3_part1 = splat_f64x8(0.0), v3_part2 = splat_f64x8(0.0), v3_part3 = splat_f64x8(0.0);
            f64x8 v3_sum0 = splat_f64x8(0.0), v3_error0 = splat_f64x8(0.0);
            f64x8 v3_sum1 = splat_f64x8(0.0), v3_error1 = splat_f64x8(0.0);
            f64x8 v3_sum2 = splat_f64x8(0.0), v3_error2 = splat_f64x8(0.0);
            f64x8 v3_sum3 = splat_f64x8(0.0), v3_error3 = splat_f64x8(0.0);
            for (int64_t j_block = 0; j_block < 300; j_block += 16) {
                for (int64_t j = j_block; j < index_minimum(j_block + 16, 300); j++) {
                    const f64x8 v4_0 = load_f64x8(&in0[j * 50 + i]);
                    const f64x8 v4_1 = load_f64x8(&in0[j * 50 + i + 8]);
                    const f64x8 v4_2 = load_f64x8(&in0[j * 50 + i + 16]);
                    const f64x8 v4_3 = load_f64x8(&in0[j * 50 + i + 24]);
                    // line 100: return np.abs(np.exp(1j * solution.y).mean(axis=0))
                    const f64x8 v5_0 = fma_f64x8(splat_f64x8(0.0), v4_0, splat_f64x8(v1[0]));
                    const f64x8 v5_1 = fma_f64x8(splat_f64x8(0.0), v4_1, splat_f64x8(v1[0]));
                    const f64x8 v5_2 = fma_f64x8(splat_f64x8(0.0), v4_2, splat_f64x8(v1[0]));
                    const f64x8 v5_3 = fma_f64x8(splat_f64x8(0.0), v4_3, splat_f64x8(v1[0]));
                    const f64x8 v6_0 = absolute_f64x8(v5_0);
                    const f64x8 v6_1 = absolute_f64x8(v5_1);
                    const f64x8 v6_2 = absolute_f64x8(v5_2);
                    const f64x8 v6_3 = absolute_f64x8(v5_3);
                    const boolx8 v7_0 = equal_f64x8(v6_0, splat_f64x8(__builtin_inf()));
                    const boolx8 v7_1 = equal_f64x8(v6_1, splat_f64x8(__builtin_inf()));
                    const boolx8 v7_2 = equal_f64x8(v6_2, splat_f64x8(__builtin_inf()));
                    const boolx8 v7_3 = equal_f64x8(v6_3, splat_f64x8(__builtin_inf()));
                    const f64x8 v8_0 = splat_f64x8(1.0) * v4_0;
                    const f64x8 v8_1 = splat_f64x8(1.0) * v4_1;
                    const f64x8 v8_2 = splat_f64x8(1.0) * v4_2;
                    const f64x8 v8_3 = splat_f64x8(1.0) * v4_3;
                    const f64x8 v9_0 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v8_0);
                    const f64x8 v9_1 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v8_1);
                    const f64x8 v9_2 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v8_2);
                    const f64x8 v9_3 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v8_3);
                    const f64x8 v10_0 = absolute_f64x8(v9_0);
                    const f64x8 v10_1 = absolute_f64x8(v9_1);
                    const f64x8 v10_2 = absolute_f64x8(v9_2);
                    const f64x8 v10_3 = absolute_f64x8(v9_3);
                    const boolx8 v11_0 = less_f64x8(v10_0, splat_f64x8(__builtin_inf()));
                    const boolx8 v11_1 = less_f64x8(v10_1, splat_f64x8(__builtin_inf()));
                    const boolx8 v11_2 = less_f64x8(v10_2, splat_f64x8(__builtin_inf()));
                    const boolx8 v11_3 = less_f64x8(v10_3, splat_f64x8(__builtin_inf()));
                    const boolx8 v12_0 = ~v11_0;
                    const boolx8 v12_1 = ~v11_1;
                    const boolx8 v12_2 = ~v11_2;
                    const boolx8 v12_3 = ~v11_3;
                    const boolx8 v13_0 = v7_0 & v12_0;
                    const boolx8 v13_1 = v7_1 & v12_1;
                    const boolx8 v13_2 = v7_2 & v12_2;
                    const boolx8 v13_3 = v7_3 & v12_3;
                    const boolx8 v14_0 = less_f64x8(splat_f64x8(7.08782712893384e+2), v5_0);
                    const boolx8 v14_1 = less_f64x8(splat_f64x8(7.08782712893384e+2), v5_1);
                    const boolx8 v14_2 = less_f64x8(splat_f64x8(7.08782712893384e+2), v5_2);
                    const boolx8 v14_3 = less_f64x8(splat_f64x8(7.08782712893384e+2), v5_3);
                    const f64x8 v15_0 = v5_0 / splat_f64x8(2.0);
                    const f64x8 v15_1 = v5_1 / splat_f64x8(2.0);
                    const f64x8 v15_2 = v5_2 / splat_f64x8(2.0);
                    const f64x8 v15_3 = v5_3 / splat_f64x8(2.0);
                    const f64x8 v16_0 = where_f64x8(v14_0, v15_0, v5_0);
                    const f64x8 v16_1 = where_f64x8(v14_1, v15_1, v5_1);
                    const f64x8 v16_2 = where_f64x8(v14_2, v15_2, v5_2);
                    const f64x8 v16_3 = where_f64x8(v14_3, v15_3, v5_3);
                    const f64x8 v17_0 = exp_f64x8(v16_0);
                    const f64x8 v17_1 = exp_f64x8(v16_1);
                    const f64x8 v17_2 = exp_f64x8(v16_2);
                    const f64x8 v17_3 = exp_f64x8(v16_3);
                    const f64x8 v18_0 = cos_f64x8(v9_0);
                    const f64x8 v18_1 = cos_f64x8(v9_1);
                    const f64x8 v18_2 = cos_f64x8(v9_2);
                    const f64x8 v18_3 = cos_f64x8(v9_3);
                    const f64x8 v19_0 = v17_0 * v18_0;
                    const f64x8 v19_1 = v17_1 * v18_1;
                    const f64x8 v19_2 = v17_2 * v18_2;
                    const f64x8 v19_3 = v17_3 * v18_3;
                    const f64x8 v20_0 = where_f64x8(v14_0, v17_0, splat_f64x8(1.0));
                    const f64x8 v20_1 = where_f64x8(v14_1, v17_1, splat_f64x8(1.0));
                    const f64x8 v20_2 = where_f64x8(v14_2, v17_2, splat_f64x8(1.0));
                    const f64x8 v20_3 = where_f64x8(v14_3, v17_3, splat_f64x8(1.0));
                    const f64x8 v21_0 = v19_0 * v20_0;
                    const f64x8 v21_1 = v19_1 * v20_1;
                    const f64x8 v21_2 = v19_2 * v20_2;
                    const f64x8 v21_3 = v19_3 * v20_3;
                    const f64x8 v22_0 = where_f64x8(v13_0, v17_0, v21_0);
                    const f64x8 v22_1 = where_f64x8(v13_1, v17_1, v21_1);
                    const f64x8 v22_2 = where_f64x8(v13_2, v17_2, v21_2);
                    const f64x8 v22_3 = where_f64x8(v13_3, v17_3, v21_3);
                    const boolx8 v23_0 = less_f64x8(v5_0, splat_f64x8(0.0));
                    const boolx8 v23_1 = less_f64x8(v5_1, splat_f64x8(0.0));
                    const boolx8 v23_2 = less_f64x8(v5_2, splat_f64x8(0.0));
                    const boolx8 v23_3 = less_f64x8(v5_3, splat_f64x8(0.0));
                    const boolx8 v24_0 = v13_0 & v23_0;
                    const boolx8 v24_1 = v13_1 & v23_1;
                    const boolx8 v24_2 = v13_2 & v23_2;
                    const boolx8 v24_3 = v13_3 & v23_3;
                    const boolx8 v25_0 = equal_f64x8(v9_0, splat_f64x8(0.0));
                    const boolx8 v25_1 = equal_f64x8(v9_1, splat_f64x8(0.0));
                    const boolx8 v25_2 = equal_f64x8(v9_2, splat_f64x8(0.0));
                    const boolx8 v25_3 = equal_f64x8(v9_3, splat_f64x8(0.0));
                    const f64x8 v26_0 = sin_f64x8(v9_0);
                    const f64x8 v26_1 = sin_f64x8(v9_1);
                    const f64x8 v26_2 = sin_f64x8(v9_2);
                    const f64x8 v26_3 = sin_f64x8(v9_3);
                    const f64x8 v27_0 = v17_0 * v26_0;
                    const f64x8 v27_1 = v17_1 * v26_1;
                    const f64x8 v27_2 = v17_2 * v26_2;
                    const f64x8 v27_3 = v17_3 * v26_3;
                    const f64x8 v28_0 = v27_0 * v20_0;
                    const f64x8 v28_1 = v27_1 * v20_1;
                    const f64x8 v28_2 = v27_2 * v20_2;
                    const f64x8 v28_3 = v27_3 * v20_3;
                    const f64x8 v29_0 = where_f64x8(v25_0, v9_0, v28_0);
                    const f64x8 v29_1 = where_f64x8(v25_1, v9_1, v28_1);
                    const f64x8 v29_2 = where_f64x8(v25_2, v9_2, v28_2);
                    const f64x8 v29_3 = where_f64x8(v25_3, v9_3, v28_3);
                    const f64x8 v30_0 = where_f64x8(v24_0, splat_f64x8(0.0), v29_0);
                    const f64x8 v30_1 = where_f64x8(v24_1, splat_f64x8(0.0), v29_1);
                    const f64x8 v30_2 = where_f64x8(v24_2, splat_f64x8(0.0), v29_2);
                    const f64x8 v30_3 = where_f64x8(v24_3, splat_f64x8(0.0), v29_3);
                    v2_part0 = v22_0 + v2_part0;
                    v2_part1 = v22_1 + v2_part1;
                    v2_part2 = v22_2 + v2_part2;
                    v2_part3 = v22_3 + v2_part3;
                    v3_part0 = v30_0 + v3_part0;
                    v3_part1 = v30_1 + v3_part1;
                    v3_part2 = v30_2 + v3_part2;
                    v3_part3 = v30_3 + v3_part3;
                }
                {
                    const f64x8 block = v2_part0, next = v2_sum0 + block, taken = next - v2_sum0;
                    v2_error0 += (v2_sum0 - (next - taken)) + (block - taken), v2_sum0 = next;
                }
                {
                    const f64x8 block = v2_part1, next = v2_sum1 + block, taken = next - v2_sum1;
                    v2_error1 += (v2_sum1 - (next - taken)) + (block - taken), v2_sum1 = next;
                }
                {
                    const f64x8 block = v2_part2, next = v2_sum2 + block, taken = next - v2_sum2;
                    v2_error2 += (v2_sum2 - (next - taken)) + (block - taken), v2_sum2 = next;
                }
                {
                    const f64x8 block = v2_part3, next = v2_sum3 + block, taken = next - v2_sum3;
                    v2_error3 += (v2_sum3 - (next - taken)) + (block - taken), v2_sum3 = next;
                }
                v2_part0 = v2_part1 = v2_part2 = v2_part3 = splat_f64x8(0.0);
                {
                    const f64x8 block = v3_part0, next = v3_sum0 + block, taken = next - v3_sum0;
                    v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
                }
                {
                    const f64x8 block = v3_part1, next = v3_sum1 + block, taken = next - v3_sum1;
                    v3_error1 += (v3_sum1 - (next - taken)) + (block - taken), v3_sum1 = next;
                }
                {
                    const f64x8 block = v3_part2, next = v3_sum2 + block, taken = next - v3_sum2;
                    v3_error2 += (v3_sum2 - (next - taken)) + (block - taken), v3_sum2 = next;
                }
                {
                    const f64x8 block = v3_part3, next = v3_sum3 + block, taken = next - v3_sum3;
                    v3_error3 += (v3_sum3 - (next - taken)) + (block - taken), v3_sum3 = next;
                }
                v3_part0 = v3_part1 = v3_part2 = v3_part3 = splat_f64x8(0.0);
            }
            const f64x8 v2_0 = where_f64x8(equal_f64x8(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0);
            const f64x8 v2_1 = where_f64x8(equal_f64x8(v2_error1, v2_error1), v2_sum1 + v2_error1, v2_sum1);
            const f64x8 v2_2 = where_f64x8(equal_f64x8(v2_error2, v2_error2), v2_sum2 + v2_error2, v2_sum2);
            const f64x8 v2_3 = where_f64x8(equal_f64x8(v2_error3, v2_error3), v2_sum3 + v2_error3, v2_sum3);
            const f64x8 v31_0 = v2_0 / splat_f64x8(3.0e+2);
            const f64x8 v31_1 = v2_1 / splat_f64x8(3.0e+2);
            const f64x8 v31_2 = v2_2 / splat_f64x8(3.0e+2);
            const f64x8 v31_3 = v2_3 / splat_f64x8(3.0e+2);
            const f64x8 v3_0 = where_f64x8(equal_f64x8(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0);
            const f64x8 v3_1 = where_f64x8(equal_f64x8(v3_error1, v3_error1), v3_sum1 + v3_error1, v3_sum1);
            const f64x8 v3_2 = where_f64x8(equal_f64x8(v3_error2, v3_error2), v3_sum2 + v3_error2, v3_sum2);
            const f64x8 v3_3 = where_f64x8(equal_f64x8(v3_error3, v3_error3), v3_sum3 + v3_error3, v3_sum3);
            const f64x8 v32_0 = v3_0 / splat_f64x8(3.0e+2);
            const f64x8 v32_1 = v3_1 / splat_f64x8(3.0e+2);
            const f64x8 v32_2 = v3_2 / splat_f64x8(3.0e+2);
            const f64x8 v32_3 = v3_3 / splat_f64x8(3.0e+2);
            const f64x8 v33_0 = hypot_f64x8(v31_0, v32_0);
            const f64x8 v33_1 = hypot_f64x8(v31_1, v32_1);
            const f64x8 v33_2 = hypot_f64x8(v31_2, v32_2);
            const f64x8 v33_3 = hypot_f64x8(v31_3, v32_3);
            store_f64x8(&out0[i], v33_0);
            store_f64x8(&out0[i + 8], v33_1);
            store_f64x8(&out0[i + 16], v33_2);
            store_f64x8(&out0[i + 24], v33_3);
        }
        for (; i < stop; i += 8) {
            const int64_t live = index_minimum(stop - i, 8);
            f64x8 v2_part0 = splat_f64x8(0.0);
            f64x8 v2_sum0 = splat_f64x8(0.0), v2_error0 = splat_f64x8(0.0);
            f64x8 v3_part0 = splat_f64x8(0.0);
            f64x8 v3_sum0 = splat_f64x8(0.0), v3_error0 = splat_f64x8(0.0);
            for (int64_t j_block = 0; j_block < 300; j_block += 16) {
                for (int64_t j = j_block; j < index_minimum(j_block + 16, 300); j++) {
                    const f64x8 v4 = load_part_f64x8(&in0[j * 50 + i], live);
                    // line 100: return np.abs(np.exp(1j * solution.y).mean(axis=0))
                    const f64x8 v5 = fma_f64x8(splat_f64x8(0.0), v4, splat_f64x8(v1[0]));
                    const f64x8 v6 = absolute_f64x8(v5);
                    const boolx8 v7 = equal_f64x8(v6, splat_f64x8(__builtin_inf()));
                    const f64x8 v8 = splat_f64x8(1.0) * v4;
                    const f64x8 v9 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v8);
                    const f64x8 v10 = absolute_f64x8(v9);
                    const boolx8 v11 = less_f64x8(v10, splat_f64x8(__builtin_inf()));
                    const boolx8 v12 = ~v11;
                    const boolx8 v13 = v7 & v12;
                    const boolx8 v14 = less_f64x8(splat_f64x8(7.08782712893384e+2), v5);
                    const f64x8 v15 = v5 / splat_f64x8(2.0);
                    const f64x8 v16 = where_f64x8(v14, v15, v5);
                    const f64x8 v17 = exp_f64x8(v16);
                    const f64x8 v18 = cos_f64x8(v9);
                    const f64x8 v19 = v17 * v18;
                    const f64x8 v20 = where_f64x8(v14, v17, splat_f64x8(1.0));
                    const f64x8 v21 = v19 * v20;
                    const f64x8 v22 = where_f64x8(v13, v17, v21);
                    const boolx8 v23 = less_f64x8(v5, splat_f64x8(0.0));
                    const boolx8 v24 = v13 & v23;
                    const boolx8 v25 = equal_f64x8(v9, splat_f64x8(0.0));
                    const f64x8 v26 = sin_f64x8(v9);
                    const f64x8 v27 = v17 * v26;
                    const f64x8 v28 = v27 * v20;
                    const f64x8 v29 = where_f64x8(v25, v9, v28);
                    const f64x8 v30 = where_f64x8(v24, splat_f64x8(0.0), v29);
                    v2_part0 = v22 + v2_part0;
                    v3_part0 = v30 + v3_part0;
                }
                {
                    const f64x8 block = v2_part0, next = v2_sum0 + block, taken = next - v2_sum0;
                    v2_error0 += (v2_sum0 - (next - taken)) + (block - taken), v2_sum0 = next;
                }
                v2_part0 = splat_f64x8(0.0);
                {
                    const f64x8 block = v3_part0, next = v3_sum0 + block, taken = next - v3_sum0;
                    v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
                }
                v3_part0 = splat_f64x8(0.0);
            }
            const f64x8 v2 = where_f64x8(equal_f64x8(v2_error0, v2_error0), v2_sum0 + v2_error0, v2_sum0);
            const f64x8 v31 = v2 / splat_f64x8(3.0e+2);
            const f64x8 v3 = where_f64x8(equal_f64x8(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0);
            const f64x8 v32 = v3 / splat_f64x8(3.0e+2);
            const f64x8 v33 = hypot_f64x8(v31, v32);
            store_part_f64x8(&out0[i], v33, live);
        }
    }
}
