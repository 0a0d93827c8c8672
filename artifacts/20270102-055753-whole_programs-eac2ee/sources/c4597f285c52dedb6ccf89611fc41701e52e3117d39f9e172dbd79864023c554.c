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

typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 16384;
        const int64_t stop = index_minimum(i + 16384, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 t0 = v0_0;
            const f64x8 t1 = splat_f64x8(0.0);
            const f64x8 t2 = shuffle_f64x8(t0, t1, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t3 = shuffle_f64x8(t0, t1, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2], t2);
            store_f64x8(&out0[i * 2 + 8], t3);
            const f64x8 t4 = v0_1;
            const f64x8 t5 = shuffle_f64x8(t4, t1, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t6 = shuffle_f64x8(t4, t1, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 16], t5);
            store_f64x8(&out0[i * 2 + 24], t6);
            const f64x8 t7 = v0_2;
            const f64x8 t8 = shuffle_f64x8(t7, t1, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t9 = shuffle_f64x8(t7, t1, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 32], t8);
            store_f64x8(&out0[i * 2 + 40], t9);
            const f64x8 t10 = v0_3;
            const f64x8 t11 = shuffle_f64x8(t10, t1, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t12 = shuffle_f64x8(t10, t1, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 48], t11);
            store_f64x8(&out0[i * 2 + 56], t12);
        }
    }
}
