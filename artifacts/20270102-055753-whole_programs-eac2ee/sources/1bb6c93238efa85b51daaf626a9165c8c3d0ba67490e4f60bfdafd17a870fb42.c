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

typedef i32 i32x16 __attribute__((vector_size(64)));

INLINE i32x16 load_i32x16(const i32 *p) { i32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_i32x16(a, b, ...) __builtin_shufflevector((i32x16)(a), (i32x16)(b), __VA_ARGS__)
#else
#define shuffle_i32x16(a, b, ...) __builtin_shuffle((i32x16)(a), (i32x16)(b), (i32x16){__VA_ARGS__})
#endif

INLINE i32x16 splat_i32x16(i32 x) { return (i32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE void store_i32x16(i32 *p, i32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i32 *const in0 = (const i32 *)operands[0];
    i32 *const out0 = (i32 *)operands[1];
    i32x16 v0_so_far0 = splat_i32x16(0);
    for (int64_t i = 0; i < 1200000; i += 64) {
        const i32x16 v1_0 = load_i32x16(&in0[i]);
        const i32x16 v1_1 = load_i32x16(&in0[i + 16]);
        const i32x16 v1_2 = load_i32x16(&in0[i + 32]);
        const i32x16 v1_3 = load_i32x16(&in0[i + 48]);
        const i32x16 t0 = v1_0;
        const i32x16 t1 = splat_i32x16(0);
        const i32x16 t2 = shuffle_i32x16(t1, t0, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
        const i32x16 t3 = t2 + t0;
        const i32x16 t4 = shuffle_i32x16(t1, t3, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
        const i32x16 t5 = t4 + t3;
        const i32x16 t6 = shuffle_i32x16(t1, t5, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27);
        const i32x16 t7 = t6 + t5;
        const i32x16 t8 = shuffle_i32x16(t1, t7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23);
        const i32x16 t9 = t8 + t7;
        const i32x16 t10 = shuffle_i32x16(t9, t9, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31);
        const i32x16 t11 = v0_so_far0 + t9;
        v0_so_far0 = v0_so_far0 + t10;
        const i32x16 v0_0 = t11;
        const i32x16 t12 = v1_1;
        const i32x16 t13 = shuffle_i32x16(t1, t12, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
        const i32x16 t14 = t13 + t12;
        const i32x16 t15 = shuffle_i32x16(t1, t14, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
        const i32x16 t16 = t15 + t14;
        const i32x16 t17 = shuffle_i32x16(t1, t16, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27);
        const i32x16 t18 = t17 + t16;
        const i32x16 t19 = shuffle_i32x16(t1, t18, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23);
        const i32x16 t20 = t19 + t18;
        const i32x16 t21 = shuffle_i32x16(t20, t20, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31);
        const i32x16 t22 = v0_so_far0 + t20;
        v0_so_far0 = v0_so_far0 + t21;
        const i32x16 v0_1 = t22;
        const i32x16 t23 = v1_2;
        const i32x16 t24 = shuffle_i32x16(t1, t23, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
        const i32x16 t25 = t24 + t23;
        const i32x16 t26 = shuffle_i32x16(t1, t25, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
        const i32x16 t27 = t26 + t25;
        const i32x16 t28 = shuffle_i32x16(t1, t27, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27);
        const i32x16 t29 = t28 + t27;
        const i32x16 t30 = shuffle_i32x16(t1, t29, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23);
        const i32x16 t31 = t30 + t29;
        const i32x16 t32 = shuffle_i32x16(t31, t31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31);
        const i32x16 t33 = v0_so_far0 + t31;
        v0_so_far0 = v0_so_far0 + t32;
        const i32x16 v0_2 = t33;
        const i32x16 t34 = v1_3;
        const i32x16 t35 = shuffle_i32x16(t1, t34, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
        const i32x16 t36 = t35 + t34;
        const i32x16 t37 = shuffle_i32x16(t1, t36, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29);
        const i32x16 t38 = t37 + t36;
        const i32x16 t39 = shuffle_i32x16(t1, t38, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27);
        const i32x16 t40 = t39 + t38;
        const i32x16 t41 = shuffle_i32x16(t1, t40, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23);
        const i32x16 t42 = t41 + t40;
        const i32x16 t43 = shuffle_i32x16(t42, t42, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31);
        const i32x16 t44 = v0_so_far0 + t42;
        v0_so_far0 = v0_so_far0 + t43;
        const i32x16 v0_3 = t44;
        store_i32x16(&out0[i], v0_0);
        store_i32x16(&out0[i + 16], v0_1);
        store_i32x16(&out0[i + 32], v0_2);
        store_i32x16(&out0[i + 48], v0_3);
    }
}
