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

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        for (int64_t j = 0; j < 16; j += 16) {
            __builtin_prefetch(in0 + i * 16 + j + 512);
            __builtin_prefetch(in0 + i * 16 + j + 520);
            __builtin_prefetch(out0 + i * 16 + j + 512);
            __builtin_prefetch(out0 + i * 16 + j + 520);
            const f64x8 v0_0 = load_f64x8(&in0[i * 16 + j]);
            const f64x8 v0_1 = load_f64x8(&in0[i * 16 + j + 8]);
            const f64x8 v1_0 = load_f64x8(&in1[j]);
            const f64x8 v1_1 = load_f64x8(&in1[j + 8]);
            // line 72: share = softmax(-0.5 * (d * d / variances + np.log(variances)))
            const f64x8 v2_0 = v0_0 / v1_0;
            const f64x8 v2_1 = v0_1 / v1_1;
            store_f64x8(&out0[i * 16 + j], v2_0);
            store_f64x8(&out0[i * 16 + j + 8], v2_1);
        }
    }
}
