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

typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));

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

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE f32x4 pad_f32x1(f32x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f32x4){v[0], v[0], v[0], v[0]};
}

INLINE f32x4 sqrt_f32x4(f32x4 x) {
#if HAS_AVX2
    __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
#elif HAS_NEON
    __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 4; i++) x[i] = __builtin_sqrtf(x[i]);
#endif
    return x;
}

INLINE f32x1 unpad_f32x1(f32x4 v) {
    return (f32x1){v[0]};
}

INLINE f32x1 sqrt_f32x1(f32x1 x) { return unpad_f32x1(sqrt_f32x4(pad_f32x1(x))); }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static __attribute__((noinline)) void tile_6_by_4_of_v13_784(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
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
        const f32x16 left1 = splat_f32x16(left[272]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
        const f32x16 left2 = splat_f32x16(left[544]);
        sum2_0 = fma_f32x16(left2, right0, sum2_0);
        sum2_1 = fma_f32x16(left2, right1, sum2_1);
        sum2_2 = fma_f32x16(left2, right2, sum2_2);
        sum2_3 = fma_f32x16(left2, right3, sum2_3);
        const f32x16 left3 = splat_f32x16(left[816]);
        sum3_0 = fma_f32x16(left3, right0, sum3_0);
        sum3_1 = fma_f32x16(left3, right1, sum3_1);
        sum3_2 = fma_f32x16(left3, right2, sum3_2);
        sum3_3 = fma_f32x16(left3, right3, sum3_3);
        const f32x16 left4 = splat_f32x16(left[1088]);
        sum4_0 = fma_f32x16(left4, right0, sum4_0);
        sum4_1 = fma_f32x16(left4, right1, sum4_1);
        sum4_2 = fma_f32x16(left4, right2, sum4_2);
        sum4_3 = fma_f32x16(left4, right3, sum4_3);
        const f32x16 left5 = splat_f32x16(left[1360]);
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

static __attribute__((noinline)) void tile_2_by_4_of_v13_784(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
    f32x16 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f32x16 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 64) {
        const f32x16 right0 = load_f32x16(right + 0), right1 = load_f32x16(right + 16), right2 = load_f32x16(right + 32), right3 = load_f32x16(right + 48);
        const f32x16 left0 = splat_f32x16(left[0]);
        sum0_0 = fma_f32x16(left0, right0, sum0_0);
        sum0_1 = fma_f32x16(left0, right1, sum0_1);
        sum0_2 = fma_f32x16(left0, right2, sum0_2);
        sum0_3 = fma_f32x16(left0, right3, sum0_3);
        const f32x16 left1 = splat_f32x16(left[272]);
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
    const f32 *const in3 = (const f32 *)operands[3];
    const f32 *const in4 = (const f32 *)operands[4];
    const f32 *const in5 = (const f32 *)operands[5];
    f32 *const out0 = (f32 *)operands[6];
    f32 *const result_block0 = (f32 *)(scratch + 0);
    f32 *const left_block1 = (f32 *)(scratch + 1618176);
    f32 *const panel_block2 = (f32 *)(scratch + 2179584);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 4) * 768;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 768, 3072);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 1) * 516;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 516, 512);
        // line 103: return x + gelu(layernorm(x, w, b) @ w1 + b1) @ w2 + b2
        f32 *const result0 = result_block0 - j_t1_start * 784 - i_t0_start * 1;
        for (int64_t k_t2_start = 0; k_t2_start < 768; k_t2_start += 256) {
            const int64_t k_t2_stop = index_minimum(k_t2_start + 256, 768);
            f32 *const left1 = left_block1 - j_t1_start * 272 - k_t2_start * 1;
            {
                {
                    int64_t j = j_t1_start;
                    for (; j < j_t1_stop; j++) {
                        const f32x1 v0 = (f32x1){in1[j]};
                        const f32x1 v1 = (f32x1){in2[j]};
                        // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                        const f32x1 v2 = v1 / splat_f32x1(7.68e+2f);
                        const f32x1 v3 = v2 + splat_f32x1(1.0e-5f);
                        const f32x1 v4 = sqrt_f32x1(v3);
                        {
                            int64_t k = k_t2_start;
                            for (; k + 64 <= k_t2_stop; k += 64) {
                                const f32x16 v5_0 = load_f32x16(&in0[j * 768 + k]);
                                const f32x16 v5_1 = load_f32x16(&in0[j * 768 + k + 16]);
                                const f32x16 v5_2 = load_f32x16(&in0[j * 768 + k + 32]);
                                const f32x16 v5_3 = load_f32x16(&in0[j * 768 + k + 48]);
                                // line 52: d = x - np.mean(x, axis=-1, keepdims=True)
                                const f32x16 v6_0 = v5_0 - splat_f32x16(v0[0]);
                                const f32x16 v6_1 = v5_1 - splat_f32x16(v0[0]);
                                const f32x16 v6_2 = v5_2 - splat_f32x16(v0[0]);
                                const f32x16 v6_3 = v5_3 - splat_f32x16(v0[0]);
                                // line 53: return d / np.sqrt(np.mean(d * d, axis=-1, keepdims=True) + 1e-5) * w + b
                                const f32x16 v7_0 = v6_0 / splat_f32x16(v4[0]);
                                const f32x16 v7_1 = v6_1 / splat_f32x16(v4[0]);
                                const f32x16 v7_2 = v6_2 / splat_f32x16(v4[0]);
                                const f32x16 v7_3 = v6_3 / splat_f32x16(v4[0]);
                                const f32x16 v8_0 = load_f32x16(&in3[k]);
                                const f32x16 v8_1 = load_f32x16(&in3[k + 16]);
                                const f32x16 v8_2 = load_f32x16(&in3[k + 32]);
                                const f32x16 v8_3 = load_f32x16(&in3[k + 48]);
                                const f32x16 v9_0 = v7_0 * v8_0;
                                const f32x16 v9_1 = v7_1 * v8_1;
                                const f32x16 v9_2 = v7_2 * v8_2;
                                const f32x16 v9_3 = v7_3 * v8_3;
                                const f32x16 v10_0 = load_f32x16(&in4[k]);
                                const f32x16 v10_1 = load_f32x16(&in4[k + 16]);
                                const f32x16 v10_2 = load_f32x16(&in4[k + 32]);
                                const f32x16 v10_3 = load_f32x16(&in4[k + 48]);
                                const f32x16 v11_0 = v9_0 + v10_0;
                                const f32x16 v11_1 = v9_1 + v10_1;
                                const f32x16 v11_2 = v9_2 + v10_2;
                                const f32x16 v11_3 = v9_3 + v10_3;
                                store_f32x16(&left1[j * 272 + k], v11_0);
                                store_f32x16(&left1[j * 272 + k + 16], v11_1);
                                store_f32x16(&left1[j * 272 + k + 32], v11_2);
                                store_f32x16(&left1[j * 272 + k + 48], v11_3);
                            }
                        }
                    }
                }
            }
            for (int64_t i_t3_start = i_t0_start; i_t3_start < i_t0_stop; i_t3_start += 64) {
                const int64_t i_t3_stop = index_minimum(i_t3_start + 64, i_t0_stop);
                f32 *const panel2 = panel_block2 - k_t2_start * 64 - i_t3_start * 1;
                {
                    {
                        int64_t k = k_t2_start;
                        for (; k < k_t2_stop; k++) {
                            {
                                int64_t i = i_t3_start;
                                for (; i + 64 <= i_t3_stop; i += 64) {
                                    const f32x16 v12_0 = load_f32x16(&in5[k * 3072 + i]);
                                    const f32x16 v12_1 = load_f32x16(&in5[k * 3072 + i + 16]);
                                    const f32x16 v12_2 = load_f32x16(&in5[k * 3072 + i + 32]);
                                    const f32x16 v12_3 = load_f32x16(&in5[k * 3072 + i + 48]);
                                    store_f32x16(&panel2[k * 64 + i], v12_0);
                                    store_f32x16(&panel2[k * 64 + i + 16], v12_1);
                                    store_f32x16(&panel2[k * 64 + i + 32], v12_2);
                                    store_f32x16(&panel2[k * 64 + i + 48], v12_3);
                                }
                            }
                        }
                    }
                }
                int64_t row = j_t1_start;
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v13_784(k_t2_stop - k_t2_start, &left1[row * 272 + k_t2_start], &panel2[k_t2_start * 64 + i_t3_start], &result0[row * 784 + i_t3_start], k_t2_start == 0);
                if (row < j_t1_stop) tile_2_by_4_of_v13_784(k_t2_stop - k_t2_start, &left1[row * 272 + k_t2_start], &panel2[k_t2_start * 64 + i_t3_start], &result0[row * 784 + i_t3_start], k_t2_start == 0);
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 64 <= i_t0_stop; i += 64) {
                            const f32x16 v13_0 = load_f32x16(&result0[j * 784 + i]);
                            const f32x16 v13_1 = load_f32x16(&result0[j * 784 + i + 16]);
                            const f32x16 v13_2 = load_f32x16(&result0[j * 784 + i + 32]);
                            const f32x16 v13_3 = load_f32x16(&result0[j * 784 + i + 48]);
                            store_f32x16(&out0[j * 3072 + i], v13_0);
                            store_f32x16(&out0[j * 3072 + i + 16], v13_1);
                            store_f32x16(&out0[j * 3072 + i + 32], v13_2);
                            store_f32x16(&out0[j * 3072 + i + 48], v13_3);
                        }
                    }
                }
            }
        }
    }
}
