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

typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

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

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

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

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

static __attribute__((noinline)) void tile_6_by_4_of_v1_552(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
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
        const f64x8 left1 = splat_f64x8(left[389]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
        const f64x8 left2 = splat_f64x8(left[778]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        sum2_2 = fma_f64x8(left2, right2, sum2_2);
        sum2_3 = fma_f64x8(left2, right3, sum2_3);
        const f64x8 left3 = splat_f64x8(left[1167]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        sum3_2 = fma_f64x8(left3, right2, sum3_2);
        sum3_3 = fma_f64x8(left3, right3, sum3_3);
        const f64x8 left4 = splat_f64x8(left[1556]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
        sum4_2 = fma_f64x8(left4, right2, sum4_2);
        sum4_3 = fma_f64x8(left4, right3, sum4_3);
        const f64x8 left5 = splat_f64x8(left[1945]);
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
        sum1_0 += load_f64x8(result + 552);
        sum1_1 += load_f64x8(result + 560);
        sum1_2 += load_f64x8(result + 568);
        sum1_3 += load_f64x8(result + 576);
        sum2_0 += load_f64x8(result + 1104);
        sum2_1 += load_f64x8(result + 1112);
        sum2_2 += load_f64x8(result + 1120);
        sum2_3 += load_f64x8(result + 1128);
        sum3_0 += load_f64x8(result + 1656);
        sum3_1 += load_f64x8(result + 1664);
        sum3_2 += load_f64x8(result + 1672);
        sum3_3 += load_f64x8(result + 1680);
        sum4_0 += load_f64x8(result + 2208);
        sum4_1 += load_f64x8(result + 2216);
        sum4_2 += load_f64x8(result + 2224);
        sum4_3 += load_f64x8(result + 2232);
        sum5_0 += load_f64x8(result + 2760);
        sum5_1 += load_f64x8(result + 2768);
        sum5_2 += load_f64x8(result + 2776);
        sum5_3 += load_f64x8(result + 2784);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 552, sum1_0);
    store_f64x8(result + 560, sum1_1);
    store_f64x8(result + 568, sum1_2);
    store_f64x8(result + 576, sum1_3);
    store_f64x8(result + 1104, sum2_0);
    store_f64x8(result + 1112, sum2_1);
    store_f64x8(result + 1120, sum2_2);
    store_f64x8(result + 1128, sum2_3);
    store_f64x8(result + 1656, sum3_0);
    store_f64x8(result + 1664, sum3_1);
    store_f64x8(result + 1672, sum3_2);
    store_f64x8(result + 1680, sum3_3);
    store_f64x8(result + 2208, sum4_0);
    store_f64x8(result + 2216, sum4_1);
    store_f64x8(result + 2224, sum4_2);
    store_f64x8(result + 2232, sum4_3);
    store_f64x8(result + 2760, sum5_0);
    store_f64x8(result + 2768, sum5_1);
    store_f64x8(result + 2776, sum5_2);
    store_f64x8(result + 2784, sum5_3);
}

static __attribute__((noinline)) void tile_5_by_4_of_v1_552(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0}, sum0_2 = {0}, sum0_3 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0}, sum1_2 = {0}, sum1_3 = {0};
    f64x8 sum2_0 = {0}, sum2_1 = {0}, sum2_2 = {0}, sum2_3 = {0};
    f64x8 sum3_0 = {0}, sum3_1 = {0}, sum3_2 = {0}, sum3_3 = {0};
    f64x8 sum4_0 = {0}, sum4_1 = {0}, sum4_2 = {0}, sum4_3 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8), right2 = load_f64x8(right + 16), right3 = load_f64x8(right + 24);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        sum0_2 = fma_f64x8(left0, right2, sum0_2);
        sum0_3 = fma_f64x8(left0, right3, sum0_3);
        const f64x8 left1 = splat_f64x8(left[389]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        sum1_2 = fma_f64x8(left1, right2, sum1_2);
        sum1_3 = fma_f64x8(left1, right3, sum1_3);
        const f64x8 left2 = splat_f64x8(left[778]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        sum2_2 = fma_f64x8(left2, right2, sum2_2);
        sum2_3 = fma_f64x8(left2, right3, sum2_3);
        const f64x8 left3 = splat_f64x8(left[1167]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        sum3_2 = fma_f64x8(left3, right2, sum3_2);
        sum3_3 = fma_f64x8(left3, right3, sum3_3);
        const f64x8 left4 = splat_f64x8(left[1556]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
        sum4_2 = fma_f64x8(left4, right2, sum4_2);
        sum4_3 = fma_f64x8(left4, right3, sum4_3);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum0_2 += load_f64x8(result + 16);
        sum0_3 += load_f64x8(result + 24);
        sum1_0 += load_f64x8(result + 552);
        sum1_1 += load_f64x8(result + 560);
        sum1_2 += load_f64x8(result + 568);
        sum1_3 += load_f64x8(result + 576);
        sum2_0 += load_f64x8(result + 1104);
        sum2_1 += load_f64x8(result + 1112);
        sum2_2 += load_f64x8(result + 1120);
        sum2_3 += load_f64x8(result + 1128);
        sum3_0 += load_f64x8(result + 1656);
        sum3_1 += load_f64x8(result + 1664);
        sum3_2 += load_f64x8(result + 1672);
        sum3_3 += load_f64x8(result + 1680);
        sum4_0 += load_f64x8(result + 2208);
        sum4_1 += load_f64x8(result + 2216);
        sum4_2 += load_f64x8(result + 2224);
        sum4_3 += load_f64x8(result + 2232);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 16, sum0_2);
    store_f64x8(result + 24, sum0_3);
    store_f64x8(result + 552, sum1_0);
    store_f64x8(result + 560, sum1_1);
    store_f64x8(result + 568, sum1_2);
    store_f64x8(result + 576, sum1_3);
    store_f64x8(result + 1104, sum2_0);
    store_f64x8(result + 1112, sum2_1);
    store_f64x8(result + 1120, sum2_2);
    store_f64x8(result + 1128, sum2_3);
    store_f64x8(result + 1656, sum3_0);
    store_f64x8(result + 1664, sum3_1);
    store_f64x8(result + 1672, sum3_2);
    store_f64x8(result + 1680, sum3_3);
    store_f64x8(result + 2208, sum4_0);
    store_f64x8(result + 2216, sum4_1);
    store_f64x8(result + 2224, sum4_2);
    store_f64x8(result + 2232, sum4_3);
}

static __attribute__((noinline)) void tile_6_by_2_of_v1_552(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0};
    f64x8 sum2_0 = {0}, sum2_1 = {0};
    f64x8 sum3_0 = {0}, sum3_1 = {0};
    f64x8 sum4_0 = {0}, sum4_1 = {0};
    f64x8 sum5_0 = {0}, sum5_1 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        const f64x8 left1 = splat_f64x8(left[389]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        const f64x8 left2 = splat_f64x8(left[778]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        const f64x8 left3 = splat_f64x8(left[1167]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        const f64x8 left4 = splat_f64x8(left[1556]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
        const f64x8 left5 = splat_f64x8(left[1945]);
        sum5_0 = fma_f64x8(left5, right0, sum5_0);
        sum5_1 = fma_f64x8(left5, right1, sum5_1);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum1_0 += load_f64x8(result + 552);
        sum1_1 += load_f64x8(result + 560);
        sum2_0 += load_f64x8(result + 1104);
        sum2_1 += load_f64x8(result + 1112);
        sum3_0 += load_f64x8(result + 1656);
        sum3_1 += load_f64x8(result + 1664);
        sum4_0 += load_f64x8(result + 2208);
        sum4_1 += load_f64x8(result + 2216);
        sum5_0 += load_f64x8(result + 2760);
        sum5_1 += load_f64x8(result + 2768);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 552, sum1_0);
    store_f64x8(result + 560, sum1_1);
    store_f64x8(result + 1104, sum2_0);
    store_f64x8(result + 1112, sum2_1);
    store_f64x8(result + 1656, sum3_0);
    store_f64x8(result + 1664, sum3_1);
    store_f64x8(result + 2208, sum4_0);
    store_f64x8(result + 2216, sum4_1);
    store_f64x8(result + 2760, sum5_0);
    store_f64x8(result + 2768, sum5_1);
}

static __attribute__((noinline)) void tile_5_by_2_of_v1_552(int64_t depth, const f64 *left, const f64 *right, f64 *result, int first) {
    f64x8 sum0_0 = {0}, sum0_1 = {0};
    f64x8 sum1_0 = {0}, sum1_1 = {0};
    f64x8 sum2_0 = {0}, sum2_1 = {0};
    f64x8 sum3_0 = {0}, sum3_1 = {0};
    f64x8 sum4_0 = {0}, sum4_1 = {0};
    for (; depth > 0; depth--, left += 1, right += 32) {
        const f64x8 right0 = load_f64x8(right + 0), right1 = load_f64x8(right + 8);
        const f64x8 left0 = splat_f64x8(left[0]);
        sum0_0 = fma_f64x8(left0, right0, sum0_0);
        sum0_1 = fma_f64x8(left0, right1, sum0_1);
        const f64x8 left1 = splat_f64x8(left[389]);
        sum1_0 = fma_f64x8(left1, right0, sum1_0);
        sum1_1 = fma_f64x8(left1, right1, sum1_1);
        const f64x8 left2 = splat_f64x8(left[778]);
        sum2_0 = fma_f64x8(left2, right0, sum2_0);
        sum2_1 = fma_f64x8(left2, right1, sum2_1);
        const f64x8 left3 = splat_f64x8(left[1167]);
        sum3_0 = fma_f64x8(left3, right0, sum3_0);
        sum3_1 = fma_f64x8(left3, right1, sum3_1);
        const f64x8 left4 = splat_f64x8(left[1556]);
        sum4_0 = fma_f64x8(left4, right0, sum4_0);
        sum4_1 = fma_f64x8(left4, right1, sum4_1);
    }
    if (!first) {
        sum0_0 += load_f64x8(result + 0);
        sum0_1 += load_f64x8(result + 8);
        sum1_0 += load_f64x8(result + 552);
        sum1_1 += load_f64x8(result + 560);
        sum2_0 += load_f64x8(result + 1104);
        sum2_1 += load_f64x8(result + 1112);
        sum3_0 += load_f64x8(result + 1656);
        sum3_1 += load_f64x8(result + 1664);
        sum4_0 += load_f64x8(result + 2208);
        sum4_1 += load_f64x8(result + 2216);
    }
    store_f64x8(result + 0, sum0_0);
    store_f64x8(result + 8, sum0_1);
    store_f64x8(result + 552, sum1_0);
    store_f64x8(result + 560, sum1_1);
    store_f64x8(result + 1104, sum2_0);
    store_f64x8(result + 1112, sum2_1);
    store_f64x8(result + 1656, sum3_0);
    store_f64x8(result + 1664, sum3_1);
    store_f64x8(result + 2208, sum4_0);
    store_f64x8(result + 2216, sum4_1);
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const result_block0 = (f64 *)(scratch + 0);
    f64 *const panel_block1 = (f64 *)(scratch + 1430784);
    __builtin_memset(panel_block1, 0, 57344);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = index_remainder(index_quotient(program, 2), 1) * 544;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 544, 521);
        const int64_t j_t1_start = index_remainder(index_quotient(program, 1), 2) * 324;
        const int64_t j_t1_stop = index_minimum(j_t1_start + 324, 641);
        // line 10: return a @ b
        f64 *const result0 = result_block0 - j_t1_start * 552 - i_t0_start * 1;
        for (int64_t k_t2_start = 0; k_t2_start < 389; k_t2_start += 224) {
            const int64_t k_t2_stop = index_minimum(k_t2_start + 224, 389);
            for (int64_t i_t3_start = i_t0_start; i_t3_start < i_t0_stop; i_t3_start += 32) {
                const int64_t i_t3_stop = index_minimum(i_t3_start + 32, i_t0_stop);
                f64 *const panel1 = panel_block1 - k_t2_start * 32 - i_t3_start * 1;
                {
                    {
                        int64_t k = k_t2_start;
                        for (; k < k_t2_stop; k++) {
                            {
                                int64_t i = i_t3_start;
                                for (; i + 32 <= i_t3_stop; i += 32) {
                                    const f64x8 v0_0 = load_f64x8(&in1[k * 521 + i]);
                                    const f64x8 v0_1 = load_f64x8(&in1[k * 521 + i + 8]);
                                    const f64x8 v0_2 = load_f64x8(&in1[k * 521 + i + 16]);
                                    const f64x8 v0_3 = load_f64x8(&in1[k * 521 + i + 24]);
                                    store_f64x8(&panel1[k * 32 + i], v0_0);
                                    store_f64x8(&panel1[k * 32 + i + 8], v0_1);
                                    store_f64x8(&panel1[k * 32 + i + 16], v0_2);
                                    store_f64x8(&panel1[k * 32 + i + 24], v0_3);
                                }
                                for (; i < i_t3_stop; i += 8) {
                                    const int64_t live = index_minimum(i_t3_stop - i, 8);
                                    const f64x8 v0 = load_part_f64x8(&in1[k * 521 + i], live);
                                    store_part_f64x8(&panel1[k * 32 + i], v0, live);
                                }
                            }
                        }
                    }
                }
                if (i_t3_start + 32 <= 521) {
                    int64_t row = j_t1_start;
                    for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_4_of_v1_552(k_t2_stop - k_t2_start, &in0[row * 389 + k_t2_start], &panel1[k_t2_start * 32 + i_t3_start], &result0[row * 552 + i_t3_start], k_t2_start == 0);
                    if (row < j_t1_stop) tile_5_by_4_of_v1_552(k_t2_stop - k_t2_start, &in0[row * 389 + k_t2_start], &panel1[k_t2_start * 32 + i_t3_start], &result0[row * 552 + i_t3_start], k_t2_start == 0);
                }
                else {
                    int64_t row = j_t1_start;
                    for (; row + 6 <= j_t1_stop; row += 6) tile_6_by_2_of_v1_552(k_t2_stop - k_t2_start, &in0[row * 389 + k_t2_start], &panel1[k_t2_start * 32 + i_t3_start], &result0[row * 552 + i_t3_start], k_t2_start == 0);
                    if (row < j_t1_stop) tile_5_by_2_of_v1_552(k_t2_stop - k_t2_start, &in0[row * 389 + k_t2_start], &panel1[k_t2_start * 32 + i_t3_start], &result0[row * 552 + i_t3_start], k_t2_start == 0);
                }
            }
        }
        {
            {
                int64_t j = j_t1_start;
                for (; j < j_t1_stop; j++) {
                    {
                        int64_t i = i_t0_start;
                        for (; i + 32 <= i_t0_stop; i += 32) {
                            const f64x8 v1_0 = load_f64x8(&result0[j * 552 + i]);
                            const f64x8 v1_1 = load_f64x8(&result0[j * 552 + i + 8]);
                            const f64x8 v1_2 = load_f64x8(&result0[j * 552 + i + 16]);
                            const f64x8 v1_3 = load_f64x8(&result0[j * 552 + i + 24]);
                            store_f64x8(&out0[j * 521 + i], v1_0);
                            store_f64x8(&out0[j * 521 + i + 8], v1_1);
                            store_f64x8(&out0[j * 521 + i + 16], v1_2);
                            store_f64x8(&out0[j * 521 + i + 24], v1_3);
                        }
                        for (; i < i_t0_stop; i += 8) {
                            const int64_t live = index_minimum(i_t0_stop - i, 8);
                            const f64x8 v1 = load_part_f64x8(&result0[j * 552 + i], live);
                            store_part_f64x8(&out0[j * 521 + i], v1, live);
                        }
                    }
                }
            }
        }
    }
}
