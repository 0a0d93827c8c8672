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
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x2 add_f64x2(f64x2 a, f64x2 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x2(f64x2 v) {
    return (f64x1){add_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x4(f64x4 v) {
    return across_add_f64x2(add_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 add_f64x4(f64x4 a, f64x4 b) { return a + b; }

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_add_f64x8(f64x8 v) {
    return across_add_f64x4(add_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE i32x1 add_i32x1(i32x1 a, i32x1 b) { return a + b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x2(i32x2 v) {
    return add_i32x1((i32x1){v[0]}, (i32x1){v[1]});
}

INLINE i32x2 add_i32x2(i32x2 a, i32x2 b) { return a + b; }

INLINE i32x2 high_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x2 low_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x4(i32x4 v) {
#if defined(__clang__) && HAS_AVX2 // which can loop for ever on a sum of lanes that it knows to be small
    __asm__("" : "+v"(v));
#endif
    return across_add_i32x2(add_i32x2(low_half_i32x4(v), high_half_i32x4(v)));
}

INLINE i32x4 add_i32x4(i32x4 a, i32x4 b) { return a + b; }

INLINE i32x4 high_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x4 low_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_add_i32x8(i32x8 v) {
    return across_add_i32x4(add_i32x4(low_half_i32x8(v), high_half_i32x8(v)));
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE boolx8 equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE i32x8 splat_i32x8(i32 x) { return (i32x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x1 to_f64_i64x1(i64x1 v) {
    return (f64x1){(f64)v[0]};
}

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE i32x8 unpad_i32x8(i32x8 v) {
    union { i32x8 whole; i32x8 part; } u = {v};
    return u.part;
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

INLINE i64x1 to_i64_i32x1(i32x1 v) {
    return (i64x1){(i64)v[0]};
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    i32x8 v0_part0 = splat_i32x8(0), v0_part1 = splat_i32x8(0);
    i32x8 v1_part0 = splat_i32x8(0), v1_part1 = splat_i32x8(0);
    i32x8 v2_part0 = splat_i32x8(0), v2_part1 = splat_i32x8(0);
    i32x8 v3_part0 = splat_i32x8(0), v3_part1 = splat_i32x8(0);
    i32x8 v4_part0 = splat_i32x8(0), v4_part1 = splat_i32x8(0);
    i32x8 v5_part0 = splat_i32x8(0), v5_part1 = splat_i32x8(0);
    i32x8 v6_part0 = splat_i32x8(0), v6_part1 = splat_i32x8(0);
    i32x8 v7_part0 = splat_i32x8(0), v7_part1 = splat_i32x8(0);
    for (int64_t i = 0; i < 20000; i += 16) {
        const i64x8 v8_0 = load_i64x8(&in0[i]);
        const i64x8 v8_1 = load_i64x8(&in0[i + 8]);
        // line 50: centres = np.array([points[labels == k].mean(axis=0) for k in range(len(centres))])
        const boolx8 v9_0 = equal_i64x8(v8_0, splat_i64x8(0));
        const boolx8 v9_1 = equal_i64x8(v8_1, splat_i64x8(0));
        const i32x8 v10_0 = to_i32_boolx8(v9_0);
        const i32x8 v10_1 = to_i32_boolx8(v9_1);
        const boolx8 v11_0 = equal_i64x8(v8_0, splat_i64x8(1));
        const boolx8 v11_1 = equal_i64x8(v8_1, splat_i64x8(1));
        const i32x8 v12_0 = to_i32_boolx8(v11_0);
        const i32x8 v12_1 = to_i32_boolx8(v11_1);
        const boolx8 v13_0 = equal_i64x8(v8_0, splat_i64x8(2));
        const boolx8 v13_1 = equal_i64x8(v8_1, splat_i64x8(2));
        const i32x8 v14_0 = to_i32_boolx8(v13_0);
        const i32x8 v14_1 = to_i32_boolx8(v13_1);
        const boolx8 v15_0 = equal_i64x8(v8_0, splat_i64x8(3));
        const boolx8 v15_1 = equal_i64x8(v8_1, splat_i64x8(3));
        const i32x8 v16_0 = to_i32_boolx8(v15_0);
        const i32x8 v16_1 = to_i32_boolx8(v15_1);
        const boolx8 v17_0 = equal_i64x8(v8_0, splat_i64x8(4));
        const boolx8 v17_1 = equal_i64x8(v8_1, splat_i64x8(4));
        const i32x8 v18_0 = to_i32_boolx8(v17_0);
        const i32x8 v18_1 = to_i32_boolx8(v17_1);
        const boolx8 v19_0 = equal_i64x8(v8_0, splat_i64x8(5));
        const boolx8 v19_1 = equal_i64x8(v8_1, splat_i64x8(5));
        const i32x8 v20_0 = to_i32_boolx8(v19_0);
        const i32x8 v20_1 = to_i32_boolx8(v19_1);
        const boolx8 v21_0 = equal_i64x8(v8_0, splat_i64x8(6));
        const boolx8 v21_1 = equal_i64x8(v8_1, splat_i64x8(6));
        const i32x8 v22_0 = to_i32_boolx8(v21_0);
        const i32x8 v22_1 = to_i32_boolx8(v21_1);
        const boolx8 v23_0 = equal_i64x8(v8_0, splat_i64x8(7));
        const boolx8 v23_1 = equal_i64x8(v8_1, splat_i64x8(7));
        const i32x8 v24_0 = to_i32_boolx8(v23_0);
        const i32x8 v24_1 = to_i32_boolx8(v23_1);
        v0_part0 = v10_0 + v0_part0;
        v0_part1 = v10_1 + v0_part1;
        v1_part0 = v12_0 + v1_part0;
        v1_part1 = v12_1 + v1_part1;
        v2_part0 = v14_0 + v2_part0;
        v2_part1 = v14_1 + v2_part1;
        v3_part0 = v16_0 + v3_part0;
        v3_part1 = v16_1 + v3_part1;
        v4_part0 = v18_0 + v4_part0;
        v4_part1 = v18_1 + v4_part1;
        v5_part0 = v20_0 + v5_part0;
        v5_part1 = v20_1 + v5_part1;
        v6_part0 = v22_0 + v6_part0;
        v6_part1 = v22_1 + v6_part1;
        v7_part0 = v24_0 + v7_part0;
        v7_part1 = v24_1 + v7_part1;
    }
    const i32x1 v0 = across_add_i32x8((v0_part0 + v0_part1));
    const i64x1 v25 = to_i64_i32x1(v0);
    const f64x1 v26 = to_f64_i64x1(v25);
    const i32x1 v1 = across_add_i32x8((v1_part0 + v1_part1));
    const i64x1 v27 = to_i64_i32x1(v1);
    const f64x1 v28 = to_f64_i64x1(v27);
    const i32x1 v2 = across_add_i32x8((v2_part0 + v2_part1));
    const i64x1 v29 = to_i64_i32x1(v2);
    const f64x1 v30 = to_f64_i64x1(v29);
    const i32x1 v3 = across_add_i32x8((v3_part0 + v3_part1));
    const i64x1 v31 = to_i64_i32x1(v3);
    const f64x1 v32 = to_f64_i64x1(v31);
    const i32x1 v4 = across_add_i32x8((v4_part0 + v4_part1));
    const i64x1 v33 = to_i64_i32x1(v4);
    const f64x1 v34 = to_f64_i64x1(v33);
    const i32x1 v5 = across_add_i32x8((v5_part0 + v5_part1));
    const i64x1 v35 = to_i64_i32x1(v5);
    const f64x1 v36 = to_f64_i64x1(v35);
    const i32x1 v6 = across_add_i32x8((v6_part0 + v6_part1));
    const i64x1 v37 = to_i64_i32x1(v6);
    const f64x1 v38 = to_f64_i64x1(v37);
    const i32x1 v7 = across_add_i32x8((v7_part0 + v7_part1));
    const i64x1 v39 = to_i64_i32x1(v7);
    const f64x1 v40 = to_f64_i64x1(v39);
    for (int64_t program = begin; program < end; program++) {
        const int64_t j = program;
        f64x8 v41_part0 = splat_f64x8(0.0), v41_part1 = splat_f64x8(0.0);
        f64x8 v41_sum0 = splat_f64x8(0.0), v41_error0 = splat_f64x8(0.0);
        f64x8 v42_part0 = splat_f64x8(0.0), v42_part1 = splat_f64x8(0.0);
        f64x8 v42_sum0 = splat_f64x8(0.0), v42_error0 = splat_f64x8(0.0);
        f64x8 v43_part0 = splat_f64x8(0.0), v43_part1 = splat_f64x8(0.0);
        f64x8 v43_sum0 = splat_f64x8(0.0), v43_error0 = splat_f64x8(0.0);
        f64x8 v44_part0 = splat_f64x8(0.0), v44_part1 = splat_f64x8(0.0);
        f64x8 v44_sum0 = splat_f64x8(0.0), v44_error0 = splat_f64x8(0.0);
        f64x8 v45_part0 = splat_f64x8(0.0), v45_part1 = splat_f64x8(0.0);
        f64x8 v45_sum0 = splat_f64x8(0.0), v45_error0 = splat_f64x8(0.0);
        f64x8 v46_part0 = splat_f64x8(0.0), v46_part1 = splat_f64x8(0.0);
        f64x8 v46_sum0 = splat_f64x8(0.0), v46_error0 = splat_f64x8(0.0);
        f64x8 v47_part0 = splat_f64x8(0.0), v47_part1 = splat_f64x8(0.0);
        f64x8 v47_sum0 = splat_f64x8(0.0), v47_error0 = splat_f64x8(0.0);
        f64x8 v48_part0 = splat_f64x8(0.0), v48_part1 = splat_f64x8(0.0);
        f64x8 v48_sum0 = splat_f64x8(0.0), v48_error0 = splat_f64x8(0.0);
        for (int64_t i_block = 0; i_block < 20000; i_block += 256) {
            for (int64_t i = i_block; i < index_minimum(i_block + 256, 20000); i += 16) {
                const i64x8 v8_0 = load_i64x8(&in0[i]);
                const i64x8 v8_1 = load_i64x8(&in0[i + 8]);
                // line 50: centres = np.array([points[labels == k].mean(axis=0) for k in range(len(centres))])
                const boolx8 v9_0 = equal_i64x8(v8_0, splat_i64x8(0));
                const boolx8 v9_1 = equal_i64x8(v8_1, splat_i64x8(0));
                const f64x8 t0 = load_f64x8(&in1[i * 3 + j]);
                const f64x8 t1 = load_f64x8(&in1[i * 3 + j + 8]);
                const f64x8 t2 = load_part_f64x8(&in1[i * 3 + j + 16], 6);
                const f64x8 t3 = shuffle_f64x8(t0, t1, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t4 = shuffle_f64x8(t3, t2, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v49_0 = t4;
                const f64x8 t5 = load_f64x8(&in1[i * 3 + j + 24]);
                const f64x8 t6 = load_f64x8(&in1[i * 3 + j + 32]);
                const f64x8 t7 = load_part_f64x8(&in1[i * 3 + j + 40], 6);
                const f64x8 t8 = shuffle_f64x8(t5, t6, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t9 = shuffle_f64x8(t8, t7, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v49_1 = t9;
                const f64x8 v50_0 = where_f64x8(v9_0, v49_0, splat_f64x8(0.0));
                const f64x8 v50_1 = where_f64x8(v9_1, v49_1, splat_f64x8(0.0));
                const boolx8 v11_0 = equal_i64x8(v8_0, splat_i64x8(1));
                const boolx8 v11_1 = equal_i64x8(v8_1, splat_i64x8(1));
                const f64x8 v51_0 = where_f64x8(v11_0, v49_0, splat_f64x8(0.0));
                const f64x8 v51_1 = where_f64x8(v11_1, v49_1, splat_f64x8(0.0));
                const boolx8 v13_0 = equal_i64x8(v8_0, splat_i64x8(2));
                const boolx8 v13_1 = equal_i64x8(v8_1, splat_i64x8(2));
                const f64x8 v52_0 = where_f64x8(v13_0, v49_0, splat_f64x8(0.0));
                const f64x8 v52_1 = where_f64x8(v13_1, v49_1, splat_f64x8(0.0));
                const boolx8 v15_0 = equal_i64x8(v8_0, splat_i64x8(3));
                const boolx8 v15_1 = equal_i64x8(v8_1, splat_i64x8(3));
                const f64x8 v53_0 = where_f64x8(v15_0, v49_0, splat_f64x8(0.0));
                const f64x8 v53_1 = where_f64x8(v15_1, v49_1, splat_f64x8(0.0));
                const boolx8 v17_0 = equal_i64x8(v8_0, splat_i64x8(4));
                const boolx8 v17_1 = equal_i64x8(v8_1, splat_i64x8(4));
                const f64x8 v54_0 = where_f64x8(v17_0, v49_0, splat_f64x8(0.0));
                const f64x8 v54_1 = where_f64x8(v17_1, v49_1, splat_f64x8(0.0));
                const boolx8 v19_0 = equal_i64x8(v8_0, splat_i64x8(5));
                const boolx8 v19_1 = equal_i64x8(v8_1, splat_i64x8(5));
                const f64x8 v55_0 = where_f64x8(v19_0, v49_0, splat_f64x8(0.0));
                const f64x8 v55_1 = where_f64x8(v19_1, v49_1, splat_f64x8(0.0));
                const boolx8 v21_0 = equal_i64x8(v8_0, splat_i64x8(6));
                const boolx8 v21_1 = equal_i64x8(v8_1, splat_i64x8(6));
                const f64x8 v56_0 = where_f64x8(v21_0, v49_0, splat_f64x8(0.0));
                const f64x8 v56_1 = where_f64x8(v21_1, v49_1, splat_f64x8(0.0));
                const boolx8 v23_0 = equal_i64x8(v8_0, splat_i64x8(7));
                const boolx8 v23_1 = equal_i64x8(v8_1, splat_i64x8(7));
                const f64x8 v57_0 = where_f64x8(v23_0, v49_0, splat_f64x8(0.0));
                const f64x8 v57_1 = where_f64x8(v23_1, v49_1, splat_f64x8(0.0));
                v41_part0 = v50_0 + v41_part0;
                v41_part1 = v50_1 + v41_part1;
                v42_part0 = v51_0 + v42_part0;
                v42_part1 = v51_1 + v42_part1;
                v43_part0 = v52_0 + v43_part0;
                v43_part1 = v52_1 + v43_part1;
                v44_part0 = v53_0 + v44_part0;
                v44_part1 = v53_1 + v44_part1;
                v45_part0 = v54_0 + v45_part0;
                v45_part1 = v54_1 + v45_part1;
                v46_part0 = v55_0 + v46_part0;
                v46_part1 = v55_1 + v46_part1;
                v47_part0 = v56_0 + v47_part0;
                v47_part1 = v56_1 + v47_part1;
                v48_part0 = v57_0 + v48_part0;
                v48_part1 = v57_1 + v48_part1;
            }
            {
                const f64x8 block = (v41_part0 + v41_part1), next = v41_sum0 + block, taken = next - v41_sum0;
                v41_error0 += (v41_sum0 - (next - taken)) + (block - taken), v41_sum0 = next;
            }
            v41_part0 = v41_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v42_part0 + v42_part1), next = v42_sum0 + block, taken = next - v42_sum0;
                v42_error0 += (v42_sum0 - (next - taken)) + (block - taken), v42_sum0 = next;
            }
            v42_part0 = v42_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v43_part0 + v43_part1), next = v43_sum0 + block, taken = next - v43_sum0;
                v43_error0 += (v43_sum0 - (next - taken)) + (block - taken), v43_sum0 = next;
            }
            v43_part0 = v43_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v44_part0 + v44_part1), next = v44_sum0 + block, taken = next - v44_sum0;
                v44_error0 += (v44_sum0 - (next - taken)) + (block - taken), v44_sum0 = next;
            }
            v44_part0 = v44_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v45_part0 + v45_part1), next = v45_sum0 + block, taken = next - v45_sum0;
                v45_error0 += (v45_sum0 - (next - taken)) + (block - taken), v45_sum0 = next;
            }
            v45_part0 = v45_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v46_part0 + v46_part1), next = v46_sum0 + block, taken = next - v46_sum0;
                v46_error0 += (v46_sum0 - (next - taken)) + (block - taken), v46_sum0 = next;
            }
            v46_part0 = v46_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v47_part0 + v47_part1), next = v47_sum0 + block, taken = next - v47_sum0;
                v47_error0 += (v47_sum0 - (next - taken)) + (block - taken), v47_sum0 = next;
            }
            v47_part0 = v47_part1 = splat_f64x8(0.0);
            {
                const f64x8 block = (v48_part0 + v48_part1), next = v48_sum0 + block, taken = next - v48_sum0;
                v48_error0 += (v48_sum0 - (next - taken)) + (block - taken), v48_sum0 = next;
            }
            v48_part0 = v48_part1 = splat_f64x8(0.0);
        }
        const f64x1 v41 = across_add_f64x8(where_f64x8(equal_f64x8(v41_error0, v41_error0), v41_sum0 + v41_error0, v41_sum0));
        const f64x1 v58 = v41 / v26;
        const f64x1 v42 = across_add_f64x8(where_f64x8(equal_f64x8(v42_error0, v42_error0), v42_sum0 + v42_error0, v42_sum0));
        const f64x1 v59 = v42 / v28;
        const f64x1 v43 = across_add_f64x8(where_f64x8(equal_f64x8(v43_error0, v43_error0), v43_sum0 + v43_error0, v43_sum0));
        const f64x1 v60 = v43 / v30;
        const f64x1 v44 = across_add_f64x8(where_f64x8(equal_f64x8(v44_error0, v44_error0), v44_sum0 + v44_error0, v44_sum0));
        const f64x1 v61 = v44 / v32;
        const f64x1 v45 = across_add_f64x8(where_f64x8(equal_f64x8(v45_error0, v45_error0), v45_sum0 + v45_error0, v45_sum0));
        const f64x1 v62 = v45 / v34;
        const f64x1 v46 = across_add_f64x8(where_f64x8(equal_f64x8(v46_error0, v46_error0), v46_sum0 + v46_error0, v46_sum0));
        const f64x1 v63 = v46 / v36;
        const f64x1 v47 = across_add_f64x8(where_f64x8(equal_f64x8(v47_error0, v47_error0), v47_sum0 + v47_error0, v47_sum0));
        const f64x1 v64 = v47 / v38;
        const f64x1 v48 = across_add_f64x8(where_f64x8(equal_f64x8(v48_error0, v48_error0), v48_sum0 + v48_error0, v48_sum0));
        const f64x1 v65 = v48 / v40;
        out0[j] = v58[0];
        out0[j + 3] = v59[0];
        out0[j + 6] = v60[0];
        out0[j + 9] = v61[0];
        out0[j + 12] = v62[0];
        out0[j + 15] = v63[0];
        out0[j + 18] = v64[0];
        out0[j + 21] = v65[0];
    }
}
