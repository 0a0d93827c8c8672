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

typedef i64 boolx1 __attribute__((vector_size(8)));
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE boolx8 first_lanes_boolx8(int64_t n) { return less_i64x8(iota_i64x8(), splat_i64x8(n < 0 ? 0 : n > 8 ? 8 : n)); }

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

// Lanes whose bit is clear come from `others`, and their memory is not touched.
INLINE f64x8 load_masked_f64x8(const f64 *p, u64 lanes, f64x8 others) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v = pad_f64x8(others);
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(live));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    i64x8 live = (i64x8)((splat_i64x8(lanes) & (i64x8){1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7}) != 0);
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(live));
    return select_f64x8(live, v, others);
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) others[i] = p[i];
    return others;
#endif
}

INLINE boolx1 splat_boolx1(_Bool x) { return (boolx1){0} - (i64)x; }

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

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

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void stream_f64x8(f64 *p, f64x8 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f64x8 *)p) : "v"(v));
#else
    store_f64x8(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_bits(int64_t n) { return n < 1 ? 0 : n > 63 ? -1 : (1ull << n) - 1; }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const boolx1 v0 = splat_boolx1((uint64_t)(i - 1) < 2046);
        const boolx1 v1 = splat_boolx1((uint64_t)(i - 2) < 2046);
        const boolx1 v2 = splat_boolx1((uint64_t)(i) < 2046);
        {
            int64_t j = 0;
            while (j < 2048) {
                if (j >= 2) for (; j + 32 <= index_minimum(2048, 2046); j += 32) {
                    const f64x8 v3_0 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j - 1]);
                    const f64x8 v3_1 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 7]);
                    const f64x8 v3_2 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 15]);
                    const f64x8 v3_3 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 23]);
                    // line 78: return u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:] - 4.0 * u[1:-1, 1:-1]
                    const f64x8 v4_0 = -v3_0;
                    const f64x8 v4_1 = -v3_1;
                    const f64x8 v4_2 = -v3_2;
                    const f64x8 v4_3 = -v3_3;
                    const f64x8 v5_0 = v4_0 * splat_f64x8(4.0);
                    const f64x8 v5_1 = v4_1 * splat_f64x8(4.0);
                    const f64x8 v5_2 = v4_2 * splat_f64x8(4.0);
                    const f64x8 v5_3 = v4_3 * splat_f64x8(4.0);
                    const f64x8 v6_0 = where_f64x8(splat_boolx8(v0[0]), v5_0, splat_f64x8(0.0));
                    const f64x8 v6_1 = where_f64x8(splat_boolx8(v0[0]), v5_1, splat_f64x8(0.0));
                    const f64x8 v6_2 = where_f64x8(splat_boolx8(v0[0]), v5_2, splat_f64x8(0.0));
                    const f64x8 v6_3 = where_f64x8(splat_boolx8(v0[0]), v5_3, splat_f64x8(0.0));
                    const boolx8 v7_0 = splat_boolx8(1);
                    const boolx8 v7_1 = splat_boolx8(1);
                    const boolx8 v7_2 = splat_boolx8(1);
                    const boolx8 v7_3 = splat_boolx8(1);
                    const f64x8 v8_0 = where_f64x8(v7_0, v6_0, splat_f64x8(0.0));
                    const f64x8 v8_1 = where_f64x8(v7_1, v6_1, splat_f64x8(0.0));
                    const f64x8 v8_2 = where_f64x8(v7_2, v6_2, splat_f64x8(0.0));
                    const f64x8 v8_3 = where_f64x8(v7_3, v6_3, splat_f64x8(0.0));
                    const f64x8 v9_0 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j - 2]);
                    const f64x8 v9_1 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 6]);
                    const f64x8 v9_2 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 14]);
                    const f64x8 v9_3 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 22]);
                    const f64x8 v10_0 = where_f64x8(splat_boolx8(v0[0]), v9_0, splat_f64x8(0.0));
                    const f64x8 v10_1 = where_f64x8(splat_boolx8(v0[0]), v9_1, splat_f64x8(0.0));
                    const f64x8 v10_2 = where_f64x8(splat_boolx8(v0[0]), v9_2, splat_f64x8(0.0));
                    const f64x8 v10_3 = where_f64x8(splat_boolx8(v0[0]), v9_3, splat_f64x8(0.0));
                    const boolx8 v11_0 = splat_boolx8(1);
                    const boolx8 v11_1 = splat_boolx8(1);
                    const boolx8 v11_2 = splat_boolx8(1);
                    const boolx8 v11_3 = splat_boolx8(1);
                    const f64x8 v12_0 = where_f64x8(v11_0, v10_0, splat_f64x8(0.0));
                    const f64x8 v12_1 = where_f64x8(v11_1, v10_1, splat_f64x8(0.0));
                    const f64x8 v12_2 = where_f64x8(v11_2, v10_2, splat_f64x8(0.0));
                    const f64x8 v12_3 = where_f64x8(v11_3, v10_3, splat_f64x8(0.0));
                    const f64x8 v13_0 = v8_0 + v12_0;
                    const f64x8 v13_1 = v8_1 + v12_1;
                    const f64x8 v13_2 = v8_2 + v12_2;
                    const f64x8 v13_3 = v8_3 + v12_3;
                    const f64x8 v14_0 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j]);
                    const f64x8 v14_1 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 8]);
                    const f64x8 v14_2 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 16]);
                    const f64x8 v14_3 = load_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j + 24]);
                    const f64x8 v15_0 = where_f64x8(splat_boolx8(v0[0]), v14_0, splat_f64x8(0.0));
                    const f64x8 v15_1 = where_f64x8(splat_boolx8(v0[0]), v14_1, splat_f64x8(0.0));
                    const f64x8 v15_2 = where_f64x8(splat_boolx8(v0[0]), v14_2, splat_f64x8(0.0));
                    const f64x8 v15_3 = where_f64x8(splat_boolx8(v0[0]), v14_3, splat_f64x8(0.0));
                    const boolx8 v16_0 = splat_boolx8(1);
                    const boolx8 v16_1 = splat_boolx8(1);
                    const boolx8 v16_2 = splat_boolx8(1);
                    const boolx8 v16_3 = splat_boolx8(1);
                    const f64x8 v17_0 = where_f64x8(v16_0, v15_0, splat_f64x8(0.0));
                    const f64x8 v17_1 = where_f64x8(v16_1, v15_1, splat_f64x8(0.0));
                    const f64x8 v17_2 = where_f64x8(v16_2, v15_2, splat_f64x8(0.0));
                    const f64x8 v17_3 = where_f64x8(v16_3, v15_3, splat_f64x8(0.0));
                    const f64x8 v18_0 = v13_0 + v17_0;
                    const f64x8 v18_1 = v13_1 + v17_1;
                    const f64x8 v18_2 = v13_2 + v17_2;
                    const f64x8 v18_3 = v13_3 + v17_3;
                    const f64x8 v19_0 = load_f64x8(&in0[index_clamp(i - 2, 2046) * 2046 + j - 1]);
                    const f64x8 v19_1 = load_f64x8(&in0[index_clamp(i - 2, 2046) * 2046 + j + 7]);
                    const f64x8 v19_2 = load_f64x8(&in0[index_clamp(i - 2, 2046) * 2046 + j + 15]);
                    const f64x8 v19_3 = load_f64x8(&in0[index_clamp(i - 2, 2046) * 2046 + j + 23]);
                    const f64x8 v20_0 = where_f64x8(splat_boolx8(v1[0]), v19_0, splat_f64x8(0.0));
                    const f64x8 v20_1 = where_f64x8(splat_boolx8(v1[0]), v19_1, splat_f64x8(0.0));
                    const f64x8 v20_2 = where_f64x8(splat_boolx8(v1[0]), v19_2, splat_f64x8(0.0));
                    const f64x8 v20_3 = where_f64x8(splat_boolx8(v1[0]), v19_3, splat_f64x8(0.0));
                    const f64x8 v21_0 = where_f64x8(v7_0, v20_0, splat_f64x8(0.0));
                    const f64x8 v21_1 = where_f64x8(v7_1, v20_1, splat_f64x8(0.0));
                    const f64x8 v21_2 = where_f64x8(v7_2, v20_2, splat_f64x8(0.0));
                    const f64x8 v21_3 = where_f64x8(v7_3, v20_3, splat_f64x8(0.0));
                    const f64x8 v22_0 = v18_0 + v21_0;
                    const f64x8 v22_1 = v18_1 + v21_1;
                    const f64x8 v22_2 = v18_2 + v21_2;
                    const f64x8 v22_3 = v18_3 + v21_3;
                    const f64x8 v23_0 = load_f64x8(&in0[index_clamp(i, 2046) * 2046 + j - 1]);
                    const f64x8 v23_1 = load_f64x8(&in0[index_clamp(i, 2046) * 2046 + j + 7]);
                    const f64x8 v23_2 = load_f64x8(&in0[index_clamp(i, 2046) * 2046 + j + 15]);
                    const f64x8 v23_3 = load_f64x8(&in0[index_clamp(i, 2046) * 2046 + j + 23]);
                    const f64x8 v24_0 = where_f64x8(splat_boolx8(v2[0]), v23_0, splat_f64x8(0.0));
                    const f64x8 v24_1 = where_f64x8(splat_boolx8(v2[0]), v23_1, splat_f64x8(0.0));
                    const f64x8 v24_2 = where_f64x8(splat_boolx8(v2[0]), v23_2, splat_f64x8(0.0));
                    const f64x8 v24_3 = where_f64x8(splat_boolx8(v2[0]), v23_3, splat_f64x8(0.0));
                    const f64x8 v25_0 = where_f64x8(v7_0, v24_0, splat_f64x8(0.0));
                    const f64x8 v25_1 = where_f64x8(v7_1, v24_1, splat_f64x8(0.0));
                    const f64x8 v25_2 = where_f64x8(v7_2, v24_2, splat_f64x8(0.0));
                    const f64x8 v25_3 = where_f64x8(v7_3, v24_3, splat_f64x8(0.0));
                    const f64x8 v26_0 = v22_0 + v25_0;
                    const f64x8 v26_1 = v22_1 + v25_1;
                    const f64x8 v26_2 = v22_2 + v25_2;
                    const f64x8 v26_3 = v22_3 + v25_3;
                    stream_f64x8(&out0[i * 2048 + j], v26_0);
                    stream_f64x8(&out0[i * 2048 + j + 8], v26_1);
                    stream_f64x8(&out0[i * 2048 + j + 16], v26_2);
                    stream_f64x8(&out0[i * 2048 + j + 24], v26_3);
                }
                if (j < 2048) {
                    const int64_t live = index_minimum(2048 - j, 8);
                    const f64x8 v3 = load_masked_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j - 1], index_bits(index_minimum(-j + 2047, live)) & ~index_bits(-j + 1), where_f64x8(first_lanes_boolx8(-j + 1), splat_f64x8(in0[index_clamp(i - 1, 2046) * 2046]), splat_f64x8(in0[index_clamp(i - 1, 2046) * 2046 + 2045])));
                    const f64x8 v4 = -v3;
                    const f64x8 v5 = v4 * splat_f64x8(4.0);
                    const f64x8 v6 = where_f64x8(splat_boolx8(v0[0]), v5, splat_f64x8(0.0));
                    const boolx8 v7 = first_lanes_boolx8(index_clamp(-j + 2047, 9)) & ~first_lanes_boolx8(index_clamp(-j + 1, 9));
                    const f64x8 v8 = where_f64x8(v7, v6, splat_f64x8(0.0));
                    const f64x8 v9 = load_masked_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j - 2], index_bits(index_minimum(-j + 2048, live)) & ~index_bits(-j + 2), splat_f64x8(in0[index_clamp(i - 1, 2046) * 2046]));
                    const f64x8 v10 = where_f64x8(splat_boolx8(v0[0]), v9, splat_f64x8(0.0));
                    const boolx8 v11 = ~first_lanes_boolx8(index_clamp(-j + 2, 9));
                    const f64x8 v12 = where_f64x8(v11, v10, splat_f64x8(0.0));
                    const f64x8 v13 = v8 + v12;
                    const f64x8 v14 = load_masked_f64x8(&in0[index_clamp(i - 1, 2046) * 2046 + j], index_bits(index_minimum(-j + 2046, live)) & ~index_bits(-j), splat_f64x8(in0[index_clamp(i - 1, 2046) * 2046 + 2045]));
                    const f64x8 v15 = where_f64x8(splat_boolx8(v0[0]), v14, splat_f64x8(0.0));
                    const boolx8 v16 = first_lanes_boolx8(index_clamp(-j + 2046, 9));
                    const f64x8 v17 = where_f64x8(v16, v15, splat_f64x8(0.0));
                    const f64x8 v18 = v13 + v17;
                    const f64x8 v19 = load_masked_f64x8(&in0[index_clamp(i - 2, 2046) * 2046 + j - 1], index_bits(index_minimum(-j + 2047, live)) & ~index_bits(-j + 1), where_f64x8(first_lanes_boolx8(-j + 1), splat_f64x8(in0[index_clamp(i - 2, 2046) * 2046]), splat_f64x8(in0[index_clamp(i - 2, 2046) * 2046 + 2045])));
                    const f64x8 v20 = where_f64x8(splat_boolx8(v1[0]), v19, splat_f64x8(0.0));
                    const f64x8 v21 = where_f64x8(v7, v20, splat_f64x8(0.0));
                    const f64x8 v22 = v18 + v21;
                    const f64x8 v23 = load_masked_f64x8(&in0[index_clamp(i, 2046) * 2046 + j - 1], index_bits(index_minimum(-j + 2047, live)) & ~index_bits(-j + 1), where_f64x8(first_lanes_boolx8(-j + 1), splat_f64x8(in0[index_clamp(i, 2046) * 2046]), splat_f64x8(in0[index_clamp(i, 2046) * 2046 + 2045])));
                    const f64x8 v24 = where_f64x8(splat_boolx8(v2[0]), v23, splat_f64x8(0.0));
                    const f64x8 v25 = where_f64x8(v7, v24, splat_f64x8(0.0));
                    const f64x8 v26 = v22 + v25;
                    store_part_f64x8(&out0[i * 2048 + j], v26, live);
                    j += live;
                }
            }
        }
    }
    stream_fence();
}
