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

typedef f32 f32x16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef u32 u32x16 __attribute__((vector_size(64)));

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

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static __attribute__((noinline)) void tile_6_by_4_of_v1_784(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
    f32x16 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f32x16 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f32x16 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f32x16 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    f32x16 sum4_0 = {0}, sum4_1 = {0}, sum4_2 = {0}, sum4_3 = {0};
    f32x16 sum5_0 = {0}, sum5_1 = {0}, sum5_2 = {0}, sum5_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 64) {
        const f32x16 right0 = load_f32x16(right + 0), right1 = load_f32x16(right + 16), right2 = load_f32x16(right + 32), right3 = load_f32x16(right + 48);
        const f32x16 left0 = splat_f32x16(left[0]);
        sum0_0 = fma_f32x16(left0, right0, sum0_0);
        sum0_1 = fma_f32x16(left0, right1, sum0_1);
        sum0_2 = fma_f32x16(left0, right2, sum0_2);
        sum0_3 = fma_f32x16(left0, right3, sum0_3);
        const f32x16 left1 = splat_f32x16(left[768]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
        const f32x16 left2 = splat_f32x16(left[1536]);
        sum2_0 = fma_f32x16(left2, right0, sum2_0);
        sum2_1 = fma_f32x16(left2, right1, sum2_1);
        sum2_2 = fma_f32x16(left2, right2, sum2_2);
        sum2_3 = fma_f32x16(left2, right3, sum2_3);
        const f32x16 left3 = splat_f32x16(left[2304]);
        sum3_0 = fma_f32x16(left3, right0, sum3_0);
        sum3_1 = fma_f32x16(left3, right1, sum3_1);
        sum3_2 = fma_f32x16(left3, right2, sum3_2);
        sum3_3 = fma_f32x16(left3, right3, sum3_3);
        const f32x16 left4 = splat_f32x16(left[3072]);
        sum4_0 = fma_f32x16(left4, right0, sum4_0);
        sum4_1 = fma_f32x16(left4, right1, sum4_1);
        sum4_2 = fma_f32x16(left4, right2, sum4_2);
        sum4_3 = fma_f32x16(left4, right3, sum4_3);
        const f32x16 left5 = splat_f32x16(left[3840]);
        sum5_0 = fma_f32x16(left5, right0, sum5_0);
        sum5_1 = fma_f32x16(left5, right1, sum5_1);
        sum5_2 = fma_f32x16(left5, right2, sum5_2);
        sum5_3 = fma_f32x16(left5, right3, sum5_3);
    }
    if (!first) {
        sum0_0 += load_f32x16(result + 0);
        sum0_1 += load_f32x16(result + 16);
        sum0_2 += load_f32x16(result + 32);
        sum0_3 += load_f32x16(result + 48);
        sum1_0 += load_f32x16(result + 784);
        sum1_1 += load_f32x16(result + 800);
        sum1_2 += load_f32x16(result + 816);
        sum1_3 += load_f32x16(result + 832);
        sum2_0 += load_f32x16(result + 1568);
        sum2_1 += load_f32x16(result + 1584);
        sum2_2 += load_f32x16(result + 1600);
        sum2_3 += load_f32x16(result + 1616);
        sum3_0 += load_f32x16(result + 2352);
        sum3_1 += load_f32x16(result + 2368);
        sum3_2 += load_f32x16(result + 2384);
        sum3_3 += load_f32x16(result + 2400);
        sum4_0 += load_f32x16(result + 3136);
        sum4_1 += load_f32x16(result + 3152);
        sum4_2 += load_f32x16(result + 3168);
        sum4_3 += load_f32x16(result + 3184);
        sum5_0 += load_f32x16(result + 3920);
        sum5_1 += load_f32x16(result + 3936);
        sum5_2 += load_f32x16(result + 3952);
        sum5_3 += load_f32x16(result + 3968);
    }
    store_f32x16(result + 0, sum0_0);
    store_f32x16(result + 16, sum0_1);
    store_f32x16(result + 32, sum0_2);
    store_f32x16(result + 48, sum0_3);
    store_f32x16(result + 784, sum1_0);
    store_f32x16(result + 800, sum1_1);
    store_f32x16(result + 816, sum1_2);
    store_f32x16(result + 832, sum1_3);
    store_f32x16(result + 1568, sum2_0);
    store_f32x16(result + 1584, sum2_1);
    store_f32x16(result + 1600, sum2_2);
    store_f32x16(result + 1616, sum2_3);
    store_f32x16(result + 2352, sum3_0);
    store_f32x16(result + 2368, sum3_1);
    store_f32x16(result + 2384, sum3_2);
    store_f32x16(result + 2400, sum3_3);
    store_f32x16(result + 3136, sum4_0);
    store_f32x16(result + 3152, sum4_1);
    store_f32x16(result + 3168, sum4_2);
    store_f32x16(result + 3184, sum4_3);
    store_f32x16(result + 3920, sum5_0);
    store_f32x16(result + 3936, sum5_1);
    store_f32x16(result + 3952, sum5_2);
    store_f32x16(result + 3968, sum5_3);
}

