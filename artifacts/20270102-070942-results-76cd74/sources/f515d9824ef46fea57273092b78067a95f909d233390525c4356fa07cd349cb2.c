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

#if defined(__clang__)
#define shuffle_f32x16(a, b, ...) __builtin_shufflevector((f32x16)(a), (f32x16)(b), __VA_ARGS__)
#else
#define shuffle_f32x16(a, b, ...) __builtin_shuffle((f32x16)(a), (f32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE f32x16 sqrt_f32x16(f32x16 x) {
#if HAS_AVX512
    __asm__("vsqrtps %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.4s, %1.4s" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 16; i++) x[i] = __builtin_sqrtf(x[i]);
#endif
    return x;
}

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i * 3 + 1026);
            __builtin_prefetch(in0 + i * 3 + 1042);
            __builtin_prefetch(in0 + i * 3 + 1058);
            __builtin_prefetch(in0 + i * 3 + 1074);
            __builtin_prefetch(in0 + i * 3 + 1090);
            __builtin_prefetch(in0 + i * 3 + 1106);
            __builtin_prefetch(in0 + i * 3 + 1122);
            __builtin_prefetch(in0 + i * 3 + 1138);
            __builtin_prefetch(in0 + i * 3 + 1154);
            __builtin_prefetch(in0 + i * 3 + 1170);
            __builtin_prefetch(in0 + i * 3 + 1186);
            __builtin_prefetch(in0 + i * 3 + 1202);
            __builtin_prefetch(out0 + i * 3 + 1024);
            __builtin_prefetch(out0 + i * 3 + 1040);
            __builtin_prefetch(out0 + i * 3 + 1056);
            __builtin_prefetch(out0 + i * 3 + 1072);
            __builtin_prefetch(out0 + i * 3 + 1088);
            __builtin_prefetch(out0 + i * 3 + 1104);
            __builtin_prefetch(out0 + i * 3 + 1120);
            __builtin_prefetch(out0 + i * 3 + 1136);
            __builtin_prefetch(out0 + i * 3 + 1152);
            __builtin_prefetch(out0 + i * 3 + 1168);
            __builtin_prefetch(out0 + i * 3 + 1184);
            __builtin_prefetch(out0 + i * 3 + 1200);
            const f32x16 t0 = load_f32x16(&in0[i * 3]);
            const f32x16 t1 = load_f32x16(&in0[i * 3 + 16]);
            const f32x16 t2 = load_f32x16(&in0[i * 3 + 32]);
            const f32x16 t3 = shuffle_f32x16(t0, t1, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 1, 4, 7, 10, 13);
            const f32x16 t4 = shuffle_f32x16(t3, t2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 20, 23, 26, 29);
            const f32x16 v0_0 = t4;
            const f32x16 t5 = load_f32x16(&in0[i * 3 + 48]);
            const f32x16 t6 = load_f32x16(&in0[i * 3 + 64]);
            const f32x16 t7 = load_f32x16(&in0[i * 3 + 80]);
            const f32x16 t8 = shuffle_f32x16(t5, t6, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 1, 4, 7, 10, 13);
            const f32x16 t9 = shuffle_f32x16(t8, t7, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 20, 23, 26, 29);
            const f32x16 v0_1 = t9;
            const f32x16 t10 = load_f32x16(&in0[i * 3 + 96]);
            const f32x16 t11 = load_f32x16(&in0[i * 3 + 112]);
            const f32x16 t12 = load_f32x16(&in0[i * 3 + 128]);
            const f32x16 t13 = shuffle_f32x16(t10, t11, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 1, 4, 7, 10, 13);
            const f32x16 t14 = shuffle_f32x16(t13, t12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 20, 23, 26, 29);
            const f32x16 v0_2 = t14;
            const f32x16 t15 = load_f32x16(&in0[i * 3 + 144]);
            const f32x16 t16 = load_f32x16(&in0[i * 3 + 160]);
            const f32x16 t17 = load_f32x16(&in0[i * 3 + 176]);
            const f32x16 t18 = shuffle_f32x16(t15, t16, 0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 1, 4, 7, 10, 13);
            const f32x16 t19 = shuffle_f32x16(t18, t17, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 20, 23, 26, 29);
            const f32x16 v0_3 = t19;
            // line 16: return v / np.sqrt(np.sum(v * v, axis=-1, keepdims=True))
            const f32x16 v1_0 = v0_0 * v0_0;
            const f32x16 v1_1 = v0_1 * v0_1;
            const f32x16 v1_2 = v0_2 * v0_2;
            const f32x16 v1_3 = v0_3 * v0_3;
            const f32x16 t20 = shuffle_f32x16(t0, t1, 1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 2, 5, 8, 11, 14);
            const f32x16 t21 = shuffle_f32x16(t20, t2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 18, 21, 24, 27, 30);
            const f32x16 v2_0 = t21;
            const f32x16 t22 = shuffle_f32x16(t5, t6, 1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 2, 5, 8, 11, 14);
            const f32x16 t23 = shuffle_f32x16(t22, t7, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 18, 21, 24, 27, 30);
            const f32x16 v2_1 = t23;
            const f32x16 t24 = shuffle_f32x16(t10, t11, 1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 2, 5, 8, 11, 14);
            const f32x16 t25 = shuffle_f32x16(t24, t12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 18, 21, 24, 27, 30);
            const f32x16 v2_2 = t25;
            const f32x16 t26 = shuffle_f32x16(t15, t16, 1, 4, 7, 10, 13, 16, 19, 22, 25, 28, 31, 2, 5, 8, 11, 14);
            const f32x16 t27 = shuffle_f32x16(t26, t17, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 18, 21, 24, 27, 30);
            const f32x16 v2_3 = t27;
            const f32x16 v3_0 = v2_0 * v2_0;
            const f32x16 v3_1 = v2_1 * v2_1;
            const f32x16 v3_2 = v2_2 * v2_2;
            const f32x16 v3_3 = v2_3 * v2_3;
            const f32x16 v4_0 = v1_0 + v3_0;
            const f32x16 v4_1 = v1_1 + v3_1;
            const f32x16 v4_2 = v1_2 + v3_2;
            const f32x16 v4_3 = v1_3 + v3_3;
            const f32x16 t28 = shuffle_f32x16(t0, t1, 2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 0, 3, 6, 9, 12, 15);
            const f32x16 t29 = shuffle_f32x16(t28, t2, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 19, 22, 25, 28, 31);
            const f32x16 v5_0 = t29;
            const f32x16 t30 = shuffle_f32x16(t5, t6, 2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 0, 3, 6, 9, 12, 15);
            const f32x16 t31 = shuffle_f32x16(t30, t7, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 19, 22, 25, 28, 31);
            const f32x16 v5_1 = t31;
            const f32x16 t32 = shuffle_f32x16(t10, t11, 2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 0, 3, 6, 9, 12, 15);
            const f32x16 t33 = shuffle_f32x16(t32, t12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 19, 22, 25, 28, 31);
            const f32x16 v5_2 = t33;
            const f32x16 t34 = shuffle_f32x16(t15, t16, 2, 5, 8, 11, 14, 17, 20, 23, 26, 29, 0, 3, 6, 9, 12, 15);
            const f32x16 t35 = shuffle_f32x16(t34, t17, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 19, 22, 25, 28, 31);
            const f32x16 v5_3 = t35;
            const f32x16 v6_0 = v5_0 * v5_0;
            const f32x16 v6_1 = v5_1 * v5_1;
            const f32x16 v6_2 = v5_2 * v5_2;
            const f32x16 v6_3 = v5_3 * v5_3;
            const f32x16 v7_0 = v4_0 + v6_0;
            const f32x16 v7_1 = v4_1 + v6_1;
            const f32x16 v7_2 = v4_2 + v6_2;
            const f32x16 v7_3 = v4_3 + v6_3;
            const f32x16 v8_0 = sqrt_f32x16(v7_0);
            const f32x16 v8_1 = sqrt_f32x16(v7_1);
            const f32x16 v8_2 = sqrt_f32x16(v7_2);
            const f32x16 v8_3 = sqrt_f32x16(v7_3);
            const f32x16 v9_0 = v0_0 / v8_0;
            const f32x16 v9_1 = v0_1 / v8_1;
            const f32x16 v9_2 = v0_2 / v8_2;
            const f32x16 v9_3 = v0_3 / v8_3;
            const f32x16 v10_0 = v2_0 / v8_0;
            const f32x16 v10_1 = v2_1 / v8_1;
            const f32x16 v10_2 = v2_2 / v8_2;
            const f32x16 v10_3 = v2_3 / v8_3;
            const f32x16 v11_0 = v5_0 / v8_0;
            const f32x16 v11_1 = v5_1 / v8_1;
            const f32x16 v11_2 = v5_2 / v8_2;
            const f32x16 v11_3 = v5_3 / v8_3;
            const f32x16 t36 = v9_0;
            const f32x16 t37 = v10_0;
            const f32x16 t38 = v11_0;
            const f32x16 t39 = shuffle_f32x16(t36, t37, 0, 16, 0, 1, 17, 1, 2, 18, 2, 3, 19, 3, 4, 20, 4, 5);
            const f32x16 t40 = shuffle_f32x16(t39, t38, 0, 1, 16, 3, 4, 17, 6, 7, 18, 9, 10, 19, 12, 13, 20, 15);
            const f32x16 t41 = shuffle_f32x16(t36, t37, 21, 5, 6, 22, 6, 7, 23, 7, 8, 24, 8, 9, 25, 9, 10, 26);
            const f32x16 t42 = shuffle_f32x16(t41, t38, 0, 21, 2, 3, 22, 5, 6, 23, 8, 9, 24, 11, 12, 25, 14, 15);
            const f32x16 t43 = shuffle_f32x16(t36, t37, 10, 11, 27, 11, 12, 28, 12, 13, 29, 13, 14, 30, 14, 15, 31, 15);
            const f32x16 t44 = shuffle_f32x16(t43, t38, 26, 1, 2, 27, 4, 5, 28, 7, 8, 29, 10, 11, 30, 13, 14, 31);
            store_f32x16(&out0[i * 3], t40);
            store_f32x16(&out0[i * 3 + 16], t42);
            store_f32x16(&out0[i * 3 + 32], t44);
            const f32x16 t45 = v9_1;
            const f32x16 t46 = v10_1;
            const f32x16 t47 = v11_1;
            const f32x16 t48 = shuffle_f32x16(t45, t46, 0, 16, 0, 1, 17, 1, 2, 18, 2, 3, 19, 3, 4, 20, 4, 5);
            const f32x16 t49 = shuffle_f32x16(t48, t47, 0, 1, 16, 3, 4, 17, 6, 7, 18, 9, 10, 19, 12, 13, 20, 15);
            const f32x16 t50 = shuffle_f32x16(t45, t46, 21, 5, 6, 22, 6, 7, 23, 7, 8, 24, 8, 9, 25, 9, 10, 26);
            const f32x16 t51 = shuffle_f32x16(t50, t47, 0, 21, 2, 3, 22, 5, 6, 23, 8, 9, 24, 11, 12, 25, 14, 15);
            const f32x16 t52 = shuffle_f32x16(t45, t46, 10, 11, 27, 11, 12, 28, 12, 13, 29, 13, 14, 30, 14, 15, 31, 15);
            const f32x16 t53 = shuffle_f32x16(t52, t47, 26, 1, 2, 27, 4, 5, 28, 7, 8, 29, 10, 11, 30, 13, 14, 31);
            store_f32x16(&out0[i * 3 + 48], t49);
            store_f32x16(&out0[i * 3 + 64], t51);
            store_f32x16(&out0[i * 3 + 80], t53);
            const f32x16 t54 = v9_2;
            const f32x16 t55 = v10_2;
            const f32x16 t56 = v11_2;
            const f32x16 t57 = shuffle_f32x16(t54, t55, 0, 16, 0, 1, 17, 1, 2, 18, 2, 3, 19, 3, 4, 20, 4, 5);
            const f32x16 t58 = shuffle_f32x16(t57, t56, 0, 1, 16, 3, 4, 17, 6, 7, 18, 9, 10, 19, 12, 13, 20, 15);
            const f32x16 t59 = shuffle_f32x16(t54, t55, 21, 5, 6, 22, 6, 7, 23, 7, 8, 24, 8, 9, 25, 9, 10, 26);
            const f32x16 t60 = shuffle_f32x16(t59, t56, 0, 21, 2, 3, 22, 5, 6, 23, 8, 9, 24, 11, 12, 25, 14, 15);
            const f32x16 t61 = shuffle_f32x16(t54, t55, 10, 11, 27, 11, 12, 28, 12, 13, 29, 13, 14, 30, 14, 15, 31, 15);
            const f32x16 t62 = shuffle_f32x16(t61, t56, 26, 1, 2, 27, 4, 5, 28, 7, 8, 29, 10, 11, 30, 13, 14, 31);
            store_f32x16(&out0[i * 3 + 96], t58);
            store_f32x16(&out0[i * 3 + 112], t60);
            store_f32x16(&out0[i * 3 + 128], t62);
            const f32x16 t63 = v9_3;
            const f32x16 t64 = v10_3;
            const f32x16 t65 = v11_3;
            const f32x16 t66 = shuffle_f32x16(t63, t64, 0, 16, 0, 1, 17, 1, 2, 18, 2, 3, 19, 3, 4, 20, 4, 5);
            const f32x16 t67 = shuffle_f32x16(t66, t65, 0, 1, 16, 3, 4, 17, 6, 7, 18, 9, 10, 19, 12, 13, 20, 15);
            const f32x16 t68 = shuffle_f32x16(t63, t64, 21, 5, 6, 22, 6, 7, 23, 7, 8, 24, 8, 9, 25, 9, 10, 26);
            const f32x16 t69 = shuffle_f32x16(t68, t65, 0, 21, 2, 3, 22, 5, 6, 23, 8, 9, 24, 11, 12, 25, 14, 15);
            const f32x16 t70 = shuffle_f32x16(t63, t64, 10, 11, 27, 11, 12, 28, 12, 13, 29, 13, 14, 30, 14, 15, 31, 15);
            const f32x16 t71 = shuffle_f32x16(t70, t65, 26, 1, 2, 27, 4, 5, 28, 7, 8, 29, 10, 11, 30, 13, 14, 31);
            store_f32x16(&out0[i * 3 + 144], t67);
            store_f32x16(&out0[i * 3 + 160], t69);
            store_f32x16(&out0[i * 3 + 176], t71);
        }
        for (; i < stop; i += 16) {
            const int64_t live = index_minimum(stop - i, 16);
            f32x16 t72 = {0};
            for (int64_t lane = 0; lane < live; lane++) t72[lane] = in0[(i + lane) * 3];
            const f32x16 v0 = t72;
            const f32x16 v1 = v0 * v0;
            f32x16 t73 = {0};
            for (int64_t lane = 0; lane < live; lane++) t73[lane] = in0[(i + lane) * 3 + 1];
            const f32x16 v2 = t73;
            const f32x16 v3 = v2 * v2;
            const f32x16 v4 = v1 + v3;
            f32x16 t74 = {0};
            for (int64_t lane = 0; lane < live; lane++) t74[lane] = in0[(i + lane) * 3 + 2];
            const f32x16 v5 = t74;
            const f32x16 v6 = v5 * v5;
            const f32x16 v7 = v4 + v6;
            const f32x16 v8 = sqrt_f32x16(v7);
            const f32x16 v9 = v0 / v8;
            const f32x16 v10 = v2 / v8;
            const f32x16 v11 = v5 / v8;
            const f32x16 t75 = v9;
            for (int64_t lane = 0; lane < live; lane++) out0[(i + lane) * 3] = t75[lane];
            const f32x16 t76 = v10;
            for (int64_t lane = 0; lane < live; lane++) out0[(i + lane) * 3 + 1] = t76[lane];
            const f32x16 t77 = v11;
            for (int64_t lane = 0; lane < live; lane++) out0[(i + lane) * 3 + 2] = t77[lane];
        }
    }
}
