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

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u32x16(int64_t n) { return (1ull << n) - 1; }

INLINE i32x16 iota_i32x16(void) { return (i32x16){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }

INLINE f32x16 unpad_f32x16(f32x16 v) {
    union { f32x16 whole; f32x16 part; } u = {v};
    return u.part;
}

INLINE f32x16 load_part_f32x16(const f32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f32 (*)[16])p), "Yk"(first_bits_u32x16(n)));
    return unpad_f32x16(v);
#elif HAS_AVX512 && !SANITIZED
    f32x16 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const f32 (*)[16])p), "x"(iota_i32x16() < (i32)n));
    return v;
#else
    f32x16 v = {0};
    for (int64_t i = 0; i < n && i < 16; i++) v[i] = p[i];
    return v;
#endif
}

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 pad_f32x16(f32x16 v) {
    return v;
}

INLINE void store_part_f32x16(f32 *p, f32x16 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(f32 (*)[16])p) : "v"(pad_f32x16(v)), "Yk"(first_bits_u32x16(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f32 *from = (const f32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 16; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

static inline int64_t index_maximum(int64_t a, int64_t b) { return a > b ? a : b; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    f32 *const halo_block0 = (f32 *)(scratch + 0);
    f32 *const halo_block1 = (f32 *)(scratch + 2112);
    f32 *const halo_block2 = (f32 *)(scratch + 8256);
    f32 *const halo_block3 = (f32 *)(scratch + 10368);
    f32 *const halo_block4 = (f32 *)(scratch + 16512);
    f32 *const halo_block5 = (f32 *)(scratch + 18624);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = program * 135;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 135, 1076);
        for (int64_t j_t1_start = 0; j_t1_start < 1916; j_t1_start += 512) {
            const int64_t j_t1_stop = index_minimum(j_t1_start + 512, 1916);
            const int64_t j_t2_start = index_maximum(j_t1_start + 0, 0);
            const int64_t j_t2_stop = index_minimum(j_t1_stop + 0, 1916);
            const int64_t k_t3_start = index_maximum(j_t1_start + 0, 0);
            const int64_t k_t3_stop = index_minimum(j_t1_stop + 0, 1916);
            const int64_t l_t4_start = index_maximum(j_t1_start + 0, 0);
            const int64_t l_t4_stop = index_minimum(j_t1_stop + 2, 1918);
            const int64_t m_t5_start = index_maximum(j_t1_start + 0, 0);
            const int64_t m_t5_stop = index_minimum(j_t1_stop + 0, 1916);
            const int64_t i_1_t6_start = index_maximum(j_t1_start + 0, 0);
            const int64_t i_1_t6_stop = index_minimum(j_t1_stop + 2, 1918);
            const int64_t j_1_t7_start = index_maximum(j_t1_start + 0, 0);
            const int64_t j_1_t7_stop = index_minimum(j_t1_stop + 0, 1916);
            const int64_t k_1_t8_start = index_maximum(j_t1_start + 0, 0);
            const int64_t k_1_t8_stop = index_minimum(j_t1_stop + 2, 1918);
            for (int64_t step = i_t0_start - 2; step < i_t0_stop; step += 1) {
                const int64_t l_1_t9_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t l_1_t9_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f32 *const halo0 = halo_block0 - k_1_t8_start * 1;
                {
                    {
                        int64_t l_1 = l_1_t9_start;
                        for (; l_1 < l_1_t9_stop; l_1++) {
                            {
                                int64_t k_1 = k_1_t8_start;
                                for (; k_1 + 64 <= k_1_t8_stop; k_1 += 64) {
                                    __builtin_prefetch(in0 + l_1 * 1920 + k_1 + 3837);
                                    __builtin_prefetch(in0 + l_1 * 1920 + k_1 + 3853);
                                    __builtin_prefetch(in0 + l_1 * 1920 + k_1 + 3869);
                                    __builtin_prefetch(in0 + l_1 * 1920 + k_1 + 3885);
                                    const f32x16 v0_0 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1921]);
                                    const f32x16 v0_1 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1937]);
                                    const f32x16 v0_2 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1953]);
                                    const f32x16 v0_3 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1969]);
                                    const f32x16 v1_0 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1919]);
                                    const f32x16 v1_1 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1935]);
                                    const f32x16 v1_2 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1951]);
                                    const f32x16 v1_3 = load_f32x16(&in0[l_1 * 1920 + k_1 + 1967]);
                                    // line 17: dx = image[1:-1, 2:] - image[1:-1, :-2]
                                    const f32x16 v2_0 = v0_0 - v1_0;
                                    const f32x16 v2_1 = v0_1 - v1_1;
                                    const f32x16 v2_2 = v0_2 - v1_2;
                                    const f32x16 v2_3 = v0_3 - v1_3;
                                    // line 19: xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
                                    const f32x16 v3_0 = v2_0 * v2_0;
                                    const f32x16 v3_1 = v2_1 * v2_1;
                                    const f32x16 v3_2 = v2_2 * v2_2;
                                    const f32x16 v3_3 = v2_3 * v2_3;
                                    store_f32x16(&halo0[k_1], v3_0);
                                    store_f32x16(&halo0[k_1 + 16], v3_1);
                                    store_f32x16(&halo0[k_1 + 32], v3_2);
                                    store_f32x16(&halo0[k_1 + 48], v3_3);
                                }
                                for (; k_1 < k_1_t8_stop; k_1 += 16) {
                                    const int64_t live = index_minimum(k_1_t8_stop - k_1, 16);
                                    const f32x16 v0 = load_part_f32x16(&in0[l_1 * 1920 + k_1 + 1921], live);
                                    const f32x16 v1 = load_part_f32x16(&in0[l_1 * 1920 + k_1 + 1919], live);
                                    // line 17: dx = image[1:-1, 2:] - image[1:-1, :-2]
                                    const f32x16 v2 = v0 - v1;
                                    // line 19: xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
                                    const f32x16 v3 = v2 * v2;
                                    store_part_f32x16(&halo0[k_1], v3, live);
                                }
                            }
                        }
                    }
                }
                const int64_t m_1_t10_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t m_1_t10_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f32 *const halo1 = halo_block1 - j_1_t7_start * 1;
                {
                    {
                        int64_t m_1 = m_1_t10_start;
                        for (; m_1 < m_1_t10_stop; m_1++) {
                            {
                                int64_t j_1 = j_1_t7_start;
                                for (; j_1 + 64 <= j_1_t7_stop; j_1 += 64) {
                                    const f32x16 v4_0 = load_f32x16(&halo0[j_1]);
                                    const f32x16 v4_1 = load_f32x16(&halo0[j_1 + 16]);
                                    const f32x16 v4_2 = load_f32x16(&halo0[j_1 + 32]);
                                    const f32x16 v4_3 = load_f32x16(&halo0[j_1 + 48]);
                                    const f32x16 v5_0 = load_f32x16(&halo0[j_1 + 1]);
                                    const f32x16 v5_1 = load_f32x16(&halo0[j_1 + 17]);
                                    const f32x16 v5_2 = load_f32x16(&halo0[j_1 + 33]);
                                    const f32x16 v5_3 = load_f32x16(&halo0[j_1 + 49]);
                                    // line 12: across = image[:, :-2] + image[:, 1:-1] + image[:, 2:]
                                    const f32x16 v6_0 = v4_0 + v5_0;
                                    const f32x16 v6_1 = v4_1 + v5_1;
                                    const f32x16 v6_2 = v4_2 + v5_2;
                                    const f32x16 v6_3 = v4_3 + v5_3;
                                    const f32x16 v7_0 = load_f32x16(&halo0[j_1 + 2]);
                                    const f32x16 v7_1 = load_f32x16(&halo0[j_1 + 18]);
                                    const f32x16 v7_2 = load_f32x16(&halo0[j_1 + 34]);
                                    const f32x16 v7_3 = load_f32x16(&halo0[j_1 + 50]);
                                    const f32x16 v8_0 = v6_0 + v7_0;
                                    const f32x16 v8_1 = v6_1 + v7_1;
                                    const f32x16 v8_2 = v6_2 + v7_2;
                                    const f32x16 v8_3 = v6_3 + v7_3;
                                    store_f32x16(&halo1[index_remainder(m_1, 3) * 512 + j_1], v8_0);
                                    store_f32x16(&halo1[index_remainder(m_1, 3) * 512 + j_1 + 16], v8_1);
                                    store_f32x16(&halo1[index_remainder(m_1, 3) * 512 + j_1 + 32], v8_2);
                                    store_f32x16(&halo1[index_remainder(m_1, 3) * 512 + j_1 + 48], v8_3);
                                }
                                for (; j_1 < j_1_t7_stop; j_1 += 16) {
                                    const int64_t live = index_minimum(j_1_t7_stop - j_1, 16);
                                    const f32x16 v4 = load_part_f32x16(&halo0[j_1], live);
                                    const f32x16 v5 = load_part_f32x16(&halo0[j_1 + 1], live);
                                    const f32x16 v6 = v4 + v5;
                                    const f32x16 v7 = load_part_f32x16(&halo0[j_1 + 2], live);
                                    const f32x16 v8 = v6 + v7;
                                    store_part_f32x16(&halo1[index_remainder(m_1, 3) * 512 + j_1], v8, live);
                                }
                            }
                        }
                    }
                }
                const int64_t i_2_t11_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t i_2_t11_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f32 *const halo2 = halo_block2 - i_1_t6_start * 1;
                {
                    {
                        int64_t i_2 = i_2_t11_start;
                        for (; i_2 < i_2_t11_stop; i_2++) {
                            {
                                int64_t i_1 = i_1_t6_start;
                                for (; i_1 + 64 <= i_1_t6_stop; i_1 += 64) {
                                    __builtin_prefetch(in0 + i_2 * 1920 + i_1 + 5756);
                                    __builtin_prefetch(in0 + i_2 * 1920 + i_1 + 5772);
                                    __builtin_prefetch(in0 + i_2 * 1920 + i_1 + 5788);
                                    __builtin_prefetch(in0 + i_2 * 1920 + i_1 + 5804);
                                    const f32x16 v9_0 = load_f32x16(&in0[i_2 * 1920 + i_1 + 3840]);
                                    const f32x16 v9_1 = load_f32x16(&in0[i_2 * 1920 + i_1 + 3856]);
                                    const f32x16 v9_2 = load_f32x16(&in0[i_2 * 1920 + i_1 + 3872]);
                                    const f32x16 v9_3 = load_f32x16(&in0[i_2 * 1920 + i_1 + 3888]);
                                    const f32x16 v10_0 = load_f32x16(&in0[i_2 * 1920 + i_1]);
                                    const f32x16 v10_1 = load_f32x16(&in0[i_2 * 1920 + i_1 + 16]);
                                    const f32x16 v10_2 = load_f32x16(&in0[i_2 * 1920 + i_1 + 32]);
                                    const f32x16 v10_3 = load_f32x16(&in0[i_2 * 1920 + i_1 + 48]);
                                    // line 18: dy = image[2:, 1:-1] - image[:-2, 1:-1]
                                    const f32x16 v11_0 = v9_0 - v10_0;
                                    const f32x16 v11_1 = v9_1 - v10_1;
                                    const f32x16 v11_2 = v9_2 - v10_2;
                                    const f32x16 v11_3 = v9_3 - v10_3;
                                    // line 19: xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
                                    const f32x16 v12_0 = v11_0 * v11_0;
                                    const f32x16 v12_1 = v11_1 * v11_1;
                                    const f32x16 v12_2 = v11_2 * v11_2;
                                    const f32x16 v12_3 = v11_3 * v11_3;
                                    store_f32x16(&halo2[i_1], v12_0);
                                    store_f32x16(&halo2[i_1 + 16], v12_1);
                                    store_f32x16(&halo2[i_1 + 32], v12_2);
                                    store_f32x16(&halo2[i_1 + 48], v12_3);
                                }
                                for (; i_1 < i_1_t6_stop; i_1 += 16) {
                                    const int64_t live = index_minimum(i_1_t6_stop - i_1, 16);
                                    const f32x16 v9 = load_part_f32x16(&in0[i_2 * 1920 + i_1 + 3840], live);
                                    const f32x16 v10 = load_part_f32x16(&in0[i_2 * 1920 + i_1], live);
                                    // line 18: dy = image[2:, 1:-1] - image[:-2, 1:-1]
                                    const f32x16 v11 = v9 - v10;
                                    // line 19: xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
                                    const f32x16 v12 = v11 * v11;
                                    store_part_f32x16(&halo2[i_1], v12, live);
                                }
                            }
                        }
                    }
                }
                const int64_t j_2_t12_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t j_2_t12_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f32 *const halo3 = halo_block3 - m_t5_start * 1;
                {
                    {
                        int64_t j_2 = j_2_t12_start;
                        for (; j_2 < j_2_t12_stop; j_2++) {
                            {
                                int64_t m = m_t5_start;
                                for (; m + 64 <= m_t5_stop; m += 64) {
                                    const f32x16 v13_0 = load_f32x16(&halo2[m]);
                                    const f32x16 v13_1 = load_f32x16(&halo2[m + 16]);
                                    const f32x16 v13_2 = load_f32x16(&halo2[m + 32]);
                                    const f32x16 v13_3 = load_f32x16(&halo2[m + 48]);
                                    const f32x16 v14_0 = load_f32x16(&halo2[m + 1]);
                                    const f32x16 v14_1 = load_f32x16(&halo2[m + 17]);
                                    const f32x16 v14_2 = load_f32x16(&halo2[m + 33]);
                                    const f32x16 v14_3 = load_f32x16(&halo2[m + 49]);
                                    // line 12: across = image[:, :-2] + image[:, 1:-1] + image[:, 2:]
                                    const f32x16 v15_0 = v13_0 + v14_0;
                                    const f32x16 v15_1 = v13_1 + v14_1;
                                    const f32x16 v15_2 = v13_2 + v14_2;
                                    const f32x16 v15_3 = v13_3 + v14_3;
                                    const f32x16 v16_0 = load_f32x16(&halo2[m + 2]);
                                    const f32x16 v16_1 = load_f32x16(&halo2[m + 18]);
                                    const f32x16 v16_2 = load_f32x16(&halo2[m + 34]);
                                    const f32x16 v16_3 = load_f32x16(&halo2[m + 50]);
                                    const f32x16 v17_0 = v15_0 + v16_0;
                                    const f32x16 v17_1 = v15_1 + v16_1;
                                    const f32x16 v17_2 = v15_2 + v16_2;
                                    const f32x16 v17_3 = v15_3 + v16_3;
                                    store_f32x16(&halo3[index_remainder(j_2, 3) * 512 + m], v17_0);
                                    store_f32x16(&halo3[index_remainder(j_2, 3) * 512 + m + 16], v17_1);
                                    store_f32x16(&halo3[index_remainder(j_2, 3) * 512 + m + 32], v17_2);
                                    store_f32x16(&halo3[index_remainder(j_2, 3) * 512 + m + 48], v17_3);
                                }
                                for (; m < m_t5_stop; m += 16) {
                                    const int64_t live = index_minimum(m_t5_stop - m, 16);
                                    const f32x16 v13 = load_part_f32x16(&halo2[m], live);
                                    const f32x16 v14 = load_part_f32x16(&halo2[m + 1], live);
                                    const f32x16 v15 = v13 + v14;
                                    const f32x16 v16 = load_part_f32x16(&halo2[m + 2], live);
                                    const f32x16 v17 = v15 + v16;
                                    store_part_f32x16(&halo3[index_remainder(j_2, 3) * 512 + m], v17, live);
                                }
                            }
                        }
                    }
                }
                const int64_t k_2_t13_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t k_2_t13_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f32 *const halo4 = halo_block4 - l_t4_start * 1;
                {
                    {
                        int64_t k_2 = k_2_t13_start;
                        for (; k_2 < k_2_t13_stop; k_2++) {
                            {
                                int64_t l = l_t4_start;
                                for (; l + 64 <= l_t4_stop; l += 64) {
                                    __builtin_prefetch(in0 + k_2 * 1920 + l + 5756);
                                    __builtin_prefetch(in0 + k_2 * 1920 + l + 5772);
                                    __builtin_prefetch(in0 + k_2 * 1920 + l + 5788);
                                    __builtin_prefetch(in0 + k_2 * 1920 + l + 5804);
                                    const f32x16 v18_0 = load_f32x16(&in0[k_2 * 1920 + l + 1921]);
                                    const f32x16 v18_1 = load_f32x16(&in0[k_2 * 1920 + l + 1937]);
                                    const f32x16 v18_2 = load_f32x16(&in0[k_2 * 1920 + l + 1953]);
                                    const f32x16 v18_3 = load_f32x16(&in0[k_2 * 1920 + l + 1969]);
                                    const f32x16 v19_0 = load_f32x16(&in0[k_2 * 1920 + l + 1919]);
                                    const f32x16 v19_1 = load_f32x16(&in0[k_2 * 1920 + l + 1935]);
                                    const f32x16 v19_2 = load_f32x16(&in0[k_2 * 1920 + l + 1951]);
                                    const f32x16 v19_3 = load_f32x16(&in0[k_2 * 1920 + l + 1967]);
                                    // line 17: dx = image[1:-1, 2:] - image[1:-1, :-2]
                                    const f32x16 v20_0 = v18_0 - v19_0;
                                    const f32x16 v20_1 = v18_1 - v19_1;
                                    const f32x16 v20_2 = v18_2 - v19_2;
                                    const f32x16 v20_3 = v18_3 - v19_3;
                                    const f32x16 v21_0 = load_f32x16(&in0[k_2 * 1920 + l + 3840]);
                                    const f32x16 v21_1 = load_f32x16(&in0[k_2 * 1920 + l + 3856]);
                                    const f32x16 v21_2 = load_f32x16(&in0[k_2 * 1920 + l + 3872]);
                                    const f32x16 v21_3 = load_f32x16(&in0[k_2 * 1920 + l + 3888]);
                                    const f32x16 v22_0 = load_f32x16(&in0[k_2 * 1920 + l]);
                                    const f32x16 v22_1 = load_f32x16(&in0[k_2 * 1920 + l + 16]);
                                    const f32x16 v22_2 = load_f32x16(&in0[k_2 * 1920 + l + 32]);
                                    const f32x16 v22_3 = load_f32x16(&in0[k_2 * 1920 + l + 48]);
                                    // line 18: dy = image[2:, 1:-1] - image[:-2, 1:-1]
                                    const f32x16 v23_0 = v21_0 - v22_0;
                                    const f32x16 v23_1 = v21_1 - v22_1;
                                    const f32x16 v23_2 = v21_2 - v22_2;
                                    const f32x16 v23_3 = v21_3 - v22_3;
                                    // line 19: xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
                                    const f32x16 v24_0 = v20_0 * v23_0;
                                    const f32x16 v24_1 = v20_1 * v23_1;
                                    const f32x16 v24_2 = v20_2 * v23_2;
                                    const f32x16 v24_3 = v20_3 * v23_3;
                                    store_f32x16(&halo4[l], v24_0);
                                    store_f32x16(&halo4[l + 16], v24_1);
                                    store_f32x16(&halo4[l + 32], v24_2);
                                    store_f32x16(&halo4[l + 48], v24_3);
                                }
                                for (; l < l_t4_stop; l += 16) {
                                    const int64_t live = index_minimum(l_t4_stop - l, 16);
                                    const f32x16 v18 = load_part_f32x16(&in0[k_2 * 1920 + l + 1921], live);
                                    const f32x16 v19 = load_part_f32x16(&in0[k_2 * 1920 + l + 1919], live);
                                    // line 17: dx = image[1:-1, 2:] - image[1:-1, :-2]
                                    const f32x16 v20 = v18 - v19;
                                    const f32x16 v21 = load_part_f32x16(&in0[k_2 * 1920 + l + 3840], live);
                                    const f32x16 v22 = load_part_f32x16(&in0[k_2 * 1920 + l], live);
                                    // line 18: dy = image[2:, 1:-1] - image[:-2, 1:-1]
                                    const f32x16 v23 = v21 - v22;
                                    // line 19: xx, yy, xy = box_sum(dx * dx), box_sum(dy * dy), box_sum(dx * dy)
                                    const f32x16 v24 = v20 * v23;
                                    store_part_f32x16(&halo4[l], v24, live);
                                }
                            }
                        }
                    }
                }
                const int64_t l_2_t14_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t l_2_t14_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f32 *const halo5 = halo_block5 - k_t3_start * 1;
                {
                    {
                        int64_t l_2 = l_2_t14_start;
                        for (; l_2 < l_2_t14_stop; l_2++) {
                            {
                                int64_t k = k_t3_start;
                                for (; k + 64 <= k_t3_stop; k += 64) {
                                    const f32x16 v25_0 = load_f32x16(&halo4[k]);
                                    const f32x16 v25_1 = load_f32x16(&halo4[k + 16]);
                                    const f32x16 v25_2 = load_f32x16(&halo4[k + 32]);
                                    const f32x16 v25_3 = load_f32x16(&halo4[k + 48]);
                                    const f32x16 v26_0 = load_f32x16(&halo4[k + 1]);
                                    const f32x16 v26_1 = load_f32x16(&halo4[k + 17]);
                                    const f32x16 v26_2 = load_f32x16(&halo4[k + 33]);
                                    const f32x16 v26_3 = load_f32x16(&halo4[k + 49]);
                                    // line 12: across = image[:, :-2] + image[:, 1:-1] + image[:, 2:]
                                    const f32x16 v27_0 = v25_0 + v26_0;
                                    const f32x16 v27_1 = v25_1 + v26_1;
                                    const f32x16 v27_2 = v25_2 + v26_2;
                                    const f32x16 v27_3 = v25_3 + v26_3;
                                    const f32x16 v28_0 = load_f32x16(&halo4[k + 2]);
                                    const f32x16 v28_1 = load_f32x16(&halo4[k + 18]);
                                    const f32x16 v28_2 = load_f32x16(&halo4[k + 34]);
                                    const f32x16 v28_3 = load_f32x16(&halo4[k + 50]);
                                    const f32x16 v29_0 = v27_0 + v28_0;
                                    const f32x16 v29_1 = v27_1 + v28_1;
                                    const f32x16 v29_2 = v27_2 + v28_2;
                                    const f32x16 v29_3 = v27_3 + v28_3;
                                    store_f32x16(&halo5[index_remainder(l_2, 3) * 512 + k], v29_0);
                                    store_f32x16(&halo5[index_remainder(l_2, 3) * 512 + k + 16], v29_1);
                                    store_f32x16(&halo5[index_remainder(l_2, 3) * 512 + k + 32], v29_2);
                                    store_f32x16(&halo5[index_remainder(l_2, 3) * 512 + k + 48], v29_3);
                                }
                                for (; k < k_t3_stop; k += 16) {
                                    const int64_t live = index_minimum(k_t3_stop - k, 16);
                                    const f32x16 v25 = load_part_f32x16(&halo4[k], live);
                                    const f32x16 v26 = load_part_f32x16(&halo4[k + 1], live);
                                    const f32x16 v27 = v25 + v26;
                                    const f32x16 v28 = load_part_f32x16(&halo4[k + 2], live);
                                    const f32x16 v29 = v27 + v28;
                                    store_part_f32x16(&halo5[index_remainder(l_2, 3) * 512 + k], v29, live);
                                }
                            }
                        }
                    }
                }
                const int64_t i_t15_start = index_maximum(step + 0, i_t0_start + 0);
                const int64_t i_t15_stop = index_minimum(step + 1, i_t0_stop) + 0;
                {
                    {
                        int64_t i = i_t15_start;
                        for (; i < i_t15_stop; i++) {
                            {
                                int64_t j = j_t2_start;
                                for (; j + 64 <= j_t2_stop; j += 64) {
                                    __builtin_prefetch(out0 + i * 1916 + j + 1916);
                                    __builtin_prefetch(out0 + i * 1916 + j + 1932);
                                    __builtin_prefetch(out0 + i * 1916 + j + 1948);
                                    __builtin_prefetch(out0 + i * 1916 + j + 1964);
                                    const f32x16 v30_0 = load_f32x16(&halo1[index_remainder(i, 3) * 512 + j]);
                                    const f32x16 v30_1 = load_f32x16(&halo1[index_remainder(i, 3) * 512 + j + 16]);
                                    const f32x16 v30_2 = load_f32x16(&halo1[index_remainder(i, 3) * 512 + j + 32]);
                                    const f32x16 v30_3 = load_f32x16(&halo1[index_remainder(i, 3) * 512 + j + 48]);
                                    const f32x16 v31_0 = load_f32x16(&halo1[index_remainder(i + 1, 3) * 512 + j]);
                                    const f32x16 v31_1 = load_f32x16(&halo1[index_remainder(i + 1, 3) * 512 + j + 16]);
                                    const f32x16 v31_2 = load_f32x16(&halo1[index_remainder(i + 1, 3) * 512 + j + 32]);
                                    const f32x16 v31_3 = load_f32x16(&halo1[index_remainder(i + 1, 3) * 512 + j + 48]);
                                    // line 13: return across[:-2] + across[1:-1] + across[2:]
                                    const f32x16 v32_0 = v30_0 + v31_0;
                                    const f32x16 v32_1 = v30_1 + v31_1;
                                    const f32x16 v32_2 = v30_2 + v31_2;
                                    const f32x16 v32_3 = v30_3 + v31_3;
                                    const f32x16 v33_0 = load_f32x16(&halo1[index_remainder(i + 2, 3) * 512 + j]);
                                    const f32x16 v33_1 = load_f32x16(&halo1[index_remainder(i + 2, 3) * 512 + j + 16]);
                                    const f32x16 v33_2 = load_f32x16(&halo1[index_remainder(i + 2, 3) * 512 + j + 32]);
                                    const f32x16 v33_3 = load_f32x16(&halo1[index_remainder(i + 2, 3) * 512 + j + 48]);
                                    const f32x16 v34_0 = v32_0 + v33_0;
                                    const f32x16 v34_1 = v32_1 + v33_1;
                                    const f32x16 v34_2 = v32_2 + v33_2;
                                    const f32x16 v34_3 = v32_3 + v33_3;
                                    const f32x16 v35_0 = load_f32x16(&halo3[index_remainder(i, 3) * 512 + j]);
                                    const f32x16 v35_1 = load_f32x16(&halo3[index_remainder(i, 3) * 512 + j + 16]);
                                    const f32x16 v35_2 = load_f32x16(&halo3[index_remainder(i, 3) * 512 + j + 32]);
                                    const f32x16 v35_3 = load_f32x16(&halo3[index_remainder(i, 3) * 512 + j + 48]);
                                    const f32x16 v36_0 = load_f32x16(&halo3[index_remainder(i + 1, 3) * 512 + j]);
                                    const f32x16 v36_1 = load_f32x16(&halo3[index_remainder(i + 1, 3) * 512 + j + 16]);
                                    const f32x16 v36_2 = load_f32x16(&halo3[index_remainder(i + 1, 3) * 512 + j + 32]);
                                    const f32x16 v36_3 = load_f32x16(&halo3[index_remainder(i + 1, 3) * 512 + j + 48]);
                                    const f32x16 v37_0 = v35_0 + v36_0;
                                    const f32x16 v37_1 = v35_1 + v36_1;
                                    const f32x16 v37_2 = v35_2 + v36_2;
                                    const f32x16 v37_3 = v35_3 + v36_3;
                                    const f32x16 v38_0 = load_f32x16(&halo3[index_remainder(i + 2, 3) * 512 + j]);
                                    const f32x16 v38_1 = load_f32x16(&halo3[index_remainder(i + 2, 3) * 512 + j + 16]);
                                    const f32x16 v38_2 = load_f32x16(&halo3[index_remainder(i + 2, 3) * 512 + j + 32]);
                                    const f32x16 v38_3 = load_f32x16(&halo3[index_remainder(i + 2, 3) * 512 + j + 48]);
                                    const f32x16 v39_0 = v37_0 + v38_0;
                                    const f32x16 v39_1 = v37_1 + v38_1;
                                    const f32x16 v39_2 = v37_2 + v38_2;
                                    const f32x16 v39_3 = v37_3 + v38_3;
                                    // line 21: return xx * yy - xy * xy - 0.04 * trace * trace
                                    const f32x16 v40_0 = v34_0 * v39_0;
                                    const f32x16 v40_1 = v34_1 * v39_1;
                                    const f32x16 v40_2 = v34_2 * v39_2;
                                    const f32x16 v40_3 = v34_3 * v39_3;
                                    const f32x16 v41_0 = load_f32x16(&halo5[index_remainder(i, 3) * 512 + j]);
                                    const f32x16 v41_1 = load_f32x16(&halo5[index_remainder(i, 3) * 512 + j + 16]);
                                    const f32x16 v41_2 = load_f32x16(&halo5[index_remainder(i, 3) * 512 + j + 32]);
                                    const f32x16 v41_3 = load_f32x16(&halo5[index_remainder(i, 3) * 512 + j + 48]);
                                    const f32x16 v42_0 = load_f32x16(&halo5[index_remainder(i + 1, 3) * 512 + j]);
                                    const f32x16 v42_1 = load_f32x16(&halo5[index_remainder(i + 1, 3) * 512 + j + 16]);
                                    const f32x16 v42_2 = load_f32x16(&halo5[index_remainder(i + 1, 3) * 512 + j + 32]);
                                    const f32x16 v42_3 = load_f32x16(&halo5[index_remainder(i + 1, 3) * 512 + j + 48]);
                                    // line 13: return across[:-2] + across[1:-1] + across[2:]
                                    const f32x16 v43_0 = v41_0 + v42_0;
                                    const f32x16 v43_1 = v41_1 + v42_1;
                                    const f32x16 v43_2 = v41_2 + v42_2;
                                    const f32x16 v43_3 = v41_3 + v42_3;
                                    const f32x16 v44_0 = load_f32x16(&halo5[index_remainder(i + 2, 3) * 512 + j]);
                                    const f32x16 v44_1 = load_f32x16(&halo5[index_remainder(i + 2, 3) * 512 + j + 16]);
                                    const f32x16 v44_2 = load_f32x16(&halo5[index_remainder(i + 2, 3) * 512 + j + 32]);
                                    const f32x16 v44_3 = load_f32x16(&halo5[index_remainder(i + 2, 3) * 512 + j + 48]);
                                    const f32x16 v45_0 = v43_0 + v44_0;
                                    const f32x16 v45_1 = v43_1 + v44_1;
                                    const f32x16 v45_2 = v43_2 + v44_2;
                                    const f32x16 v45_3 = v43_3 + v44_3;
                                    // line 21: return xx * yy - xy * xy - 0.04 * trace * trace
                                    const f32x16 v46_0 = v45_0 * v45_0;
                                    const f32x16 v46_1 = v45_1 * v45_1;
                                    const f32x16 v46_2 = v45_2 * v45_2;
                                    const f32x16 v46_3 = v45_3 * v45_3;
                                    const f32x16 v47_0 = v40_0 - v46_0;
                                    const f32x16 v47_1 = v40_1 - v46_1;
                                    const f32x16 v47_2 = v40_2 - v46_2;
                                    const f32x16 v47_3 = v40_3 - v46_3;
                                    // line 20: trace = xx + yy
                                    const f32x16 v48_0 = v34_0 + v39_0;
                                    const f32x16 v48_1 = v34_1 + v39_1;
                                    const f32x16 v48_2 = v34_2 + v39_2;
                                    const f32x16 v48_3 = v34_3 + v39_3;
                                    // line 21: return xx * yy - xy * xy - 0.04 * trace * trace
                                    const f32x16 v49_0 = splat_f32x16(4.0e-2f) * v48_0;
                                    const f32x16 v49_1 = splat_f32x16(4.0e-2f) * v48_1;
                                    const f32x16 v49_2 = splat_f32x16(4.0e-2f) * v48_2;
                                    const f32x16 v49_3 = splat_f32x16(4.0e-2f) * v48_3;
                                    const f32x16 v50_0 = v49_0 * v48_0;
                                    const f32x16 v50_1 = v49_1 * v48_1;
                                    const f32x16 v50_2 = v49_2 * v48_2;
                                    const f32x16 v50_3 = v49_3 * v48_3;
                                    const f32x16 v51_0 = v47_0 - v50_0;
                                    const f32x16 v51_1 = v47_1 - v50_1;
                                    const f32x16 v51_2 = v47_2 - v50_2;
                                    const f32x16 v51_3 = v47_3 - v50_3;
                                    store_f32x16(&out0[i * 1916 + j], v51_0);
                                    store_f32x16(&out0[i * 1916 + j + 16], v51_1);
                                    store_f32x16(&out0[i * 1916 + j + 32], v51_2);
                                    store_f32x16(&out0[i * 1916 + j + 48], v51_3);
                                }
                                for (; j < j_t2_stop; j += 16) {
                                    const int64_t live = index_minimum(j_t2_stop - j, 16);
                                    const f32x16 v30 = load_part_f32x16(&halo1[index_remainder(i, 3) * 512 + j], live);
                                    const f32x16 v31 = load_part_f32x16(&halo1[index_remainder(i + 1, 3) * 512 + j], live);
                                    // line 13: return across[:-2] + across[1:-1] + across[2:]
                                    const f32x16 v32 = v30 + v31;
                                    const f32x16 v33 = load_part_f32x16(&halo1[index_remainder(i + 2, 3) * 512 + j], live);
                                    const f32x16 v34 = v32 + v33;
                                    const f32x16 v35 = load_part_f32x16(&halo3[index_remainder(i, 3) * 512 + j], live);
                                    const f32x16 v36 = load_part_f32x16(&halo3[index_remainder(i + 1, 3) * 512 + j], live);
                                    const f32x16 v37 = v35 + v36;
                                    const f32x16 v38 = load_part_f32x16(&halo3[index_remainder(i + 2, 3) * 512 + j], live);
                                    const f32x16 v39 = v37 + v38;
                                    // line 21: return xx * yy - xy * xy - 0.04 * trace * trace
                                    const f32x16 v40 = v34 * v39;
                                    const f32x16 v41 = load_part_f32x16(&halo5[index_remainder(i, 3) * 512 + j], live);
                                    const f32x16 v42 = load_part_f32x16(&halo5[index_remainder(i + 1, 3) * 512 + j], live);
                                    // line 13: return across[:-2] + across[1:-1] + across[2:]
                                    const f32x16 v43 = v41 + v42;
                                    const f32x16 v44 = load_part_f32x16(&halo5[index_remainder(i + 2, 3) * 512 + j], live);
                                    const f32x16 v45 = v43 + v44;
                                    // line 21: return xx * yy - xy * xy - 0.04 * trace * trace
                                    const f32x16 v46 = v45 * v45;
                                    const f32x16 v47 = v40 - v46;
                                    // line 20: trace = xx + yy
                                    const f32x16 v48 = v34 + v39;
                                    // line 21: return xx * yy - xy * xy - 0.04 * trace * trace
                                    const f32x16 v49 = splat_f32x16(4.0e-2f) * v48;
                                    const f32x16 v50 = v49 * v48;
                                    const f32x16 v51 = v47 - v50;
                                    store_part_f32x16(&out0[i * 1916 + j], v51, live);
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
