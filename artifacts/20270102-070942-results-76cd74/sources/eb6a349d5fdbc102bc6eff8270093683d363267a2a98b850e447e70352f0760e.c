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
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x16 __attribute__((vector_size(64)));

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

INLINE i32x16 select_i32x16(i32x16 mask, i32x16 a, i32x16 b) { return (i32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE i32x16 minimum_i32x16(i32x16 a, i32x16 b) { return select_i32x16((i32x16)(a < b), a, b); }

INLINE boolx16 not_equal_f32x16(f32x16 a, f32x16 b) {
    return mask_i32x16((i32x16)(a != b));
}

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE i32x1 splat_i32x1(i32 x) { return (i32x1){x}; }

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void store_i32x16(i32 *p, i32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i32x16 where_i32x16(boolx16 mask, i32x16 a, i32x16 b) { return select_i32x16(to_i32_i32x16(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    i32 *const out0 = (i32 *)operands[2];
    f32 *const kept_v79_0 = (f32 *)(scratch + 0);
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 16;
        const int64_t stop = index_minimum(i + 16, parameters[0]);
        for (; i + 16 <= stop; i += 16) {
            const f32x16 t0 = load_f32x16(&in0[i * 16]);
            const f32x16 t1 = load_f32x16(&in0[i * 16 + 16]);
            const f32x16 t2 = load_f32x16(&in0[i * 16 + 32]);
            const f32x16 t3 = load_f32x16(&in0[i * 16 + 48]);
            const f32x16 t4 = load_f32x16(&in0[i * 16 + 64]);
            const f32x16 t5 = load_f32x16(&in0[i * 16 + 80]);
            const f32x16 t6 = load_f32x16(&in0[i * 16 + 96]);
            const f32x16 t7 = load_f32x16(&in0[i * 16 + 112]);
            const f32x16 t8 = load_f32x16(&in0[i * 16 + 128]);
            const f32x16 t9 = load_f32x16(&in0[i * 16 + 144]);
            const f32x16 t10 = load_f32x16(&in0[i * 16 + 160]);
            const f32x16 t11 = load_f32x16(&in0[i * 16 + 176]);
            const f32x16 t12 = load_f32x16(&in0[i * 16 + 192]);
            const f32x16 t13 = load_f32x16(&in0[i * 16 + 208]);
            const f32x16 t14 = load_f32x16(&in0[i * 16 + 224]);
            const f32x16 t15 = load_f32x16(&in0[i * 16 + 240]);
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
            const f32x16 v0 = t30;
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
            const f32x16 v1 = t45;
            const f32x16 t46 = shuffle_f32x16(t16, t17, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t47 = shuffle_f32x16(t18, t19, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t48 = shuffle_f32x16(t20, t21, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t49 = shuffle_f32x16(t22, t23, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t50 = shuffle_f32x16(t46, t47, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t51 = shuffle_f32x16(t48, t49, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t52 = shuffle_f32x16(t50, t51, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v2 = t52;
            const f32x16 t53 = shuffle_f32x16(t31, t32, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t54 = shuffle_f32x16(t33, t34, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t55 = shuffle_f32x16(t35, t36, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t56 = shuffle_f32x16(t37, t38, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t57 = shuffle_f32x16(t53, t54, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t58 = shuffle_f32x16(t55, t56, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 t59 = shuffle_f32x16(t57, t58, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v3 = t59;
            const f32x16 t60 = shuffle_f32x16(t24, t25, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t61 = shuffle_f32x16(t26, t27, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t62 = shuffle_f32x16(t60, t61, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v4 = t62;
            const f32x16 t63 = shuffle_f32x16(t39, t40, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t64 = shuffle_f32x16(t41, t42, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t65 = shuffle_f32x16(t63, t64, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v5 = t65;
            const f32x16 t66 = shuffle_f32x16(t46, t47, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t67 = shuffle_f32x16(t48, t49, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t68 = shuffle_f32x16(t66, t67, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v6 = t68;
            const f32x16 t69 = shuffle_f32x16(t53, t54, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t70 = shuffle_f32x16(t55, t56, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 t71 = shuffle_f32x16(t69, t70, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            const f32x16 v7 = t71;
            const f32x16 t72 = shuffle_f32x16(t28, t29, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v8 = t72;
            const f32x16 t73 = shuffle_f32x16(t43, t44, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v9 = t73;
            const f32x16 t74 = shuffle_f32x16(t50, t51, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v10 = t74;
            const f32x16 t75 = shuffle_f32x16(t57, t58, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v11 = t75;
            const f32x16 t76 = shuffle_f32x16(t60, t61, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v12 = t76;
            const f32x16 t77 = shuffle_f32x16(t63, t64, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v13 = t77;
            const f32x16 t78 = shuffle_f32x16(t66, t67, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v14 = t78;
            const f32x16 t79 = shuffle_f32x16(t69, t70, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
            const f32x16 v15 = t79;
            f32x16 v16_part0 = splat_f32x16(__builtin_inff());
            for (int64_t j = 0; j < 32; j++) {
                const f32x1 v17 = (f32x1){in1[j * 16]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v18 = v0 - splat_f32x16(v17[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v19 = v18 * v18;
                const f32x1 v20 = (f32x1){in1[j * 16 + 1]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v21 = v1 - splat_f32x16(v20[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v22 = v21 * v21;
                const f32x16 v23 = v19 + v22;
                const f32x1 v24 = (f32x1){in1[j * 16 + 2]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v25 = v2 - splat_f32x16(v24[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v26 = v25 * v25;
                const f32x16 v27 = v23 + v26;
                const f32x1 v28 = (f32x1){in1[j * 16 + 3]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v29 = v3 - splat_f32x16(v28[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v30 = v29 * v29;
                const f32x16 v31 = v27 + v30;
                const f32x1 v32 = (f32x1){in1[j * 16 + 4]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v33 = v4 - splat_f32x16(v32[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v34 = v33 * v33;
                const f32x16 v35 = v31 + v34;
                const f32x1 v36 = (f32x1){in1[j * 16 + 5]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v37 = v5 - splat_f32x16(v36[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v38 = v37 * v37;
                const f32x16 v39 = v35 + v38;
                const f32x1 v40 = (f32x1){in1[j * 16 + 6]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v41 = v6 - splat_f32x16(v40[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v42 = v41 * v41;
                const f32x16 v43 = v39 + v42;
                const f32x1 v44 = (f32x1){in1[j * 16 + 7]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v45 = v7 - splat_f32x16(v44[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v46 = v45 * v45;
                const f32x16 v47 = v43 + v46;
                const f32x1 v48 = (f32x1){in1[j * 16 + 8]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v49 = v8 - splat_f32x16(v48[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v50 = v49 * v49;
                const f32x16 v51 = v47 + v50;
                const f32x1 v52 = (f32x1){in1[j * 16 + 9]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v53 = v9 - splat_f32x16(v52[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v54 = v53 * v53;
                const f32x16 v55 = v51 + v54;
                const f32x1 v56 = (f32x1){in1[j * 16 + 10]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v57 = v10 - splat_f32x16(v56[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v58 = v57 * v57;
                const f32x16 v59 = v55 + v58;
                const f32x1 v60 = (f32x1){in1[j * 16 + 11]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v61 = v11 - splat_f32x16(v60[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v62 = v61 * v61;
                const f32x16 v63 = v59 + v62;
                const f32x1 v64 = (f32x1){in1[j * 16 + 12]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v65 = v12 - splat_f32x16(v64[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v66 = v65 * v65;
                const f32x16 v67 = v63 + v66;
                const f32x1 v68 = (f32x1){in1[j * 16 + 13]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v69 = v13 - splat_f32x16(v68[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v70 = v69 * v69;
                const f32x16 v71 = v67 + v70;
                const f32x1 v72 = (f32x1){in1[j * 16 + 14]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v73 = v14 - splat_f32x16(v72[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v74 = v73 * v73;
                const f32x16 v75 = v71 + v74;
                const f32x1 v76 = (f32x1){in1[j * 16 + 15]};
                // line 31: d = x[:, None, :] - centres[None, :, :]
                const f32x16 v77 = v15 - splat_f32x16(v76[0]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const f32x16 v78 = v77 * v77;
                const f32x16 v79 = v75 + v78;
                store_f32x16(&kept_v79_0[j * 16], v79);
                v16_part0 = minimum_f32x16(v79, v16_part0);
            }
            const f32x16 v16 = v16_part0;
            i32x16 v80_part0 = splat_i32x16(2147483647);
            for (int64_t j = 0; j < 32; j++) {
                const f32x16 v79 = load_f32x16(&kept_v79_0[j * 16]);
                // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                const boolx16 v81 = equal_f32x16(v79, v16);
                const boolx16 v82 = not_equal_f32x16(v79, v79);
                const boolx16 v83 = v81 | v82;
                const i32x1 v84 = splat_i32x1(j);
                const i32x16 v85 = where_i32x16(v83, splat_i32x16(v84[0]), splat_i32x16(31));
                v80_part0 = minimum_i32x16(v85, v80_part0);
            }
            const i32x16 v80 = v80_part0;
            store_i32x16(&out0[i], v80);
        }
    }
}