static __attribute__((noinline)) void tile_2_by_4_of_v1_784(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
    f32x16 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f32x16 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 64) {
        const f32x16 right0 = load_f32x16(right + 0), right1 = load_f32x16(right + 16), right2 = load_f32x16(right + 32), right3 = load_f32x16(right + 48);
        const f32x16 left0 = splat_f32x16(left[0]);
        sum0_0 = fma_f32x16(left0, right0, sum0_0);
        sum0_1 = fma_f32x16(left0, right1, sum0_1);
        sum0_2 = fma_f32x16(left0, right2, sum0_2);
        sum0_3 = fma_f32x16(left0, right3, sum0_3);
        const f32x16 left1 = splat_f32x16(left[768]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
    }
    if (!first) {
        sum0_0 += load_f32x16(result + 0);
        sum0_1 += load_f32x16(result + 16);
        sum0_2 += load_f32x16(result + 32);
        sum0_3 += load_f32x16(result + 48);
        sum1_0 += load_f32x16(result + 784);
        sum1_1 += load_f32x16(result + 800);
        sum1_2 += load_f32x16(result + 816);
        sum1_3 += load_f32x16(result + 832);
    }
    store_f32x16(result + 0, sum0_0);
    store_f32x16(result + 16, sum0_1);
    store_f32x16(result + 32, sum0_2);
    store_f32x16(result + 48, sum0_3);
    store_f32x16(result + 784, sum1_0);
    store_f32x16(result + 800, sum1_1);
    store_f32x16(result + 816, sum1_2);
    store_f32x16(result + 832, sum1_3);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
    f32 *const result_block0 = (f32 *)(scratch + 0);
    f32 *const panel_block1 = (f32 *)(scratch + 1618176);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 4) * 768;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 768, 3072);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 1) * 516;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 516, 512);
        // line 103: return x + gelu(layernorm(x, w, b) @ w1 + b1) @ w2 + b2
        f32 *const result0 = result_block0 - j_t1_start * 784 - i_t0_start * 1;
        for (int64_t k_t2_start = 0; k_t2_start < 768; k_t2_start += 256) {
            const int64_t k_t2_stop = index_minimum(k_t2_start + 256, 768);
            for (int64_t i_t3_start = i_t0_start; i_t3_start < i_t0_stop; i_t3_start += 64) {
                const int64_t i_t3_stop = index_minimum(i_t3_start + 64, i_t0_stop);
                f32 *const panel1 = panel_block1 - k_t2_start * 64 - i_t3_start * 1;
                {
                    {
                        int64_t k = k_t2_start;
                        for (; k < k_t2_stop; k++) {
                            {
                                int64_t i = i_t3_start;
                                for (; i + 64 <= i_t3_stop; i += 64) {
                                    const f32x16 v0_0 = load_f32x16(&in1[k * 3072 + i]);
                                    const f32x16 v0_1 = load_f32x16(&in1[k * 3072 + i + 16]);
                                    const f32x16 v0_2 = load_f32x16(&in1[k * 3072 + i + 32]);
                                    const f32x16 v0_3 = load_f32x16(&in1[k * 3072 + i + 48]);
                                    store_f32x16(&panel1[k * 64 + i], v0_0);
                                    store_f32x16(&panel1[k * 64 + i + 16], v0_1);
                                    store_f32x16(&panel1[k * 64 + i + 32], v0_2);
                                    store_f32x16(&panel1[k * 64 + i + 48], v0_3);
                                }
                            }
                        }
                    }
                }
                int64_t row = j_t1_start;
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v1_784(k_t2_stop - k_t2_start, &in0[row * 768 + k_t2_start], &panel1[k_t2_start * 64 + i_t3_start], &result0[row * 784 + i_t3_start], k_t2_start == 0);
                if (row < j_t1_stop) tile_2_by_4_of_v1_784(k_t2_stop - k_t2_start, &in0[row * 768 + k_t2_start], &panel1[k_t2_start * 64 + i_t3_start], &result0[row * 784 + i_t3_start], k_t2_start == 0);
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 64 <= i_t0_stop; i += 64) {
                            const f32x16 v1_0 = load_f32x16(&result0[j * 784 + i]);
                            const f32x16 v1_1 = load_f32x16(&result0[j * 784 + i + 16]);
                            const f32x16 v1_2 = load_f32x16(&result0[j * 784 + i + 32]);
                            const f32x16 v1_3 = load_f32x16(&result0[j * 784 + i + 48]);
                            const f32x16 v2_0 = load_f32x16(&in2[i]);
                            const f32x16 v2_1 = load_f32x16(&in2[i + 16]);
                            const f32x16 v2_2 = load_f32x16(&in2[i + 32]);
                            const f32x16 v2_3 = load_f32x16(&in2[i + 48]);
                            // line 103: return x + gelu(layernorm(x, w, b) @ w1 + b1) @ w2 + b2
                            const f32x16 v3_0 = v1_0 + v2_0;
                            const f32x16 v3_1 = v1_1 + v2_1;
                            const f32x16 v3_2 = v1_2 + v2_2;
                            const f32x16 v3_3 = v1_3 + v2_3;
                            // line 35: return 0.5 * x * (1.0 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))
                            const f32x16 v4_0 = splat_f32x16(5.0e-1f) * v3_0;
                            const f32x16 v4_1 = splat_f32x16(5.0e-1f) * v3_1;
                            const f32x16 v4_2 = splat_f32x16(5.0e-1f) * v3_2;
                            const f32x16 v4_3 = splat_f32x16(5.0e-1f) * v3_3;
                            const f32x16 v5_0 = splat_f32x16(4.4715e-2f) * v3_0;
                            const f32x16 v5_1 = splat_f32x16(4.4715e-2f) * v3_1;
                            const f32x16 v5_2 = splat_f32x16(4.4715e-2f) * v3_2;
                            const f32x16 v5_3 = splat_f32x16(4.4715e-2f) * v3_3;
                            const f32x16 v6_0 = v5_0 * v3_0;
                            const f32x16 v6_1 = v5_1 * v3_1;
                            const f32x16 v6_2 = v5_2 * v3_2;
                            const f32x16 v6_3 = v5_3 * v3_3;
                            const f32x16 v7_0 = v6_0 * v3_0;
                            const f32x16 v7_1 = v6_1 * v3_1;
                            const f32x16 v7_2 = v6_2 * v3_2;
                            const f32x16 v7_3 = v6_3 * v3_3;
                            const f32x16 v8_0 = v3_0 + v7_0;
                            const f32x16 v8_1 = v3_1 + v7_1;
                            const f32x16 v8_2 = v3_2 + v7_2;
                            const f32x16 v8_3 = v3_3 + v7_3;
                            const f32x16 v9_0 = splat_f32x16(7.978846e-1f) * v8_0;
                            const f32x16 v9_1 = splat_f32x16(7.978846e-1f) * v8_1;
                            const f32x16 v9_2 = splat_f32x16(7.978846e-1f) * v8_2;
                            const f32x16 v9_3 = splat_f32x16(7.978846e-1f) * v8_3;
                            const f32x16 v10_0 = tanh_f32x16(v9_0);
                            const f32x16 v10_1 = tanh_f32x16(v9_1);
                            const f32x16 v10_2 = tanh_f32x16(v9_2);
                            const f32x16 v10_3 = tanh_f32x16(v9_3);
                            const f32x16 v11_0 = splat_f32x16(1.0f) + v10_0;
                            const f32x16 v11_1 = splat_f32x16(1.0f) + v10_1;
                            const f32x16 v11_2 = splat_f32x16(1.0f) + v10_2;
                            const f32x16 v11_3 = splat_f32x16(1.0f) + v10_3;
                            const f32x16 v12_0 = v4_0 * v11_0;
                            const f32x16 v12_1 = v4_1 * v11_1;
                            const f32x16 v12_2 = v4_2 * v11_2;
                            const f32x16 v12_3 = v4_3 * v11_3;
                            store_f32x16(&out0[j * 3072 + i], v1_0);
                            store_f32x16(&out0[j * 3072 + i + 16], v1_1);
                            store_f32x16(&out0[j * 3072 + i + 32], v1_2);
                            store_f32x16(&out0[j * 3072 + i + 48], v1_3);
                            store_f32x16(&out1[j * 3072 + i], v12_0);
                            store_f32x16(&out1[j * 3072 + i + 16], v12_1);
                            store_f32x16(&out1[j * 3072 + i + 32], v12_2);
                            store_f32x16(&out1[j * 3072 + i + 48], v12_3);
                        }
                    }
                }
            }
        }
    }
}
