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
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void stream_f32x16(f32 *p, f32x16 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f32x16 *)p) : "v"(v));
#else
    store_f32x16(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 8);
        int64_t j = index_remainder(program, 8) * 128;
        const int64_t stop = index_minimum(j + 128, parameters[0]);
        for (; j + 128 <= stop; j += 128) {
            const f32x16 v0_0 = load_f32x16(&in2[j]);
            const f32x16 v0_1 = load_f32x16(&in2[j + 16]);
            const f32x16 v0_2 = load_f32x16(&in2[j + 32]);
            const f32x16 v0_3 = load_f32x16(&in2[j + 48]);
            const f32x16 v0_4 = load_f32x16(&in2[j + 64]);
            const f32x16 v0_5 = load_f32x16(&in2[j + 80]);
            const f32x16 v0_6 = load_f32x16(&in2[j + 96]);
            const f32x16 v0_7 = load_f32x16(&in2[j + 112]);
            f32x16 v1_part0 = splat_f32x16(0.0f), v1_part1 = splat_f32x16(0.0f), v1_part2 = splat_f32x16(0.0f), v1_part3 = splat_f32x16(0.0f), v1_part4 = splat_f32x16(0.0f), v1_part5 = splat_f32x16(0.0f), v1_part6 = splat_f32x16(0.0f), v1_part7 = splat_f32x16(0.0f);
            f32x16 v1_sum0 = splat_f32x16(0.0f), v1_error0 = splat_f32x16(0.0f);
            f32x16 v1_sum1 = splat_f32x16(0.0f), v1_error1 = splat_f32x16(0.0f);
            f32x16 v1_sum2 = splat_f32x16(0.0f), v1_error2 = splat_f32x16(0.0f);
            f32x16 v1_sum3 = splat_f32x16(0.0f), v1_error3 = splat_f32x16(0.0f);
            f32x16 v1_sum4 = splat_f32x16(0.0f), v1_error4 = splat_f32x16(0.0f);
            f32x16 v1_sum5 = splat_f32x16(0.0f), v1_error5 = splat_f32x16(0.0f);
            f32x16 v1_sum6 = splat_f32x16(0.0f), v1_error6 = splat_f32x16(0.0f);
            f32x16 v1_sum7 = splat_f32x16(0.0f), v1_error7 = splat_f32x16(0.0f);
            for (int64_t k_block = 0; k_block < 32; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4096);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4112);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4128);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4144);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4160);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4176);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4192);
                    __builtin_prefetch(in0 + i * 32768 + k * 1024 + j + 4208);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4096);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4112);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4128);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4144);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4160);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4176);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4192);
                    __builtin_prefetch(in1 + i * 32768 + k * 1024 + j + 4208);
                    const f32x16 v2_0 = load_f32x16(&in0[i * 32768 + k * 1024 + j]);
                    const f32x16 v2_1 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 16]);
                    const f32x16 v2_2 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 32]);
                    const f32x16 v2_3 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 48]);
                    const f32x16 v2_4 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 64]);
                    const f32x16 v2_5 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 80]);
                    const f32x16 v2_6 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 96]);
                    const f32x16 v2_7 = load_f32x16(&in0[i * 32768 + k * 1024 + j + 112]);
                    const f32x16 v3_0 = load_f32x16(&in1[i * 32768 + k * 1024 + j]);
                    const f32x16 v3_1 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 16]);
                    const f32x16 v3_2 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 32]);
                    const f32x16 v3_3 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 48]);
                    const f32x16 v3_4 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 64]);
                    const f32x16 v3_5 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 80]);
                    const f32x16 v3_6 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 96]);
                    const f32x16 v3_7 = load_f32x16(&in1[i * 32768 + k * 1024 + j + 112]);
                    // line 39: return gelu(x + bias)
                    const f32x16 v4_0 = v3_0 + v0_0;
                    const f32x16 v4_1 = v3_1 + v0_1;
                    const f32x16 v4_2 = v3_2 + v0_2;
                    const f32x16 v4_3 = v3_3 + v0_3;
                    const f32x16 v4_4 = v3_4 + v0_4;
                    const f32x16 v4_5 = v3_5 + v0_5;
                    const f32x16 v4_6 = v3_6 + v0_6;
                    const f32x16 v4_7 = v3_7 + v0_7;
                    // line 35: return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))
                    const f32x16 v5_0 = splat_f32x16(5.0e-1f) * v4_0;
                    const f32x16 v5_1 = splat_f32x16(5.0e-1f) * v4_1;
                    const f32x16 v5_2 = splat_f32x16(5.0e-1f) * v4_2;
                    const f32x16 v5_3 = splat_f32x16(5.0e-1f) * v4_3;
                    const f32x16 v5_4 = splat_f32x16(5.0e-1f) * v4_4;
                    const f32x16 v5_5 = splat_f32x16(5.0e-1f) * v4_5;
                    const f32x16 v5_6 = splat_f32x16(5.0e-1f) * v4_6;
                    const f32x16 v5_7 = splat_f32x16(5.0e-1f) * v4_7;
                    const f32x16 v6_0 = v2_0 * v5_0;
                    const f32x16 v6_1 = v2_1 * v5_1;
                    const f32x16 v6_2 = v2_2 * v5_2;
                    const f32x16 v6_3 = v2_3 * v5_3;
                    const f32x16 v6_4 = v2_4 * v5_4;
                    const f32x16 v6_5 = v2_5 * v5_5;
                    const f32x16 v6_6 = v2_6 * v5_6;
                    const f32x16 v6_7 = v2_7 * v5_7;
                    const f32x16 v7_0 = splat_f32x16(4.4715e-2f) * v4_0;
                    const f32x16 v7_1 = splat_f32x16(4.4715e-2f) * v4_1;
                    const f32x16 v7_2 = splat_f32x16(4.4715e-2f) * v4_2;
                    const f32x16 v7_3 = splat_f32x16(4.4715e-2f) * v4_3;
                    const f32x16 v7_4 = splat_f32x16(4.4715e-2f) * v4_4;
                    const f32x16 v7_5 = splat_f32x16(4.4715e-2f) * v4_5;
                    const f32x16 v7_6 = splat_f32x16(4.4715e-2f) * v4_6;
                    const f32x16 v7_7 = splat_f32x16(4.4715e-2f) * v4_7;
                    const f32x16 v8_0 = v7_0 * v4_0;
                    const f32x16 v8_1 = v7_1 * v4_1;
                    const f32x16 v8_2 = v7_2 * v4_2;
                    const f32x16 v8_3 = v7_3 * v4_3;
                    const f32x16 v8_4 = v7_4 * v4_4;
                    const f32x16 v8_5 = v7_5 * v4_5;
                    const f32x16 v8_6 = v7_6 * v4_6;
                    const f32x16 v8_7 = v7_7 * v4_7;
                    const f32x16 v9_0 = v8_0 * v4_0;
                    const f32x16 v9_1 = v8_1 * v4_1;
                    const f32x16 v9_2 = v8_2 * v4_2;
                    const f32x16 v9_3 = v8_3 * v4_3;
                    const f32x16 v9_4 = v8_4 * v4_4;
                    const f32x16 v9_5 = v8_5 * v4_5;
                    const f32x16 v9_6 = v8_6 * v4_6;
                    const f32x16 v9_7 = v8_7 * v4_7;
                    const f32x16 v10_0 = v4_0 + v9_0;
                    const f32x16 v10_1 = v4_1 + v9_1;
                    const f32x16 v10_2 = v4_2 + v9_2;
                    const f32x16 v10_3 = v4_3 + v9_3;
                    const f32x16 v10_4 = v4_4 + v9_4;
                    const f32x16 v10_5 = v4_5 + v9_5;
                    const f32x16 v10_6 = v4_6 + v9_6;
                    const f32x16 v10_7 = v4_7 + v9_7;
                    const f32x16 v11_0 = splat_f32x16(7.978846e-1f) * v10_0;
                    const f32x16 v11_1 = splat_f32x16(7.978846e-1f) * v10_1;
                    const f32x16 v11_2 = splat_f32x16(7.978846e-1f) * v10_2;
                    const f32x16 v11_3 = splat_f32x16(7.978846e-1f) * v10_3;
                    const f32x16 v11_4 = splat_f32x16(7.978846e-1f) * v10_4;
                    const f32x16 v11_5 = splat_f32x16(7.978846e-1f) * v10_5;
                    const f32x16 v11_6 = splat_f32x16(7.978846e-1f) * v10_6;
                    const f32x16 v11_7 = splat_f32x16(7.978846e-1f) * v10_7;
                    const f32x16 v12_0 = tanh_f32x16(v11_0);
                    const f32x16 v12_1 = tanh_f32x16(v11_1);
                    const f32x16 v12_2 = tanh_f32x16(v11_2);
                    const f32x16 v12_3 = tanh_f32x16(v11_3);
                    const f32x16 v12_4 = tanh_f32x16(v11_4);
                    const f32x16 v12_5 = tanh_f32x16(v11_5);
                    const f32x16 v12_6 = tanh_f32x16(v11_6);
                    const f32x16 v12_7 = tanh_f32x16(v11_7);
                    const f32x16 v13_0 = splat_f32x16(1.0f) - v12_0;
                    const f32x16 v13_1 = splat_f32x16(1.0f) - v12_1;
                    const f32x16 v13_2 = splat_f32x16(1.0f) - v12_2;
                    const f32x16 v13_3 = splat_f32x16(1.0f) - v12_3;
                    const f32x16 v13_4 = splat_f32x16(1.0f) - v12_4;
                    const f32x16 v13_5 = splat_f32x16(1.0f) - v12_5;
                    const f32x16 v13_6 = splat_f32x16(1.0f) - v12_6;
                    const f32x16 v13_7 = splat_f32x16(1.0f) - v12_7;
                    const f32x16 v14_0 = v12_0 + splat_f32x16(1.0f);
                    const f32x16 v14_1 = v12_1 + splat_f32x16(1.0f);
                    const f32x16 v14_2 = v12_2 + splat_f32x16(1.0f);
                    const f32x16 v14_3 = v12_3 + splat_f32x16(1.0f);
                    const f32x16 v14_4 = v12_4 + splat_f32x16(1.0f);
                    const f32x16 v14_5 = v12_5 + splat_f32x16(1.0f);
                    const f32x16 v14_6 = v12_6 + splat_f32x16(1.0f);
                    const f32x16 v14_7 = v12_7 + splat_f32x16(1.0f);
                    const f32x16 v15_0 = v13_0 * v14_0;
                    const f32x16 v15_1 = v13_1 * v14_1;
                    const f32x16 v15_2 = v13_2 * v14_2;
                    const f32x16 v15_3 = v13_3 * v14_3;
                    const f32x16 v15_4 = v13_4 * v14_4;
                    const f32x16 v15_5 = v13_5 * v14_5;
                    const f32x16 v15_6 = v13_6 * v14_6;
                    const f32x16 v15_7 = v13_7 * v14_7;
                    const f32x16 v16_0 = v6_0 * v15_0;
                    const f32x16 v16_1 = v6_1 * v15_1;
                    const f32x16 v16_2 = v6_2 * v15_2;
                    const f32x16 v16_3 = v6_3 * v15_3;
                    const f32x16 v16_4 = v6_4 * v15_4;
                    const f32x16 v16_5 = v6_5 * v15_5;
                    const f32x16 v16_6 = v6_6 * v15_6;
                    const f32x16 v16_7 = v6_7 * v15_7;
                    const f32x16 v17_0 = v16_0 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_1 = v16_1 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_2 = v16_2 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_3 = v16_3 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_4 = v16_4 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_5 = v16_5 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_6 = v16_6 * splat_f32x16(7.978846e-1f);
                    const f32x16 v17_7 = v16_7 * splat_f32x16(7.978846e-1f);
                    const f32x16 v18_0 = v17_0 * v8_0;
                    const f32x16 v18_1 = v17_1 * v8_1;
                    const f32x16 v18_2 = v17_2 * v8_2;
                    const f32x16 v18_3 = v17_3 * v8_3;
                    const f32x16 v18_4 = v17_4 * v8_4;
                    const f32x16 v18_5 = v17_5 * v8_5;
                    const f32x16 v18_6 = v17_6 * v8_6;
                    const f32x16 v18_7 = v17_7 * v8_7;
                    // line 39: return gelu(x + bias)
                    const f32x16 v19_0 = v17_0 + v18_0;
                    const f32x16 v19_1 = v17_1 + v18_1;
                    const f32x16 v19_2 = v17_2 + v18_2;
                    const f32x16 v19_3 = v17_3 + v18_3;
                    const f32x16 v19_4 = v17_4 + v18_4;
                    const f32x16 v19_5 = v17_5 + v18_5;
                    const f32x16 v19_6 = v17_6 + v18_6;
                    const f32x16 v19_7 = v17_7 + v18_7;
                    // line 35: return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))
                    const f32x16 v20_0 = v17_0 * v4_0;
                    const f32x16 v20_1 = v17_1 * v4_1;
                    const f32x16 v20_2 = v17_2 * v4_2;
                    const f32x16 v20_3 = v17_3 * v4_3;
                    const f32x16 v20_4 = v17_4 * v4_4;
                    const f32x16 v20_5 = v17_5 * v4_5;
                    const f32x16 v20_6 = v17_6 * v4_6;
                    const f32x16 v20_7 = v17_7 * v4_7;
                    const f32x16 v21_0 = v20_0 * v7_0;
                    const f32x16 v21_1 = v20_1 * v7_1;
                    const f32x16 v21_2 = v20_2 * v7_2;
                    const f32x16 v21_3 = v20_3 * v7_3;
                    const f32x16 v21_4 = v20_4 * v7_4;
                    const f32x16 v21_5 = v20_5 * v7_5;
                    const f32x16 v21_6 = v20_6 * v7_6;
                    const f32x16 v21_7 = v20_7 * v7_7;
                    // line 39: return gelu(x + bias)
                    const f32x16 v22_0 = v19_0 + v21_0;
                    const f32x16 v22_1 = v19_1 + v21_1;
                    const f32x16 v22_2 = v19_2 + v21_2;
                    const f32x16 v22_3 = v19_3 + v21_3;
                    const f32x16 v22_4 = v19_4 + v21_4;
                    const f32x16 v22_5 = v19_5 + v21_5;
                    const f32x16 v22_6 = v19_6 + v21_6;
                    const f32x16 v22_7 = v19_7 + v21_7;
                    // line 35: return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))
                    const f32x16 v23_0 = v20_0 * v4_0;
                    const f32x16 v23_1 = v20_1 * v4_1;
                    const f32x16 v23_2 = v20_2 * v4_2;
                    const f32x16 v23_3 = v20_3 * v4_3;
                    const f32x16 v23_4 = v20_4 * v4_4;
                    const f32x16 v23_5 = v20_5 * v4_5;
                    const f32x16 v23_6 = v20_6 * v4_6;
                    const f32x16 v23_7 = v20_7 * v4_7;
                    const f32x16 v24_0 = v23_0 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_1 = v23_1 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_2 = v23_2 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_3 = v23_3 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_4 = v23_4 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_5 = v23_5 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_6 = v23_6 * splat_f32x16(4.4715e-2f);
                    const f32x16 v24_7 = v23_7 * splat_f32x16(4.4715e-2f);
                    // line 39: return gelu(x + bias)
                    const f32x16 v25_0 = v22_0 + v24_0;
                    const f32x16 v25_1 = v22_1 + v24_1;
                    const f32x16 v25_2 = v22_2 + v24_2;
                    const f32x16 v25_3 = v22_3 + v24_3;
                    const f32x16 v25_4 = v22_4 + v24_4;
                    const f32x16 v25_5 = v22_5 + v24_5;
                    const f32x16 v25_6 = v22_6 + v24_6;
                    const f32x16 v25_7 = v22_7 + v24_7;
                    // line 35: return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))
                    const f32x16 v26_0 = splat_f32x16(1.0f) + v12_0;
                    const f32x16 v26_1 = splat_f32x16(1.0f) + v12_1;
                    const f32x16 v26_2 = splat_f32x16(1.0f) + v12_2;
                    const f32x16 v26_3 = splat_f32x16(1.0f) + v12_3;
                    const f32x16 v26_4 = splat_f32x16(1.0f) + v12_4;
                    const f32x16 v26_5 = splat_f32x16(1.0f) + v12_5;
                    const f32x16 v26_6 = splat_f32x16(1.0f) + v12_6;
                    const f32x16 v26_7 = splat_f32x16(1.0f) + v12_7;
                    const f32x16 v27_0 = v2_0 * v26_0;
                    const f32x16 v27_1 = v2_1 * v26_1;
                    const f32x16 v27_2 = v2_2 * v26_2;
                    const f32x16 v27_3 = v2_3 * v26_3;
                    const f32x16 v27_4 = v2_4 * v26_4;
                    const f32x16 v27_5 = v2_5 * v26_5;
                    const f32x16 v27_6 = v2_6 * v26_6;
                    const f32x16 v27_7 = v2_7 * v26_7;
                    const f32x16 v28_0 = v27_0 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_1 = v27_1 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_2 = v27_2 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_3 = v27_3 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_4 = v27_4 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_5 = v27_5 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_6 = v27_6 * splat_f32x16(5.0e-1f);
                    const f32x16 v28_7 = v27_7 * splat_f32x16(5.0e-1f);
                    // line 39: return gelu(x + bias)
                    const f32x16 v29_0 = v25_0 + v28_0;
                    const f32x16 v29_1 = v25_1 + v28_1;
                    const f32x16 v29_2 = v25_2 + v28_2;
                    const f32x16 v29_3 = v25_3 + v28_3;
                    const f32x16 v29_4 = v25_4 + v28_4;
                    const f32x16 v29_5 = v25_5 + v28_5;
                    const f32x16 v29_6 = v25_6 + v28_6;
                    const f32x16 v29_7 = v25_7 + v28_7;
                    v1_part0 = v29_0 + v1_part0;
                    v1_part1 = v29_1 + v1_part1;
                    v1_part2 = v29_2 + v1_part2;
                    v1_part3 = v29_3 + v1_part3;
                    v1_part4 = v29_4 + v1_part4;
                    v1_part5 = v29_5 + v1_part5;
                    v1_part6 = v29_6 + v1_part6;
                    v1_part7 = v29_7 + v1_part7;
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j], v29_0);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 16], v29_1);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 32], v29_2);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 48], v29_3);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 64], v29_4);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 80], v29_5);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 96], v29_6);
                    stream_f32x16(&out0[i * 32768 + k * 1024 + j + 112], v29_7);
                }
                {
                    const f32x16 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                {
                    const f32x16 block = v1_part1, next = v1_sum1 + block, taken = next - v1_sum1;
                    v1_error1 += (v1_sum1 - (next - taken)) + (block - taken), v1_sum1 = next;
                }
                {
                    const f32x16 block = v1_part2, next = v1_sum2 + block, taken = next - v1_sum2;
                    v1_error2 += (v1_sum2 - (next - taken)) + (block - taken), v1_sum2 = next;
                }
                {
                    const f32x16 block = v1_part3, next = v1_sum3 + block, taken = next - v1_sum3;
                    v1_error3 += (v1_sum3 - (next - taken)) + (block - taken), v1_sum3 = next;
                }
                {
                    const f32x16 block = v1_part4, next = v1_sum4 + block, taken = next - v1_sum4;
                    v1_error4 += (v1_sum4 - (next - taken)) + (block - taken), v1_sum4 = next;
                }
                {
                    const f32x16 block = v1_part5, next = v1_sum5 + block, taken = next - v1_sum5;
                    v1_error5 += (v1_sum5 - (next - taken)) + (block - taken), v1_sum5 = next;
                }
                {
                    const f32x16 block = v1_part6, next = v1_sum6 + block, taken = next - v1_sum6;
                    v1_error6 += (v1_sum6 - (next - taken)) + (block - taken), v1_sum6 = next;
                }
                {
                    const f32x16 block = v1_part7, next = v1_sum7 + block, taken = next - v1_sum7;
                    v1_error7 += (v1_sum7 - (next - taken)) + (block - taken), v1_sum7 = next;
                }
                v1_part0 = v1_part1 = v1_part2 = v1_part3 = v1_part4 = v1_part5 = v1_part6 = v1_part7 = splat_f32x16(0.0f);
            }
            const f32x16 v1_0 = where_f32x16(equal_f32x16(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            const f32x16 v1_1 = where_f32x16(equal_f32x16(v1_error1, v1_error1), v1_sum1 + v1_error1, v1_sum1);
            const f32x16 v1_2 = where_f32x16(equal_f32x16(v1_error2, v1_error2), v1_sum2 + v1_error2, v1_sum2);
            const f32x16 v1_3 = where_f32x16(equal_f32x16(v1_error3, v1_error3), v1_sum3 + v1_error3, v1_sum3);
            const f32x16 v1_4 = where_f32x16(equal_f32x16(v1_error4, v1_error4), v1_sum4 + v1_error4, v1_sum4);
            const f32x16 v1_5 = where_f32x16(equal_f32x16(v1_error5, v1_error5), v1_sum5 + v1_error5, v1_sum5);
            const f32x16 v1_6 = where_f32x16(equal_f32x16(v1_error6, v1_error6), v1_sum6 + v1_error6, v1_sum6);
            const f32x16 v1_7 = where_f32x16(equal_f32x16(v1_error7, v1_error7), v1_sum7 + v1_error7, v1_sum7);
            stream_f32x16(&out1[i * 1024 + j], v1_0);
            stream_f32x16(&out1[i * 1024 + j + 16], v1_1);
            stream_f32x16(&out1[i * 1024 + j + 32], v1_2);
            stream_f32x16(&out1[i * 1024 + j + 48], v1_3);
            stream_f32x16(&out1[i * 1024 + j + 64], v1_4);
            stream_f32x16(&out1[i * 1024 + j + 80], v1_5);
            stream_f32x16(&out1[i * 1024 + j + 96], v1_6);
            stream_f32x16(&out1[i * 1024 + j + 112], v1_7);
        }
    }
    stream_fence();
}
