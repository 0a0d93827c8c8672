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



INLINE i64 where_i64(_Bool condition, i64 a, i64 b) { return condition ? a : b; }

static void run_nest(
    const u8 *restrict in0,
    i64 *restrict out0) {
    // line 56: for byte in data:
    i64 v0 = 2166136261L;
    for (i64 i = 0L; i < 300000L; i++) {
        // line 57: h = ((h ^ int(byte)) * 16777619) & 0xFFFFFFFF
        i64 v1 = ((v0 ^ (i64)in0[i]) * 16777619L) & 4294967295L;
        // line 58: if h & 1:
        v0 = where_i64((v1 & 1L) != 0, v1 ^ (v1 >> 13), v1);
    }
    // line 56: for byte in data:
    out0[0] = v0;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const u8 *)operands[0],
        (i64 *)operands[1]);
}
