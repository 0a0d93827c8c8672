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
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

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

#define infinity_f64x8 splat_f64x8(__builtin_inf())

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

INLINE f64x8 sqrt_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 8; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

INLINE f64x8 hypot_f64x8(f64x8 x, f64x8 y) {
    // Scaling by a power of two keeps the squares in range.
    f64x8 a = absolute_f64x8(x), b = absolute_f64x8(y), longer = larger_f64x8(a, b), one = splat_f64x8(1);
    f64x8 factor = select_f64x8((i64x8)(longer < 0x1p-400), splat_f64x8(0x1p600), one);
    factor = select_f64x8((i64x8)(longer > 0x1p400), splat_f64x8(0x1p-600), factor);
    x *= factor, y *= factor;
    f64x8 result = sqrt_f64x8(fma_f64x8(x, x, y * y)) * (f64x8)(2 * (u64x8)one - (u64x8)factor);
    return select_f64x8((i64x8)(a == infinity_f64x8) | (i64x8)(b == infinity_f64x8), infinity_f64x8, result);
}

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i32x8 load_i32x8(const i32 *p) { i32x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

INLINE u16 first_bits_u32x8(int64_t n) { return (1ull << n) - 1; }

INLINE i32x8 iota_i32x8(void) { return (i32x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i32x8 unpad_i32x8(i32x8 v) {
    union { i32x8 whole; i32x8 part; } u = {v};
    return u.part;
}

INLINE i32x8 load_part_i32x8(const i32 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    i32x8 v;
    __asm__("vmovdqu32 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const i32 (*)[8])p), "Yk"(first_bits_u32x8(n)));
    return unpad_i32x8(v);
#elif HAS_AVX2 && !SANITIZED
    i32x8 v;
    __asm__("vmaskmovps %1, %2, %0" : "=x"(v) : "m"(*(const i32 (*)[8])p), "x"(iota_i32x8() < (i32)n));
    return v;
#else
    i32x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void store_i32x8(i32 *p, i32x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

INLINE i32x8 pad_i32x8(i32x8 v) {
    return v;
}

INLINE void store_part_i32x8(i32 *p, i32x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu32 %1, %0%{%2%}" : "+m"(*(i32 (*)[8])p) : "v"(pad_i32x8(v)), "Yk"(first_bits_u32x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const i32 *from = (const i32 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

INLINE i32x8 splat_i32x8(i32 x) { return (i32x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE i32x8 truncate_i32_i64x8(i64x8 v) {
#if HAS_AVX512
    i32x8 r;
    __asm__("vpmovqd %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_i32x8(r);
#else
    return __builtin_convertvector(v, i32x8);
#endif
}

INLINE i32x8 to_i32_i64x8(i64x8 v) {
    return truncate_i32_i64x8(v);
}

INLINE i32x8 to_i32_boolx8(boolx8 v) {
    return (i32x8)(to_i32_i64x8(v) & (i32x8)splat_i32x8(1));
}

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const i32 *const in4 = (const i32 *)operands[4];
    f64 *const out0 = (f64 *)operands[5];
    f64 *const out1 = (f64 *)operands[6];
    i32 *const out2 = (i32 *)operands[7];
    const f64x1 v0 = (f64x1){in2[0]};
    const f64x1 v1 = (f64x1){in3[0]};
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 128;
        const int64_t stop = index_minimum(i + 128, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(in0 + i + 520);
            __builtin_prefetch(in0 + i + 528);
            __builtin_prefetch(in0 + i + 536);
            __builtin_prefetch(in1 + i + 512);
            __builtin_prefetch(in1 + i + 520);
            __builtin_prefetch(in1 + i + 528);
            __builtin_prefetch(in1 + i + 536);
            __builtin_prefetch(in4 + i + 1024);
            __builtin_prefetch(in4 + i + 1040);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            __builtin_prefetch(out1 + i + 512);
            __builtin_prefetch(out1 + i + 520);
            __builtin_prefetch(out1 + i + 528);
            __builtin_prefetch(out1 + i + 536);
            __builtin_prefetch(out2 + i + 1024);
            __builtin_prefetch(out2 + i + 1040);
            const f64x8 v2_0 = load_f64x8(&in0[i]);
            const f64x8 v2_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v2_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v2_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v3_0 = load_f64x8(&in1[i]);
            const f64x8 v3_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v3_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v3_3 = load_f64x8(&in1[i + 24]);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v4_0 = hypot_f64x8(v2_0, v3_0);
            const f64x8 v4_1 = hypot_f64x8(v2_1, v3_1);
            const f64x8 v4_2 = hypot_f64x8(v2_2, v3_2);
            const f64x8 v4_3 = hypot_f64x8(v2_3, v3_3);
            const boolx8 v5_0 = less_f64x8(v4_0, splat_f64x8(2.0));
            const boolx8 v5_1 = less_f64x8(v4_1, splat_f64x8(2.0));
            const boolx8 v5_2 = less_f64x8(v4_2, splat_f64x8(2.0));
            const boolx8 v5_3 = less_f64x8(v4_3, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v6_0 = equal_f64x8(v2_0, splat_f64x8(0.0));
            const boolx8 v6_1 = equal_f64x8(v2_1, splat_f64x8(0.0));
            const boolx8 v6_2 = equal_f64x8(v2_2, splat_f64x8(0.0));
            const boolx8 v6_3 = equal_f64x8(v2_3, splat_f64x8(0.0));
            const boolx8 v7_0 = equal_f64x8(v3_0, splat_f64x8(0.0));
            const boolx8 v7_1 = equal_f64x8(v3_1, splat_f64x8(0.0));
            const boolx8 v7_2 = equal_f64x8(v3_2, splat_f64x8(0.0));
            const boolx8 v7_3 = equal_f64x8(v3_3, splat_f64x8(0.0));
            const boolx8 v8_0 = v6_0 & v7_0;
            const boolx8 v8_1 = v6_1 & v7_1;
            const boolx8 v8_2 = v6_2 & v7_2;
            const boolx8 v8_3 = v6_3 & v7_3;
            const f64x8 v9_0 = v2_0 * v2_0;
            const f64x8 v9_1 = v2_1 * v2_1;
            const f64x8 v9_2 = v2_2 * v2_2;
            const f64x8 v9_3 = v2_3 * v2_3;
            const f64x8 v10_0 = v3_0 * v3_0;
            const f64x8 v10_1 = v3_1 * v3_1;
            const f64x8 v10_2 = v3_2 * v3_2;
            const f64x8 v10_3 = v3_3 * v3_3;
            const f64x8 v11_0 = v9_0 - v10_0;
            const f64x8 v11_1 = v9_1 - v10_1;
            const f64x8 v11_2 = v9_2 - v10_2;
            const f64x8 v11_3 = v9_3 - v10_3;
            const f64x8 v12_0 = where_f64x8(v8_0, splat_f64x8(0.0), v11_0);
            const f64x8 v12_1 = where_f64x8(v8_1, splat_f64x8(0.0), v11_1);
            const f64x8 v12_2 = where_f64x8(v8_2, splat_f64x8(0.0), v11_2);
            const f64x8 v12_3 = where_f64x8(v8_3, splat_f64x8(0.0), v11_3);
            const f64x8 v13_0 = v12_0 + splat_f64x8(v0[0]);
            const f64x8 v13_1 = v12_1 + splat_f64x8(v0[0]);
            const f64x8 v13_2 = v12_2 + splat_f64x8(v0[0]);
            const f64x8 v13_3 = v12_3 + splat_f64x8(v0[0]);
            const f64x8 v14_0 = where_f64x8(v5_0, v13_0, v2_0);
            const f64x8 v14_1 = where_f64x8(v5_1, v13_1, v2_1);
            const f64x8 v14_2 = where_f64x8(v5_2, v13_2, v2_2);
            const f64x8 v14_3 = where_f64x8(v5_3, v13_3, v2_3);
            const f64x8 v15_0 = v2_0 * v3_0;
            const f64x8 v15_1 = v2_1 * v3_1;
            const f64x8 v15_2 = v2_2 * v3_2;
            const f64x8 v15_3 = v2_3 * v3_3;
            const f64x8 v16_0 = v3_0 * v2_0;
            const f64x8 v16_1 = v3_1 * v2_1;
            const f64x8 v16_2 = v3_2 * v2_2;
            const f64x8 v16_3 = v3_3 * v2_3;
            const f64x8 v17_0 = v15_0 + v16_0;
            const f64x8 v17_1 = v15_1 + v16_1;
            const f64x8 v17_2 = v15_2 + v16_2;
            const f64x8 v17_3 = v15_3 + v16_3;
            const f64x8 v18_0 = where_f64x8(v8_0, splat_f64x8(0.0), v17_0);
            const f64x8 v18_1 = where_f64x8(v8_1, splat_f64x8(0.0), v17_1);
            const f64x8 v18_2 = where_f64x8(v8_2, splat_f64x8(0.0), v17_2);
            const f64x8 v18_3 = where_f64x8(v8_3, splat_f64x8(0.0), v17_3);
            const f64x8 v19_0 = v18_0 + splat_f64x8(v1[0]);
            const f64x8 v19_1 = v18_1 + splat_f64x8(v1[0]);
            const f64x8 v19_2 = v18_2 + splat_f64x8(v1[0]);
            const f64x8 v19_3 = v18_3 + splat_f64x8(v1[0]);
            const f64x8 v20_0 = where_f64x8(v5_0, v19_0, v3_0);
            const f64x8 v20_1 = where_f64x8(v5_1, v19_1, v3_1);
            const f64x8 v20_2 = where_f64x8(v5_2, v19_2, v3_2);
            const f64x8 v20_3 = where_f64x8(v5_3, v19_3, v3_3);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v21_0 = hypot_f64x8(v14_0, v20_0);
            const f64x8 v21_1 = hypot_f64x8(v14_1, v20_1);
            const f64x8 v21_2 = hypot_f64x8(v14_2, v20_2);
            const f64x8 v21_3 = hypot_f64x8(v14_3, v20_3);
            const boolx8 v22_0 = less_f64x8(v21_0, splat_f64x8(2.0));
            const boolx8 v22_1 = less_f64x8(v21_1, splat_f64x8(2.0));
            const boolx8 v22_2 = less_f64x8(v21_2, splat_f64x8(2.0));
            const boolx8 v22_3 = less_f64x8(v21_3, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v23_0 = equal_f64x8(v14_0, splat_f64x8(0.0));
            const boolx8 v23_1 = equal_f64x8(v14_1, splat_f64x8(0.0));
            const boolx8 v23_2 = equal_f64x8(v14_2, splat_f64x8(0.0));
            const boolx8 v23_3 = equal_f64x8(v14_3, splat_f64x8(0.0));
            const boolx8 v24_0 = equal_f64x8(v20_0, splat_f64x8(0.0));
            const boolx8 v24_1 = equal_f64x8(v20_1, splat_f64x8(0.0));
            const boolx8 v24_2 = equal_f64x8(v20_2, splat_f64x8(0.0));
            const boolx8 v24_3 = equal_f64x8(v20_3, splat_f64x8(0.0));
            const boolx8 v25_0 = v23_0 & v24_0;
            const boolx8 v25_1 = v23_1 & v24_1;
            const boolx8 v25_2 = v23_2 & v24_2;
            const boolx8 v25_3 = v23_3 & v24_3;
            const f64x8 v26_0 = v14_0 * v14_0;
            const f64x8 v26_1 = v14_1 * v14_1;
            const f64x8 v26_2 = v14_2 * v14_2;
            const f64x8 v26_3 = v14_3 * v14_3;
            const f64x8 v27_0 = v20_0 * v20_0;
            const f64x8 v27_1 = v20_1 * v20_1;
            const f64x8 v27_2 = v20_2 * v20_2;
            const f64x8 v27_3 = v20_3 * v20_3;
            const f64x8 v28_0 = v26_0 - v27_0;
            const f64x8 v28_1 = v26_1 - v27_1;
            const f64x8 v28_2 = v26_2 - v27_2;
            const f64x8 v28_3 = v26_3 - v27_3;
            const f64x8 v29_0 = where_f64x8(v25_0, splat_f64x8(0.0), v28_0);
            const f64x8 v29_1 = where_f64x8(v25_1, splat_f64x8(0.0), v28_1);
            const f64x8 v29_2 = where_f64x8(v25_2, splat_f64x8(0.0), v28_2);
            const f64x8 v29_3 = where_f64x8(v25_3, splat_f64x8(0.0), v28_3);
            const f64x8 v30_0 = v29_0 + splat_f64x8(v0[0]);
            const f64x8 v30_1 = v29_1 + splat_f64x8(v0[0]);
            const f64x8 v30_2 = v29_2 + splat_f64x8(v0[0]);
            const f64x8 v30_3 = v29_3 + splat_f64x8(v0[0]);
            const f64x8 v31_0 = where_f64x8(v22_0, v30_0, v14_0);
            const f64x8 v31_1 = where_f64x8(v22_1, v30_1, v14_1);
            const f64x8 v31_2 = where_f64x8(v22_2, v30_2, v14_2);
            const f64x8 v31_3 = where_f64x8(v22_3, v30_3, v14_3);
            const f64x8 v32_0 = v14_0 * v20_0;
            const f64x8 v32_1 = v14_1 * v20_1;
            const f64x8 v32_2 = v14_2 * v20_2;
            const f64x8 v32_3 = v14_3 * v20_3;
            const f64x8 v33_0 = v20_0 * v14_0;
            const f64x8 v33_1 = v20_1 * v14_1;
            const f64x8 v33_2 = v20_2 * v14_2;
            const f64x8 v33_3 = v20_3 * v14_3;
            const f64x8 v34_0 = v32_0 + v33_0;
            const f64x8 v34_1 = v32_1 + v33_1;
            const f64x8 v34_2 = v32_2 + v33_2;
            const f64x8 v34_3 = v32_3 + v33_3;
            const f64x8 v35_0 = where_f64x8(v25_0, splat_f64x8(0.0), v34_0);
            const f64x8 v35_1 = where_f64x8(v25_1, splat_f64x8(0.0), v34_1);
            const f64x8 v35_2 = where_f64x8(v25_2, splat_f64x8(0.0), v34_2);
            const f64x8 v35_3 = where_f64x8(v25_3, splat_f64x8(0.0), v34_3);
            const f64x8 v36_0 = v35_0 + splat_f64x8(v1[0]);
            const f64x8 v36_1 = v35_1 + splat_f64x8(v1[0]);
            const f64x8 v36_2 = v35_2 + splat_f64x8(v1[0]);
            const f64x8 v36_3 = v35_3 + splat_f64x8(v1[0]);
            const f64x8 v37_0 = where_f64x8(v22_0, v36_0, v20_0);
            const f64x8 v37_1 = where_f64x8(v22_1, v36_1, v20_1);
            const f64x8 v37_2 = where_f64x8(v22_2, v36_2, v20_2);
            const f64x8 v37_3 = where_f64x8(v22_3, v36_3, v20_3);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v38_0 = hypot_f64x8(v31_0, v37_0);
            const f64x8 v38_1 = hypot_f64x8(v31_1, v37_1);
            const f64x8 v38_2 = hypot_f64x8(v31_2, v37_2);
            const f64x8 v38_3 = hypot_f64x8(v31_3, v37_3);
            const boolx8 v39_0 = less_f64x8(v38_0, splat_f64x8(2.0));
            const boolx8 v39_1 = less_f64x8(v38_1, splat_f64x8(2.0));
            const boolx8 v39_2 = less_f64x8(v38_2, splat_f64x8(2.0));
            const boolx8 v39_3 = less_f64x8(v38_3, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v40_0 = equal_f64x8(v31_0, splat_f64x8(0.0));
            const boolx8 v40_1 = equal_f64x8(v31_1, splat_f64x8(0.0));
            const boolx8 v40_2 = equal_f64x8(v31_2, splat_f64x8(0.0));
            const boolx8 v40_3 = equal_f64x8(v31_3, splat_f64x8(0.0));
            const boolx8 v41_0 = equal_f64x8(v37_0, splat_f64x8(0.0));
            const boolx8 v41_1 = equal_f64x8(v37_1, splat_f64x8(0.0));
            const boolx8 v41_2 = equal_f64x8(v37_2, splat_f64x8(0.0));
            const boolx8 v41_3 = equal_f64x8(v37_3, splat_f64x8(0.0));
            const boolx8 v42_0 = v40_0 & v41_0;
            const boolx8 v42_1 = v40_1 & v41_1;
            const boolx8 v42_2 = v40_2 & v41_2;
            const boolx8 v42_3 = v40_3 & v41_3;
            const f64x8 v43_0 = v31_0 * v31_0;
            const f64x8 v43_1 = v31_1 * v31_1;
            const f64x8 v43_2 = v31_2 * v31_2;
            const f64x8 v43_3 = v31_3 * v31_3;
            const f64x8 v44_0 = v37_0 * v37_0;
            const f64x8 v44_1 = v37_1 * v37_1;
            const f64x8 v44_2 = v37_2 * v37_2;
            const f64x8 v44_3 = v37_3 * v37_3;
            const f64x8 v45_0 = v43_0 - v44_0;
            const f64x8 v45_1 = v43_1 - v44_1;
            const f64x8 v45_2 = v43_2 - v44_2;
            const f64x8 v45_3 = v43_3 - v44_3;
            const f64x8 v46_0 = where_f64x8(v42_0, splat_f64x8(0.0), v45_0);
            const f64x8 v46_1 = where_f64x8(v42_1, splat_f64x8(0.0), v45_1);
            const f64x8 v46_2 = where_f64x8(v42_2, splat_f64x8(0.0), v45_2);
            const f64x8 v46_3 = where_f64x8(v42_3, splat_f64x8(0.0), v45_3);
            const f64x8 v47_0 = v46_0 + splat_f64x8(v0[0]);
            const f64x8 v47_1 = v46_1 + splat_f64x8(v0[0]);
            const f64x8 v47_2 = v46_2 + splat_f64x8(v0[0]);
            const f64x8 v47_3 = v46_3 + splat_f64x8(v0[0]);
            const f64x8 v48_0 = where_f64x8(v39_0, v47_0, v31_0);
            const f64x8 v48_1 = where_f64x8(v39_1, v47_1, v31_1);
            const f64x8 v48_2 = where_f64x8(v39_2, v47_2, v31_2);
            const f64x8 v48_3 = where_f64x8(v39_3, v47_3, v31_3);
            const f64x8 v49_0 = v31_0 * v37_0;
            const f64x8 v49_1 = v31_1 * v37_1;
            const f64x8 v49_2 = v31_2 * v37_2;
            const f64x8 v49_3 = v31_3 * v37_3;
            const f64x8 v50_0 = v37_0 * v31_0;
            const f64x8 v50_1 = v37_1 * v31_1;
            const f64x8 v50_2 = v37_2 * v31_2;
            const f64x8 v50_3 = v37_3 * v31_3;
            const f64x8 v51_0 = v49_0 + v50_0;
            const f64x8 v51_1 = v49_1 + v50_1;
            const f64x8 v51_2 = v49_2 + v50_2;
            const f64x8 v51_3 = v49_3 + v50_3;
            const f64x8 v52_0 = where_f64x8(v42_0, splat_f64x8(0.0), v51_0);
            const f64x8 v52_1 = where_f64x8(v42_1, splat_f64x8(0.0), v51_1);
            const f64x8 v52_2 = where_f64x8(v42_2, splat_f64x8(0.0), v51_2);
            const f64x8 v52_3 = where_f64x8(v42_3, splat_f64x8(0.0), v51_3);
            const f64x8 v53_0 = v52_0 + splat_f64x8(v1[0]);
            const f64x8 v53_1 = v52_1 + splat_f64x8(v1[0]);
            const f64x8 v53_2 = v52_2 + splat_f64x8(v1[0]);
            const f64x8 v53_3 = v52_3 + splat_f64x8(v1[0]);
            const f64x8 v54_0 = where_f64x8(v39_0, v53_0, v37_0);
            const f64x8 v54_1 = where_f64x8(v39_1, v53_1, v37_1);
            const f64x8 v54_2 = where_f64x8(v39_2, v53_2, v37_2);
            const f64x8 v54_3 = where_f64x8(v39_3, v53_3, v37_3);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v55_0 = hypot_f64x8(v48_0, v54_0);
            const f64x8 v55_1 = hypot_f64x8(v48_1, v54_1);
            const f64x8 v55_2 = hypot_f64x8(v48_2, v54_2);
            const f64x8 v55_3 = hypot_f64x8(v48_3, v54_3);
            const boolx8 v56_0 = less_f64x8(v55_0, splat_f64x8(2.0));
            const boolx8 v56_1 = less_f64x8(v55_1, splat_f64x8(2.0));
            const boolx8 v56_2 = less_f64x8(v55_2, splat_f64x8(2.0));
            const boolx8 v56_3 = less_f64x8(v55_3, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v57_0 = equal_f64x8(v48_0, splat_f64x8(0.0));
            const boolx8 v57_1 = equal_f64x8(v48_1, splat_f64x8(0.0));
            const boolx8 v57_2 = equal_f64x8(v48_2, splat_f64x8(0.0));
            const boolx8 v57_3 = equal_f64x8(v48_3, splat_f64x8(0.0));
            const boolx8 v58_0 = equal_f64x8(v54_0, splat_f64x8(0.0));
            const boolx8 v58_1 = equal_f64x8(v54_1, splat_f64x8(0.0));
            const boolx8 v58_2 = equal_f64x8(v54_2, splat_f64x8(0.0));
            const boolx8 v58_3 = equal_f64x8(v54_3, splat_f64x8(0.0));
            const boolx8 v59_0 = v57_0 & v58_0;
            const boolx8 v59_1 = v57_1 & v58_1;
            const boolx8 v59_2 = v57_2 & v58_2;
            const boolx8 v59_3 = v57_3 & v58_3;
            const f64x8 v60_0 = v48_0 * v48_0;
            const f64x8 v60_1 = v48_1 * v48_1;
            const f64x8 v60_2 = v48_2 * v48_2;
            const f64x8 v60_3 = v48_3 * v48_3;
            const f64x8 v61_0 = v54_0 * v54_0;
            const f64x8 v61_1 = v54_1 * v54_1;
            const f64x8 v61_2 = v54_2 * v54_2;
            const f64x8 v61_3 = v54_3 * v54_3;
            const f64x8 v62_0 = v60_0 - v61_0;
            const f64x8 v62_1 = v60_1 - v61_1;
            const f64x8 v62_2 = v60_2 - v61_2;
            const f64x8 v62_3 = v60_3 - v61_3;
            const f64x8 v63_0 = where_f64x8(v59_0, splat_f64x8(0.0), v62_0);
            const f64x8 v63_1 = where_f64x8(v59_1, splat_f64x8(0.0), v62_1);
            const f64x8 v63_2 = where_f64x8(v59_2, splat_f64x8(0.0), v62_2);
            const f64x8 v63_3 = where_f64x8(v59_3, splat_f64x8(0.0), v62_3);
            const f64x8 v64_0 = v63_0 + splat_f64x8(v0[0]);
            const f64x8 v64_1 = v63_1 + splat_f64x8(v0[0]);
            const f64x8 v64_2 = v63_2 + splat_f64x8(v0[0]);
            const f64x8 v64_3 = v63_3 + splat_f64x8(v0[0]);
            const f64x8 v65_0 = where_f64x8(v56_0, v64_0, v48_0);
            const f64x8 v65_1 = where_f64x8(v56_1, v64_1, v48_1);
            const f64x8 v65_2 = where_f64x8(v56_2, v64_2, v48_2);
            const f64x8 v65_3 = where_f64x8(v56_3, v64_3, v48_3);
            const f64x8 v66_0 = v48_0 * v54_0;
            const f64x8 v66_1 = v48_1 * v54_1;
            const f64x8 v66_2 = v48_2 * v54_2;
            const f64x8 v66_3 = v48_3 * v54_3;
            const f64x8 v67_0 = v54_0 * v48_0;
            const f64x8 v67_1 = v54_1 * v48_1;
            const f64x8 v67_2 = v54_2 * v48_2;
            const f64x8 v67_3 = v54_3 * v48_3;
            const f64x8 v68_0 = v66_0 + v67_0;
            const f64x8 v68_1 = v66_1 + v67_1;
            const f64x8 v68_2 = v66_2 + v67_2;
            const f64x8 v68_3 = v66_3 + v67_3;
            const f64x8 v69_0 = where_f64x8(v59_0, splat_f64x8(0.0), v68_0);
            const f64x8 v69_1 = where_f64x8(v59_1, splat_f64x8(0.0), v68_1);
            const f64x8 v69_2 = where_f64x8(v59_2, splat_f64x8(0.0), v68_2);
            const f64x8 v69_3 = where_f64x8(v59_3, splat_f64x8(0.0), v68_3);
            const f64x8 v70_0 = v69_0 + splat_f64x8(v1[0]);
            const f64x8 v70_1 = v69_1 + splat_f64x8(v1[0]);
            const f64x8 v70_2 = v69_2 + splat_f64x8(v1[0]);
            const f64x8 v70_3 = v69_3 + splat_f64x8(v1[0]);
            const f64x8 v71_0 = where_f64x8(v56_0, v70_0, v54_0);
            const f64x8 v71_1 = where_f64x8(v56_1, v70_1, v54_1);
            const f64x8 v71_2 = where_f64x8(v56_2, v70_2, v54_2);
            const f64x8 v71_3 = where_f64x8(v56_3, v70_3, v54_3);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v72_0 = hypot_f64x8(v65_0, v71_0);
            const f64x8 v72_1 = hypot_f64x8(v65_1, v71_1);
            const f64x8 v72_2 = hypot_f64x8(v65_2, v71_2);
            const f64x8 v72_3 = hypot_f64x8(v65_3, v71_3);
            const boolx8 v73_0 = less_f64x8(v72_0, splat_f64x8(2.0));
            const boolx8 v73_1 = less_f64x8(v72_1, splat_f64x8(2.0));
            const boolx8 v73_2 = less_f64x8(v72_2, splat_f64x8(2.0));
            const boolx8 v73_3 = less_f64x8(v72_3, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v74_0 = equal_f64x8(v65_0, splat_f64x8(0.0));
            const boolx8 v74_1 = equal_f64x8(v65_1, splat_f64x8(0.0));
            const boolx8 v74_2 = equal_f64x8(v65_2, splat_f64x8(0.0));
            const boolx8 v74_3 = equal_f64x8(v65_3, splat_f64x8(0.0));
            const boolx8 v75_0 = equal_f64x8(v71_0, splat_f64x8(0.0));
            const boolx8 v75_1 = equal_f64x8(v71_1, splat_f64x8(0.0));
            const boolx8 v75_2 = equal_f64x8(v71_2, splat_f64x8(0.0));
            const boolx8 v75_3 = equal_f64x8(v71_3, splat_f64x8(0.0));
            const boolx8 v76_0 = v74_0 & v75_0;
            const boolx8 v76_1 = v74_1 & v75_1;
            const boolx8 v76_2 = v74_2 & v75_2;
            const boolx8 v76_3 = v74_3 & v75_3;
            const f64x8 v77_0 = v65_0 * v65_0;
            const f64x8 v77_1 = v65_1 * v65_1;
            const f64x8 v77_2 = v65_2 * v65_2;
            const f64x8 v77_3 = v65_3 * v65_3;
            const f64x8 v78_0 = v71_0 * v71_0;
            const f64x8 v78_1 = v71_1 * v71_1;
            const f64x8 v78_2 = v71_2 * v71_2;
            const f64x8 v78_3 = v71_3 * v71_3;
            const f64x8 v79_0 = v77_0 - v78_0;
            const f64x8 v79_1 = v77_1 - v78_1;
            const f64x8 v79_2 = v77_2 - v78_2;
            const f64x8 v79_3 = v77_3 - v78_3;
            const f64x8 v80_0 = where_f64x8(v76_0, splat_f64x8(0.0), v79_0);
            const f64x8 v80_1 = where_f64x8(v76_1, splat_f64x8(0.0), v79_1);
            const f64x8 v80_2 = where_f64x8(v76_2, splat_f64x8(0.0), v79_2);
            const f64x8 v80_3 = where_f64x8(v76_3, splat_f64x8(0.0), v79_3);
            const f64x8 v81_0 = v80_0 + splat_f64x8(v0[0]);
            const f64x8 v81_1 = v80_1 + splat_f64x8(v0[0]);
            const f64x8 v81_2 = v80_2 + splat_f64x8(v0[0]);
            const f64x8 v81_3 = v80_3 + splat_f64x8(v0[0]);
            const f64x8 v82_0 = where_f64x8(v73_0, v81_0, v65_0);
            const f64x8 v82_1 = where_f64x8(v73_1, v81_1, v65_1);
            const f64x8 v82_2 = where_f64x8(v73_2, v81_2, v65_2);
            const f64x8 v82_3 = where_f64x8(v73_3, v81_3, v65_3);
            const f64x8 v83_0 = v65_0 * v71_0;
            const f64x8 v83_1 = v65_1 * v71_1;
            const f64x8 v83_2 = v65_2 * v71_2;
            const f64x8 v83_3 = v65_3 * v71_3;
            const f64x8 v84_0 = v71_0 * v65_0;
            const f64x8 v84_1 = v71_1 * v65_1;
            const f64x8 v84_2 = v71_2 * v65_2;
            const f64x8 v84_3 = v71_3 * v65_3;
            const f64x8 v85_0 = v83_0 + v84_0;
            const f64x8 v85_1 = v83_1 + v84_1;
            const f64x8 v85_2 = v83_2 + v84_2;
            const f64x8 v85_3 = v83_3 + v84_3;
            const f64x8 v86_0 = where_f64x8(v76_0, splat_f64x8(0.0), v85_0);
            const f64x8 v86_1 = where_f64x8(v76_1, splat_f64x8(0.0), v85_1);
            const f64x8 v86_2 = where_f64x8(v76_2, splat_f64x8(0.0), v85_2);
            const f64x8 v86_3 = where_f64x8(v76_3, splat_f64x8(0.0), v85_3);
            const f64x8 v87_0 = v86_0 + splat_f64x8(v1[0]);
            const f64x8 v87_1 = v86_1 + splat_f64x8(v1[0]);
            const f64x8 v87_2 = v86_2 + splat_f64x8(v1[0]);
            const f64x8 v87_3 = v86_3 + splat_f64x8(v1[0]);
            const f64x8 v88_0 = where_f64x8(v73_0, v87_0, v71_0);
            const f64x8 v88_1 = where_f64x8(v73_1, v87_1, v71_1);
            const f64x8 v88_2 = where_f64x8(v73_2, v87_2, v71_2);
            const f64x8 v88_3 = where_f64x8(v73_3, v87_3, v71_3);
            const i32x8 v89_0 = load_i32x8(&in4[i]);
            const i32x8 v89_1 = load_i32x8(&in4[i + 8]);
            const i32x8 v89_2 = load_i32x8(&in4[i + 16]);
            const i32x8 v89_3 = load_i32x8(&in4[i + 24]);
            // line 14: count += inside
            const i32x8 v90_0 = to_i32_boolx8(v5_0);
            const i32x8 v90_1 = to_i32_boolx8(v5_1);
            const i32x8 v90_2 = to_i32_boolx8(v5_2);
            const i32x8 v90_3 = to_i32_boolx8(v5_3);
            const i32x8 v91_0 = v89_0 + v90_0;
            const i32x8 v91_1 = v89_1 + v90_1;
            const i32x8 v91_2 = v89_2 + v90_2;
            const i32x8 v91_3 = v89_3 + v90_3;
            const i32x8 v92_0 = to_i32_boolx8(v22_0);
            const i32x8 v92_1 = to_i32_boolx8(v22_1);
            const i32x8 v92_2 = to_i32_boolx8(v22_2);
            const i32x8 v92_3 = to_i32_boolx8(v22_3);
            const i32x8 v93_0 = v91_0 + v92_0;
            const i32x8 v93_1 = v91_1 + v92_1;
            const i32x8 v93_2 = v91_2 + v92_2;
            const i32x8 v93_3 = v91_3 + v92_3;
            const i32x8 v94_0 = to_i32_boolx8(v39_0);
            const i32x8 v94_1 = to_i32_boolx8(v39_1);
            const i32x8 v94_2 = to_i32_boolx8(v39_2);
            const i32x8 v94_3 = to_i32_boolx8(v39_3);
            const i32x8 v95_0 = v93_0 + v94_0;
            const i32x8 v95_1 = v93_1 + v94_1;
            const i32x8 v95_2 = v93_2 + v94_2;
            const i32x8 v95_3 = v93_3 + v94_3;
            const i32x8 v96_0 = to_i32_boolx8(v56_0);
            const i32x8 v96_1 = to_i32_boolx8(v56_1);
            const i32x8 v96_2 = to_i32_boolx8(v56_2);
            const i32x8 v96_3 = to_i32_boolx8(v56_3);
            const i32x8 v97_0 = v95_0 + v96_0;
            const i32x8 v97_1 = v95_1 + v96_1;
            const i32x8 v97_2 = v95_2 + v96_2;
            const i32x8 v97_3 = v95_3 + v96_3;
            const i32x8 v98_0 = to_i32_boolx8(v73_0);
            const i32x8 v98_1 = to_i32_boolx8(v73_1);
            const i32x8 v98_2 = to_i32_boolx8(v73_2);
            const i32x8 v98_3 = to_i32_boolx8(v73_3);
            const i32x8 v99_0 = v97_0 + v98_0;
            const i32x8 v99_1 = v97_1 + v98_1;
            const i32x8 v99_2 = v97_2 + v98_2;
            const i32x8 v99_3 = v97_3 + v98_3;
            store_f64x8(&out0[i], v82_0);
            store_f64x8(&out0[i + 8], v82_1);
            store_f64x8(&out0[i + 16], v82_2);
            store_f64x8(&out0[i + 24], v82_3);
            store_f64x8(&out1[i], v88_0);
            store_f64x8(&out1[i + 8], v88_1);
            store_f64x8(&out1[i + 16], v88_2);
            store_f64x8(&out1[i + 24], v88_3);
            store_i32x8(&out2[i], v99_0);
            store_i32x8(&out2[i + 8], v99_1);
            store_i32x8(&out2[i + 16], v99_2);
            store_i32x8(&out2[i + 24], v99_3);
        }
        for (; i < stop; i += 8) {
            const int64_t live = index_minimum(stop - i, 8);
            const f64x8 v2 = load_part_f64x8(&in0[i], live);
            const f64x8 v3 = load_part_f64x8(&in1[i], live);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v4 = hypot_f64x8(v2, v3);
            const boolx8 v5 = less_f64x8(v4, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v6 = equal_f64x8(v2, splat_f64x8(0.0));
            const boolx8 v7 = equal_f64x8(v3, splat_f64x8(0.0));
            const boolx8 v8 = v6 & v7;
            const f64x8 v9 = v2 * v2;
            const f64x8 v10 = v3 * v3;
            const f64x8 v11 = v9 - v10;
            const f64x8 v12 = where_f64x8(v8, splat_f64x8(0.0), v11);
            const f64x8 v13 = v12 + splat_f64x8(v0[0]);
            const f64x8 v14 = where_f64x8(v5, v13, v2);
            const f64x8 v15 = v2 * v3;
            const f64x8 v16 = v3 * v2;
            const f64x8 v17 = v15 + v16;
            const f64x8 v18 = where_f64x8(v8, splat_f64x8(0.0), v17);
            const f64x8 v19 = v18 + splat_f64x8(v1[0]);
            const f64x8 v20 = where_f64x8(v5, v19, v3);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v21 = hypot_f64x8(v14, v20);
            const boolx8 v22 = less_f64x8(v21, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v23 = equal_f64x8(v14, splat_f64x8(0.0));
            const boolx8 v24 = equal_f64x8(v20, splat_f64x8(0.0));
            const boolx8 v25 = v23 & v24;
            const f64x8 v26 = v14 * v14;
            const f64x8 v27 = v20 * v20;
            const f64x8 v28 = v26 - v27;
            const f64x8 v29 = where_f64x8(v25, splat_f64x8(0.0), v28);
            const f64x8 v30 = v29 + splat_f64x8(v0[0]);
            const f64x8 v31 = where_f64x8(v22, v30, v14);
            const f64x8 v32 = v14 * v20;
            const f64x8 v33 = v20 * v14;
            const f64x8 v34 = v32 + v33;
            const f64x8 v35 = where_f64x8(v25, splat_f64x8(0.0), v34);
            const f64x8 v36 = v35 + splat_f64x8(v1[0]);
            const f64x8 v37 = where_f64x8(v22, v36, v20);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v38 = hypot_f64x8(v31, v37);
            const boolx8 v39 = less_f64x8(v38, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v40 = equal_f64x8(v31, splat_f64x8(0.0));
            const boolx8 v41 = equal_f64x8(v37, splat_f64x8(0.0));
            const boolx8 v42 = v40 & v41;
            const f64x8 v43 = v31 * v31;
            const f64x8 v44 = v37 * v37;
            const f64x8 v45 = v43 - v44;
            const f64x8 v46 = where_f64x8(v42, splat_f64x8(0.0), v45);
            const f64x8 v47 = v46 + splat_f64x8(v0[0]);
            const f64x8 v48 = where_f64x8(v39, v47, v31);
            const f64x8 v49 = v31 * v37;
            const f64x8 v50 = v37 * v31;
            const f64x8 v51 = v49 + v50;
            const f64x8 v52 = where_f64x8(v42, splat_f64x8(0.0), v51);
            const f64x8 v53 = v52 + splat_f64x8(v1[0]);
            const f64x8 v54 = where_f64x8(v39, v53, v37);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v55 = hypot_f64x8(v48, v54);
            const boolx8 v56 = less_f64x8(v55, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v57 = equal_f64x8(v48, splat_f64x8(0.0));
            const boolx8 v58 = equal_f64x8(v54, splat_f64x8(0.0));
            const boolx8 v59 = v57 & v58;
            const f64x8 v60 = v48 * v48;
            const f64x8 v61 = v54 * v54;
            const f64x8 v62 = v60 - v61;
            const f64x8 v63 = where_f64x8(v59, splat_f64x8(0.0), v62);
            const f64x8 v64 = v63 + splat_f64x8(v0[0]);
            const f64x8 v65 = where_f64x8(v56, v64, v48);
            const f64x8 v66 = v48 * v54;
            const f64x8 v67 = v54 * v48;
            const f64x8 v68 = v66 + v67;
            const f64x8 v69 = where_f64x8(v59, splat_f64x8(0.0), v68);
            const f64x8 v70 = v69 + splat_f64x8(v1[0]);
            const f64x8 v71 = where_f64x8(v56, v70, v54);
            // line 12: inside = np.abs(z) < 2
            const f64x8 v72 = hypot_f64x8(v65, v71);
            const boolx8 v73 = less_f64x8(v72, splat_f64x8(2.0));
            // line 13: z[inside] = z[inside] ** 2 + c
            const boolx8 v74 = equal_f64x8(v65, splat_f64x8(0.0));
            const boolx8 v75 = equal_f64x8(v71, splat_f64x8(0.0));
            const boolx8 v76 = v74 & v75;
            const f64x8 v77 = v65 * v65;
            const f64x8 v78 = v71 * v71;
            const f64x8 v79 = v77 - v78;
            const f64x8 v80 = where_f64x8(v76, splat_f64x8(0.0), v79);
            const f64x8 v81 = v80 + splat_f64x8(v0[0]);
            const f64x8 v82 = where_f64x8(v73, v81, v65);
            const f64x8 v83 = v65 * v71;
            const f64x8 v84 = v71 * v65;
            const f64x8 v85 = v83 + v84;
            const f64x8 v86 = where_f64x8(v76, splat_f64x8(0.0), v85);
            const f64x8 v87 = v86 + splat_f64x8(v1[0]);
            const f64x8 v88 = where_f64x8(v73, v87, v71);
            const i32x8 v89 = load_part_i32x8(&in4[i], live);
            // line 14: count += inside
            const i32x8 v90 = to_i32_boolx8(v5);
            const i32x8 v91 = v89 + v90;
            const i32x8 v92 = to_i32_boolx8(v22);
            const i32x8 v93 = v91 + v92;
            const i32x8 v94 = to_i32_boolx8(v39);
            const i32x8 v95 = v93 + v94;
            const i32x8 v96 = to_i32_boolx8(v56);
            const i32x8 v97 = v95 + v96;
            const i32x8 v98 = to_i32_boolx8(v73);
            const i32x8 v99 = v97 + v98;
            store_part_f64x8(&out0[i], v82, live);
            store_part_f64x8(&out1[i], v88, live);
            store_part_i32x8(&out2[i], v99, live);
        }
    }
}
