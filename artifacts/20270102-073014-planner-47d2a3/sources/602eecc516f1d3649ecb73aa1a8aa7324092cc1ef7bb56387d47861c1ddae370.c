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
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));

INLINE u8x16 load_u8x16(const u8 *p) { u8x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i8x16 pad_i8x16(i8x16 v) {
    return v;
}

INLINE i32x16 unpad_i32x16(i32x16 v) {
    union { i32x16 whole; i32x16 part; } u = {v};
    return u.part;
}

INLINE i32x16 extend_i32_i8x16(i8x16 v) {
#if HAS_AVX512
    i32x16 r;
    __asm__("vpmovsxbd %1, %0" : "=v"(r) : "v"(pad_i8x16(v)));
    return unpad_i32x16(r);
#else
    return __builtin_convertvector(v, i32x16);
#endif
}

INLINE i32x16 to_i32_i8x16(i8x16 v) {
    return extend_i32_i8x16(v);
}

INLINE boolx16 mask_i8x16(i8x16 mask) { return to_i32_i8x16(mask); }

INLINE boolx16 not_equal_u8x16(u8x16 a, u8x16 b) {
    return mask_i8x16((i8x16)(a != b));
}

INLINE u8x16 splat_u8x16(u8 x) { return (u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE boolx16 to_bool_u8x16(u8x16 v) {
    return not_equal_u8x16(v, splat_u8x16(0));
}

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

INLINE i32x16 to_i32_i32x16(i32x16 v) {
    return (i32x16)v;
}

INLINE f32x16 where_f32x16(boolx16 mask, f32x16 a, f32x16 b) { return select_f32x16(to_i32_i32x16(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const u8 *const in0 = (const u8 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    f32 *const out0 = (f32 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const f32x1 v0 = (f32x1){in1[i * 16]};
        const f32x1 v1 = (f32x1){in1[i * 16 + 1]};
        const f32x1 v2 = (f32x1){in1[i * 16 + 2]};
        const f32x1 v3 = (f32x1){in1[i * 16 + 3]};
        const f32x1 v4 = (f32x1){in1[i * 16 + 4]};
        const f32x1 v5 = (f32x1){in1[i * 16 + 5]};
        const f32x1 v6 = (f32x1){in1[i * 16 + 6]};
        const f32x1 v7 = (f32x1){in1[i * 16 + 7]};
        const f32x1 v8 = (f32x1){in1[i * 16 + 8]};
        const f32x1 v9 = (f32x1){in1[i * 16 + 9]};
        const f32x1 v10 = (f32x1){in1[i * 16 + 10]};
        const f32x1 v11 = (f32x1){in1[i * 16 + 11]};
        const f32x1 v12 = (f32x1){in1[i * 16 + 12]};
        const f32x1 v13 = (f32x1){in1[i * 16 + 13]};
        const f32x1 v14 = (f32x1){in1[i * 16 + 14]};
        const f32x1 v15 = (f32x1){in1[i * 16 + 15]};
        for (int64_t j = 0; j < 32; j += 32) {
            __builtin_prefetch(in0 + i * 32 + j + 4096);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1024);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1040);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1056);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1072);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1088);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1104);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1120);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1136);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1152);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1168);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1184);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1200);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1216);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1232);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1248);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1264);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1280);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1296);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1312);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1328);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1344);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1360);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1376);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1392);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1408);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1424);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1440);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1456);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1472);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1488);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1504);
            __builtin_prefetch(out0 + i * 512 + j * 16 + 1520);
            const boolx16 v16_0 = to_bool_u8x16(load_u8x16(&in0[i * 32 + j]));
            const boolx16 v16_1 = to_bool_u8x16(load_u8x16(&in0[i * 32 + j + 16]));
            // line 34: totals = np.sum(np.where(member[:, :, None], x[:, None, :], 0.0), axis=0)
            const f32x16 v17_0 = where_f32x16(v16_0, splat_f32x16(v0[0]), splat_f32x16(0.0f));
            const f32x16 v17_1 = where_f32x16(v16_1, splat_f32x16(v0[0]), splat_f32x16(0.0f));
            const f32x16 v18_0 = where_f32x16(v16_0, splat_f32x16(v1[0]), splat_f32x16(0.0f));
            const f32x16 v18_1 = where_f32x16(v16_1, splat_f32x16(v1[0]), splat_f32x16(0.0f));
            const f32x16 v19_0 = where_f32x16(v16_0, splat_f32x16(v2[0]), splat_f32x16(0.0f));
            const f32x16 v19_1 = where_f32x16(v16_1, splat_f32x16(v2[0]), splat_f32x16(0.0f));
            const f32x16 v20_0 = where_f32x16(v16_0, splat_f32x16(v3[0]), splat_f32x16(0.0f));
            const f32x16 v20_1 = where_f32x16(v16_1, splat_f32x16(v3[0]), splat_f32x16(0.0f));
            const f32x16 v21_0 = where_f32x16(v16_0, splat_f32x16(v4[0]), splat_f32x16(0.0f));
            const f32x16 v21_1 = where_f32x16(v16_1, splat_f32x16(v4[0]), splat_f32x16(0.0f));
            const f32x16 v22_0 = where_f32x16(v16_0, splat_f32x16(v5[0]), splat_f32x16(0.0f));
            const f32x16 v22_1 = where_f32x16(v16_1, splat_f32x16(v5[0]), splat_f32x16(0.0f));
            const f32x16 v23_0 = where_f32x16(v16_0, splat_f32x16(v6[0]), splat_f32x16(0.0f));
            const f32x16 v23_1 = where_f32x16(v16_1, splat_f32x16(v6[0]), splat_f32x16(0.0f));
            const f32x16 v24_0 = where_f32x16(v16_0, splat_f32x16(v7[0]), splat_f32x16(0.0f));
            const f32x16 v24_1 = where_f32x16(v16_1, splat_f32x16(v7[0]), splat_f32x16(0.0f));
            const f32x16 v25_0 = where_f32x16(v16_0, splat_f32x16(v8[0]), splat_f32x16(0.0f));
            const f32x16 v25_1 = where_f32x16(v16_1, splat_f32x16(v8[0]), splat_f32x16(0.0f));
            const f32x16 v26_0 = where_f32x16(v16_0, splat_f32x16(v9[0]), splat_f32x16(0.0f));
            const f32x16 v26_1 = where_f32x16(v16_1, splat_f32x16(v9[0]), splat_f32x16(0.0f));
            const f32x16 v27_0 = where_f32x16(v16_0, splat_f32x16(v10[0]), splat_f32x16(0.0f));
            const f32x16 v27_1 = where_f32x16(v16_1, splat_f32x16(v10[0]), splat_f32x16(0.0f));
            const f32x16 v28_0 = where_f32x16(v16_0, splat_f32x16(v11[0]), splat_f32x16(0.0f));
            const f32x16 v28_1 = where_f32x16(v16_1, splat_f32x16(v11[0]), splat_f32x16(0.0f));
            const f32x16 v29_0 = where_f32x16(v16_0, splat_f32x16(v12[0]), splat_f32x16(0.0f));
            const f32x16 v29_1 = where_f32x16(v16_1, splat_f32x16(v12[0]), splat_f32x16(0.0f));
            const f32x16 v30_0 = where_f32x16(v16_0, splat_f32x16(v13[0]), splat_f32x16(0.0f));
            const f32x16 v30_1 = where_f32x16(v16_1, splat_f32x16(v13[0]), splat_f32x16(0.0f));
            const f32x16 v31_0 = where_f32x16(v16_0, splat_f32x16(v14[0]), splat_f32x16(0.0f));
            const f32x16 v31_1 = where_f32x16(v16_1, splat_f32x16(v14[0]), splat_f32x16(0.0f));
            const f32x16 v32_0 = where_f32x16(v16_0, splat_f32x16(v15[0]), splat_f32x16(0.0f));
            const f32x16 v32_1 = where_f32x16(v16_1, splat_f32x16(v15[0]), splat_f32x16(0.0f));
            const f32x16 t0 = v17_0;
            const f32x16 t1 = v18_0;
            const f32x16 t2 = v19_0;
            const f32x16 t3 = v20_0;
            const f32x16 t4 = v21_0;
            const f32x16 t5 = v22_0;
            const f32x16 t6 = v23_0;
            const f32x16 t7 = v24_0;
            const f32x16 t8 = v25_0;
            const f32x16 t9 = v26_0;
            const f32x16 t10 = v27_0;
            const f32x16 t11 = v28_0;
            const f32x16 t12 = v29_0;
            const f32x16 t13 = v30_0;
            const f32x16 t14 = v31_0;
            const f32x16 t15 = v32_0;
            const f32x16 t16 = shuffle_f32x16(t0, t8, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t17 = shuffle_f32x16(t0, t8, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t18 = shuffle_f32x16(t4, t12, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t19 = shuffle_f32x16(t4, t12, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t20 = shuffle_f32x16(t16, t18, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t21 = shuffle_f32x16(t16, t18, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t22 = shuffle_f32x16(t17, t19, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t23 = shuffle_f32x16(t17, t19, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t24 = shuffle_f32x16(t2, t10, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t25 = shuffle_f32x16(t2, t10, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t26 = shuffle_f32x16(t6, t14, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t27 = shuffle_f32x16(t6, t14, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t28 = shuffle_f32x16(t24, t26, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t29 = shuffle_f32x16(t24, t26, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t30 = shuffle_f32x16(t25, t27, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t31 = shuffle_f32x16(t25, t27, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t32 = shuffle_f32x16(t20, t28, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t33 = shuffle_f32x16(t20, t28, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t34 = shuffle_f32x16(t21, t29, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t35 = shuffle_f32x16(t21, t29, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t36 = shuffle_f32x16(t22, t30, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t37 = shuffle_f32x16(t22, t30, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t38 = shuffle_f32x16(t23, t31, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t39 = shuffle_f32x16(t23, t31, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t40 = shuffle_f32x16(t1, t9, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t41 = shuffle_f32x16(t1, t9, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t42 = shuffle_f32x16(t5, t13, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t43 = shuffle_f32x16(t5, t13, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t44 = shuffle_f32x16(t40, t42, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t45 = shuffle_f32x16(t40, t42, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t46 = shuffle_f32x16(t41, t43, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t47 = shuffle_f32x16(t41, t43, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t48 = shuffle_f32x16(t3, t11, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t49 = shuffle_f32x16(t3, t11, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t50 = shuffle_f32x16(t7, t15, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t51 = shuffle_f32x16(t7, t15, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t52 = shuffle_f32x16(t48, t50, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t53 = shuffle_f32x16(t48, t50, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t54 = shuffle_f32x16(t49, t51, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t55 = shuffle_f32x16(t49, t51, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t56 = shuffle_f32x16(t44, t52, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t57 = shuffle_f32x16(t44, t52, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t58 = shuffle_f32x16(t45, t53, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t59 = shuffle_f32x16(t45, t53, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t60 = shuffle_f32x16(t46, t54, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t61 = shuffle_f32x16(t46, t54, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t62 = shuffle_f32x16(t47, t55, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t63 = shuffle_f32x16(t47, t55, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t64 = shuffle_f32x16(t32, t56, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t65 = shuffle_f32x16(t32, t56, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t66 = shuffle_f32x16(t33, t57, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t67 = shuffle_f32x16(t33, t57, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t68 = shuffle_f32x16(t34, t58, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t69 = shuffle_f32x16(t34, t58, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t70 = shuffle_f32x16(t35, t59, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t71 = shuffle_f32x16(t35, t59, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t72 = shuffle_f32x16(t36, t60, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t73 = shuffle_f32x16(t36, t60, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t74 = shuffle_f32x16(t37, t61, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t75 = shuffle_f32x16(t37, t61, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t76 = shuffle_f32x16(t38, t62, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t77 = shuffle_f32x16(t38, t62, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t78 = shuffle_f32x16(t39, t63, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t79 = shuffle_f32x16(t39, t63, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            store_f32x16(&out0[i * 512 + j * 16], t64);
            store_f32x16(&out0[i * 512 + j * 16 + 16], t65);
            store_f32x16(&out0[i * 512 + j * 16 + 32], t66);
            store_f32x16(&out0[i * 512 + j * 16 + 48], t67);
            store_f32x16(&out0[i * 512 + j * 16 + 64], t68);
            store_f32x16(&out0[i * 512 + j * 16 + 80], t69);
            store_f32x16(&out0[i * 512 + j * 16 + 96], t70);
            store_f32x16(&out0[i * 512 + j * 16 + 112], t71);
            store_f32x16(&out0[i * 512 + j * 16 + 128], t72);
            store_f32x16(&out0[i * 512 + j * 16 + 144], t73);
            store_f32x16(&out0[i * 512 + j * 16 + 160], t74);
            store_f32x16(&out0[i * 512 + j * 16 + 176], t75);
            store_f32x16(&out0[i * 512 + j * 16 + 192], t76);
            store_f32x16(&out0[i * 512 + j * 16 + 208], t77);
            store_f32x16(&out0[i * 512 + j * 16 + 224], t78);
            store_f32x16(&out0[i * 512 + j * 16 + 240], t79);
            const f32x16 t80 = v17_1;
            const f32x16 t81 = v18_1;
            const f32x16 t82 = v19_1;
            const f32x16 t83 = v20_1;
            const f32x16 t84 = v21_1;
            const f32x16 t85 = v22_1;
            const f32x16 t86 = v23_1;
            const f32x16 t87 = v24_1;
            const f32x16 t88 = v25_1;
            const f32x16 t89 = v26_1;
            const f32x16 t90 = v27_1;
            const f32x16 t91 = v28_1;
            const f32x16 t92 = v29_1;
            const f32x16 t93 = v30_1;
            const f32x16 t94 = v31_1;
            const f32x16 t95 = v32_1;
            const f32x16 t96 = shuffle_f32x16(t80, t88, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t97 = shuffle_f32x16(t80, t88, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t98 = shuffle_f32x16(t84, t92, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t99 = shuffle_f32x16(t84, t92, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t100 = shuffle_f32x16(t96, t98, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t101 = shuffle_f32x16(t96, t98, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t102 = shuffle_f32x16(t97, t99, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t103 = shuffle_f32x16(t97, t99, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t104 = shuffle_f32x16(t82, t90, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t105 = shuffle_f32x16(t82, t90, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t106 = shuffle_f32x16(t86, t94, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t107 = shuffle_f32x16(t86, t94, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t108 = shuffle_f32x16(t104, t106, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t109 = shuffle_f32x16(t104, t106, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t110 = shuffle_f32x16(t105, t107, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t111 = shuffle_f32x16(t105, t107, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t112 = shuffle_f32x16(t100, t108, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t113 = shuffle_f32x16(t100, t108, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t114 = shuffle_f32x16(t101, t109, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t115 = shuffle_f32x16(t101, t109, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t116 = shuffle_f32x16(t102, t110, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t117 = shuffle_f32x16(t102, t110, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t118 = shuffle_f32x16(t103, t111, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t119 = shuffle_f32x16(t103, t111, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t120 = shuffle_f32x16(t81, t89, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t121 = shuffle_f32x16(t81, t89, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t122 = shuffle_f32x16(t85, t93, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t123 = shuffle_f32x16(t85, t93, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t124 = shuffle_f32x16(t120, t122, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t125 = shuffle_f32x16(t120, t122, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t126 = shuffle_f32x16(t121, t123, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t127 = shuffle_f32x16(t121, t123, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t128 = shuffle_f32x16(t83, t91, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t129 = shuffle_f32x16(t83, t91, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t130 = shuffle_f32x16(t87, t95, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t131 = shuffle_f32x16(t87, t95, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t132 = shuffle_f32x16(t128, t130, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t133 = shuffle_f32x16(t128, t130, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t134 = shuffle_f32x16(t129, t131, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t135 = shuffle_f32x16(t129, t131, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t136 = shuffle_f32x16(t124, t132, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t137 = shuffle_f32x16(t124, t132, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t138 = shuffle_f32x16(t125, t133, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t139 = shuffle_f32x16(t125, t133, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t140 = shuffle_f32x16(t126, t134, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t141 = shuffle_f32x16(t126, t134, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t142 = shuffle_f32x16(t127, t135, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t143 = shuffle_f32x16(t127, t135, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t144 = shuffle_f32x16(t112, t136, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t145 = shuffle_f32x16(t112, t136, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t146 = shuffle_f32x16(t113, t137, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t147 = shuffle_f32x16(t113, t137, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t148 = shuffle_f32x16(t114, t138, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t149 = shuffle_f32x16(t114, t138, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t150 = shuffle_f32x16(t115, t139, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t151 = shuffle_f32x16(t115, t139, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t152 = shuffle_f32x16(t116, t140, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t153 = shuffle_f32x16(t116, t140, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t154 = shuffle_f32x16(t117, t141, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t155 = shuffle_f32x16(t117, t141, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t156 = shuffle_f32x16(t118, t142, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t157 = shuffle_f32x16(t118, t142, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            const f32x16 t158 = shuffle_f32x16(t119, t143, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            const f32x16 t159 = shuffle_f32x16(t119, t143, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
            store_f32x16(&out0[i * 512 + j * 16 + 256], t144);
            store_f32x16(&out0[i * 512 + j * 16 + 272], t145);
            store_f32x16(&out0[i * 512 + j * 16 + 288], t146);
            store_f32x16(&out0[i * 512 + j * 16 + 304], t147);
            store_f32x16(&out0[i * 512 + j * 16 + 320], t148);
            store_f32x16(&out0[i * 512 + j * 16 + 336], t149);
            store_f32x16(&out0[i * 512 + j * 16 + 352], t150);
            store_f32x16(&out0[i * 512 + j * 16 + 368], t151);
            store_f32x16(&out0[i * 512 + j * 16 + 384], t152);
            store_f32x16(&out0[i * 512 + j * 16 + 400], t153);
            store_f32x16(&out0[i * 512 + j * 16 + 416], t154);
            store_f32x16(&out0[i * 512 + j * 16 + 432], t155);
            store_f32x16(&out0[i * 512 + j * 16 + 448], t156);
            store_f32x16(&out0[i * 512 + j * 16 + 464], t157);
            store_f32x16(&out0[i * 512 + j * 16 + 480], t158);
            store_f32x16(&out0[i * 512 + j * 16 + 496], t159);
        }
    }
}
