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



static void run_nest(
    const f64 *restrict in0,
    f64 *restrict out0,
    const f64 *restrict in1) {
    // line 10: for _ in range(sweeps):
    f64 v0 = in0[0];
    for (i64 i = 0L; i < 5L; i++) {
        // line 11: for i in range(1, u.shape[0] - 1):
        for (i64 j = 1L, j_left = 29UL; j_left; j_left--, j += 4) {
            // line 12: for j in range(1, u.shape[1] - 1):
            f64 v1 = out0[j * 130];
            f64 v2 = out0[(j + 1L) * 130];
            f64 v3 = out0[(j + 2L) * 130];
            f64 v4 = out0[(j + 3L) * 130];
            for (i64 k = 1L; k < 129L; k++) {
                // line 14: u[i, j] += omega * (0.25 * (around - source[i, j]) - u[i, j])
                f64 v5 = out0[j * 130 + k];
                f64 v6 = (((out0[(j - 1L) * 130 + k] + out0[(j + 1L) * 130 + k]) + v1) + out0[j * 130 + (k + 1L)]) - in1[j * 130 + k];
                f64 v7 = v5 + (v0 * ((2.5e-1 * v6) - v5));
                out0[j * 130 + k] = v7;
                f64 v8 = out0[(j + 1L) * 130 + k];
                f64 v9 = (((v7 + out0[((j + 1L) + 1L) * 130 + k]) + v2) + out0[(j + 1L) * 130 + (k + 1L)]) - in1[(j + 1L) * 130 + k];
                f64 v10 = v8 + (v0 * ((2.5e-1 * v9) - v8));
                out0[(j + 1L) * 130 + k] = v10;
                f64 v11 = out0[(j + 2L) * 130 + k];
                f64 v12 = (((v10 + out0[((j + 2L) + 1L) * 130 + k]) + v3) + out0[(j + 2L) * 130 + (k + 1L)]) - in1[(j + 2L) * 130 + k];
                f64 v13 = v11 + (v0 * ((2.5e-1 * v12) - v11));
                out0[(j + 2L) * 130 + k] = v13;
                f64 v14 = out0[(j + 3L) * 130 + k];
                f64 v15 = (((v13 + out0[((j + 3L) + 1L) * 130 + k]) + v4) + out0[(j + 3L) * 130 + (k + 1L)]) - in1[(j + 3L) * 130 + k];
                f64 v16 = v14 + (v0 * ((2.5e-1 * v15) - v14));
                out0[(j + 3L) * 130 + k] = v16;
                // line 12: for j in range(1, u.shape[1] - 1):
                v1 = v7;
                v2 = v10;
                v3 = v13;
                v4 = v16;
            }
        }
        // line 11: for i in range(1, u.shape[0] - 1):
        for (i64 j = 117L; j < 119L; j++) {
            // line 12: for j in range(1, u.shape[1] - 1):
            f64 v17 = out0[j * 130];
            for (i64 k = 1L; k < 129L; k++) {
                // line 14: u[i, j] += omega * (0.25 * (around - source[i, j]) - u[i, j])
                f64 v18 = out0[j * 130 + k];
                f64 v19 = (((out0[(j - 1L) * 130 + k] + out0[(j + 1L) * 130 + k]) + v17) + out0[j * 130 + (k + 1L)]) - in1[j * 130 + k];
                f64 v20 = v18 + (v0 * ((2.5e-1 * v19) - v18));
                out0[j * 130 + k] = v20;
                // line 12: for j in range(1, u.shape[1] - 1):
                v17 = v20;
            }
        }
    }
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (f64 *)operands[1],
        (const f64 *)operands[2]);
}
