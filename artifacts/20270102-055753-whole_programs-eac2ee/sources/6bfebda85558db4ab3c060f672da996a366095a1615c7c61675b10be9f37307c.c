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

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 256;
        const int64_t stop = index_minimum(i + 256, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v1_0 = load_f64x8(&in1[i]);
            const f64x8 v1_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v1_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v1_3 = load_f64x8(&in1[i + 24]);
            const f64x8 v2_0 = load_f64x8(&in2[i]);
            const f64x8 v2_1 = load_f64x8(&in2[i + 8]);
            const f64x8 v2_2 = load_f64x8(&in2[i + 16]);
            const f64x8 v2_3 = load_f64x8(&in2[i + 24]);
            // line 47: near = scipy.fft.ifft2(target * np.exp(1j * np.angle(far)))
            const f64x8 v3_0 = fma_f64x8(splat_f64x8(0.0), v1_0, v2_0);
            const f64x8 v3_1 = fma_f64x8(splat_f64x8(0.0), v1_1, v2_1);
            const f64x8 v3_2 = fma_f64x8(splat_f64x8(0.0), v1_2, v2_2);
            const f64x8 v3_3 = fma_f64x8(splat_f64x8(0.0), v1_3, v2_3);
            const f64x8 v4_0 = absolute_f64x8(v3_0);
            const f64x8 v4_1 = absolute_f64x8(v3_1);
            const f64x8 v4_2 = absolute_f64x8(v3_2);
            const f64x8 v4_3 = absolute_f64x8(v3_3);
            const boolx8 v5_0 = equal_f64x8(v4_0, splat_f64x8(__builtin_inf()));
            const boolx8 v5_1 = equal_f64x8(v4_1, splat_f64x8(__builtin_inf()));
            const boolx8 v5_2 = equal_f64x8(v4_2, splat_f64x8(__builtin_inf()));
            const boolx8 v5_3 = equal_f64x8(v4_3, splat_f64x8(__builtin_inf()));
            const f64x8 v6_0 = splat_f64x8(1.0) * v1_0;
            const f64x8 v6_1 = splat_f64x8(1.0) * v1_1;
            const f64x8 v6_2 = splat_f64x8(1.0) * v1_2;
            const f64x8 v6_3 = splat_f64x8(1.0) * v1_3;
            const f64x8 v7_0 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v6_0);
            const f64x8 v7_1 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v6_1);
            const f64x8 v7_2 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v6_2);
            const f64x8 v7_3 = fma_f64x8(splat_f64x8(0.0), splat_f64x8(0.0), v6_3);
            const f64x8 v8_0 = absolute_f64x8(v7_0);
            const f64x8 v8_1 = absolute_f64x8(v7_1);
            const f64x8 v8_2 = absolute_f64x8(v7_2);
            const f64x8 v8_3 = absolute_f64x8(v7_3);
            const boolx8 v9_0 = less_f64x8(v8_0, splat_f64x8(__builtin_inf()));
            const boolx8 v9_1 = less_f64x8(v8_1, splat_f64x8(__builtin_inf()));
            const boolx8 v9_2 = less_f64x8(v8_2, splat_f64x8(__builtin_inf()));
            const boolx8 v9_3 = less_f64x8(v8_3, splat_f64x8(__builtin_inf()));
            const boolx8 v10_0 = ~v9_0;
            const boolx8 v10_1 = ~v9_1;
            const boolx8 v10_2 = ~v9_2;
            const boolx8 v10_3 = ~v9_3;
            const boolx8 v11_0 = v5_0 & v10_0;
            const boolx8 v11_1 = v5_1 & v10_1;
            const boolx8 v11_2 = v5_2 & v10_2;
            const boolx8 v11_3 = v5_3 & v10_3;
            const boolx8 v12_0 = less_f64x8(splat_f64x8(7.08782712893384e+2), v3_0);
            const boolx8 v12_1 = less_f64x8(splat_f64x8(7.08782712893384e+2), v3_1);
            const boolx8 v12_2 = less_f64x8(splat_f64x8(7.08782712893384e+2), v3_2);
            const boolx8 v12_3 = less_f64x8(splat_f64x8(7.08782712893384e+2), v3_3);
            const f64x8 v13_0 = v3_0 / splat_f64x8(2.0);
            const f64x8 v13_1 = v3_1 / splat_f64x8(2.0);
            const f64x8 v13_2 = v3_2 / splat_f64x8(2.0);
            const f64x8 v13_3 = v3_3 / splat_f64x8(2.0);
            const f64x8 v14_0 = where_f64x8(v12_0, v13_0, v3_0);
            const f64x8 v14_1 = where_f64x8(v12_1, v13_1, v3_1);
            const f64x8 v14_2 = where_f64x8(v12_2, v13_2, v3_2);
            const f64x8 v14_3 = where_f64x8(v12_3, v13_3, v3_3);
            const f64x8 v15_0 = exp_f64x8(v14_0);
            const f64x8 v15_1 = exp_f64x8(v14_1);
            const f64x8 v15_2 = exp_f64x8(v14_2);
            const f64x8 v15_3 = exp_f64x8(v14_3);
            const f64x8 v16_0 = cos_f64x8(v7_0);
            const f64x8 v16_1 = cos_f64x8(v7_1);
            const f64x8 v16_2 = cos_f64x8(v7_2);
            const f64x8 v16_3 = cos_f64x8(v7_3);
            const f64x8 v17_0 = v15_0 * v16_0;
            const f64x8 v17_1 = v15_1 * v16_1;
            const f64x8 v17_2 = v15_2 * v16_2;
            const f64x8 v17_3 = v15_3 * v16_3;
            const f64x8 v18_0 = where_f64x8(v12_0, v15_0, splat_f64x8(1.0));
            const f64x8 v18_1 = where_f64x8(v12_1, v15_1, splat_f64x8(1.0));
            const f64x8 v18_2 = where_f64x8(v12_2, v15_2, splat_f64x8(1.0));
            const f64x8 v18_3 = where_f64x8(v12_3, v15_3, splat_f64x8(1.0));
            const f64x8 v19_0 = v17_0 * v18_0;
            const f64x8 v19_1 = v17_1 * v18_1;
            const f64x8 v19_2 = v17_2 * v18_2;
            const f64x8 v19_3 = v17_3 * v18_3;
            const f64x8 v20_0 = where_f64x8(v11_0, v15_0, v19_0);
            const f64x8 v20_1 = where_f64x8(v11_1, v15_1, v19_1);
            const f64x8 v20_2 = where_f64x8(v11_2, v15_2, v19_2);
            const f64x8 v20_3 = where_f64x8(v11_3, v15_3, v19_3);
            const boolx8 v21_0 = less_f64x8(v3_0, splat_f64x8(0.0));
            const boolx8 v21_1 = less_f64x8(v3_1, splat_f64x8(0.0));
            const boolx8 v21_2 = less_f64x8(v3_2, splat_f64x8(0.0));
            const boolx8 v21_3 = less_f64x8(v3_3, splat_f64x8(0.0));
            const boolx8 v22_0 = v11_0 & v21_0;
            const boolx8 v22_1 = v11_1 & v21_1;
            const boolx8 v22_2 = v11_2 & v21_2;
            const boolx8 v22_3 = v11_3 & v21_3;
            const boolx8 v23_0 = equal_f64x8(v7_0, splat_f64x8(0.0));
            const boolx8 v23_1 = equal_f64x8(v7_1, splat_f64x8(0.0));
            const boolx8 v23_2 = equal_f64x8(v7_2, splat_f64x8(0.0));
            const boolx8 v23_3 = equal_f64x8(v7_3, splat_f64x8(0.0));
            const f64x8 v24_0 = sin_f64x8(v7_0);
            const f64x8 v24_1 = sin_f64x8(v7_1);
            const f64x8 v24_2 = sin_f64x8(v7_2);
            const f64x8 v24_3 = sin_f64x8(v7_3);
            const f64x8 v25_0 = v15_0 * v24_0;
            const f64x8 v25_1 = v15_1 * v24_1;
            const f64x8 v25_2 = v15_2 * v24_2;
            const f64x8 v25_3 = v15_3 * v24_3;
            const f64x8 v26_0 = v25_0 * v18_0;
            const f64x8 v26_1 = v25_1 * v18_1;
            const f64x8 v26_2 = v25_2 * v18_2;
            const f64x8 v26_3 = v25_3 * v18_3;
            const f64x8 v27_0 = where_f64x8(v23_0, v7_0, v26_0);
            const f64x8 v27_1 = where_f64x8(v23_1, v7_1, v26_1);
            const f64x8 v27_2 = where_f64x8(v23_2, v7_2, v26_2);
            const f64x8 v27_3 = where_f64x8(v23_3, v7_3, v26_3);
            const f64x8 v28_0 = where_f64x8(v22_0, splat_f64x8(0.0), v27_0);
            const f64x8 v28_1 = where_f64x8(v22_1, splat_f64x8(0.0), v27_1);
            const f64x8 v28_2 = where_f64x8(v22_2, splat_f64x8(0.0), v27_2);
            const f64x8 v28_3 = where_f64x8(v22_3, splat_f64x8(0.0), v27_3);
            const f64x8 v29_0 = splat_f64x8(0.0) * v28_0;
            const f64x8 v29_1 = splat_f64x8(0.0) * v28_1;
            const f64x8 v29_2 = splat_f64x8(0.0) * v28_2;
            const f64x8 v29_3 = splat_f64x8(0.0) * v28_3;
            const f64x8 v30_0 = -v29_0;
            const f64x8 v30_1 = -v29_1;
            const f64x8 v30_2 = -v29_2;
            const f64x8 v30_3 = -v29_3;
            const f64x8 v31_0 = fma_f64x8(v0_0, v20_0, v30_0);
            const f64x8 v31_1 = fma_f64x8(v0_1, v20_1, v30_1);
            const f64x8 v31_2 = fma_f64x8(v0_2, v20_2, v30_2);
            const f64x8 v31_3 = fma_f64x8(v0_3, v20_3, v30_3);
            const f64x8 v32_0 = splat_f64x8(0.0) * v20_0;
            const f64x8 v32_1 = splat_f64x8(0.0) * v20_1;
            const f64x8 v32_2 = splat_f64x8(0.0) * v20_2;
            const f64x8 v32_3 = splat_f64x8(0.0) * v20_3;
            const f64x8 v33_0 = fma_f64x8(v0_0, v28_0, v32_0);
            const f64x8 v33_1 = fma_f64x8(v0_1, v28_1, v32_1);
            const f64x8 v33_2 = fma_f64x8(v0_2, v28_2, v32_2);
            const f64x8 v33_3 = fma_f64x8(v0_3, v28_3, v32_3);
            const f64x8 t0 = v31_0;
            const f64x8 t1 = v33_0;
            const f64x8 t2 = shuffle_f64x8(t0, t1, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t3 = shuffle_f64x8(t0, t1, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2], t2);
            store_f64x8(&out0[i * 2 + 8], t3);
            const f64x8 t4 = v31_1;
            const f64x8 t5 = v33_1;
            const f64x8 t6 = shuffle_f64x8(t4, t5, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t7 = shuffle_f64x8(t4, t5, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 16], t6);
            store_f64x8(&out0[i * 2 + 24], t7);
            const f64x8 t8 = v31_2;
            const f64x8 t9 = v33_2;
            const f64x8 t10 = shuffle_f64x8(t8, t9, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t11 = shuffle_f64x8(t8, t9, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 32], t10);
            store_f64x8(&out0[i * 2 + 40], t11);
            const f64x8 t12 = v31_3;
            const f64x8 t13 = v33_3;
            const f64x8 t14 = shuffle_f64x8(t12, t13, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t15 = shuffle_f64x8(t12, t13, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 48], t14);
            store_f64x8(&out0[i * 2 + 56], t15);
        }
    }
}
