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

typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 sqrt_f64x8(f64x8 x) {
#if HAS_AVX512
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif 0
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 8; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const f64x1 v0 = (f64x1){in1[i]};
        const f64x1 v1 = (f64x1){in1[i + 128]};
        const f64x1 v2 = (f64x1){in1[i + 256]};
        for (int64_t j = 0; j < 128; j += 32) {
            const f64x8 v3_0 = load_f64x8(&in0[j]);
            const f64x8 v3_1 = load_f64x8(&in0[j + 8]);
            const f64x8 v3_2 = load_f64x8(&in0[j + 16]);
            const f64x8 v3_3 = load_f64x8(&in0[j + 24]);
            const f64x8 v4_0 = load_f64x8(&in1[j]);
            const f64x8 v4_1 = load_f64x8(&in1[j + 8]);
            const f64x8 v4_2 = load_f64x8(&in1[j + 16]);
            const f64x8 v4_3 = load_f64x8(&in1[j + 24]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v5_0 = v4_0 - splat_f64x8(v0[0]);
            const f64x8 v5_1 = v4_1 - splat_f64x8(v0[0]);
            const f64x8 v5_2 = v4_2 - splat_f64x8(v0[0]);
            const f64x8 v5_3 = v4_3 - splat_f64x8(v0[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v6_0 = v5_0 * v5_0;
            const f64x8 v6_1 = v5_1 * v5_1;
            const f64x8 v6_2 = v5_2 * v5_2;
            const f64x8 v6_3 = v5_3 * v5_3;
            const f64x8 v7_0 = load_f64x8(&in1[j + 128]);
            const f64x8 v7_1 = load_f64x8(&in1[j + 136]);
            const f64x8 v7_2 = load_f64x8(&in1[j + 144]);
            const f64x8 v7_3 = load_f64x8(&in1[j + 152]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v8_0 = v7_0 - splat_f64x8(v1[0]);
            const f64x8 v8_1 = v7_1 - splat_f64x8(v1[0]);
            const f64x8 v8_2 = v7_2 - splat_f64x8(v1[0]);
            const f64x8 v8_3 = v7_3 - splat_f64x8(v1[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v9_0 = v8_0 * v8_0;
            const f64x8 v9_1 = v8_1 * v8_1;
            const f64x8 v9_2 = v8_2 * v8_2;
            const f64x8 v9_3 = v8_3 * v8_3;
            const f64x8 v10_0 = v6_0 + v9_0;
            const f64x8 v10_1 = v6_1 + v9_1;
            const f64x8 v10_2 = v6_2 + v9_2;
            const f64x8 v10_3 = v6_3 + v9_3;
            const f64x8 v11_0 = load_f64x8(&in1[j + 256]);
            const f64x8 v11_1 = load_f64x8(&in1[j + 264]);
            const f64x8 v11_2 = load_f64x8(&in1[j + 272]);
            const f64x8 v11_3 = load_f64x8(&in1[j + 280]);
            // line 75: offsets = position[:, None, :] - position[:, :, None]
            const f64x8 v12_0 = v11_0 - splat_f64x8(v2[0]);
            const f64x8 v12_1 = v11_1 - splat_f64x8(v2[0]);
            const f64x8 v12_2 = v11_2 - splat_f64x8(v2[0]);
            const f64x8 v12_3 = v11_3 - splat_f64x8(v2[0]);
            // line 76: squares = np.sum(offsets * offsets, axis=0) + 0.5
            const f64x8 v13_0 = v12_0 * v12_0;
            const f64x8 v13_1 = v12_1 * v12_1;
            const f64x8 v13_2 = v12_2 * v12_2;
            const f64x8 v13_3 = v12_3 * v12_3;
            const f64x8 v14_0 = v10_0 + v13_0;
            const f64x8 v14_1 = v10_1 + v13_1;
            const f64x8 v14_2 = v10_2 + v13_2;
            const f64x8 v14_3 = v10_3 + v13_3;
            const f64x8 v15_0 = v14_0 + splat_f64x8(5.0e-1);
            const f64x8 v15_1 = v14_1 + splat_f64x8(5.0e-1);
            const f64x8 v15_2 = v14_2 + splat_f64x8(5.0e-1);
            const f64x8 v15_3 = v14_3 + splat_f64x8(5.0e-1);
            // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
            const f64x8 v16_0 = sqrt_f64x8(v15_0);
            const f64x8 v16_1 = sqrt_f64x8(v15_1);
            const f64x8 v16_2 = sqrt_f64x8(v15_2);
            const f64x8 v16_3 = sqrt_f64x8(v15_3);
            const f64x8 v17_0 = v15_0 * v16_0;
            const f64x8 v17_1 = v15_1 * v16_1;
            const f64x8 v17_2 = v15_2 * v16_2;
            const f64x8 v17_3 = v15_3 * v16_3;
            const f64x8 v18_0 = v3_0 / v17_0;
            const f64x8 v18_1 = v3_1 / v17_1;
            const f64x8 v18_2 = v3_2 / v17_2;
            const f64x8 v18_3 = v3_3 / v17_3;
            store_f64x8(&out0[i * 128 + j], v18_0);
            store_f64x8(&out0[i * 128 + j + 8], v18_1);
            store_f64x8(&out0[i * 128 + j + 16], v18_2);
            store_f64x8(&out0[i * 128 + j + 24], v18_3);
        }
    }
}
