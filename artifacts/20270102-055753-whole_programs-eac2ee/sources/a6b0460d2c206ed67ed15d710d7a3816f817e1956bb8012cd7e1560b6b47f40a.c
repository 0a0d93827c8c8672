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

typedef i64 boolx1 __attribute__((vector_size(8)));
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u64 u64x1 __attribute__((vector_size(8)));
typedef u64 u64x2 __attribute__((vector_size(16)));
typedef u64 u64x8 __attribute__((vector_size(64)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x1 absolute_f64x1(f64x1 x) { return (f64x1)((u64x1)x & ~(u64x1)splat_f64x1(-0.0)); }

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

INLINE boolx1 equal_f64x1(f64x1 a, f64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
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

INLINE boolx1 less_equal_f64x1(f64x1 a, f64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] <= b[0])};
}

INLINE boolx8 less_equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u8x8 load_u8x8(const u8 *p) { u8x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i8x16 pad_i8x8(i8x8 v) {
    return (i8x16)(u64x2){(u64)v};
}

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 extend_i64_i8x8(i8x8 v) {
#if HAS_AVX512
    i64x8 r;
    __asm__("vpmovsxbq %1, %0" : "=v"(r) : "v"(pad_i8x8(v)));
    return unpad_i64x8(r);
#else
    return __builtin_convertvector(v, i64x8);
#endif
}

INLINE i64x8 to_i64_i8x8(i8x8 v) {
    return extend_i64_i8x8(v);
}

INLINE boolx8 mask_i8x8(i8x8 mask) { return to_i64_i8x8(mask); }

INLINE boolx8 not_equal_u8x8(u8x8 a, u8x8 b) {
    return mask_i8x8((i8x8)(a != b));
}

INLINE u8x8 splat_u8x8(u8 x) { return (u8x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 to_bool_u8x8(u8x8 v) {
    return not_equal_u8x8(v, splat_u8x8(0));
}

INLINE f64x1 select_f64x1(i64x1 mask, f64x1 a, f64x1 b) { return (f64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 to_i64_i64x1(i64x1 v) {
    return (i64x1)v;
}

INLINE f64x1 where_f64x1(boolx1 mask, f64x1 a, f64x1 b) { return select_f64x1(to_i64_i64x1(mask), a, b); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const u8 *const in3 = (const u8 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const u8 *const in5 = (const u8 *)operands[5];
    const f64 *const in6 = (const f64 *)operands[6];
    const f64 *const in7 = (const f64 *)operands[7];
    const f64 *const in8 = (const f64 *)operands[8];
    f64 *const out0 = (f64 *)operands[9];
    f64 *const out1 = (f64 *)operands[10];
    const i64x1 v0 = (i64x1){in0[0]};
    // line 36: fresnel = (indices[layer - 1] - indices[layer]) / (indices[layer - 1] + indices[layer])
    const i64x1 v1 = v0 - splat_i64x1(1);
    const f64x1 v2 = (f64x1){in1[index_clamp(v1[0], 30) * 2 + index_clamp(0, 2)]};
    const f64x1 v3 = (f64x1){in1[index_clamp(v0[0], 30) * 2 + index_clamp(0, 2)]};
    const f64x1 v4 = v2 + v3;
    const boolx1 v5 = equal_f64x1(v4, splat_f64x1(0.0));
    const f64x1 v6 = (f64x1){in1[index_clamp(v1[0], 30) * 2 + index_clamp(1, 2)]};
    const f64x1 v7 = (f64x1){in1[index_clamp(v0[0], 30) * 2 + index_clamp(1, 2)]};
    const f64x1 v8 = v6 + v7;
    const boolx1 v9 = equal_f64x1(v8, splat_f64x1(0.0));
    const boolx1 v10 = v5 & v9;
    const f64x1 v11 = v2 - v3;
    const f64x1 v12 = absolute_f64x1(v8);
    const f64x1 v13 = absolute_f64x1(v4);
    const boolx1 v14 = less_equal_f64x1(v12, v13);
    const f64x1 v15 = v6 - v7;
    const f64x1 v16 = where_f64x1(v14, v11, v15);
    const f64x1 v17 = where_f64x1(v14, v15, v11);
    const f64x1 v18 = where_f64x1(v14, v8, v4);
    const f64x1 v19 = where_f64x1(v14, v4, v8);
    const f64x1 v20 = v18 / v19;
    const f64x1 v21 = v17 * v20;
    const f64x1 v22 = v16 + v21;
    const f64x1 v23 = where_f64x1(v10, v11, v22);
    const f64x1 v24 = v18 * v20;
    const f64x1 v25 = v19 + v24;
    const f64x1 v26 = where_f64x1(v10, splat_f64x1(0.0), v25);
    const f64x1 v27 = splat_f64x1(1.0) / v26;
    const f64x1 v28 = v23 * v27;
    // line 37: delayed = reflected * np.exp(4j * np.pi * indices[layer] * thicknesses[layer] / wavelengths)
    const f64x1 v29 = splat_f64x1(0.0) * v3;
    const f64x1 v30 = splat_f64x1(1.2566370614359172e+1) * v7;
    const f64x1 v31 = v29 - v30;
    const f64x1 v32 = (f64x1){in4[index_clamp(v0[0], 30)]};
    const f64x1 v33 = v31 * v32;
    const f64x1 v34 = splat_f64x1(0.0) * v7;
    const f64x1 v35 = splat_f64x1(1.2566370614359172e+1) * v3;
    const f64x1 v36 = v34 + v35;
    const f64x1 v37 = v36 * splat_f64x1(0.0);
    const f64x1 v38 = v33 - v37;
    const f64x1 v39 = v31 * splat_f64x1(0.0);
    const f64x1 v40 = v36 * v32;
    const f64x1 v41 = v39 + v40;
    // line 36: fresnel = (indices[layer - 1] - indices[layer]) / (indices[layer - 1] + indices[layer])
    const f64x1 v42 = v16 * v20;
    const f64x1 v43 = v17 - v42;
    const f64x1 v44 = v42 - v17;
    const f64x1 v45 = where_f64x1(v14, v43, v44);
    const f64x1 v46 = where_f64x1(v10, v15, v45);
    const f64x1 v47 = v46 * v27;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 128;
        const int64_t stop = index_minimum(i + 128, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v48_0 = load_f64x8(&in2[i]);
            const f64x8 v48_1 = load_f64x8(&in2[i + 8]);
            const f64x8 v48_2 = load_f64x8(&in2[i + 16]);
            const f64x8 v48_3 = load_f64x8(&in2[i + 24]);
            const boolx8 v49_0 = to_bool_u8x8(load_u8x8(&in3[i]));
            const boolx8 v49_1 = to_bool_u8x8(load_u8x8(&in3[i + 8]));
            const boolx8 v49_2 = to_bool_u8x8(load_u8x8(&in3[i + 16]));
            const boolx8 v49_3 = to_bool_u8x8(load_u8x8(&in3[i + 24]));
            const boolx8 v50_0 = to_bool_u8x8(load_u8x8(&in5[i]));
            const boolx8 v50_1 = to_bool_u8x8(load_u8x8(&in5[i + 8]));
            const boolx8 v50_2 = to_bool_u8x8(load_u8x8(&in5[i + 16]));
            const boolx8 v50_3 = to_bool_u8x8(load_u8x8(&in5[i + 24]));
            // line 37: delayed = reflected * np.exp(4j * np.pi * indices[layer] * thicknesses[layer] / wavelengths)
            const f64x8 v51_0 = where_f64x8(v50_0, splat_f64x8(v38[0]), splat_f64x8(v41[0]));
            const f64x8 v51_1 = where_f64x8(v50_1, splat_f64x8(v38[0]), splat_f64x8(v41[0]));
            const f64x8 v51_2 = where_f64x8(v50_2, splat_f64x8(v38[0]), splat_f64x8(v41[0]));
            const f64x8 v51_3 = where_f64x8(v50_3, splat_f64x8(v38[0]), splat_f64x8(v41[0]));
            const f64x8 v52_0 = where_f64x8(v50_0, splat_f64x8(v41[0]), splat_f64x8(v38[0]));
            const f64x8 v52_1 = where_f64x8(v50_1, splat_f64x8(v41[0]), splat_f64x8(v38[0]));
            const f64x8 v52_2 = where_f64x8(v50_2, splat_f64x8(v41[0]), splat_f64x8(v38[0]));
            const f64x8 v52_3 = where_f64x8(v50_3, splat_f64x8(v41[0]), splat_f64x8(v38[0]));
            const f64x8 v53_0 = load_f64x8(&in6[i]);
            const f64x8 v53_1 = load_f64x8(&in6[i + 8]);
            const f64x8 v53_2 = load_f64x8(&in6[i + 16]);
            const f64x8 v53_3 = load_f64x8(&in6[i + 24]);
            const f64x8 v54_0 = v52_0 * v53_0;
            const f64x8 v54_1 = v52_1 * v53_1;
            const f64x8 v54_2 = v52_2 * v53_2;
            const f64x8 v54_3 = v52_3 * v53_3;
            const f64x8 v55_0 = v51_0 + v54_0;
            const f64x8 v55_1 = v51_1 + v54_1;
            const f64x8 v55_2 = v51_2 + v54_2;
            const f64x8 v55_3 = v51_3 + v54_3;
            const f64x8 v56_0 = where_f64x8(v49_0, splat_f64x8(v38[0]), v55_0);
            const f64x8 v56_1 = where_f64x8(v49_1, splat_f64x8(v38[0]), v55_1);
            const f64x8 v56_2 = where_f64x8(v49_2, splat_f64x8(v38[0]), v55_2);
            const f64x8 v56_3 = where_f64x8(v49_3, splat_f64x8(v38[0]), v55_3);
            const f64x8 v57_0 = load_f64x8(&in7[i]);
            const f64x8 v57_1 = load_f64x8(&in7[i + 8]);
            const f64x8 v57_2 = load_f64x8(&in7[i + 16]);
            const f64x8 v57_3 = load_f64x8(&in7[i + 24]);
            const f64x8 v58_0 = v56_0 * v57_0;
            const f64x8 v58_1 = v56_1 * v57_1;
            const f64x8 v58_2 = v56_2 * v57_2;
            const f64x8 v58_3 = v56_3 * v57_3;
            const f64x8 v59_0 = absolute_f64x8(v58_0);
            const f64x8 v59_1 = absolute_f64x8(v58_1);
            const f64x8 v59_2 = absolute_f64x8(v58_2);
            const f64x8 v59_3 = absolute_f64x8(v58_3);
            const boolx8 v60_0 = equal_f64x8(v59_0, splat_f64x8(__builtin_inf()));
            const boolx8 v60_1 = equal_f64x8(v59_1, splat_f64x8(__builtin_inf()));
            const boolx8 v60_2 = equal_f64x8(v59_2, splat_f64x8(__builtin_inf()));
            const boolx8 v60_3 = equal_f64x8(v59_3, splat_f64x8(__builtin_inf()));
            const f64x8 v61_0 = v51_0 * v53_0;
            const f64x8 v61_1 = v51_1 * v53_1;
            const f64x8 v61_2 = v51_2 * v53_2;
            const f64x8 v61_3 = v51_3 * v53_3;
            const f64x8 v62_0 = v52_0 - v61_0;
            const f64x8 v62_1 = v52_1 - v61_1;
            const f64x8 v62_2 = v52_2 - v61_2;
            const f64x8 v62_3 = v52_3 - v61_3;
            const f64x8 v63_0 = v61_0 - v52_0;
            const f64x8 v63_1 = v61_1 - v52_1;
            const f64x8 v63_2 = v61_2 - v52_2;
            const f64x8 v63_3 = v61_3 - v52_3;
            const f64x8 v64_0 = where_f64x8(v50_0, v62_0, v63_0);
            const f64x8 v64_1 = where_f64x8(v50_1, v62_1, v63_1);
            const f64x8 v64_2 = where_f64x8(v50_2, v62_2, v63_2);
            const f64x8 v64_3 = where_f64x8(v50_3, v62_3, v63_3);
            const f64x8 v65_0 = where_f64x8(v49_0, splat_f64x8(v41[0]), v64_0);
            const f64x8 v65_1 = where_f64x8(v49_1, splat_f64x8(v41[0]), v64_1);
            const f64x8 v65_2 = where_f64x8(v49_2, splat_f64x8(v41[0]), v64_2);
            const f64x8 v65_3 = where_f64x8(v49_3, splat_f64x8(v41[0]), v64_3);
            const f64x8 v66_0 = v65_0 * v57_0;
            const f64x8 v66_1 = v65_1 * v57_1;
            const f64x8 v66_2 = v65_2 * v57_2;
            const f64x8 v66_3 = v65_3 * v57_3;
            const f64x8 v67_0 = absolute_f64x8(v66_0);
            const f64x8 v67_1 = absolute_f64x8(v66_1);
            const f64x8 v67_2 = absolute_f64x8(v66_2);
            const f64x8 v67_3 = absolute_f64x8(v66_3);
            const boolx8 v68_0 = less_f64x8(v67_0, splat_f64x8(__builtin_inf()));
            const boolx8 v68_1 = less_f64x8(v67_1, splat_f64x8(__builtin_inf()));
            const boolx8 v68_2 = less_f64x8(v67_2, splat_f64x8(__builtin_inf()));
            const boolx8 v68_3 = less_f64x8(v67_3, splat_f64x8(__builtin_inf()));
            const boolx8 v69_0 = ~v68_0;
            const boolx8 v69_1 = ~v68_1;
            const boolx8 v69_2 = ~v68_2;
            const boolx8 v69_3 = ~v68_3;
            const boolx8 v70_0 = v60_0 & v69_0;
            const boolx8 v70_1 = v60_1 & v69_1;
            const boolx8 v70_2 = v60_2 & v69_2;
            const boolx8 v70_3 = v60_3 & v69_3;
            const boolx8 v71_0 = less_f64x8(splat_f64x8(7.08782712893384e+2), v58_0);
            const boolx8 v71_1 = less_f64x8(splat_f64x8(7.08782712893384e+2), v58_1);
            const boolx8 v71_2 = less_f64x8(splat_f64x8(7.08782712893384e+2), v58_2);
            const boolx8 v71_3 = less_f64x8(splat_f64x8(7.08782712893384e+2), v58_3);
            const f64x8 v72_0 = v58_0 / splat_f64x8(2.0);
            const f64x8 v72_1 = v58_1 / splat_f64x8(2.0);
            const f64x8 v72_2 = v58_2 / splat_f64x8(2.0);
            const f64x8 v72_3 = v58_3 / splat_f64x8(2.0);
            const f64x8 v73_0 = where_f64x8(v71_0, v72_0, v58_0);
            const f64x8 v73_1 = where_f64x8(v71_1, v72_1, v58_1);
            const f64x8 v73_2 = where_f64x8(v71_2, v72_2, v58_2);
            const f64x8 v73_3 = where_f64x8(v71_3, v72_3, v58_3);
            const f64x8 v74_0 = exp_f64x8(v73_0);
            const f64x8 v74_1 = exp_f64x8(v73_1);
            const f64x8 v74_2 = exp_f64x8(v73_2);
            const f64x8 v74_3 = exp_f64x8(v73_3);
            const f64x8 v75_0 = cos_f64x8(v66_0);
            const f64x8 v75_1 = cos_f64x8(v66_1);
            const f64x8 v75_2 = cos_f64x8(v66_2);
            const f64x8 v75_3 = cos_f64x8(v66_3);
            const f64x8 v76_0 = v74_0 * v75_0;
            const f64x8 v76_1 = v74_1 * v75_1;
            const f64x8 v76_2 = v74_2 * v75_2;
            const f64x8 v76_3 = v74_3 * v75_3;
            const f64x8 v77_0 = where_f64x8(v71_0, v74_0, splat_f64x8(1.0));
            const f64x8 v77_1 = where_f64x8(v71_1, v74_1, splat_f64x8(1.0));
            const f64x8 v77_2 = where_f64x8(v71_2, v74_2, splat_f64x8(1.0));
            const f64x8 v77_3 = where_f64x8(v71_3, v74_3, splat_f64x8(1.0));
            const f64x8 v78_0 = v76_0 * v77_0;
            const f64x8 v78_1 = v76_1 * v77_1;
            const f64x8 v78_2 = v76_2 * v77_2;
            const f64x8 v78_3 = v76_3 * v77_3;
            const f64x8 v79_0 = where_f64x8(v70_0, v74_0, v78_0);
            const f64x8 v79_1 = where_f64x8(v70_1, v74_1, v78_1);
            const f64x8 v79_2 = where_f64x8(v70_2, v74_2, v78_2);
            const f64x8 v79_3 = where_f64x8(v70_3, v74_3, v78_3);
            const f64x8 v80_0 = load_f64x8(&in8[i]);
            const f64x8 v80_1 = load_f64x8(&in8[i + 8]);
            const f64x8 v80_2 = load_f64x8(&in8[i + 16]);
            const f64x8 v80_3 = load_f64x8(&in8[i + 24]);
            const boolx8 v81_0 = less_f64x8(v58_0, splat_f64x8(0.0));
            const boolx8 v81_1 = less_f64x8(v58_1, splat_f64x8(0.0));
            const boolx8 v81_2 = less_f64x8(v58_2, splat_f64x8(0.0));
            const boolx8 v81_3 = less_f64x8(v58_3, splat_f64x8(0.0));
            const boolx8 v82_0 = v70_0 & v81_0;
            const boolx8 v82_1 = v70_1 & v81_1;
            const boolx8 v82_2 = v70_2 & v81_2;
            const boolx8 v82_3 = v70_3 & v81_3;
            const boolx8 v83_0 = equal_f64x8(v66_0, splat_f64x8(0.0));
            const boolx8 v83_1 = equal_f64x8(v66_1, splat_f64x8(0.0));
            const boolx8 v83_2 = equal_f64x8(v66_2, splat_f64x8(0.0));
            const boolx8 v83_3 = equal_f64x8(v66_3, splat_f64x8(0.0));
            const f64x8 v84_0 = sin_f64x8(v66_0);
            const f64x8 v84_1 = sin_f64x8(v66_1);
            const f64x8 v84_2 = sin_f64x8(v66_2);
            const f64x8 v84_3 = sin_f64x8(v66_3);
            const f64x8 v85_0 = v74_0 * v84_0;
            const f64x8 v85_1 = v74_1 * v84_1;
            const f64x8 v85_2 = v74_2 * v84_2;
            const f64x8 v85_3 = v74_3 * v84_3;
            const f64x8 v86_0 = v85_0 * v77_0;
            const f64x8 v86_1 = v85_1 * v77_1;
            const f64x8 v86_2 = v85_2 * v77_2;
            const f64x8 v86_3 = v85_3 * v77_3;
            const f64x8 v87_0 = where_f64x8(v83_0, v66_0, v86_0);
            const f64x8 v87_1 = where_f64x8(v83_1, v66_1, v86_1);
            const f64x8 v87_2 = where_f64x8(v83_2, v66_2, v86_2);
            const f64x8 v87_3 = where_f64x8(v83_3, v66_3, v86_3);
            const f64x8 v88_0 = where_f64x8(v82_0, splat_f64x8(0.0), v87_0);
            const f64x8 v88_1 = where_f64x8(v82_1, splat_f64x8(0.0), v87_1);
            const f64x8 v88_2 = where_f64x8(v82_2, splat_f64x8(0.0), v87_2);
            const f64x8 v88_3 = where_f64x8(v82_3, splat_f64x8(0.0), v87_3);
            const f64x8 v89_0 = v80_0 * v88_0;
            const f64x8 v89_1 = v80_1 * v88_1;
            const f64x8 v89_2 = v80_2 * v88_2;
            const f64x8 v89_3 = v80_3 * v88_3;
            const f64x8 v90_0 = -v89_0;
            const f64x8 v90_1 = -v89_1;
            const f64x8 v90_2 = -v89_2;
            const f64x8 v90_3 = -v89_3;
            const f64x8 v91_0 = fma_f64x8(v48_0, v79_0, v90_0);
            const f64x8 v91_1 = fma_f64x8(v48_1, v79_1, v90_1);
            const f64x8 v91_2 = fma_f64x8(v48_2, v79_2, v90_2);
            const f64x8 v91_3 = fma_f64x8(v48_3, v79_3, v90_3);
            const f64x8 v92_0 = v80_0 * v79_0;
            const f64x8 v92_1 = v80_1 * v79_1;
            const f64x8 v92_2 = v80_2 * v79_2;
            const f64x8 v92_3 = v80_3 * v79_3;
            const f64x8 v93_0 = fma_f64x8(v48_0, v88_0, v92_0);
            const f64x8 v93_1 = fma_f64x8(v48_1, v88_1, v92_1);
            const f64x8 v93_2 = fma_f64x8(v48_2, v88_2, v92_2);
            const f64x8 v93_3 = fma_f64x8(v48_3, v88_3, v92_3);
            // line 38: reflected = (fresnel + delayed) / (1 + fresnel * delayed)
            const f64x8 v94_0 = splat_f64x8(v47[0]) * v93_0;
            const f64x8 v94_1 = splat_f64x8(v47[0]) * v93_1;
            const f64x8 v94_2 = splat_f64x8(v47[0]) * v93_2;
            const f64x8 v94_3 = splat_f64x8(v47[0]) * v93_3;
            const f64x8 v95_0 = -v94_0;
            const f64x8 v95_1 = -v94_1;
            const f64x8 v95_2 = -v94_2;
            const f64x8 v95_3 = -v94_3;
            const f64x8 v96_0 = fma_f64x8(splat_f64x8(v28[0]), v91_0, v95_0);
            const f64x8 v96_1 = fma_f64x8(splat_f64x8(v28[0]), v91_1, v95_1);
            const f64x8 v96_2 = fma_f64x8(splat_f64x8(v28[0]), v91_2, v95_2);
            const f64x8 v96_3 = fma_f64x8(splat_f64x8(v28[0]), v91_3, v95_3);
            const f64x8 v97_0 = splat_f64x8(1.0) + v96_0;
            const f64x8 v97_1 = splat_f64x8(1.0) + v96_1;
            const f64x8 v97_2 = splat_f64x8(1.0) + v96_2;
            const f64x8 v97_3 = splat_f64x8(1.0) + v96_3;
            const boolx8 v98_0 = equal_f64x8(v97_0, splat_f64x8(0.0));
            const boolx8 v98_1 = equal_f64x8(v97_1, splat_f64x8(0.0));
            const boolx8 v98_2 = equal_f64x8(v97_2, splat_f64x8(0.0));
            const boolx8 v98_3 = equal_f64x8(v97_3, splat_f64x8(0.0));
            const f64x8 v99_0 = splat_f64x8(v47[0]) * v91_0;
            const f64x8 v99_1 = splat_f64x8(v47[0]) * v91_1;
            const f64x8 v99_2 = splat_f64x8(v47[0]) * v91_2;
            const f64x8 v99_3 = splat_f64x8(v47[0]) * v91_3;
            const f64x8 v100_0 = fma_f64x8(splat_f64x8(v28[0]), v93_0, v99_0);
            const f64x8 v100_1 = fma_f64x8(splat_f64x8(v28[0]), v93_1, v99_1);
            const f64x8 v100_2 = fma_f64x8(splat_f64x8(v28[0]), v93_2, v99_2);
            const f64x8 v100_3 = fma_f64x8(splat_f64x8(v28[0]), v93_3, v99_3);
            const f64x8 v101_0 = splat_f64x8(0.0) + v100_0;
            const f64x8 v101_1 = splat_f64x8(0.0) + v100_1;
            const f64x8 v101_2 = splat_f64x8(0.0) + v100_2;
            const f64x8 v101_3 = splat_f64x8(0.0) + v100_3;
            const boolx8 v102_0 = equal_f64x8(v101_0, splat_f64x8(0.0));
            const boolx8 v102_1 = equal_f64x8(v101_1, splat_f64x8(0.0));
            const boolx8 v102_2 = equal_f64x8(v101_2, splat_f64x8(0.0));
            const boolx8 v102_3 = equal_f64x8(v101_3, splat_f64x8(0.0));
            const boolx8 v103_0 = v98_0 & v102_0;
            const boolx8 v103_1 = v98_1 & v102_1;
            const boolx8 v103_2 = v98_2 & v102_2;
            const boolx8 v103_3 = v98_3 & v102_3;
            const f64x8 v104_0 = splat_f64x8(v28[0]) + v91_0;
            const f64x8 v104_1 = splat_f64x8(v28[0]) + v91_1;
            const f64x8 v104_2 = splat_f64x8(v28[0]) + v91_2;
            const f64x8 v104_3 = splat_f64x8(v28[0]) + v91_3;
            const f64x8 v105_0 = absolute_f64x8(v101_0);
            const f64x8 v105_1 = absolute_f64x8(v101_1);
            const f64x8 v105_2 = absolute_f64x8(v101_2);
            const f64x8 v105_3 = absolute_f64x8(v101_3);
            const f64x8 v106_0 = absolute_f64x8(v97_0);
            const f64x8 v106_1 = absolute_f64x8(v97_1);
            const f64x8 v106_2 = absolute_f64x8(v97_2);
            const f64x8 v106_3 = absolute_f64x8(v97_3);
            const boolx8 v107_0 = less_equal_f64x8(v105_0, v106_0);
            const boolx8 v107_1 = less_equal_f64x8(v105_1, v106_1);
            const boolx8 v107_2 = less_equal_f64x8(v105_2, v106_2);
            const boolx8 v107_3 = less_equal_f64x8(v105_3, v106_3);
            const f64x8 v108_0 = splat_f64x8(v47[0]) + v93_0;
            const f64x8 v108_1 = splat_f64x8(v47[0]) + v93_1;
            const f64x8 v108_2 = splat_f64x8(v47[0]) + v93_2;
            const f64x8 v108_3 = splat_f64x8(v47[0]) + v93_3;
            const f64x8 v109_0 = where_f64x8(v107_0, v104_0, v108_0);
            const f64x8 v109_1 = where_f64x8(v107_1, v104_1, v108_1);
            const f64x8 v109_2 = where_f64x8(v107_2, v104_2, v108_2);
            const f64x8 v109_3 = where_f64x8(v107_3, v104_3, v108_3);
            const f64x8 v110_0 = where_f64x8(v107_0, v108_0, v104_0);
            const f64x8 v110_1 = where_f64x8(v107_1, v108_1, v104_1);
            const f64x8 v110_2 = where_f64x8(v107_2, v108_2, v104_2);
            const f64x8 v110_3 = where_f64x8(v107_3, v108_3, v104_3);
            const f64x8 v111_0 = where_f64x8(v107_0, v101_0, v97_0);
            const f64x8 v111_1 = where_f64x8(v107_1, v101_1, v97_1);
            const f64x8 v111_2 = where_f64x8(v107_2, v101_2, v97_2);
            const f64x8 v111_3 = where_f64x8(v107_3, v101_3, v97_3);
            const f64x8 v112_0 = where_f64x8(v107_0, v97_0, v101_0);
            const f64x8 v112_1 = where_f64x8(v107_1, v97_1, v101_1);
            const f64x8 v112_2 = where_f64x8(v107_2, v97_2, v101_2);
            const f64x8 v112_3 = where_f64x8(v107_3, v97_3, v101_3);
            const f64x8 v113_0 = v111_0 / v112_0;
            const f64x8 v113_1 = v111_1 / v112_1;
            const f64x8 v113_2 = v111_2 / v112_2;
            const f64x8 v113_3 = v111_3 / v112_3;
            const f64x8 v114_0 = v110_0 * v113_0;
            const f64x8 v114_1 = v110_1 * v113_1;
            const f64x8 v114_2 = v110_2 * v113_2;
            const f64x8 v114_3 = v110_3 * v113_3;
            const f64x8 v115_0 = v109_0 + v114_0;
            const f64x8 v115_1 = v109_1 + v114_1;
            const f64x8 v115_2 = v109_2 + v114_2;
            const f64x8 v115_3 = v109_3 + v114_3;
            const f64x8 v116_0 = where_f64x8(v103_0, v104_0, v115_0);
            const f64x8 v116_1 = where_f64x8(v103_1, v104_1, v115_1);
            const f64x8 v116_2 = where_f64x8(v103_2, v104_2, v115_2);
            const f64x8 v116_3 = where_f64x8(v103_3, v104_3, v115_3);
            const f64x8 v117_0 = v111_0 * v113_0;
            const f64x8 v117_1 = v111_1 * v113_1;
            const f64x8 v117_2 = v111_2 * v113_2;
            const f64x8 v117_3 = v111_3 * v113_3;
            const f64x8 v118_0 = v112_0 + v117_0;
            const f64x8 v118_1 = v112_1 + v117_1;
            const f64x8 v118_2 = v112_2 + v117_2;
            const f64x8 v118_3 = v112_3 + v117_3;
            const f64x8 v119_0 = where_f64x8(v103_0, splat_f64x8(0.0), v118_0);
            const f64x8 v119_1 = where_f64x8(v103_1, splat_f64x8(0.0), v118_1);
            const f64x8 v119_2 = where_f64x8(v103_2, splat_f64x8(0.0), v118_2);
            const f64x8 v119_3 = where_f64x8(v103_3, splat_f64x8(0.0), v118_3);
            const f64x8 v120_0 = splat_f64x8(1.0) / v119_0;
            const f64x8 v120_1 = splat_f64x8(1.0) / v119_1;
            const f64x8 v120_2 = splat_f64x8(1.0) / v119_2;
            const f64x8 v120_3 = splat_f64x8(1.0) / v119_3;
            const f64x8 v121_0 = v116_0 * v120_0;
            const f64x8 v121_1 = v116_1 * v120_1;
            const f64x8 v121_2 = v116_2 * v120_2;
            const f64x8 v121_3 = v116_3 * v120_3;
            const f64x8 v122_0 = v109_0 * v113_0;
            const f64x8 v122_1 = v109_1 * v113_1;
            const f64x8 v122_2 = v109_2 * v113_2;
            const f64x8 v122_3 = v109_3 * v113_3;
            const f64x8 v123_0 = v110_0 - v122_0;
            const f64x8 v123_1 = v110_1 - v122_1;
            const f64x8 v123_2 = v110_2 - v122_2;
            const f64x8 v123_3 = v110_3 - v122_3;
            const f64x8 v124_0 = v122_0 - v110_0;
            const f64x8 v124_1 = v122_1 - v110_1;
            const f64x8 v124_2 = v122_2 - v110_2;
            const f64x8 v124_3 = v122_3 - v110_3;
            const f64x8 v125_0 = where_f64x8(v107_0, v123_0, v124_0);
            const f64x8 v125_1 = where_f64x8(v107_1, v123_1, v124_1);
            const f64x8 v125_2 = where_f64x8(v107_2, v123_2, v124_2);
            const f64x8 v125_3 = where_f64x8(v107_3, v123_3, v124_3);
            const f64x8 v126_0 = where_f64x8(v103_0, v108_0, v125_0);
            const f64x8 v126_1 = where_f64x8(v103_1, v108_1, v125_1);
            const f64x8 v126_2 = where_f64x8(v103_2, v108_2, v125_2);
            const f64x8 v126_3 = where_f64x8(v103_3, v108_3, v125_3);
            const f64x8 v127_0 = v126_0 * v120_0;
            const f64x8 v127_1 = v126_1 * v120_1;
            const f64x8 v127_2 = v126_2 * v120_2;
            const f64x8 v127_3 = v126_3 * v120_3;
            store_f64x8(&out0[i], v121_0);
            store_f64x8(&out0[i + 8], v121_1);
            store_f64x8(&out0[i + 16], v121_2);
            store_f64x8(&out0[i + 24], v121_3);
            store_f64x8(&out1[i], v127_0);
            store_f64x8(&out1[i + 8], v127_1);
            store_f64x8(&out1[i + 16], v127_2);
            store_f64x8(&out1[i + 24], v127_3);
        }
    }
}
