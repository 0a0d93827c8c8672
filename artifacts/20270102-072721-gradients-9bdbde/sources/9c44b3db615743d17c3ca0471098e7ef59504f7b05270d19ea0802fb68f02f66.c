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

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static inline void transpose_f32_from_768_to_64_49152(const f32 *source, f32 *target) {
    f32x16 row0 = load_f32x16(source + 0);
    f32x16 row1 = load_f32x16(source + 768);
    f32x16 row2 = load_f32x16(source + 1536);
    f32x16 row3 = load_f32x16(source + 2304);
    f32x16 row4 = load_f32x16(source + 3072);
    f32x16 row5 = load_f32x16(source + 3840);
    f32x16 row6 = load_f32x16(source + 4608);
    f32x16 row7 = load_f32x16(source + 5376);
    f32x16 row8 = load_f32x16(source + 6144);
    f32x16 row9 = load_f32x16(source + 6912);
    f32x16 row10 = load_f32x16(source + 7680);
    f32x16 row11 = load_f32x16(source + 8448);
    f32x16 row12 = load_f32x16(source + 9216);
    f32x16 row13 = load_f32x16(source + 9984);
    f32x16 row14 = load_f32x16(source + 10752);
    f32x16 row15 = load_f32x16(source + 11520);
    __builtin_prefetch(source + 49152, 0, 2);
    __builtin_prefetch(source + 49920, 0, 2);
    __builtin_prefetch(source + 50688, 0, 2);
    __builtin_prefetch(source + 51456, 0, 2);
    __builtin_prefetch(source + 52224, 0, 2);
    __builtin_prefetch(source + 52992, 0, 2);
    __builtin_prefetch(source + 53760, 0, 2);
    __builtin_prefetch(source + 54528, 0, 2);
    __builtin_prefetch(source + 55296, 0, 2);
    __builtin_prefetch(source + 56064, 0, 2);
    __builtin_prefetch(source + 56832, 0, 2);
    __builtin_prefetch(source + 57600, 0, 2);
    __builtin_prefetch(source + 58368, 0, 2);
    __builtin_prefetch(source + 59136, 0, 2);
    __builtin_prefetch(source + 59904, 0, 2);
    __builtin_prefetch(source + 60672, 0, 2);
    f32x16 upper;
    upper = shuffle_f32x16(row0, row8, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row8 = shuffle_f32x16(row0, row8, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row0 = upper;
    upper = shuffle_f32x16(row1, row9, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row9 = shuffle_f32x16(row1, row9, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row1 = upper;
    upper = shuffle_f32x16(row2, row10, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row10 = shuffle_f32x16(row2, row10, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row2 = upper;
    upper = shuffle_f32x16(row3, row11, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row11 = shuffle_f32x16(row3, row11, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row3 = upper;
    upper = shuffle_f32x16(row4, row12, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row12 = shuffle_f32x16(row4, row12, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row4 = upper;
    upper = shuffle_f32x16(row5, row13, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row13 = shuffle_f32x16(row5, row13, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row5 = upper;
    upper = shuffle_f32x16(row6, row14, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row14 = shuffle_f32x16(row6, row14, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row6 = upper;
    upper = shuffle_f32x16(row7, row15, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23);
    row15 = shuffle_f32x16(row7, row15, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31), row7 = upper;
    upper = shuffle_f32x16(row0, row4, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row4 = shuffle_f32x16(row0, row4, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row0 = upper;
    upper = shuffle_f32x16(row1, row5, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row5 = shuffle_f32x16(row1, row5, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row1 = upper;
    upper = shuffle_f32x16(row2, row6, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row6 = shuffle_f32x16(row2, row6, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row2 = upper;
    upper = shuffle_f32x16(row3, row7, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row7 = shuffle_f32x16(row3, row7, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row3 = upper;
    upper = shuffle_f32x16(row8, row12, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row12 = shuffle_f32x16(row8, row12, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row8 = upper;
    upper = shuffle_f32x16(row9, row13, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row13 = shuffle_f32x16(row9, row13, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row9 = upper;
    upper = shuffle_f32x16(row10, row14, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row14 = shuffle_f32x16(row10, row14, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row10 = upper;
    upper = shuffle_f32x16(row11, row15, 0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27);
    row15 = shuffle_f32x16(row11, row15, 4, 5, 6, 7, 20, 21, 22, 23, 12, 13, 14, 15, 28, 29, 30, 31), row11 = upper;
    upper = shuffle_f32x16(row0, row2, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row2 = shuffle_f32x16(row0, row2, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row0 = upper;
    upper = shuffle_f32x16(row1, row3, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row3 = shuffle_f32x16(row1, row3, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row1 = upper;
    upper = shuffle_f32x16(row4, row6, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row6 = shuffle_f32x16(row4, row6, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row4 = upper;
    upper = shuffle_f32x16(row5, row7, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row7 = shuffle_f32x16(row5, row7, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row5 = upper;
    upper = shuffle_f32x16(row8, row10, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row10 = shuffle_f32x16(row8, row10, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row8 = upper;
    upper = shuffle_f32x16(row9, row11, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row11 = shuffle_f32x16(row9, row11, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row9 = upper;
    upper = shuffle_f32x16(row12, row14, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row14 = shuffle_f32x16(row12, row14, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row12 = upper;
    upper = shuffle_f32x16(row13, row15, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
    row15 = shuffle_f32x16(row13, row15, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31), row13 = upper;
    upper = shuffle_f32x16(row0, row1, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row1 = shuffle_f32x16(row0, row1, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row0 = upper;
    upper = shuffle_f32x16(row2, row3, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row3 = shuffle_f32x16(row2, row3, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row2 = upper;
    upper = shuffle_f32x16(row4, row5, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row5 = shuffle_f32x16(row4, row5, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row4 = upper;
    upper = shuffle_f32x16(row6, row7, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row7 = shuffle_f32x16(row6, row7, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row6 = upper;
    upper = shuffle_f32x16(row8, row9, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row9 = shuffle_f32x16(row8, row9, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row8 = upper;
    upper = shuffle_f32x16(row10, row11, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row11 = shuffle_f32x16(row10, row11, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row10 = upper;
    upper = shuffle_f32x16(row12, row13, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row13 = shuffle_f32x16(row12, row13, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row12 = upper;
    upper = shuffle_f32x16(row14, row15, 0, 16, 2, 18, 4, 20, 6, 22, 8, 24, 10, 26, 12, 28, 14, 30);
    row15 = shuffle_f32x16(row14, row15, 1, 17, 3, 19, 5, 21, 7, 23, 9, 25, 11, 27, 13, 29, 15, 31), row14 = upper;
    store_f32x16(target + 0, row0);
    store_f32x16(target + 64, row1);
    store_f32x16(target + 128, row2);
    store_f32x16(target + 192, row3);
    store_f32x16(target + 256, row4);
    store_f32x16(target + 320, row5);
    store_f32x16(target + 384, row6);
    store_f32x16(target + 448, row7);
    store_f32x16(target + 512, row8);
    store_f32x16(target + 576, row9);
    store_f32x16(target + 640, row10);
    store_f32x16(target + 704, row11);
    store_f32x16(target + 768, row12);
    store_f32x16(target + 832, row13);
    store_f32x16(target + 896, row14);
    store_f32x16(target + 960, row15);
}

static __attribute__((noinline)) void tile_6_by_4_of_v0_784(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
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

static __attribute__((noinline)) void tile_2_by_4_of_v0_784(int64_t depth, const f32 *left, const f32 *right, f32 *result, int first) {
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
    f32 *const out0 = (f32 *)operands[2];
    f32 *const result_block0 = (f32 *)(scratch + 0);
    f32 *const panel_block1 = (f32 *)(scratch + 1618176);
    f32 *const unturned_block2 = (f32 *)(scratch + 1683712);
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
                f32 *const unturned2 = unturned_block2 - i_t3_start * 272 - k_t2_start * 1;
                if (k_t2_stop - k_t2_start >= 16 && i_t3_stop - i_t3_start >= 16) {
                    for (int64_t column = i_t3_start; column < i_t3_stop; column += 16)
                        for (int64_t row = k_t2_start; row < k_t2_stop; row += 16)
                            transpose_f32_from_768_to_64_49152(&in1[index_minimum(column, i_t3_stop - 16) * 768 + index_minimum(row, k_t2_stop - 16)], &panel1[index_minimum(row, k_t2_stop - 16) * 64 + index_minimum(column, i_t3_stop - 16)]);
                }
                int64_t row = j_t1_start;
                for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v0_784(k_t2_stop - k_t2_start, &in0[row * 768 + k_t2_start], &panel1[k_t2_start * 64 + i_t3_start], &result0[row * 784 + i_t3_start], k_t2_start == 0);
                if (row < j_t1_stop) tile_2_by_4_of_v0_784(k_t2_stop - k_t2_start, &in0[row * 768 + k_t2_start], &panel1[k_t2_start * 64 + i_t3_start], &result0[row * 784 + i_t3_start], k_t2_start == 0);
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 64 <= i_t0_stop; i += 64) {
                            const f32x16 v0_0 = load_f32x16(&result0[j * 784 + i]);
                            const f32x16 v0_1 = load_f32x16(&result0[j * 784 + i + 16]);
                            const f32x16 v0_2 = load_f32x16(&result0[j * 784 + i + 32]);
                            const f32x16 v0_3 = load_f32x16(&result0[j * 784 + i + 48]);
                            store_f32x16(&out0[j * 3072 + i], v0_0);
                            store_f32x16(&out0[j * 3072 + i + 16], v0_1);
                            store_f32x16(&out0[j * 3072 + i + 32], v0_2);
                            store_f32x16(&out0[j * 3072 + i + 48], v0_3);
                        }
                    }
                }
            }
        }
    }
}
