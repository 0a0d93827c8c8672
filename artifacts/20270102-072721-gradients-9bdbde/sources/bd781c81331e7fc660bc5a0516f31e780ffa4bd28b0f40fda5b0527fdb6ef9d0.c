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

typedef i32 boolx16 __attribute__((vector_size(64)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE f32x4 add_f32x4(f32x4 a, f32x4 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f32x4(a, b, ...) __builtin_shufflevector((f32x4)(a), (f32x4)(b), __VA_ARGS__)
#else
#define shuffle_f32x4(a, b, ...) __builtin_shuffle((f32x4)(a), (f32x4)(b), (i32x4){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x4(f32x4 v) {
    v = add_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){add_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

INLINE f32x4 high_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x4 low_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x8(f32x8 v) {
    return across_add_f32x4(add_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

INLINE f32x8 add_f32x8(f32x8 a, f32x8 b) { return a + b; }

INLINE f32x8 high_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x8 low_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x16(f32x16 v) {
    return across_add_f32x8(add_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
}

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x16 larger_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f32x16 smaller_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a < b), a, b);
#endif
}

// NaN stays NaN.
INLINE f32x16 clamp_f32x16(f32x16 x, f32 low, f32 high) { return smaller_f32x16(splat_f32x16(high), larger_f32x16(splat_f32x16(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f32x16 fma_f32x16(f32x16 a, f32x16 b, f32x16 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddps512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 16; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f32x16 cube_f32x16(f32x16 r, f32x16 square) { return fma_f32x16(r, square, splat_f32x16(0)); }

// The power of two whose biased exponent is in the low bits of k.
INLINE f32x16 from_exponent_f32x16(f32x16 k) { return (f32x16)((u32x16)k << 23); }

#define ln2_f32x16 splat_f32x16(0x1.62e43p-1f)

#define ln2_high_f32x16 splat_f32x16(0x1.62e4p-1f)

#define ln2_low_f32x16 splat_f32x16(0x1.7f7d1cp-20f)

#define log2e_f32x16 splat_f32x16(0x1.715476p+0f)

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x16 splat_f32x16(0x1.8p23)

// tanh(r) = r + r^3 p(r^2)
INLINE f32x16 tanh_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.0c804ap-3f);
    p = fma_f32x16(p, x, splat_f32x16(-0x1.554fecp-2f));
    return p;
}

// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE f32x16 tanh_f32x16(f32x16 x) {
    x = clamp_f32x16(x, -20, 20);
    f32x16 shift = rounder_f32x16 + 127, k = fma_f32x16(x, 2 * log2e_f32x16, shift), n = k - shift;
#if HAS_FMA
    f32x16 r = fma_f32x16(n, ln2_f32x16 / -2, x);
#else
    f32x16 r = x - n * (ln2_high_f32x16 / 2) - n * (ln2_low_f32x16 / 2);
#endif
    f32x16 z = r * r, t = fma_f32x16(cube_f32x16(r, z), tanh_series_f32x16(z), r);
    f32x16 s = from_exponent_f32x16(k), sum = s + 1, difference = 1 - s;
    return fma_f32x16(sum, t, -difference) / fma_f32x16(difference, -t, sum);
}

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    f32 *const out1 = (f32 *)operands[3];
    f32x16 v0_part0 = splat_f32x16(0.0f), v0_part1 = splat_f32x16(0.0f), v0_part2 = splat_f32x16(0.0f), v0_part3 = splat_f32x16(0.0f);
    f32x16 v0_sum0 = splat_f32x16(0.0f), v0_error0 = splat_f32x16(0.0f);
    for (int64_t i_block = 0; i_block < 16384; i_block += 1024) {
        for (int64_t i = i_block; i < i_block + 1024; i += 64) {
            const f32x16 v1_0 = load_f32x16(&in0[i]);
            const f32x16 v1_1 = load_f32x16(&in0[i + 16]);
            const f32x16 v1_2 = load_f32x16(&in0[i + 32]);
            const f32x16 v1_3 = load_f32x16(&in0[i + 48]);
            // line 12: x = np.tanh(x)
            const f32x16 v2_0 = tanh_f32x16(v1_0);
            const f32x16 v2_1 = tanh_f32x16(v1_1);
            const f32x16 v2_2 = tanh_f32x16(v1_2);
            const f32x16 v2_3 = tanh_f32x16(v1_3);
            const f32x16 v3_0 = tanh_f32x16(v2_0);
            const f32x16 v3_1 = tanh_f32x16(v2_1);
            const f32x16 v3_2 = tanh_f32x16(v2_2);
            const f32x16 v3_3 = tanh_f32x16(v2_3);
            const f32x16 v4_0 = tanh_f32x16(v3_0);
            const f32x16 v4_1 = tanh_f32x16(v3_1);
            const f32x16 v4_2 = tanh_f32x16(v3_2);
            const f32x16 v4_3 = tanh_f32x16(v3_3);
            const f32x16 v5_0 = tanh_f32x16(v4_0);
            const f32x16 v5_1 = tanh_f32x16(v4_1);
            const f32x16 v5_2 = tanh_f32x16(v4_2);
            const f32x16 v5_3 = tanh_f32x16(v4_3);
            const f32x16 v6_0 = tanh_f32x16(v5_0);
            const f32x16 v6_1 = tanh_f32x16(v5_1);
            const f32x16 v6_2 = tanh_f32x16(v5_2);
            const f32x16 v6_3 = tanh_f32x16(v5_3);
            const f32x16 v7_0 = tanh_f32x16(v6_0);
            const f32x16 v7_1 = tanh_f32x16(v6_1);
            const f32x16 v7_2 = tanh_f32x16(v6_2);
            const f32x16 v7_3 = tanh_f32x16(v6_3);
            const f32x16 v8_0 = tanh_f32x16(v7_0);
            const f32x16 v8_1 = tanh_f32x16(v7_1);
            const f32x16 v8_2 = tanh_f32x16(v7_2);
            const f32x16 v8_3 = tanh_f32x16(v7_3);
            const f32x16 v9_0 = tanh_f32x16(v8_0);
            const f32x16 v9_1 = tanh_f32x16(v8_1);
            const f32x16 v9_2 = tanh_f32x16(v8_2);
            const f32x16 v9_3 = tanh_f32x16(v8_3);
            const f32x16 v10_0 = tanh_f32x16(v9_0);
            const f32x16 v10_1 = tanh_f32x16(v9_1);
            const f32x16 v10_2 = tanh_f32x16(v9_2);
            const f32x16 v10_3 = tanh_f32x16(v9_3);
            const f32x16 v11_0 = tanh_f32x16(v10_0);
            const f32x16 v11_1 = tanh_f32x16(v10_1);
            const f32x16 v11_2 = tanh_f32x16(v10_2);
            const f32x16 v11_3 = tanh_f32x16(v10_3);
            const f32x16 v12_0 = load_f32x16(&in1[i]);
            const f32x16 v12_1 = load_f32x16(&in1[i + 16]);
            const f32x16 v12_2 = load_f32x16(&in1[i + 32]);
            const f32x16 v12_3 = load_f32x16(&in1[i + 48]);
            // line 30: return sum((result * weight).sum() for result, weight in pairs)
            const f32x16 v13_0 = v11_0 * v12_0;
            const f32x16 v13_1 = v11_1 * v12_1;
            const f32x16 v13_2 = v11_2 * v12_2;
            const f32x16 v13_3 = v11_3 * v12_3;
            // line 12: x = np.tanh(x)
            const f32x16 v14_0 = splat_f32x16(1.0f) - v11_0;
            const f32x16 v14_1 = splat_f32x16(1.0f) - v11_1;
            const f32x16 v14_2 = splat_f32x16(1.0f) - v11_2;
            const f32x16 v14_3 = splat_f32x16(1.0f) - v11_3;
            const f32x16 v15_0 = v11_0 + splat_f32x16(1.0f);
            const f32x16 v15_1 = v11_1 + splat_f32x16(1.0f);
            const f32x16 v15_2 = v11_2 + splat_f32x16(1.0f);
            const f32x16 v15_3 = v11_3 + splat_f32x16(1.0f);
            const f32x16 v16_0 = v14_0 * v15_0;
            const f32x16 v16_1 = v14_1 * v15_1;
            const f32x16 v16_2 = v14_2 * v15_2;
            const f32x16 v16_3 = v14_3 * v15_3;
            const f32x16 v17_0 = v12_0 * v16_0;
            const f32x16 v17_1 = v12_1 * v16_1;
            const f32x16 v17_2 = v12_2 * v16_2;
            const f32x16 v17_3 = v12_3 * v16_3;
            const f32x16 v18_0 = splat_f32x16(1.0f) - v10_0;
            const f32x16 v18_1 = splat_f32x16(1.0f) - v10_1;
            const f32x16 v18_2 = splat_f32x16(1.0f) - v10_2;
            const f32x16 v18_3 = splat_f32x16(1.0f) - v10_3;
            const f32x16 v19_0 = v10_0 + splat_f32x16(1.0f);
            const f32x16 v19_1 = v10_1 + splat_f32x16(1.0f);
            const f32x16 v19_2 = v10_2 + splat_f32x16(1.0f);
            const f32x16 v19_3 = v10_3 + splat_f32x16(1.0f);
            const f32x16 v20_0 = v18_0 * v19_0;
            const f32x16 v20_1 = v18_1 * v19_1;
            const f32x16 v20_2 = v18_2 * v19_2;
            const f32x16 v20_3 = v18_3 * v19_3;
            const f32x16 v21_0 = v17_0 * v20_0;
            const f32x16 v21_1 = v17_1 * v20_1;
            const f32x16 v21_2 = v17_2 * v20_2;
            const f32x16 v21_3 = v17_3 * v20_3;
            const f32x16 v22_0 = splat_f32x16(1.0f) - v9_0;
            const f32x16 v22_1 = splat_f32x16(1.0f) - v9_1;
            const f32x16 v22_2 = splat_f32x16(1.0f) - v9_2;
            const f32x16 v22_3 = splat_f32x16(1.0f) - v9_3;
            const f32x16 v23_0 = v9_0 + splat_f32x16(1.0f);
            const f32x16 v23_1 = v9_1 + splat_f32x16(1.0f);
            const f32x16 v23_2 = v9_2 + splat_f32x16(1.0f);
            const f32x16 v23_3 = v9_3 + splat_f32x16(1.0f);
            const f32x16 v24_0 = v22_0 * v23_0;
            const f32x16 v24_1 = v22_1 * v23_1;
            const f32x16 v24_2 = v22_2 * v23_2;
            const f32x16 v24_3 = v22_3 * v23_3;
            const f32x16 v25_0 = v21_0 * v24_0;
            const f32x16 v25_1 = v21_1 * v24_1;
            const f32x16 v25_2 = v21_2 * v24_2;
            const f32x16 v25_3 = v21_3 * v24_3;
            const f32x16 v26_0 = splat_f32x16(1.0f) - v8_0;
            const f32x16 v26_1 = splat_f32x16(1.0f) - v8_1;
            const f32x16 v26_2 = splat_f32x16(1.0f) - v8_2;
            const f32x16 v26_3 = splat_f32x16(1.0f) - v8_3;
            const f32x16 v27_0 = v8_0 + splat_f32x16(1.0f);
            const f32x16 v27_1 = v8_1 + splat_f32x16(1.0f);
            const f32x16 v27_2 = v8_2 + splat_f32x16(1.0f);
            const f32x16 v27_3 = v8_3 + splat_f32x16(1.0f);
            const f32x16 v28_0 = v26_0 * v27_0;
            const f32x16 v28_1 = v26_1 * v27_1;
            const f32x16 v28_2 = v26_2 * v27_2;
            const f32x16 v28_3 = v26_3 * v27_3;
            const f32x16 v29_0 = v25_0 * v28_0;
            const f32x16 v29_1 = v25_1 * v28_1;
            const f32x16 v29_2 = v25_2 * v28_2;
            const f32x16 v29_3 = v25_3 * v28_3;
            const f32x16 v30_0 = splat_f32x16(1.0f) - v7_0;
            const f32x16 v30_1 = splat_f32x16(1.0f) - v7_1;
            const f32x16 v30_2 = splat_f32x16(1.0f) - v7_2;
            const f32x16 v30_3 = splat_f32x16(1.0f) - v7_3;
            const f32x16 v31_0 = v7_0 + splat_f32x16(1.0f);
            const f32x16 v31_1 = v7_1 + splat_f32x16(1.0f);
            const f32x16 v31_2 = v7_2 + splat_f32x16(1.0f);
            const f32x16 v31_3 = v7_3 + splat_f32x16(1.0f);
            const f32x16 v32_0 = v30_0 * v31_0;
            const f32x16 v32_1 = v30_1 * v31_1;
            const f32x16 v32_2 = v30_2 * v31_2;
            const f32x16 v32_3 = v30_3 * v31_3;
            const f32x16 v33_0 = v29_0 * v32_0;
            const f32x16 v33_1 = v29_1 * v32_1;
            const f32x16 v33_2 = v29_2 * v32_2;
            const f32x16 v33_3 = v29_3 * v32_3;
            const f32x16 v34_0 = splat_f32x16(1.0f) - v6_0;
            const f32x16 v34_1 = splat_f32x16(1.0f) - v6_1;
            const f32x16 v34_2 = splat_f32x16(1.0f) - v6_2;
            const f32x16 v34_3 = splat_f32x16(1.0f) - v6_3;
            const f32x16 v35_0 = v6_0 + splat_f32x16(1.0f);
            const f32x16 v35_1 = v6_1 + splat_f32x16(1.0f);
            const f32x16 v35_2 = v6_2 + splat_f32x16(1.0f);
            const f32x16 v35_3 = v6_3 + splat_f32x16(1.0f);
            const f32x16 v36_0 = v34_0 * v35_0;
            const f32x16 v36_1 = v34_1 * v35_1;
            const f32x16 v36_2 = v34_2 * v35_2;
            const f32x16 v36_3 = v34_3 * v35_3;
            const f32x16 v37_0 = v33_0 * v36_0;
            const f32x16 v37_1 = v33_1 * v36_1;
            const f32x16 v37_2 = v33_2 * v36_2;
            const f32x16 v37_3 = v33_3 * v36_3;
            const f32x16 v38_0 = splat_f32x16(1.0f) - v5_0;
            const f32x16 v38_1 = splat_f32x16(1.0f) - v5_1;
            const f32x16 v38_2 = splat_f32x16(1.0f) - v5_2;
            const f32x16 v38_3 = splat_f32x16(1.0f) - v5_3;
            const f32x16 v39_0 = v5_0 + splat_f32x16(1.0f);
            const f32x16 v39_1 = v5_1 + splat_f32x16(1.0f);
            const f32x16 v39_2 = v5_2 + splat_f32x16(1.0f);
            const f32x16 v39_3 = v5_3 + splat_f32x16(1.0f);
            const f32x16 v40_0 = v38_0 * v39_0;
            const f32x16 v40_1 = v38_1 * v39_1;
            const f32x16 v40_2 = v38_2 * v39_2;
            const f32x16 v40_3 = v38_3 * v39_3;
            const f32x16 v41_0 = v37_0 * v40_0;
            const f32x16 v41_1 = v37_1 * v40_1;
            const f32x16 v41_2 = v37_2 * v40_2;
            const f32x16 v41_3 = v37_3 * v40_3;
            const f32x16 v42_0 = splat_f32x16(1.0f) - v4_0;
            const f32x16 v42_1 = splat_f32x16(1.0f) - v4_1;
            const f32x16 v42_2 = splat_f32x16(1.0f) - v4_2;
            const f32x16 v42_3 = splat_f32x16(1.0f) - v4_3;
            const f32x16 v43_0 = v4_0 + splat_f32x16(1.0f);
            const f32x16 v43_1 = v4_1 + splat_f32x16(1.0f);
            const f32x16 v43_2 = v4_2 + splat_f32x16(1.0f);
            const f32x16 v43_3 = v4_3 + splat_f32x16(1.0f);
            const f32x16 v44_0 = v42_0 * v43_0;
            const f32x16 v44_1 = v42_1 * v43_1;
            const f32x16 v44_2 = v42_2 * v43_2;
            const f32x16 v44_3 = v42_3 * v43_3;
            const f32x16 v45_0 = v41_0 * v44_0;
            const f32x16 v45_1 = v41_1 * v44_1;
            const f32x16 v45_2 = v41_2 * v44_2;
            const f32x16 v45_3 = v41_3 * v44_3;
            const f32x16 v46_0 = splat_f32x16(1.0f) - v3_0;
            const f32x16 v46_1 = splat_f32x16(1.0f) - v3_1;
            const f32x16 v46_2 = splat_f32x16(1.0f) - v3_2;
            const f32x16 v46_3 = splat_f32x16(1.0f) - v3_3;
            const f32x16 v47_0 = v3_0 + splat_f32x16(1.0f);
            const f32x16 v47_1 = v3_1 + splat_f32x16(1.0f);
            const f32x16 v47_2 = v3_2 + splat_f32x16(1.0f);
            const f32x16 v47_3 = v3_3 + splat_f32x16(1.0f);
            const f32x16 v48_0 = v46_0 * v47_0;
            const f32x16 v48_1 = v46_1 * v47_1;
            const f32x16 v48_2 = v46_2 * v47_2;
            const f32x16 v48_3 = v46_3 * v47_3;
            const f32x16 v49_0 = v45_0 * v48_0;
            const f32x16 v49_1 = v45_1 * v48_1;
            const f32x16 v49_2 = v45_2 * v48_2;
            const f32x16 v49_3 = v45_3 * v48_3;
            const f32x16 v50_0 = splat_f32x16(1.0f) - v2_0;
            const f32x16 v50_1 = splat_f32x16(1.0f) - v2_1;
            const f32x16 v50_2 = splat_f32x16(1.0f) - v2_2;
            const f32x16 v50_3 = splat_f32x16(1.0f) - v2_3;
            const f32x16 v51_0 = v2_0 + splat_f32x16(1.0f);
            const f32x16 v51_1 = v2_1 + splat_f32x16(1.0f);
            const f32x16 v51_2 = v2_2 + splat_f32x16(1.0f);
            const f32x16 v51_3 = v2_3 + splat_f32x16(1.0f);
            const f32x16 v52_0 = v50_0 * v51_0;
            const f32x16 v52_1 = v50_1 * v51_1;
            const f32x16 v52_2 = v50_2 * v51_2;
            const f32x16 v52_3 = v50_3 * v51_3;
            const f32x16 v53_0 = v49_0 * v52_0;
            const f32x16 v53_1 = v49_1 * v52_1;
            const f32x16 v53_2 = v49_2 * v52_2;
            const f32x16 v53_3 = v49_3 * v52_3;
            v0_part0 = v13_0 + v0_part0;
            v0_part1 = v13_1 + v0_part1;
            v0_part2 = v13_2 + v0_part2;
            v0_part3 = v13_3 + v0_part3;
            store_f32x16(&out1[i], v53_0);
            store_f32x16(&out1[i + 16], v53_1);
            store_f32x16(&out1[i + 32], v53_2);
            store_f32x16(&out1[i + 48], v53_3);
        }
        {
            const f32x16 block = ((v0_part0 + v0_part1) + (v0_part2 + v0_part3)), next = v0_sum0 + block, taken = next - v0_sum0;
            v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
        }
        v0_part0 = v0_part1 = v0_part2 = v0_part3 = splat_f32x16(0.0f);
    }
    // line 30: return sum((result * weight).sum() for result, weight in pairs)
    const f32x1 v0 = across_add_f32x16(where_f32x16(equal_f32x16(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0));
    const f32x1 v54 = splat_f32x1(0.0f) + v0;
    out0[0] = v54[0];
}
