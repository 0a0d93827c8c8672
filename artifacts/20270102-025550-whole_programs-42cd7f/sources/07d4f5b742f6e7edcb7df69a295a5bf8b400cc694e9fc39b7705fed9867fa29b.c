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

typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_i64x8(a, b, ...) __builtin_shufflevector((i64x8)(a), (i64x8)(b), __VA_ARGS__)
#else
#define shuffle_i64x8(a, b, ...) __builtin_shuffle((i64x8)(a), (i64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_i64x8(i64 *p, i64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    i64 *const out0 = (i64 *)operands[1];
    i64x8 v0_so_far0 = splat_i64x8(0);
    for (int64_t i = 0; i < 1200000; i += 32) {
        const i64x8 v1_0 = load_i64x8(&in0[i]);
        const i64x8 v1_1 = load_i64x8(&in0[i + 8]);
        const i64x8 v1_2 = load_i64x8(&in0[i + 16]);
        const i64x8 v1_3 = load_i64x8(&in0[i + 24]);
        const i64x8 t0 = v1_0;
        const i64x8 t1 = splat_i64x8(0);
        const i64x8 t2 = shuffle_i64x8(t1, t0, 7, 8, 9, 10, 11, 12, 13, 14);
        const i64x8 t3 = t2 + t0;
        const i64x8 t4 = shuffle_i64x8(t1, t3, 6, 7, 8, 9, 10, 11, 12, 13);
        const i64x8 t5 = t4 + t3;
        const i64x8 t6 = shuffle_i64x8(t1, t5, 4, 5, 6, 7, 8, 9, 10, 11);
        const i64x8 t7 = t6 + t5;
        const i64x8 t8 = shuffle_i64x8(t7, t7, 15, 15, 15, 15, 15, 15, 15, 15);
        const i64x8 t9 = v0_so_far0 + t7;
        v0_so_far0 = v0_so_far0 + t8;
        const i64x8 v0_0 = t9;
        const i64x8 t10 = v1_1;
        const i64x8 t11 = shuffle_i64x8(t1, t10, 7, 8, 9, 10, 11, 12, 13, 14);
        const i64x8 t12 = t11 + t10;
        const i64x8 t13 = shuffle_i64x8(t1, t12, 6, 7, 8, 9, 10, 11, 12, 13);
        const i64x8 t14 = t13 + t12;
        const i64x8 t15 = shuffle_i64x8(t1, t14, 4, 5, 6, 7, 8, 9, 10, 11);
        const i64x8 t16 = t15 + t14;
        const i64x8 t17 = shuffle_i64x8(t16, t16, 15, 15, 15, 15, 15, 15, 15, 15);
        const i64x8 t18 = v0_so_far0 + t16;
        v0_so_far0 = v0_so_far0 + t17;
        const i64x8 v0_1 = t18;
        const i64x8 t19 = v1_2;
        const i64x8 t20 = shuffle_i64x8(t1, t19, 7, 8, 9, 10, 11, 12, 13, 14);
        const i64x8 t21 = t20 + t19;
        const i64x8 t22 = shuffle_i64x8(t1, t21, 6, 7, 8, 9, 10, 11, 12, 13);
        const i64x8 t23 = t22 + t21;
        const i64x8 t24 = shuffle_i64x8(t1, t23, 4, 5, 6, 7, 8, 9, 10, 11);
        const i64x8 t25 = t24 + t23;
        const i64x8 t26 = shuffle_i64x8(t25, t25, 15, 15, 15, 15, 15, 15, 15, 15);
        const i64x8 t27 = v0_so_far0 + t25;
        v0_so_far0 = v0_so_far0 + t26;
        const i64x8 v0_2 = t27;
        const i64x8 t28 = v1_3;
        const i64x8 t29 = shuffle_i64x8(t1, t28, 7, 8, 9, 10, 11, 12, 13, 14);
        const i64x8 t30 = t29 + t28;
        const i64x8 t31 = shuffle_i64x8(t1, t30, 6, 7, 8, 9, 10, 11, 12, 13);
        const i64x8 t32 = t31 + t30;
        const i64x8 t33 = shuffle_i64x8(t1, t32, 4, 5, 6, 7, 8, 9, 10, 11);
        const i64x8 t34 = t33 + t32;
        const i64x8 t35 = shuffle_i64x8(t34, t34, 15, 15, 15, 15, 15, 15, 15, 15);
        const i64x8 t36 = v0_so_far0 + t34;
        v0_so_far0 = v0_so_far0 + t35;
        const i64x8 v0_3 = t36;
        store_i64x8(&out0[i], v0_0);
        store_i64x8(&out0[i + 8], v0_1);
        store_i64x8(&out0[i + 16], v0_2);
        store_i64x8(&out0[i + 24], v0_3);
    }
}
