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



INLINE f64 rint_f64(f64 x) { return __builtin_rint(x); }

static void run_nest(
    const f64 *restrict in0,
    const f64 *restrict in1,
    f64 *restrict out0,
    const f64 *restrict in2,
    f64 *restrict out1,
    u8 *restrict out2,
    f64 *restrict out3) {
    // line 135: for i in range(n):
    f64 v0 = in0[0];
    f64 v1 = in1[0];
    for (i64 i = 0L; i < 200L; i++) {
        out0[i * 3] = 0.0;
        out0[i * 3 + 1] = 0.0;
        out0[i * 3 + 2] = 0.0;
    }
    f64 v2 = 0.0;
    _Bool v3 = 1;
    for (i64 i = 0L; i < 200L; i++) {
        // line 136: for j in range(i + 1, n):
        f64 v4 = v2;
        _Bool v5 = v3;
        // line 137: d = x[i] - x[j]
        f64 v6 = in2[i * 3];
        f64 v7 = in2[i * 3 + 1];
        f64 v8 = in2[i * 3 + 2];
        // line 136: for j in range(i + 1, n):
        for (i64 j = i + 1L; j < 200L; j++) {
            // line 137: d = x[i] - x[j]
            f64 v9 = v6 - in2[j * 3];
            // line 138: d -= box * np.rint(d / box)
            f64 v10 = v9 - (v0 * rint_f64(v9 / v0));
            // line 137: d = x[i] - x[j]
            f64 v11 = v7 - in2[j * 3 + 1];
            // line 138: d -= box * np.rint(d / box)
            f64 v12 = v11 - (v0 * rint_f64(v11 / v0));
            // line 137: d = x[i] - x[j]
            f64 v13 = v8 - in2[j * 3 + 2];
            // line 138: d -= box * np.rint(d / box)
            f64 v14 = v13 - (v0 * rint_f64(v13 / v0));
            // line 139: r2 = np.sum(d * d)
            f64 v15 = ((0.0 + (v10 * v10)) + (v12 * v12)) + (v14 * v14);
            // line 140: if r2 > cutoff**2:
            if (!(v1 < v15)) {
                // line 142: inverse6 = 1 / r2**3
                f64 v16 = 1.0 / ((v15 * v15) * v15);
                // line 144: pull = 24 * inverse6 * (2 * inverse6 - 1) / r2 * d
                f64 v17 = ((2.4e+1 * v16) * ((2.0 * v16) - 1.0)) / v15;
                f64 v18 = v17 * v10;
                f64 v19 = v17 * v12;
                f64 v20 = v17 * v14;
                // line 145: force[i] += pull
                out0[i * 3] = out0[i * 3] + v18;
                out0[i * 3 + 1] = out0[i * 3 + 1] + v19;
                out0[i * 3 + 2] = out0[i * 3 + 2] + v20;
                // line 146: force[j] -= pull
                out0[j * 3] = out0[j * 3] - v18;
                out0[j * 3 + 1] = out0[j * 3 + 1] - v19;
                out0[j * 3 + 2] = out0[j * 3 + 2] - v20;
                v4 = v4 + ((4.0 * v16) * (v16 - 1.0));
                v5 = 0;
            }
        }
        // line 136: for j in range(i + 1, n):
        v2 = v4;
        v3 = v5;
    }
    // line 135: for i in range(n):
    out1[0] = v2;
    out2[0] = v3;
    out3[0] = v2;
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    run_nest(
        (const f64 *)operands[0],
        (const f64 *)operands[1],
        (f64 *)operands[2],
        (const f64 *)operands[3],
        (f64 *)operands[4],
        (u8 *)operands[5],
        (f64 *)operands[6]);
}
