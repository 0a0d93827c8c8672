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

static inline int64_t index_maximum(int64_t a, int64_t b) { return a > b ? a : b; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    f64 *const halo_block0 = (f64 *)(scratch + 0);
    f64 *const halo_block1 = (f64 *)(scratch + 10176);
    f64 *const halo_block2 = (f64 *)(scratch + 20352);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i_t0_start = program * 149;
        const int64_t i_t0_stop = index_minimum(i_t0_start + 149, 1192);
        for (int64_t j_t1_start = 0; j_t1_start < 1192; j_t1_start += 416) {
            const int64_t j_t1_stop = index_minimum(j_t1_start + 416, 1192);
            const int64_t j_t2_start = index_maximum(j_t1_start + 0, 0);
            const int64_t j_t2_stop = index_minimum(j_t1_stop + 0, 1192);
            const int64_t k_t3_start = index_maximum(j_t1_start + 0, 0);
            const int64_t k_t3_stop = index_minimum(j_t1_stop + 2, 1194);
            const int64_t l_t4_start = index_maximum(j_t1_start + 0, 0);
            const int64_t l_t4_stop = index_minimum(j_t1_stop + 4, 1196);
            const int64_t m_t5_start = index_maximum(j_t1_start + 0, 0);
            const int64_t m_t5_stop = index_minimum(j_t1_stop + 6, 1198);
            for (int64_t step = i_t0_start - 6; step < i_t0_stop; step += 1) {
                const int64_t i_1_t6_start = index_maximum(step + 6, i_t0_start + 0);
                const int64_t i_1_t6_stop = index_minimum(step + 1, i_t0_stop) + 6;
                f64 *const halo0 = halo_block0 - m_t5_start * 1;
                {
                    {
                        int64_t i_1 = i_1_t6_start;
                        for (; i_1 < i_1_t6_stop; i_1++) {
                            {
                                int64_t m = m_t5_start;
                                for (; m + 32 <= m_t5_stop; m += 32) {
                                    __builtin_prefetch(in0 + i_1 * 1200 + m + 3592);
                                    __builtin_prefetch(in0 + i_1 * 1200 + m + 3600);
                                    __builtin_prefetch(in0 + i_1 * 1200 + m + 3608);
                                    __builtin_prefetch(in0 + i_1 * 1200 + m + 3616);
                                    const f64x8 v0_0 = load_f64x8(&in0[i_1 * 1200 + m + 1200]);
                                    const f64x8 v0_1 = load_f64x8(&in0[i_1 * 1200 + m + 1208]);
                                    const f64x8 v0_2 = load_f64x8(&in0[i_1 * 1200 + m + 1216]);
                                    const f64x8 v0_3 = load_f64x8(&in0[i_1 * 1200 + m + 1224]);
                                    const f64x8 v1_0 = load_f64x8(&in0[i_1 * 1200 + m]);
                                    const f64x8 v1_1 = load_f64x8(&in0[i_1 * 1200 + m + 8]);
                                    const f64x8 v1_2 = load_f64x8(&in0[i_1 * 1200 + m + 16]);
                                    const f64x8 v1_3 = load_f64x8(&in0[i_1 * 1200 + m + 24]);
                                    const f64x8 v2_0 = load_f64x8(&in0[i_1 * 1200 + m + 2400]);
                                    const f64x8 v2_1 = load_f64x8(&in0[i_1 * 1200 + m + 2408]);
                                    const f64x8 v2_2 = load_f64x8(&in0[i_1 * 1200 + m + 2416]);
                                    const f64x8 v2_3 = load_f64x8(&in0[i_1 * 1200 + m + 2424]);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v3_0 = v1_0 + v2_0;
                                    const f64x8 v3_1 = v1_1 + v2_1;
                                    const f64x8 v3_2 = v1_2 + v2_2;
                                    const f64x8 v3_3 = v1_3 + v2_3;
                                    const f64x8 v4_0 = load_f64x8(&in0[i_1 * 1200 + m + 1199]);
                                    const f64x8 v4_1 = load_f64x8(&in0[i_1 * 1200 + m + 1207]);
                                    const f64x8 v4_2 = load_f64x8(&in0[i_1 * 1200 + m + 1215]);
                                    const f64x8 v4_3 = load_f64x8(&in0[i_1 * 1200 + m + 1223]);
                                    const f64x8 v5_0 = v3_0 + v4_0;
                                    const f64x8 v5_1 = v3_1 + v4_1;
                                    const f64x8 v5_2 = v3_2 + v4_2;
                                    const f64x8 v5_3 = v3_3 + v4_3;
                                    const f64x8 v6_0 = load_f64x8(&in0[i_1 * 1200 + m + 1201]);
                                    const f64x8 v6_1 = load_f64x8(&in0[i_1 * 1200 + m + 1209]);
                                    const f64x8 v6_2 = load_f64x8(&in0[i_1 * 1200 + m + 1217]);
                                    const f64x8 v6_3 = load_f64x8(&in0[i_1 * 1200 + m + 1225]);
                                    const f64x8 v7_0 = v5_0 + v6_0;
                                    const f64x8 v7_1 = v5_1 + v6_1;
                                    const f64x8 v7_2 = v5_2 + v6_2;
                                    const f64x8 v7_3 = v5_3 + v6_3;
                                    const f64x8 v8_0 = splat_f64x8(4.0) * v0_0;
                                    const f64x8 v8_1 = splat_f64x8(4.0) * v0_1;
                                    const f64x8 v8_2 = splat_f64x8(4.0) * v0_2;
                                    const f64x8 v8_3 = splat_f64x8(4.0) * v0_3;
                                    const f64x8 v9_0 = v7_0 - v8_0;
                                    const f64x8 v9_1 = v7_1 - v8_1;
                                    const f64x8 v9_2 = v7_2 - v8_2;
                                    const f64x8 v9_3 = v7_3 - v8_3;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v10_0 = splat_f64x8(2.0e-1) * v9_0;
                                    const f64x8 v10_1 = splat_f64x8(2.0e-1) * v9_1;
                                    const f64x8 v10_2 = splat_f64x8(2.0e-1) * v9_2;
                                    const f64x8 v10_3 = splat_f64x8(2.0e-1) * v9_3;
                                    const f64x8 v11_0 = v0_0 + v10_0;
                                    const f64x8 v11_1 = v0_1 + v10_1;
                                    const f64x8 v11_2 = v0_2 + v10_2;
                                    const f64x8 v11_3 = v0_3 + v10_3;
                                    store_f64x8(&halo0[index_remainder(i_1, 3) * 424 + m], v11_0);
                                    store_f64x8(&halo0[index_remainder(i_1, 3) * 424 + m + 8], v11_1);
                                    store_f64x8(&halo0[index_remainder(i_1, 3) * 424 + m + 16], v11_2);
                                    store_f64x8(&halo0[index_remainder(i_1, 3) * 424 + m + 24], v11_3);
                                }
                                for (; m < m_t5_stop; m += 8) {
                                    const int64_t live = index_minimum(m_t5_stop - m, 8);
                                    const f64x8 v0 = load_part_f64x8(&in0[i_1 * 1200 + m + 1200], live);
                                    const f64x8 v1 = load_part_f64x8(&in0[i_1 * 1200 + m], live);
                                    const f64x8 v2 = load_part_f64x8(&in0[i_1 * 1200 + m + 2400], live);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v3 = v1 + v2;
                                    const f64x8 v4 = load_part_f64x8(&in0[i_1 * 1200 + m + 1199], live);
                                    const f64x8 v5 = v3 + v4;
                                    const f64x8 v6 = load_part_f64x8(&in0[i_1 * 1200 + m + 1201], live);
                                    const f64x8 v7 = v5 + v6;
                                    const f64x8 v8 = splat_f64x8(4.0) * v0;
                                    const f64x8 v9 = v7 - v8;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v10 = splat_f64x8(2.0e-1) * v9;
                                    const f64x8 v11 = v0 + v10;
                                    store_part_f64x8(&halo0[index_remainder(i_1, 3) * 424 + m], v11, live);
                                }
                            }
                        }
                    }
                }
                const int64_t j_1_t7_start = index_maximum(step + 4, i_t0_start + 0);
                const int64_t j_1_t7_stop = index_minimum(step + 1, i_t0_stop) + 4;
                f64 *const halo1 = halo_block1 - l_t4_start * 1;
                {
                    {
                        int64_t j_1 = j_1_t7_start;
                        for (; j_1 < j_1_t7_stop; j_1++) {
                            {
                                int64_t l = l_t4_start;
                                for (; l + 32 <= l_t4_stop; l += 32) {
                                    const f64x8 v12_0 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 1]);
                                    const f64x8 v12_1 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 9]);
                                    const f64x8 v12_2 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 17]);
                                    const f64x8 v12_3 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 25]);
                                    const f64x8 v13_0 = load_f64x8(&halo0[index_remainder(j_1, 3) * 424 + l + 1]);
                                    const f64x8 v13_1 = load_f64x8(&halo0[index_remainder(j_1, 3) * 424 + l + 9]);
                                    const f64x8 v13_2 = load_f64x8(&halo0[index_remainder(j_1, 3) * 424 + l + 17]);
                                    const f64x8 v13_3 = load_f64x8(&halo0[index_remainder(j_1, 3) * 424 + l + 25]);
                                    const f64x8 v14_0 = load_f64x8(&halo0[index_remainder(j_1 + 2, 3) * 424 + l + 1]);
                                    const f64x8 v14_1 = load_f64x8(&halo0[index_remainder(j_1 + 2, 3) * 424 + l + 9]);
                                    const f64x8 v14_2 = load_f64x8(&halo0[index_remainder(j_1 + 2, 3) * 424 + l + 17]);
                                    const f64x8 v14_3 = load_f64x8(&halo0[index_remainder(j_1 + 2, 3) * 424 + l + 25]);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v15_0 = v13_0 + v14_0;
                                    const f64x8 v15_1 = v13_1 + v14_1;
                                    const f64x8 v15_2 = v13_2 + v14_2;
                                    const f64x8 v15_3 = v13_3 + v14_3;
                                    const f64x8 v16_0 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l]);
                                    const f64x8 v16_1 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 8]);
                                    const f64x8 v16_2 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 16]);
                                    const f64x8 v16_3 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 24]);
                                    const f64x8 v17_0 = v15_0 + v16_0;
                                    const f64x8 v17_1 = v15_1 + v16_1;
                                    const f64x8 v17_2 = v15_2 + v16_2;
                                    const f64x8 v17_3 = v15_3 + v16_3;
                                    const f64x8 v18_0 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 2]);
                                    const f64x8 v18_1 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 10]);
                                    const f64x8 v18_2 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 18]);
                                    const f64x8 v18_3 = load_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 26]);
                                    const f64x8 v19_0 = v17_0 + v18_0;
                                    const f64x8 v19_1 = v17_1 + v18_1;
                                    const f64x8 v19_2 = v17_2 + v18_2;
                                    const f64x8 v19_3 = v17_3 + v18_3;
                                    const f64x8 v20_0 = splat_f64x8(4.0) * v12_0;
                                    const f64x8 v20_1 = splat_f64x8(4.0) * v12_1;
                                    const f64x8 v20_2 = splat_f64x8(4.0) * v12_2;
                                    const f64x8 v20_3 = splat_f64x8(4.0) * v12_3;
                                    const f64x8 v21_0 = v19_0 - v20_0;
                                    const f64x8 v21_1 = v19_1 - v20_1;
                                    const f64x8 v21_2 = v19_2 - v20_2;
                                    const f64x8 v21_3 = v19_3 - v20_3;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v22_0 = splat_f64x8(2.0e-1) * v21_0;
                                    const f64x8 v22_1 = splat_f64x8(2.0e-1) * v21_1;
                                    const f64x8 v22_2 = splat_f64x8(2.0e-1) * v21_2;
                                    const f64x8 v22_3 = splat_f64x8(2.0e-1) * v21_3;
                                    const f64x8 v23_0 = v12_0 + v22_0;
                                    const f64x8 v23_1 = v12_1 + v22_1;
                                    const f64x8 v23_2 = v12_2 + v22_2;
                                    const f64x8 v23_3 = v12_3 + v22_3;
                                    store_f64x8(&halo1[index_remainder(j_1, 3) * 424 + l], v23_0);
                                    store_f64x8(&halo1[index_remainder(j_1, 3) * 424 + l + 8], v23_1);
                                    store_f64x8(&halo1[index_remainder(j_1, 3) * 424 + l + 16], v23_2);
                                    store_f64x8(&halo1[index_remainder(j_1, 3) * 424 + l + 24], v23_3);
                                }
                                for (; l < l_t4_stop; l += 8) {
                                    const int64_t live = index_minimum(l_t4_stop - l, 8);
                                    const f64x8 v12 = load_part_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 1], live);
                                    const f64x8 v13 = load_part_f64x8(&halo0[index_remainder(j_1, 3) * 424 + l + 1], live);
                                    const f64x8 v14 = load_part_f64x8(&halo0[index_remainder(j_1 + 2, 3) * 424 + l + 1], live);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v15 = v13 + v14;
                                    const f64x8 v16 = load_part_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l], live);
                                    const f64x8 v17 = v15 + v16;
                                    const f64x8 v18 = load_part_f64x8(&halo0[index_remainder(j_1 + 1, 3) * 424 + l + 2], live);
                                    const f64x8 v19 = v17 + v18;
                                    const f64x8 v20 = splat_f64x8(4.0) * v12;
                                    const f64x8 v21 = v19 - v20;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v22 = splat_f64x8(2.0e-1) * v21;
                                    const f64x8 v23 = v12 + v22;
                                    store_part_f64x8(&halo1[index_remainder(j_1, 3) * 424 + l], v23, live);
                                }
                            }
                        }
                    }
                }
                const int64_t k_1_t8_start = index_maximum(step + 2, i_t0_start + 0);
                const int64_t k_1_t8_stop = index_minimum(step + 1, i_t0_stop) + 2;
                f64 *const halo2 = halo_block2 - k_t3_start * 1;
                {
                    {
                        int64_t k_1 = k_1_t8_start;
                        for (; k_1 < k_1_t8_stop; k_1++) {
                            {
                                int64_t k = k_t3_start;
                                for (; k + 32 <= k_t3_stop; k += 32) {
                                    const f64x8 v24_0 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 1]);
                                    const f64x8 v24_1 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 9]);
                                    const f64x8 v24_2 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 17]);
                                    const f64x8 v24_3 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 25]);
                                    const f64x8 v25_0 = load_f64x8(&halo1[index_remainder(k_1, 3) * 424 + k + 1]);
                                    const f64x8 v25_1 = load_f64x8(&halo1[index_remainder(k_1, 3) * 424 + k + 9]);
                                    const f64x8 v25_2 = load_f64x8(&halo1[index_remainder(k_1, 3) * 424 + k + 17]);
                                    const f64x8 v25_3 = load_f64x8(&halo1[index_remainder(k_1, 3) * 424 + k + 25]);
                                    const f64x8 v26_0 = load_f64x8(&halo1[index_remainder(k_1 + 2, 3) * 424 + k + 1]);
                                    const f64x8 v26_1 = load_f64x8(&halo1[index_remainder(k_1 + 2, 3) * 424 + k + 9]);
                                    const f64x8 v26_2 = load_f64x8(&halo1[index_remainder(k_1 + 2, 3) * 424 + k + 17]);
                                    const f64x8 v26_3 = load_f64x8(&halo1[index_remainder(k_1 + 2, 3) * 424 + k + 25]);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v27_0 = v25_0 + v26_0;
                                    const f64x8 v27_1 = v25_1 + v26_1;
                                    const f64x8 v27_2 = v25_2 + v26_2;
                                    const f64x8 v27_3 = v25_3 + v26_3;
                                    const f64x8 v28_0 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k]);
                                    const f64x8 v28_1 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 8]);
                                    const f64x8 v28_2 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 16]);
                                    const f64x8 v28_3 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 24]);
                                    const f64x8 v29_0 = v27_0 + v28_0;
                                    const f64x8 v29_1 = v27_1 + v28_1;
                                    const f64x8 v29_2 = v27_2 + v28_2;
                                    const f64x8 v29_3 = v27_3 + v28_3;
                                    const f64x8 v30_0 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 2]);
                                    const f64x8 v30_1 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 10]);
                                    const f64x8 v30_2 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 18]);
                                    const f64x8 v30_3 = load_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 26]);
                                    const f64x8 v31_0 = v29_0 + v30_0;
                                    const f64x8 v31_1 = v29_1 + v30_1;
                                    const f64x8 v31_2 = v29_2 + v30_2;
                                    const f64x8 v31_3 = v29_3 + v30_3;
                                    const f64x8 v32_0 = splat_f64x8(4.0) * v24_0;
                                    const f64x8 v32_1 = splat_f64x8(4.0) * v24_1;
                                    const f64x8 v32_2 = splat_f64x8(4.0) * v24_2;
                                    const f64x8 v32_3 = splat_f64x8(4.0) * v24_3;
                                    const f64x8 v33_0 = v31_0 - v32_0;
                                    const f64x8 v33_1 = v31_1 - v32_1;
                                    const f64x8 v33_2 = v31_2 - v32_2;
                                    const f64x8 v33_3 = v31_3 - v32_3;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v34_0 = splat_f64x8(2.0e-1) * v33_0;
                                    const f64x8 v34_1 = splat_f64x8(2.0e-1) * v33_1;
                                    const f64x8 v34_2 = splat_f64x8(2.0e-1) * v33_2;
                                    const f64x8 v34_3 = splat_f64x8(2.0e-1) * v33_3;
                                    const f64x8 v35_0 = v24_0 + v34_0;
                                    const f64x8 v35_1 = v24_1 + v34_1;
                                    const f64x8 v35_2 = v24_2 + v34_2;
                                    const f64x8 v35_3 = v24_3 + v34_3;
                                    store_f64x8(&halo2[index_remainder(k_1, 3) * 424 + k], v35_0);
                                    store_f64x8(&halo2[index_remainder(k_1, 3) * 424 + k + 8], v35_1);
                                    store_f64x8(&halo2[index_remainder(k_1, 3) * 424 + k + 16], v35_2);
                                    store_f64x8(&halo2[index_remainder(k_1, 3) * 424 + k + 24], v35_3);
                                }
                                for (; k < k_t3_stop; k += 8) {
                                    const int64_t live = index_minimum(k_t3_stop - k, 8);
                                    const f64x8 v24 = load_part_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 1], live);
                                    const f64x8 v25 = load_part_f64x8(&halo1[index_remainder(k_1, 3) * 424 + k + 1], live);
                                    const f64x8 v26 = load_part_f64x8(&halo1[index_remainder(k_1 + 2, 3) * 424 + k + 1], live);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v27 = v25 + v26;
                                    const f64x8 v28 = load_part_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k], live);
                                    const f64x8 v29 = v27 + v28;
                                    const f64x8 v30 = load_part_f64x8(&halo1[index_remainder(k_1 + 1, 3) * 424 + k + 2], live);
                                    const f64x8 v31 = v29 + v30;
                                    const f64x8 v32 = splat_f64x8(4.0) * v24;
                                    const f64x8 v33 = v31 - v32;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v34 = splat_f64x8(2.0e-1) * v33;
                                    const f64x8 v35 = v24 + v34;
                                    store_part_f64x8(&halo2[index_remainder(k_1, 3) * 424 + k], v35, live);
                                }
                            }
                        }
                    }
                }
                const int64_t i_t9_start = index_maximum(step + 0, i_t0_start + 0);
                const int64_t i_t9_stop = index_minimum(step + 1, i_t0_stop) + 0;
                {
                    {
                        int64_t i = i_t9_start;
                        for (; i < i_t9_stop; i++) {
                            {
                                int64_t j = j_t2_start;
                                for (; j + 32 <= j_t2_stop; j += 32) {
                                    __builtin_prefetch(out0 + i * 1192 + j + 1192);
                                    __builtin_prefetch(out0 + i * 1192 + j + 1200);
                                    __builtin_prefetch(out0 + i * 1192 + j + 1208);
                                    __builtin_prefetch(out0 + i * 1192 + j + 1216);
                                    const f64x8 v36_0 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 1]);
                                    const f64x8 v36_1 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 9]);
                                    const f64x8 v36_2 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 17]);
                                    const f64x8 v36_3 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 25]);
                                    const f64x8 v37_0 = load_f64x8(&halo2[index_remainder(i, 3) * 424 + j + 1]);
                                    const f64x8 v37_1 = load_f64x8(&halo2[index_remainder(i, 3) * 424 + j + 9]);
                                    const f64x8 v37_2 = load_f64x8(&halo2[index_remainder(i, 3) * 424 + j + 17]);
                                    const f64x8 v37_3 = load_f64x8(&halo2[index_remainder(i, 3) * 424 + j + 25]);
                                    const f64x8 v38_0 = load_f64x8(&halo2[index_remainder(i + 2, 3) * 424 + j + 1]);
                                    const f64x8 v38_1 = load_f64x8(&halo2[index_remainder(i + 2, 3) * 424 + j + 9]);
                                    const f64x8 v38_2 = load_f64x8(&halo2[index_remainder(i + 2, 3) * 424 + j + 17]);
                                    const f64x8 v38_3 = load_f64x8(&halo2[index_remainder(i + 2, 3) * 424 + j + 25]);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v39_0 = v37_0 + v38_0;
                                    const f64x8 v39_1 = v37_1 + v38_1;
                                    const f64x8 v39_2 = v37_2 + v38_2;
                                    const f64x8 v39_3 = v37_3 + v38_3;
                                    const f64x8 v40_0 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j]);
                                    const f64x8 v40_1 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 8]);
                                    const f64x8 v40_2 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 16]);
                                    const f64x8 v40_3 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 24]);
                                    const f64x8 v41_0 = v39_0 + v40_0;
                                    const f64x8 v41_1 = v39_1 + v40_1;
                                    const f64x8 v41_2 = v39_2 + v40_2;
                                    const f64x8 v41_3 = v39_3 + v40_3;
                                    const f64x8 v42_0 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 2]);
                                    const f64x8 v42_1 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 10]);
                                    const f64x8 v42_2 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 18]);
                                    const f64x8 v42_3 = load_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 26]);
                                    const f64x8 v43_0 = v41_0 + v42_0;
                                    const f64x8 v43_1 = v41_1 + v42_1;
                                    const f64x8 v43_2 = v41_2 + v42_2;
                                    const f64x8 v43_3 = v41_3 + v42_3;
                                    const f64x8 v44_0 = splat_f64x8(4.0) * v36_0;
                                    const f64x8 v44_1 = splat_f64x8(4.0) * v36_1;
                                    const f64x8 v44_2 = splat_f64x8(4.0) * v36_2;
                                    const f64x8 v44_3 = splat_f64x8(4.0) * v36_3;
                                    const f64x8 v45_0 = v43_0 - v44_0;
                                    const f64x8 v45_1 = v43_1 - v44_1;
                                    const f64x8 v45_2 = v43_2 - v44_2;
                                    const f64x8 v45_3 = v43_3 - v44_3;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v46_0 = splat_f64x8(2.0e-1) * v45_0;
                                    const f64x8 v46_1 = splat_f64x8(2.0e-1) * v45_1;
                                    const f64x8 v46_2 = splat_f64x8(2.0e-1) * v45_2;
                                    const f64x8 v46_3 = splat_f64x8(2.0e-1) * v45_3;
                                    const f64x8 v47_0 = v36_0 + v46_0;
                                    const f64x8 v47_1 = v36_1 + v46_1;
                                    const f64x8 v47_2 = v36_2 + v46_2;
                                    const f64x8 v47_3 = v36_3 + v46_3;
                                    store_f64x8(&out0[i * 1192 + j], v47_0);
                                    store_f64x8(&out0[i * 1192 + j + 8], v47_1);
                                    store_f64x8(&out0[i * 1192 + j + 16], v47_2);
                                    store_f64x8(&out0[i * 1192 + j + 24], v47_3);
                                }
                                for (; j < j_t2_stop; j += 8) {
                                    const int64_t live = index_minimum(j_t2_stop - j, 8);
                                    const f64x8 v36 = load_part_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 1], live);
                                    const f64x8 v37 = load_part_f64x8(&halo2[index_remainder(i, 3) * 424 + j + 1], live);
                                    const f64x8 v38 = load_part_f64x8(&halo2[index_remainder(i + 2, 3) * 424 + j + 1], live);
                                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                                    const f64x8 v39 = v37 + v38;
                                    const f64x8 v40 = load_part_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j], live);
                                    const f64x8 v41 = v39 + v40;
                                    const f64x8 v42 = load_part_f64x8(&halo2[index_remainder(i + 1, 3) * 424 + j + 2], live);
                                    const f64x8 v43 = v41 + v42;
                                    const f64x8 v44 = splat_f64x8(4.0) * v36;
                                    const f64x8 v45 = v43 - v44;
                                    // line 26: u = u[1:-1, 1:-1] + 0.2 * laplacian(u)
                                    const f64x8 v46 = splat_f64x8(2.0e-1) * v45;
                                    const f64x8 v47 = v36 + v46;
                                    store_part_f64x8(&out0[i * 1192 + j], v47, live);
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
