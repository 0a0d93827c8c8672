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

typedef i32 boolx16 __attribute__((vector_size(64)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x16 __attribute__((vector_size(64)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));

INLINE f32x4 add_f32x4(f32x4 a, f32x4 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f32x4(a, b, ...) __builtin_shufflevector((f32x4)(a), (f32x4)(b), __VA_ARGS__)
#else
#define shuffle_f32x4(a, b, ...) __builtin_shuffle((f32x4)(a), (f32x4)(b), (i32x4){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x4(f32x4 v) {
    v = add_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){add_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

INLINE f32x4 high_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x4 low_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x8(f32x8 v) {
    return across_add_f32x4(add_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

INLINE f32x8 add_f32x8(f32x8 a, f32x8 b) { return a + b; }

INLINE f32x8 high_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x8 low_half_f32x16(f32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { f32x16 whole; f32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x16(f32x16 v) {
    return across_add_f32x8(add_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
}

INLINE f32x4 select_f32x4(i32x4 mask, f32x4 a, f32x4 b) { return (f32x4)((mask & (i32x4)a) | (~mask & (i32x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x4 smaller_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX2
    f32x4 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x4((i32x4)(a < b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x4 minimum_f32x4(f32x4 a, f32x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vminps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x4((i32x4)(a == a), smaller_f32x4(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_minimum_f32x4(f32x4 v) {
    v = minimum_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){minimum_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_minimum_f32x8(f32x8 v) {
    return across_minimum_f32x4(minimum_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

INLINE f32x8 select_f32x8(i32x8 mask, f32x8 a, f32x8 b) { return (f32x8)((mask & (i32x8)a) | (~mask & (i32x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x8 smaller_f32x8(f32x8 a, f32x8 b) {
#if HAS_AVX2
    f32x8 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x8((i32x8)(a < b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x8 minimum_f32x8(f32x8 a, f32x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vminps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x8((i32x8)(a == a), smaller_f32x8(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_minimum_f32x16(f32x16 v) {
    return across_minimum_f32x8(minimum_f32x8(low_half_f32x16(v), high_half_f32x16(v)));
}

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE boolx16 mask_i32x16(i32x16 mask) { return to_i32_i32x16(mask); }

INLINE boolx16 equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a == b));
}

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x16 smaller_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a < b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f32x16 minimum_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordps %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vminps %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f32x16((i32x16)(a == a), smaller_f32x16(a, b), a);
#endif
}

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 to_f32_boolx16(boolx16 v) {
    return (f32x16)(to_i32_i32x16(v) & (i32x16)splat_f32x16(1));
}

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    f32 *const out0 = (f32 *)operands[3];
    f32 *const out1 = (f32 *)operands[4];
    f32 *const kept_v80_0 = (f32 *)(scratch + 0);
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const f32x1 v0 = (f32x1){in0[i * 16]};
        const f32x1 v1 = (f32x1){in0[i * 16 + 1]};
        const f32x1 v2 = (f32x1){in0[i * 16 + 2]};
        const f32x1 v3 = (f32x1){in0[i * 16 + 3]};
        const f32x1 v4 = (f32x1){in0[i * 16 + 4]};
        const f32x1 v5 = (f32x1){in0[i * 16 + 5]};
        const f32x1 v6 = (f32x1){in0[i * 16 + 6]};
        const f32x1 v7 = (f32x1){in0[i * 16 + 7]};
        const f32x1 v8 = (f32x1){in0[i * 16 + 8]};
        const f32x1 v9 = (f32x1){in0[i * 16 + 9]};
        const f32x1 v10 = (f32x1){in0[i * 16 + 10]};
        const f32x1 v11 = (f32x1){in0[i * 16 + 11]};
        const f32x1 v12 = (f32x1){in0[i * 16 + 12]};
        const f32x1 v13 = (f32x1){in0[i * 16 + 13]};
        const f32x1 v14 = (f32x1){in0[i * 16 + 14]};
        const f32x1 v15 = (f32x1){in0[i * 16 + 15]};
        const f32x1 v16 = (f32x1){in2[i]};
        f32x16 v17_part0 = splat_f32x16(__builtin_inff());
        for (int64_t j = 0; j < 128; j += 16) {
            const f32x16 t0 = load_f32x16(&in1[j * 16]);
            const f32x16 t1 = load_f32x16(&in1[j * 16 + 16]);
            const f32x16 t2 = load_f32x16(&in1[j * 16 + 32]);
            const f32x16 t3 = load_f32x16(&in1[j * 16 + 48]);
            const f32x16 t4 = load_f32x16(&in1[j * 16 + 64]);
            const f32x16 t5 = load_f32x16(&in1[j * 16 + 80]);
            const f32x16 t6 = load_f32x16(&in1[j * 16 + 96]);
            const f32x16 t7 = load_f32x16(&in1[j * 16 + 112]);
            const f32x16 t8 = load_f32x16(&in1[j * 16 + 128]);
            const f32x16 t9 = load_f32x16(&in1[j * 16 + 144]);
            const f32x16 t10 = load_f32x16(&in1[j * 16 + 160]);
            const f32x16 t11 = load_f32x16(&in1[j * 16 + 176]);
            const f32x16 t12 = load_f32x16(&in1[j * 16 + 192]);
            const f32x16 t13 = load_f32x16(&in1[j * 16 + 208]);
            const f32x16 t14 = load_f32x16(&in1[j * 16 + 224]);
            const f32x16 t15 = load_f32x16(&in1[j * 16 + 240]);
            const f32x16 t16 = shuffle_f32x16(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t17 = shuffle_f32x16(t2, t3, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t18 = shuffle_f32x16(t4, t5, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t19 = shuffle_f32x16(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t20 = shuffle_f32x16(t8, t9, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t21 = shuffle_f32x16(t10, t11, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t22 = shuffle_f32x16(t12, t13, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t23 = shuffle_f32x16(t14, t15, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t24 = shuffle_f32x16(t16, t17, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t25 = shuffle_f32x16(t18, t19, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t26 = shuffle_f32x16(t20, t21, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t27 = shuffle_f32x16(t22, t23, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t28 = shuffle_f32x16(t24, t25, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t29 = shuffle_f32x16(t26, t27, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t30 = shuffle_f32x16(t28, t29, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v18 = t30;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v19 = splat_f32x16(v0[0]) - v18;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v20 = v19 * v19;
            const f32x16 t31 = shuffle_f32x16(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t32 = shuffle_f32x16(t2, t3, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t33 = shuffle_f32x16(t4, t5, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t34 = shuffle_f32x16(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t35 = shuffle_f32x16(t8, t9, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t36 = shuffle_f32x16(t10, t11, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t37 = shuffle_f32x16(t12, t13, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t38 = shuffle_f32x16(t14, t15, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t39 = shuffle_f32x16(t31, t32, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t40 = shuffle_f32x16(t33, t34, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t41 = shuffle_f32x16(t35, t36, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t42 = shuffle_f32x16(t37, t38, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t43 = shuffle_f32x16(t39, t40, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t44 = shuffle_f32x16(t41, t42, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t45 = shuffle_f32x16(t43, t44, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v21 = t45;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v22 = splat_f32x16(v1[0]) - v21;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v23 = v22 * v22;
            const f32x16 v24 = v20 + v23;
            const f32x16 t46 = shuffle_f32x16(t16, t17, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t47 = shuffle_f32x16(t18, t19, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t48 = shuffle_f32x16(t20, t21, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t49 = shuffle_f32x16(t22, t23, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t50 = shuffle_f32x16(t46, t47, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t51 = shuffle_f32x16(t48, t49, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t52 = shuffle_f32x16(t50, t51, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v25 = t52;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v26 = splat_f32x16(v2[0]) - v25;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v27 = v26 * v26;
            const f32x16 v28 = v24 + v27;
            const f32x16 t53 = shuffle_f32x16(t31, t32, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t54 = shuffle_f32x16(t33, t34, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t55 = shuffle_f32x16(t35, t36, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t56 = shuffle_f32x16(t37, t38, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t57 = shuffle_f32x16(t53, t54, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t58 = shuffle_f32x16(t55, t56, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t59 = shuffle_f32x16(t57, t58, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v29 = t59;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v30 = splat_f32x16(v3[0]) - v29;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v31 = v30 * v30;
            const f32x16 v32 = v28 + v31;
            const f32x16 t60 = shuffle_f32x16(t24, t25, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t61 = shuffle_f32x16(t26, t27, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t62 = shuffle_f32x16(t60, t61, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v33 = t62;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v34 = splat_f32x16(v4[0]) - v33;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v35 = v34 * v34;
            const f32x16 v36 = v32 + v35;
            const f32x16 t63 = shuffle_f32x16(t39, t40, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t64 = shuffle_f32x16(t41, t42, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t65 = shuffle_f32x16(t63, t64, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v37 = t65;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v38 = splat_f32x16(v5[0]) - v37;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v39 = v38 * v38;
            const f32x16 v40 = v36 + v39;
            const f32x16 t66 = shuffle_f32x16(t46, t47, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t67 = shuffle_f32x16(t48, t49, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t68 = shuffle_f32x16(t66, t67, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v41 = t68;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v42 = splat_f32x16(v6[0]) - v41;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v43 = v42 * v42;
            const f32x16 v44 = v40 + v43;
            const f32x16 t69 = shuffle_f32x16(t53, t54, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t70 = shuffle_f32x16(t55, t56, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t71 = shuffle_f32x16(t69, t70, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v45 = t71;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v46 = splat_f32x16(v7[0]) - v45;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v47 = v46 * v46;
            const f32x16 v48 = v44 + v47;
            const f32x16 t72 = shuffle_f32x16(t28, t29, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v49 = t72;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v50 = splat_f32x16(v8[0]) - v49;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v51 = v50 * v50;
            const f32x16 v52 = v48 + v51;
            const f32x16 t73 = shuffle_f32x16(t43, t44, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v53 = t73;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v54 = splat_f32x16(v9[0]) - v53;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v55 = v54 * v54;
            const f32x16 v56 = v52 + v55;
            const f32x16 t74 = shuffle_f32x16(t50, t51, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v57 = t74;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v58 = splat_f32x16(v10[0]) - v57;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v59 = v58 * v58;
            const f32x16 v60 = v56 + v59;
            const f32x16 t75 = shuffle_f32x16(t57, t58, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v61 = t75;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v62 = splat_f32x16(v11[0]) - v61;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v63 = v62 * v62;
            const f32x16 v64 = v60 + v63;
            const f32x16 t76 = shuffle_f32x16(t60, t61, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v65 = t76;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v66 = splat_f32x16(v12[0]) - v65;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v67 = v66 * v66;
            const f32x16 v68 = v64 + v67;
            const f32x16 t77 = shuffle_f32x16(t63, t64, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v69 = t77;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v70 = splat_f32x16(v13[0]) - v69;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v71 = v70 * v70;
            const f32x16 v72 = v68 + v71;
            const f32x16 t78 = shuffle_f32x16(t66, t67, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v73 = t78;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v74 = splat_f32x16(v14[0]) - v73;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v75 = v74 * v74;
            const f32x16 v76 = v72 + v75;
            const f32x16 t79 = shuffle_f32x16(t69, t70, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v77 = t79;
            // line 88: d = x[:, None, :] - centres[None, :, :]
            const f32x16 v78 = splat_f32x16(v15[0]) - v77;
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const f32x16 v79 = v78 * v78;
            const f32x16 v80 = v76 + v79;
            store_f32x16(&kept_v80_0[j], v80);
            v17_part0 = minimum_f32x16(v80, v17_part0);
        }
        const f32x1 v17 = across_minimum_f32x16(v17_part0);
        f32x16 v81_part0 = splat_f32x16(0.0f);
        for (int64_t j = 0; j < 128; j += 16) {
            __builtin_prefetch(out1 + i * 128 + j + 1024);
            const f32x16 v80 = load_f32x16(&kept_v80_0[j]);
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const boolx16 v82 = equal_f32x16(v80, splat_f32x16(v17[0]));
            const f32x16 v83 = to_f32_boolx16(v82);
            v81_part0 = v83 + v81_part0;
        }
        const f32x1 v81 = across_add_f32x16(v81_part0);
        const f32x1 v84 = v16 / v81;
        for (int64_t j = 0; j < 128; j += 16) {
            const f32x16 v80 = load_f32x16(&kept_v80_0[j]);
            // line 89: return np.min(np.sum(d * d, axis=-1), axis=-1)
            const boolx16 v82 = equal_f32x16(v80, splat_f32x16(v17[0]));
            const f32x16 v85 = where_f32x16(v82, splat_f32x16(v84[0]), splat_f32x16(0.0f));
            store_f32x16(&out1[i * 128 + j], v85);
        }
        out0[i] = v17[0];
    }
}
