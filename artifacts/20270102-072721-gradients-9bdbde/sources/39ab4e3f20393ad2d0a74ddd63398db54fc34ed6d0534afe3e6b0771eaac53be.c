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
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u64 u64x2 __attribute__((vector_size(16)));
typedef u8 u8x8 __attribute__((vector_size(8)));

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

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u8x8 load_u8x8(const u8 *p) { u8x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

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

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static __attribute__((noinline)) void tile_6_by_4_of_v8_72(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f64x8 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f64x8 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    f64x8 sum4_0 = {0}, sum4_1 = {0}, sum4_2 = {0}, sum4_3 = {0};
    f64x8 sum5_0 = {0}, sum5_1 = {0}, sum5_2 = {0}, sum5_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[40]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
        const f64x8 left2 = splat_f64x8(left[80]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        sum2_2 = fma_f64x8(left2, right2, sum2_2);
        sum2_3 = fma_f64x8(left2, right3, sum2_3);
        const f64x8 left3 = splat_f64x8(left[120]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        sum3_2 = fma_f64x8(left3, right2, sum3_2);
        sum3_3 = fma_f64x8(left3, right3, sum3_3);
        const f64x8 left4 = splat_f64x8(left[160]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
        sum4_2 = fma_f64x8(left4, right2, sum4_2);
        sum4_3 = fma_f64x8(left4, right3, sum4_3);
        const f64x8 left5 = splat_f64x8(left[200]);
        sum5_0 = fma_f64x8(left5, right0, sum5_0);
        sum5_1 = fma_f64x8(left5, right1, sum5_1);
        sum5_2 = fma_f64x8(left5, right2, sum5_2);
        sum5_3 = fma_f64x8(left5, right3, sum5_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 72);
        sum1_1 += load_f64x8(result + 80);
        sum1_2 += load_f64x8(result + 88);
        sum1_3 += load_f64x8(result + 96);
        sum2_0 += load_f64x8(result + 144);
        sum2_1 += load_f64x8(result + 152);
        sum2_2 += load_f64x8(result + 160);
        sum2_3 += load_f64x8(result + 168);
        sum3_0 += load_f64x8(result + 216);
        sum3_1 += load_f64x8(result + 224);
        sum3_2 += load_f64x8(result + 232);
        sum3_3 += load_f64x8(result + 240);
        sum4_0 += load_f64x8(result + 288);
        sum4_1 += load_f64x8(result + 296);
        sum4_2 += load_f64x8(result + 304);
        sum4_3 += load_f64x8(result + 312);
        sum5_0 += load_f64x8(result + 360);
        sum5_1 += load_f64x8(result + 368);
        sum5_2 += load_f64x8(result + 376);
        sum5_3 += load_f64x8(result + 384);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 72, sum1_0);
    store_f64x8(result + 80, sum1_1);
    store_f64x8(result + 88, sum1_2);
    store_f64x8(result + 96, sum1_3);
    store_f64x8(result + 144, sum2_0);
    store_f64x8(result + 152, sum2_1);
    store_f64x8(result + 160, sum2_2);
    store_f64x8(result + 168, sum2_3);
    store_f64x8(result + 216, sum3_0);
    store_f64x8(result + 224, sum3_1);
    store_f64x8(result + 232, sum3_2);
    store_f64x8(result + 240, sum3_3);
    store_f64x8(result + 288, sum4_0);
    store_f64x8(result + 296, sum4_1);
    store_f64x8(result + 304, sum4_2);
    store_f64x8(result + 312, sum4_3);
    store_f64x8(result + 360, sum5_0);
    store_f64x8(result + 368, sum5_1);
    store_f64x8(result + 376, sum5_2);
    store_f64x8(result + 384, sum5_3);
}

static __attribute__((noinline)) void tile_2_by_4_of_v8_72(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[40]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 72);
        sum1_1 += load_f64x8(result + 80);
        sum1_2 += load_f64x8(result + 88);
        sum1_3 += load_f64x8(result + 96);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 72, sum1_0);
    store_f64x8(result + 80, sum1_1);
    store_f64x8(result + 88, sum1_2);
    store_f64x8(result + 96, sum1_3);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const i64 *const in1 = (const i64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const u8 *const in3 = (const u8 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    f64 *const out0 = (f64 *)operands[6];
    f64 *const result_block0 = (f64 *)(scratch + 0);
    f64 *const left_block1 = (f64 *)(scratch + 76032);
    f64 *const panel_block2 = (f64 *)(scratch + 118272);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 2) * 64;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 64, 128);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 1) * 132;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 132, 128);
        // line 64: return (np.tanh(hidden @ recurrent + x @ incoming + bias),)
        f64 *const result0 = result_block0 - j_t1_start * 72 - i_t0_start * 1;
        for (int64_t k_t2_start = 0; k_t2_start < 32; k_t2_start += 32) {
            const int64_t k_t2_stop = index_minimum(k_t2_start + 32, 32);
            f64 *const left1 = left_block1 - j_t1_start * 40 - k_t2_start * 1;
            {
                const i64x1 v0 = (i64x1){in1[0]};
                // line 31: for item in items:
                const i64x1 v1 = splat_i64x1(199) - v0;
                {
                    int64_t j = j_t1_start;
                    for (; j < j_t1_stop; j++) {
                        {
                            int64_t k = k_t2_start;
                            for (; k + 32 <= k_t2_stop; k += 32) {
                                const f64x8 v2_0 = load_f64x8(&in2[index_clamp(v1[0], 200) * 4096 + j * 32 + k]);
                                const f64x8 v2_1 = load_f64x8(&in2[index_clamp(v1[0], 200) * 4096 + j * 32 + k + 8]);
                                const f64x8 v2_2 = load_f64x8(&in2[index_clamp(v1[0], 200) * 4096 + j * 32 + k + 16]);
                                const f64x8 v2_3 = load_f64x8(&in2[index_clamp(v1[0], 200) * 4096 + j * 32 + k + 24]);
                                store_f64x8(&left1[j * 40 + k], v2_0);
                                store_f64x8(&left1[j * 40 + k + 8], v2_1);
                                store_f64x8(&left1[j * 40 + k + 16], v2_2);
                                store_f64x8(&left1[j * 40 + k + 24], v2_3);
                            }
                        }
                    }
                }
            }
            for (int64_t i_t3_start = i_t0_start; i_t3_start < i_t0_stop; i_t3_start += 32) {
                const int64_t i_t3_stop = index_minimum(i_t3_start + 32, i_t0_stop);
                f64 *const panel2 = panel_block2 - k_t2_start * 32 - i_t3_start * 1;
                {
                    const i64x1 v0 = (i64x1){in1[0]};
                    // line 31: for item in items:
                    const i64x1 v1 = splat_i64x1(199) - v0;
                    {
                        int64_t k = k_t2_start;
                        for (; k < k_t2_stop; k++) {
                            {
                                int64_t i = i_t3_start;
                                for (; i + 32 <= i_t3_stop; i += 32) {
                                    const boolx8 v3_0 = to_bool_u8x8(load_u8x8(&in3[k * 128 + i]));
                                    const boolx8 v3_1 = to_bool_u8x8(load_u8x8(&in3[k * 128 + i + 8]));
                                    const boolx8 v3_2 = to_bool_u8x8(load_u8x8(&in3[k * 128 + i + 16]));
                                    const boolx8 v3_3 = to_bool_u8x8(load_u8x8(&in3[k * 128 + i + 24]));
                                    const f64x8 v4_0 = load_f64x8(&in4[k * 128 + i]);
                                    const f64x8 v4_1 = load_f64x8(&in4[k * 128 + i + 8]);
                                    const f64x8 v4_2 = load_f64x8(&in4[k * 128 + i + 16]);
                                    const f64x8 v4_3 = load_f64x8(&in4[k * 128 + i + 24]);
                                    const f64x8 v5_0 = load_f64x8(&in5[index_clamp(v1[0], 200) * 4096 + k * 128 + i]);
                                    const f64x8 v5_1 = load_f64x8(&in5[index_clamp(v1[0], 200) * 4096 + k * 128 + i + 8]);
                                    const f64x8 v5_2 = load_f64x8(&in5[index_clamp(v1[0], 200) * 4096 + k * 128 + i + 16]);
                                    const f64x8 v5_3 = load_f64x8(&in5[index_clamp(v1[0], 200) * 4096 + k * 128 + i + 24]);
                                    // line 64: return (np.tanh(hidden @ recurrent + x @ incoming + bias),)
                                    const f64x8 v6_0 = v4_0 * v5_0;
                                    const f64x8 v6_1 = v4_1 * v5_1;
                                    const f64x8 v6_2 = v4_2 * v5_2;
                                    const f64x8 v6_3 = v4_3 * v5_3;
                                    const f64x8 v7_0 = where_f64x8(v3_0, splat_f64x8(0.0), v6_0);
                                    const f64x8 v7_1 = where_f64x8(v3_1, splat_f64x8(0.0), v6_1);
                                    const f64x8 v7_2 = where_f64x8(v3_2, splat_f64x8(0.0), v6_2);
                                    const f64x8 v7_3 = where_f64x8(v3_3, splat_f64x8(0.0), v6_3);
                                    store_f64x8(&panel2[k * 32 + i], v7_0);
                                    store_f64x8(&panel2[k * 32 + i + 8], v7_1);
                                    store_f64x8(&panel2[k * 32 + i + 16], v7_2);
                                    store_f64x8(&panel2[k * 32 + i + 24], v7_3);
                                }
                            }
                        }
                    }
                }
                int64_t row = j_t1_start;
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v8_72(k_t2_stop - k_t2_start, &left1[row * 40 + k_t2_start], &panel2[k_t2_start * 32 + i_t3_start], &result0[row * 72 + i_t3_start], k_t2_start == 0);
                if (row < j_t1_stop) tile_2_by_4_of_v8_72(k_t2_stop - k_t2_start, &left1[row * 40 + k_t2_start], &panel2[k_t2_start * 32 + i_t3_start], &result0[row * 72 + i_t3_start], k_t2_start == 0);
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 32 <= i_t0_stop; i += 32) {
                            const f64x8 v9_0 = load_f64x8(&in0[j * 128 + i]);
                            const f64x8 v9_1 = load_f64x8(&in0[j * 128 + i + 8]);
                            const f64x8 v9_2 = load_f64x8(&in0[j * 128 + i + 16]);
                            const f64x8 v9_3 = load_f64x8(&in0[j * 128 + i + 24]);
                            const f64x8 v8_0 = load_f64x8(&result0[j * 72 + i]);
                            const f64x8 v8_1 = load_f64x8(&result0[j * 72 + i + 8]);
                            const f64x8 v8_2 = load_f64x8(&result0[j * 72 + i + 16]);
                            const f64x8 v8_3 = load_f64x8(&result0[j * 72 + i + 24]);
                            const f64x8 v10_0 = v9_0 + v8_0;
                            const f64x8 v10_1 = v9_1 + v8_1;
                            const f64x8 v10_2 = v9_2 + v8_2;
                            const f64x8 v10_3 = v9_3 + v8_3;
                            store_f64x8(&out0[j * 128 + i], v10_0);
                            store_f64x8(&out0[j * 128 + i + 8], v10_1);
                            store_f64x8(&out0[j * 128 + i + 16], v10_2);
                            store_f64x8(&out0[j * 128 + i + 24], v10_3);
                        }
                    }
                }
            }
        }
    }
}
