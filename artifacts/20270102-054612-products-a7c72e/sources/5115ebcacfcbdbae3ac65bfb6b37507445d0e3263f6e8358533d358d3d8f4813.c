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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static __attribute__((noinline)) void tile_6_by_4_of_v1_144(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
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
        const f32x16 left1 = splat_f32x16(left[256]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
        const f32x16 left2 = splat_f32x16(left[512]);
        sum2_0 = fma_f32x16(left2, right0, sum2_0);
        sum2_1 = fma_f32x16(left2, right1, sum2_1);
        sum2_2 = fma_f32x16(left2, right2, sum2_2);
        sum2_3 = fma_f32x16(left2, right3, sum2_3);
        const f32x16 left3 = splat_f32x16(left[768]);
        sum3_0 = fma_f32x16(left3, right0, sum3_0);
        sum3_1 = fma_f32x16(left3, right1, sum3_1);
        sum3_2 = fma_f32x16(left3, right2, sum3_2);
        sum3_3 = fma_f32x16(left3, right3, sum3_3);
        const f32x16 left4 = splat_f32x16(left[1024]);
        sum4_0 = fma_f32x16(left4, right0, sum4_0);
        sum4_1 = fma_f32x16(left4, right1, sum4_1);
        sum4_2 = fma_f32x16(left4, right2, sum4_2);
        sum4_3 = fma_f32x16(left4, right3, sum4_3);
        const f32x16 left5 = splat_f32x16(left[1280]);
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
        sum1_0 += load_f32x16(result + 144);
        sum1_1 += load_f32x16(result + 160);
        sum1_2 += load_f32x16(result + 176);
        sum1_3 += load_f32x16(result + 192);
        sum2_0 += load_f32x16(result + 288);
        sum2_1 += load_f32x16(result + 304);
        sum2_2 += load_f32x16(result + 320);
        sum2_3 += load_f32x16(result + 336);
        sum3_0 += load_f32x16(result + 432);
        sum3_1 += load_f32x16(result + 448);
        sum3_2 += load_f32x16(result + 464);
        sum3_3 += load_f32x16(result + 480);
        sum4_0 += load_f32x16(result + 576);
        sum4_1 += load_f32x16(result + 592);
        sum4_2 += load_f32x16(result + 608);
        sum4_3 += load_f32x16(result + 624);
        sum5_0 += load_f32x16(result + 720);
        sum5_1 += load_f32x16(result + 736);
        sum5_2 += load_f32x16(result + 752);
        sum5_3 += load_f32x16(result + 768);
    }
    store_f32x16(result + 0, sum0_0);
    store_f32x16(result + 16, sum0_1);
    store_f32x16(result + 32, sum0_2);
    store_f32x16(result + 48, sum0_3);
    store_f32x16(result + 144, sum1_0);
    store_f32x16(result + 160, sum1_1);
    store_f32x16(result + 176, sum1_2);
    store_f32x16(result + 192, sum1_3);
    store_f32x16(result + 288, sum2_0);
    store_f32x16(result + 304, sum2_1);
    store_f32x16(result + 320, sum2_2);
    store_f32x16(result + 336, sum2_3);
    store_f32x16(result + 432, sum3_0);
    store_f32x16(result + 448, sum3_1);
    store_f32x16(result + 464, sum3_2);
    store_f32x16(result + 480, sum3_3);
    store_f32x16(result + 576, sum4_0);
    store_f32x16(result + 592, sum4_1);
    store_f32x16(result + 608, sum4_2);
    store_f32x16(result + 624, sum4_3);
    store_f32x16(result + 720, sum5_0);
    store_f32x16(result + 736, sum5_1);
    store_f32x16(result + 752, sum5_2);
    store_f32x16(result + 768, sum5_3);
}

