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
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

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

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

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

INLINE i64x1 splat_i64x1(i64 x) { return (i64x1){x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_bits(int64_t n) { return n < 1 ? 0 : n > 63 ? -1 : (1ull << n) - 1; }

static inline int64_t index_clamp(int64_t i, int64_t n) { return i < 0 ? 0 : i < n ? i : n - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_wrap(int64_t i, int64_t n) { return i < n ? i : i - n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const i64 *const in1 = (const i64 *)operands[1];
    const i64 *const in2 = (const i64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    const f64 *const in5 = (const f64 *)operands[5];
    const f64 *const in6 = (const f64 *)operands[6];
    const f64 *const in7 = (const f64 *)operands[7];
    f64 *const out0 = (f64 *)operands[8];
    f64 *const out1 = (f64 *)operands[9];
    const i64x1 v0 = (i64x1){in1[0]};
    const i64x1 v1 = (i64x1){in2[0]};
    // line 31: for item in items:
    const i64x1 v2 = splat_i64x1(19) - v1;
    const i64x1 v3 = v0 + v2;
    const f64x1 v4 = (f64x1){in3[index_clamp(v3[0], 400)]};
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        {
            int64_t j = 0;
            while (j < 128) {
                if (j >= 1) for (; j + 32 <= index_minimum(128, 127); j += 32) {
                    const f64x8 v5_0 = load_f64x8(&in0[i * 128 + j]);
                    const f64x8 v5_1 = load_f64x8(&in0[i * 128 + j + 8]);
                    const f64x8 v5_2 = load_f64x8(&in0[i * 128 + j + 16]);
                    const f64x8 v5_3 = load_f64x8(&in0[i * 128 + j + 24]);
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const boolx8 v6_0 = equal_f64x8(v5_0, splat_f64x8(0.0));
                    const boolx8 v6_1 = equal_f64x8(v5_1, splat_f64x8(0.0));
                    const boolx8 v6_2 = equal_f64x8(v5_2, splat_f64x8(0.0));
                    const boolx8 v6_3 = equal_f64x8(v5_3, splat_f64x8(0.0));
                    const f64x8 v7_0 = v5_0 * splat_f64x8(v4[0]);
                    const f64x8 v7_1 = v5_1 * splat_f64x8(v4[0]);
                    const f64x8 v7_2 = v5_2 * splat_f64x8(v4[0]);
                    const f64x8 v7_3 = v5_3 * splat_f64x8(v4[0]);
                    const f64x8 v8_0 = where_f64x8(v6_0, splat_f64x8(0.0), v7_0);
                    const f64x8 v8_1 = where_f64x8(v6_1, splat_f64x8(0.0), v7_1);
                    const f64x8 v8_2 = where_f64x8(v6_2, splat_f64x8(0.0), v7_2);
                    const f64x8 v8_3 = where_f64x8(v6_3, splat_f64x8(0.0), v7_3);
                    const f64x8 v9_0 = -v8_0;
                    const f64x8 v9_1 = -v8_1;
                    const f64x8 v9_2 = -v8_2;
                    const f64x8 v9_3 = -v8_3;
                    const f64x8 v10_0 = v9_0 + v5_0;
                    const f64x8 v10_1 = v9_1 + v5_1;
                    const f64x8 v10_2 = v9_2 + v5_2;
                    const f64x8 v10_3 = v9_3 + v5_3;
                    const f64x8 v11_0 = v5_0 * splat_f64x8(1.6e-1);
                    const f64x8 v11_1 = v5_1 * splat_f64x8(1.6e-1);
                    const f64x8 v11_2 = v5_2 * splat_f64x8(1.6e-1);
                    const f64x8 v11_3 = v5_3 * splat_f64x8(1.6e-1);
                    // line 48: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v12_0 = -v11_0;
                    const f64x8 v12_1 = -v11_1;
                    const f64x8 v12_2 = -v11_2;
                    const f64x8 v12_3 = -v11_3;
                    const f64x8 v13_0 = v12_0 * splat_f64x8(4.0);
                    const f64x8 v13_1 = v12_1 * splat_f64x8(4.0);
                    const f64x8 v13_2 = v12_2 * splat_f64x8(4.0);
                    const f64x8 v13_3 = v12_3 * splat_f64x8(4.0);
                    const f64x8 v14_0 = v10_0 + v13_0;
                    const f64x8 v14_1 = v10_1 + v13_1;
                    const f64x8 v14_2 = v10_2 + v13_2;
                    const f64x8 v14_3 = v10_3 + v13_3;
                    const f64x8 v15_0 = load_f64x8(&in0[i * 128 + j - 1]);
                    const f64x8 v15_1 = load_f64x8(&in0[i * 128 + j + 7]);
                    const f64x8 v15_2 = load_f64x8(&in0[i * 128 + j + 15]);
                    const f64x8 v15_3 = load_f64x8(&in0[i * 128 + j + 23]);
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const f64x8 v16_0 = v15_0 * splat_f64x8(1.6e-1);
                    const f64x8 v16_1 = v15_1 * splat_f64x8(1.6e-1);
                    const f64x8 v16_2 = v15_2 * splat_f64x8(1.6e-1);
                    const f64x8 v16_3 = v15_3 * splat_f64x8(1.6e-1);
                    const f64x8 v17_0 = v14_0 + v16_0;
                    const f64x8 v17_1 = v14_1 + v16_1;
                    const f64x8 v17_2 = v14_2 + v16_2;
                    const f64x8 v17_3 = v14_3 + v16_3;
                    const f64x8 v18_0 = load_f64x8(&in0[i * 128 + j + 1]);
                    const f64x8 v18_1 = load_f64x8(&in0[i * 128 + j + 9]);
                    const f64x8 v18_2 = load_f64x8(&in0[i * 128 + j + 17]);
                    const f64x8 v18_3 = load_f64x8(&in0[i * 128 + j + 25]);
                    const f64x8 v19_0 = v18_0 * splat_f64x8(1.6e-1);
                    const f64x8 v19_1 = v18_1 * splat_f64x8(1.6e-1);
                    const f64x8 v19_2 = v18_2 * splat_f64x8(1.6e-1);
                    const f64x8 v19_3 = v18_3 * splat_f64x8(1.6e-1);
                    const f64x8 v20_0 = v17_0 + v19_0;
                    const f64x8 v20_1 = v17_1 + v19_1;
                    const f64x8 v20_2 = v17_2 + v19_2;
                    const f64x8 v20_3 = v17_3 + v19_3;
                    const f64x8 v21_0 = load_f64x8(&in0[index_wrap(i + 127, 128) * 128 + j]);
                    const f64x8 v21_1 = load_f64x8(&in0[index_wrap(i + 127, 128) * 128 + j + 8]);
                    const f64x8 v21_2 = load_f64x8(&in0[index_wrap(i + 127, 128) * 128 + j + 16]);
                    const f64x8 v21_3 = load_f64x8(&in0[index_wrap(i + 127, 128) * 128 + j + 24]);
                    const f64x8 v22_0 = v21_0 * splat_f64x8(1.6e-1);
                    const f64x8 v22_1 = v21_1 * splat_f64x8(1.6e-1);
                    const f64x8 v22_2 = v21_2 * splat_f64x8(1.6e-1);
                    const f64x8 v22_3 = v21_3 * splat_f64x8(1.6e-1);
                    const f64x8 v23_0 = v20_0 + v22_0;
                    const f64x8 v23_1 = v20_1 + v22_1;
                    const f64x8 v23_2 = v20_2 + v22_2;
                    const f64x8 v23_3 = v20_3 + v22_3;
                    const f64x8 v24_0 = load_f64x8(&in0[index_wrap(i + 1, 128) * 128 + j]);
                    const f64x8 v24_1 = load_f64x8(&in0[index_wrap(i + 1, 128) * 128 + j + 8]);
                    const f64x8 v24_2 = load_f64x8(&in0[index_wrap(i + 1, 128) * 128 + j + 16]);
                    const f64x8 v24_3 = load_f64x8(&in0[index_wrap(i + 1, 128) * 128 + j + 24]);
                    const f64x8 v25_0 = v24_0 * splat_f64x8(1.6e-1);
                    const f64x8 v25_1 = v24_1 * splat_f64x8(1.6e-1);
                    const f64x8 v25_2 = v24_2 * splat_f64x8(1.6e-1);
                    const f64x8 v25_3 = v24_3 * splat_f64x8(1.6e-1);
                    const f64x8 v26_0 = v23_0 + v25_0;
                    const f64x8 v26_1 = v23_1 + v25_1;
                    const f64x8 v26_2 = v23_2 + v25_2;
                    const f64x8 v26_3 = v23_3 + v25_3;
                    const f64x8 v27_0 = load_f64x8(&in4[i * 128 + j]);
                    const f64x8 v27_1 = load_f64x8(&in4[i * 128 + j + 8]);
                    const f64x8 v27_2 = load_f64x8(&in4[i * 128 + j + 16]);
                    const f64x8 v27_3 = load_f64x8(&in4[i * 128 + j + 24]);
                    const f64x8 v28_0 = -v5_0;
                    const f64x8 v28_1 = -v5_1;
                    const f64x8 v28_2 = -v5_2;
                    const f64x8 v28_3 = -v5_3;
                    // line 50: rate = u * v * v
                    const f64x8 v29_0 = v27_0 + v28_0;
                    const f64x8 v29_1 = v27_1 + v28_1;
                    const f64x8 v29_2 = v27_2 + v28_2;
                    const f64x8 v29_3 = v27_3 + v28_3;
                    const boolx8 v30_0 = equal_f64x8(v29_0, splat_f64x8(0.0));
                    const boolx8 v30_1 = equal_f64x8(v29_1, splat_f64x8(0.0));
                    const boolx8 v30_2 = equal_f64x8(v29_2, splat_f64x8(0.0));
                    const boolx8 v30_3 = equal_f64x8(v29_3, splat_f64x8(0.0));
                    const f64x8 v31_0 = load_f64x8(&in5[index_clamp(v2[0], 20) * 16384 + i * 128 + j]);
                    const f64x8 v31_1 = load_f64x8(&in5[index_clamp(v2[0], 20) * 16384 + i * 128 + j + 8]);
                    const f64x8 v31_2 = load_f64x8(&in5[index_clamp(v2[0], 20) * 16384 + i * 128 + j + 16]);
                    const f64x8 v31_3 = load_f64x8(&in5[index_clamp(v2[0], 20) * 16384 + i * 128 + j + 24]);
                    const f64x8 v32_0 = v29_0 * v31_0;
                    const f64x8 v32_1 = v29_1 * v31_1;
                    const f64x8 v32_2 = v29_2 * v31_2;
                    const f64x8 v32_3 = v29_3 * v31_3;
                    const f64x8 v33_0 = where_f64x8(v30_0, splat_f64x8(0.0), v32_0);
                    const f64x8 v33_1 = where_f64x8(v30_1, splat_f64x8(0.0), v32_1);
                    const f64x8 v33_2 = where_f64x8(v30_2, splat_f64x8(0.0), v32_2);
                    const f64x8 v33_3 = where_f64x8(v30_3, splat_f64x8(0.0), v32_3);
                    const boolx8 v34_0 = equal_f64x8(v33_0, splat_f64x8(0.0));
                    const boolx8 v34_1 = equal_f64x8(v33_1, splat_f64x8(0.0));
                    const boolx8 v34_2 = equal_f64x8(v33_2, splat_f64x8(0.0));
                    const boolx8 v34_3 = equal_f64x8(v33_3, splat_f64x8(0.0));
                    const f64x8 v35_0 = v33_0 * v31_0;
                    const f64x8 v35_1 = v33_1 * v31_1;
                    const f64x8 v35_2 = v33_2 * v31_2;
                    const f64x8 v35_3 = v33_3 * v31_3;
                    const f64x8 v36_0 = where_f64x8(v34_0, splat_f64x8(0.0), v35_0);
                    const f64x8 v36_1 = where_f64x8(v34_1, splat_f64x8(0.0), v35_1);
                    const f64x8 v36_2 = where_f64x8(v34_2, splat_f64x8(0.0), v35_2);
                    const f64x8 v36_3 = where_f64x8(v34_3, splat_f64x8(0.0), v35_3);
                    const f64x8 v37_0 = v26_0 + v36_0;
                    const f64x8 v37_1 = v26_1 + v36_1;
                    const f64x8 v37_2 = v26_2 + v36_2;
                    const f64x8 v37_3 = v26_3 + v36_3;
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const f64x8 v38_0 = -v27_0;
                    const f64x8 v38_1 = -v27_1;
                    const f64x8 v38_2 = -v27_2;
                    const f64x8 v38_3 = -v27_3;
                    const boolx8 v39_0 = equal_f64x8(v38_0, splat_f64x8(0.0));
                    const boolx8 v39_1 = equal_f64x8(v38_1, splat_f64x8(0.0));
                    const boolx8 v39_2 = equal_f64x8(v38_2, splat_f64x8(0.0));
                    const boolx8 v39_3 = equal_f64x8(v38_3, splat_f64x8(0.0));
                    const f64x8 v40_0 = load_f64x8(&in6[i * 128 + j]);
                    const f64x8 v40_1 = load_f64x8(&in6[i * 128 + j + 8]);
                    const f64x8 v40_2 = load_f64x8(&in6[i * 128 + j + 16]);
                    const f64x8 v40_3 = load_f64x8(&in6[i * 128 + j + 24]);
                    const f64x8 v41_0 = splat_f64x8(v4[0]) + v40_0;
                    const f64x8 v41_1 = splat_f64x8(v4[0]) + v40_1;
                    const f64x8 v41_2 = splat_f64x8(v4[0]) + v40_2;
                    const f64x8 v41_3 = splat_f64x8(v4[0]) + v40_3;
                    const f64x8 v42_0 = v38_0 * v41_0;
                    const f64x8 v42_1 = v38_1 * v41_1;
                    const f64x8 v42_2 = v38_2 * v41_2;
                    const f64x8 v42_3 = v38_3 * v41_3;
                    const f64x8 v43_0 = where_f64x8(v39_0, splat_f64x8(0.0), v42_0);
                    const f64x8 v43_1 = where_f64x8(v39_1, splat_f64x8(0.0), v42_1);
                    const f64x8 v43_2 = where_f64x8(v39_2, splat_f64x8(0.0), v42_2);
                    const f64x8 v43_3 = where_f64x8(v39_3, splat_f64x8(0.0), v42_3);
                    const f64x8 v44_0 = v43_0 + v27_0;
                    const f64x8 v44_1 = v43_1 + v27_1;
                    const f64x8 v44_2 = v43_2 + v27_2;
                    const f64x8 v44_3 = v43_3 + v27_3;
                    const f64x8 v45_0 = v27_0 * splat_f64x8(8.0e-2);
                    const f64x8 v45_1 = v27_1 * splat_f64x8(8.0e-2);
                    const f64x8 v45_2 = v27_2 * splat_f64x8(8.0e-2);
                    const f64x8 v45_3 = v27_3 * splat_f64x8(8.0e-2);
                    // line 48: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v46_0 = -v45_0;
                    const f64x8 v46_1 = -v45_1;
                    const f64x8 v46_2 = -v45_2;
                    const f64x8 v46_3 = -v45_3;
                    const f64x8 v47_0 = v46_0 * splat_f64x8(4.0);
                    const f64x8 v47_1 = v46_1 * splat_f64x8(4.0);
                    const f64x8 v47_2 = v46_2 * splat_f64x8(4.0);
                    const f64x8 v47_3 = v46_3 * splat_f64x8(4.0);
                    const f64x8 v48_0 = v44_0 + v47_0;
                    const f64x8 v48_1 = v44_1 + v47_1;
                    const f64x8 v48_2 = v44_2 + v47_2;
                    const f64x8 v48_3 = v44_3 + v47_3;
                    const f64x8 v49_0 = load_f64x8(&in4[i * 128 + j - 1]);
                    const f64x8 v49_1 = load_f64x8(&in4[i * 128 + j + 7]);
                    const f64x8 v49_2 = load_f64x8(&in4[i * 128 + j + 15]);
                    const f64x8 v49_3 = load_f64x8(&in4[i * 128 + j + 23]);
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const f64x8 v50_0 = v49_0 * splat_f64x8(8.0e-2);
                    const f64x8 v50_1 = v49_1 * splat_f64x8(8.0e-2);
                    const f64x8 v50_2 = v49_2 * splat_f64x8(8.0e-2);
                    const f64x8 v50_3 = v49_3 * splat_f64x8(8.0e-2);
                    const f64x8 v51_0 = v48_0 + v50_0;
                    const f64x8 v51_1 = v48_1 + v50_1;
                    const f64x8 v51_2 = v48_2 + v50_2;
                    const f64x8 v51_3 = v48_3 + v50_3;
                    const f64x8 v52_0 = load_f64x8(&in4[i * 128 + j + 1]);
                    const f64x8 v52_1 = load_f64x8(&in4[i * 128 + j + 9]);
                    const f64x8 v52_2 = load_f64x8(&in4[i * 128 + j + 17]);
                    const f64x8 v52_3 = load_f64x8(&in4[i * 128 + j + 25]);
                    const f64x8 v53_0 = v52_0 * splat_f64x8(8.0e-2);
                    const f64x8 v53_1 = v52_1 * splat_f64x8(8.0e-2);
                    const f64x8 v53_2 = v52_2 * splat_f64x8(8.0e-2);
                    const f64x8 v53_3 = v52_3 * splat_f64x8(8.0e-2);
                    const f64x8 v54_0 = v51_0 + v53_0;
                    const f64x8 v54_1 = v51_1 + v53_1;
                    const f64x8 v54_2 = v51_2 + v53_2;
                    const f64x8 v54_3 = v51_3 + v53_3;
                    const f64x8 v55_0 = load_f64x8(&in4[index_wrap(i + 127, 128) * 128 + j]);
                    const f64x8 v55_1 = load_f64x8(&in4[index_wrap(i + 127, 128) * 128 + j + 8]);
                    const f64x8 v55_2 = load_f64x8(&in4[index_wrap(i + 127, 128) * 128 + j + 16]);
                    const f64x8 v55_3 = load_f64x8(&in4[index_wrap(i + 127, 128) * 128 + j + 24]);
                    const f64x8 v56_0 = v55_0 * splat_f64x8(8.0e-2);
                    const f64x8 v56_1 = v55_1 * splat_f64x8(8.0e-2);
                    const f64x8 v56_2 = v55_2 * splat_f64x8(8.0e-2);
                    const f64x8 v56_3 = v55_3 * splat_f64x8(8.0e-2);
                    const f64x8 v57_0 = v54_0 + v56_0;
                    const f64x8 v57_1 = v54_1 + v56_1;
                    const f64x8 v57_2 = v54_2 + v56_2;
                    const f64x8 v57_3 = v54_3 + v56_3;
                    const f64x8 v58_0 = load_f64x8(&in4[index_wrap(i + 1, 128) * 128 + j]);
                    const f64x8 v58_1 = load_f64x8(&in4[index_wrap(i + 1, 128) * 128 + j + 8]);
                    const f64x8 v58_2 = load_f64x8(&in4[index_wrap(i + 1, 128) * 128 + j + 16]);
                    const f64x8 v58_3 = load_f64x8(&in4[index_wrap(i + 1, 128) * 128 + j + 24]);
                    const f64x8 v59_0 = v58_0 * splat_f64x8(8.0e-2);
                    const f64x8 v59_1 = v58_1 * splat_f64x8(8.0e-2);
                    const f64x8 v59_2 = v58_2 * splat_f64x8(8.0e-2);
                    const f64x8 v59_3 = v58_3 * splat_f64x8(8.0e-2);
                    const f64x8 v60_0 = v57_0 + v59_0;
                    const f64x8 v60_1 = v57_1 + v59_1;
                    const f64x8 v60_2 = v57_2 + v59_2;
                    const f64x8 v60_3 = v57_3 + v59_3;
                    const f64x8 v61_0 = load_f64x8(&in7[index_clamp(v2[0], 20) * 16384 + i * 128 + j]);
                    const f64x8 v61_1 = load_f64x8(&in7[index_clamp(v2[0], 20) * 16384 + i * 128 + j + 8]);
                    const f64x8 v61_2 = load_f64x8(&in7[index_clamp(v2[0], 20) * 16384 + i * 128 + j + 16]);
                    const f64x8 v61_3 = load_f64x8(&in7[index_clamp(v2[0], 20) * 16384 + i * 128 + j + 24]);
                    // line 50: rate = u * v * v
                    const f64x8 v62_0 = v61_0 * v31_0;
                    const f64x8 v62_1 = v61_1 * v31_1;
                    const f64x8 v62_2 = v61_2 * v31_2;
                    const f64x8 v62_3 = v61_3 * v31_3;
                    const f64x8 v63_0 = v29_0 * v62_0;
                    const f64x8 v63_1 = v29_1 * v62_1;
                    const f64x8 v63_2 = v29_2 * v62_2;
                    const f64x8 v63_3 = v29_3 * v62_3;
                    const f64x8 v64_0 = where_f64x8(v30_0, splat_f64x8(0.0), v63_0);
                    const f64x8 v64_1 = where_f64x8(v30_1, splat_f64x8(0.0), v63_1);
                    const f64x8 v64_2 = where_f64x8(v30_2, splat_f64x8(0.0), v63_2);
                    const f64x8 v64_3 = where_f64x8(v30_3, splat_f64x8(0.0), v63_3);
                    const f64x8 v65_0 = v60_0 + v64_0;
                    const f64x8 v65_1 = v60_1 + v64_1;
                    const f64x8 v65_2 = v60_2 + v64_2;
                    const f64x8 v65_3 = v60_3 + v64_3;
                    const f64x8 v66_0 = v33_0 * v61_0;
                    const f64x8 v66_1 = v33_1 * v61_1;
                    const f64x8 v66_2 = v33_2 * v61_2;
                    const f64x8 v66_3 = v33_3 * v61_3;
                    const f64x8 v67_0 = where_f64x8(v34_0, splat_f64x8(0.0), v66_0);
                    const f64x8 v67_1 = where_f64x8(v34_1, splat_f64x8(0.0), v66_1);
                    const f64x8 v67_2 = where_f64x8(v34_2, splat_f64x8(0.0), v66_2);
                    const f64x8 v67_3 = where_f64x8(v34_3, splat_f64x8(0.0), v66_3);
                    const f64x8 v68_0 = v65_0 + v67_0;
                    const f64x8 v68_1 = v65_1 + v67_1;
                    const f64x8 v68_2 = v65_2 + v67_2;
                    const f64x8 v68_3 = v65_3 + v67_3;
                    store_f64x8(&out0[i * 128 + j], v37_0);
                    store_f64x8(&out0[i * 128 + j + 8], v37_1);
                    store_f64x8(&out0[i * 128 + j + 16], v37_2);
                    store_f64x8(&out0[i * 128 + j + 24], v37_3);
                    store_f64x8(&out1[i * 128 + j], v68_0);
                    store_f64x8(&out1[i * 128 + j + 8], v68_1);
                    store_f64x8(&out1[i * 128 + j + 16], v68_2);
                    store_f64x8(&out1[i * 128 + j + 24], v68_3);
                }
                if (j < 128) {
                    const int64_t live = index_minimum(128 - j, 8);
                    const f64x8 v5 = load_part_f64x8(&in0[i * 128 + j], live);
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const boolx8 v6 = equal_f64x8(v5, splat_f64x8(0.0));
                    const f64x8 v7 = v5 * splat_f64x8(v4[0]);
                    const f64x8 v8 = where_f64x8(v6, splat_f64x8(0.0), v7);
                    const f64x8 v9 = -v8;
                    const f64x8 v10 = v9 + v5;
                    const f64x8 v11 = v5 * splat_f64x8(1.6e-1);
                    // line 48: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v12 = -v11;
                    const f64x8 v13 = v12 * splat_f64x8(4.0);
                    const f64x8 v14 = v10 + v13;
                    const f64x8 v15 = load_masked_f64x8(&in0[i * 128 + index_wrap(j + 127, 128) - 128], index_bits(live) & ~index_bits(128 - index_wrap(j + 127, 128)), load_masked_f64x8(&in0[i * 128 + index_wrap(j + 127, 128)], index_bits(live) & index_bits(128 - index_wrap(j + 127, 128)), (f64x8){0}));
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const f64x8 v16 = v15 * splat_f64x8(1.6e-1);
                    const f64x8 v17 = v14 + v16;
                    const f64x8 v18 = load_masked_f64x8(&in0[i * 128 + index_wrap(j + 1, 128) - 128], index_bits(live) & ~index_bits(128 - index_wrap(j + 1, 128)), load_masked_f64x8(&in0[i * 128 + index_wrap(j + 1, 128)], index_bits(live) & index_bits(128 - index_wrap(j + 1, 128)), (f64x8){0}));
                    const f64x8 v19 = v18 * splat_f64x8(1.6e-1);
                    const f64x8 v20 = v17 + v19;
                    const f64x8 v21 = load_part_f64x8(&in0[index_wrap(i + 127, 128) * 128 + j], live);
                    const f64x8 v22 = v21 * splat_f64x8(1.6e-1);
                    const f64x8 v23 = v20 + v22;
                    const f64x8 v24 = load_part_f64x8(&in0[index_wrap(i + 1, 128) * 128 + j], live);
                    const f64x8 v25 = v24 * splat_f64x8(1.6e-1);
                    const f64x8 v26 = v23 + v25;
                    const f64x8 v27 = load_part_f64x8(&in4[i * 128 + j], live);
                    const f64x8 v28 = -v5;
                    // line 50: rate = u * v * v
                    const f64x8 v29 = v27 + v28;
                    const boolx8 v30 = equal_f64x8(v29, splat_f64x8(0.0));
                    const f64x8 v31 = load_part_f64x8(&in5[index_clamp(v2[0], 20) * 16384 + i * 128 + j], live);
                    const f64x8 v32 = v29 * v31;
                    const f64x8 v33 = where_f64x8(v30, splat_f64x8(0.0), v32);
                    const boolx8 v34 = equal_f64x8(v33, splat_f64x8(0.0));
                    const f64x8 v35 = v33 * v31;
                    const f64x8 v36 = where_f64x8(v34, splat_f64x8(0.0), v35);
                    const f64x8 v37 = v26 + v36;
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const f64x8 v38 = -v27;
                    const boolx8 v39 = equal_f64x8(v38, splat_f64x8(0.0));
                    const f64x8 v40 = load_part_f64x8(&in6[i * 128 + j], live);
                    const f64x8 v41 = splat_f64x8(v4[0]) + v40;
                    const f64x8 v42 = v38 * v41;
                    const f64x8 v43 = where_f64x8(v39, splat_f64x8(0.0), v42);
                    const f64x8 v44 = v43 + v27;
                    const f64x8 v45 = v27 * splat_f64x8(8.0e-2);
                    // line 48: return np.roll(a, 1, 0) + np.roll(a, -1, 0) + np.roll(a, 1, 1) + np.roll(a, -1, 1) - 4 * a
                    const f64x8 v46 = -v45;
                    const f64x8 v47 = v46 * splat_f64x8(4.0);
                    const f64x8 v48 = v44 + v47;
                    const f64x8 v49 = load_masked_f64x8(&in4[i * 128 + index_wrap(j + 127, 128) - 128], index_bits(live) & ~index_bits(128 - index_wrap(j + 127, 128)), load_masked_f64x8(&in4[i * 128 + index_wrap(j + 127, 128)], index_bits(live) & index_bits(128 - index_wrap(j + 127, 128)), (f64x8){0}));
                    // line 51: return u + 0.16 * spread(u) - rate + feed * (1 - u), v + 0.08 * spread(v) + rate - (feed + kill) * v
                    const f64x8 v50 = v49 * splat_f64x8(8.0e-2);
                    const f64x8 v51 = v48 + v50;
                    const f64x8 v52 = load_masked_f64x8(&in4[i * 128 + index_wrap(j + 1, 128) - 128], index_bits(live) & ~index_bits(128 - index_wrap(j + 1, 128)), load_masked_f64x8(&in4[i * 128 + index_wrap(j + 1, 128)], index_bits(live) & index_bits(128 - index_wrap(j + 1, 128)), (f64x8){0}));
                    const f64x8 v53 = v52 * splat_f64x8(8.0e-2);
                    const f64x8 v54 = v51 + v53;
                    const f64x8 v55 = load_part_f64x8(&in4[index_wrap(i + 127, 128) * 128 + j], live);
                    const f64x8 v56 = v55 * splat_f64x8(8.0e-2);
                    const f64x8 v57 = v54 + v56;
                    const f64x8 v58 = load_part_f64x8(&in4[index_wrap(i + 1, 128) * 128 + j], live);
                    const f64x8 v59 = v58 * splat_f64x8(8.0e-2);
                    const f64x8 v60 = v57 + v59;
                    const f64x8 v61 = load_part_f64x8(&in7[index_clamp(v2[0], 20) * 16384 + i * 128 + j], live);
                    // line 50: rate = u * v * v
                    const f64x8 v62 = v61 * v31;
                    const f64x8 v63 = v29 * v62;
                    const f64x8 v64 = where_f64x8(v30, splat_f64x8(0.0), v63);
                    const f64x8 v65 = v60 + v64;
                    const f64x8 v66 = v33 * v61;
                    const f64x8 v67 = where_f64x8(v34, splat_f64x8(0.0), v66);
                    const f64x8 v68 = v65 + v67;
                    store_part_f64x8(&out0[i * 128 + j], v37, live);
                    store_part_f64x8(&out1[i * 128 + j], v68, live);
                    j += live;
                }
            }
        }
    }
}