static __attribute__((noinline)) void tile_4_by_4_of_v1_144(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
    f32x16 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f32x16 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f32x16 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f32x16 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 64) {
        const f32x16 right0 = load_f32x16(right + 0), right1 = load_f32x16(right + 16), right2 = load_f32x16(right + 32), right3 = load_f32x16(right + 48);
        const f32x16 left0 = splat_f32x16(left[0]);
        sum0_0 = fma_f32x16(left0, right0, sum0_0);
        sum0_1 = fma_f32x16(left0, right1, sum0_1);
        sum0_2 = fma_f32x16(left0, right2, sum0_2);
        sum0_3 = fma_f32x16(left0, right3, sum0_3);
        const f32x16 left1 = splat_f32x16(left[256]);
        sum1_0 = fma_f32x16(left1, right0, sum1_0);
        sum1_1 = fma_f32x16(left1, right1, sum1_1);
        sum1_2 = fma_f32x16(left1, right2, sum1_2);
        sum1_3 = fma_f32x16(left1, right3, sum1_3);
        const f32x16 left2 = splat_f32x16(left[512]);
        sum2_0 = fma_f32x16(left2, right0, sum2_0);
        sum2_1 = fma_f32x16(left2, right1, sum2_1);
        sum2_2 = fma_f32x16(left2, right2, sum2_2);
        sum2_3 = fma_f32x16(left2, right3, sum2_3);
        const f32x16 left3 = splat_f32x16(left[768]);
        sum3_0 = fma_f32x16(left3, right0, sum3_0);
        sum3_1 = fma_f32x16(left3, right1, sum3_1);
        sum3_2 = fma_f32x16(left3, right2, sum3_2);
        sum3_3 = fma_f32x16(left3, right3, sum3_3);
    }
    if (!first) {
        sum0_0 += load_f32x16(result + 0);
        sum0_1 += load_f32x16(result + 16);
        sum0_2 += load_f32x16(result + 32);
        sum0_3 += load_f32x16(result + 48);
        sum1_0 += load_f32x16(result + 144);
        sum1_1 += load_f32x16(result + 160);
        sum1_2 += load_f32x16(result + 176);
        sum1_3 += load_f32x16(result + 192);
        sum2_0 += load_f32x16(result + 288);
        sum2_1 += load_f32x16(result + 304);
        sum2_2 += load_f32x16(result + 320);
        sum2_3 += load_f32x16(result + 336);
        sum3_0 += load_f32x16(result + 432);
        sum3_1 += load_f32x16(result + 448);
        sum3_2 += load_f32x16(result + 464);
        sum3_3 += load_f32x16(result + 480);
    }
    store_f32x16(result + 0, sum0_0);
    store_f32x16(result + 16, sum0_1);
    store_f32x16(result + 32, sum0_2);
    store_f32x16(result + 48, sum0_3);
    store_f32x16(result + 144, sum1_0);
    store_f32x16(result + 160, sum1_1);
    store_f32x16(result + 176, sum1_2);
    store_f32x16(result + 192, sum1_3);
    store_f32x16(result + 288, sum2_0);
    store_f32x16(result + 304, sum2_1);
    store_f32x16(result + 320, sum2_2);
    store_f32x16(result + 336, sum2_3);
    store_f32x16(result + 432, sum3_0);
    store_f32x16(result + 448, sum3_1);
    store_f32x16(result + 464, sum3_2);
    store_f32x16(result + 480, sum3_3);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    f32 *const result_block0 = (f32 *)(scratch + 0);
    f32 *const panel_block1 = (f32 *)(scratch + 148608);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 1), 2) * 128;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 128, 256);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 1) * 258;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 258, 256);
        // line 10: return a @ b
        f32 *const result0 = result_block0 - j_t1_start * 144 - i_t0_start * 1;
        for (int64_t k_t2_start = 0; k_t2_start < 256; k_t2_start += 256) {
            const int64_t k_t2_stop = index_minimum(k_t2_start + 256, 256);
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
                                    const f32x16 v0_0 = load_f32x16(&in1[k * 256 + i]);
                                    const f32x16 v0_1 = load_f32x16(&in1[k * 256 + i + 16]);
                                    const f32x16 v0_2 = load_f32x16(&in1[k * 256 + i + 32]);
                                    const f32x16 v0_3 = load_f32x16(&in1[k * 256 + i + 48]);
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
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v1_144(k_t2_stop - k_t2_start, &in0[row * 256 + k_t2_start], &panel1[k_t2_start * 64 + i_t3_start], &result0[row * 144 + i_t3_start], k_t2_start == 0);
                if (row < j_t1_stop) tile_4_by_4_of_v1_144(k_t2_stop - k_t2_start, &in0[row * 256 + k_t2_start], &panel1[k_t2_start * 64 + i_t3_start], &result0[row * 144 + i_t3_start], k_t2_start == 0);
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 64 <= i_t0_stop; i += 64) {
                            const f32x16 v1_0 = load_f32x16(&result0[j * 144 + i]);
                            const f32x16 v1_1 = load_f32x16(&result0[j * 144 + i + 16]);
                            const f32x16 v1_2 = load_f32x16(&result0[j * 144 + i + 32]);
                            const f32x16 v1_3 = load_f32x16(&result0[j * 144 + i + 48]);
                            store_f32x16(&out0[j * 256 + i], v1_0);
                            store_f32x16(&out0[j * 256 + i + 16], v1_1);
                            store_f32x16(&out0[j * 256 + i + 32], v1_2);
                            store_f32x16(&out0[j * 256 + i + 48], v1_3);
                        }
                    }
                }
            }
        }
    }
}
