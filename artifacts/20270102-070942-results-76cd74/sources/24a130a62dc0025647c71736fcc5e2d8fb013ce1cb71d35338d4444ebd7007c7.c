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

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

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

INLINE void stream_f32x16(f32 *p, f32x16 v) {
#if HAS_AVX512
    __asm__("vmovntps %1, %0" : "=m"(*(f32x16 *)p) : "v"(v));
#else
    store_f32x16(p, v);
#endif
}

INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const f32 *const in2 = (const f32 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    f32 *const out0 = (f32 *)operands[4];
    f32 *const out1 = (f32 *)operands[5];
    f32 *const out2 = (f32 *)operands[6];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            const f32x16 v0_0 = load_f32x16(&in0[i]);
            const f32x16 v0_1 = load_f32x16(&in0[i + 16]);
            const f32x16 v0_2 = load_f32x16(&in0[i + 32]);
            const f32x16 v0_3 = load_f32x16(&in0[i + 48]);
            // line 82: m = 0.9 * m + 0.1 * g
            const f32x16 v1_0 = splat_f32x16(9.0e-1f) * v0_0;
            const f32x16 v1_1 = splat_f32x16(9.0e-1f) * v0_1;
            const f32x16 v1_2 = splat_f32x16(9.0e-1f) * v0_2;
            const f32x16 v1_3 = splat_f32x16(9.0e-1f) * v0_3;
            const f32x16 v2_0 = load_f32x16(&in1[i]);
            const f32x16 v2_1 = load_f32x16(&in1[i + 16]);
            const f32x16 v2_2 = load_f32x16(&in1[i + 32]);
            const f32x16 v2_3 = load_f32x16(&in1[i + 48]);
            const f32x16 v3_0 = splat_f32x16(1.0e-1f) * v2_0;
            const f32x16 v3_1 = splat_f32x16(1.0e-1f) * v2_1;
            const f32x16 v3_2 = splat_f32x16(1.0e-1f) * v2_2;
            const f32x16 v3_3 = splat_f32x16(1.0e-1f) * v2_3;
            const f32x16 v4_0 = v1_0 + v3_0;
            const f32x16 v4_1 = v1_1 + v3_1;
            const f32x16 v4_2 = v1_2 + v3_2;
            const f32x16 v4_3 = v1_3 + v3_3;
            const f32x16 v5_0 = load_f32x16(&in2[i]);
            const f32x16 v5_1 = load_f32x16(&in2[i + 16]);
            const f32x16 v5_2 = load_f32x16(&in2[i + 32]);
            const f32x16 v5_3 = load_f32x16(&in2[i + 48]);
            // line 83: v = 0.999 * v + 0.001 * g * g
            const f32x16 v6_0 = splat_f32x16(9.99e-1f) * v5_0;
            const f32x16 v6_1 = splat_f32x16(9.99e-1f) * v5_1;
            const f32x16 v6_2 = splat_f32x16(9.99e-1f) * v5_2;
            const f32x16 v6_3 = splat_f32x16(9.99e-1f) * v5_3;
            const f32x16 v7_0 = splat_f32x16(1.0e-3f) * v2_0;
            const f32x16 v7_1 = splat_f32x16(1.0e-3f) * v2_1;
            const f32x16 v7_2 = splat_f32x16(1.0e-3f) * v2_2;
            const f32x16 v7_3 = splat_f32x16(1.0e-3f) * v2_3;
            const f32x16 v8_0 = v7_0 * v2_0;
            const f32x16 v8_1 = v7_1 * v2_1;
            const f32x16 v8_2 = v7_2 * v2_2;
            const f32x16 v8_3 = v7_3 * v2_3;
            const f32x16 v9_0 = v6_0 + v8_0;
            const f32x16 v9_1 = v6_1 + v8_1;
            const f32x16 v9_2 = v6_2 + v8_2;
            const f32x16 v9_3 = v6_3 + v8_3;
            const f32x16 v10_0 = load_f32x16(&in3[i]);
            const f32x16 v10_1 = load_f32x16(&in3[i + 16]);
            const f32x16 v10_2 = load_f32x16(&in3[i + 32]);
            const f32x16 v10_3 = load_f32x16(&in3[i + 48]);
            // line 84: return p - 1e-3 * m / (np.sqrt(v) + 1e-8), m, v
            const f32x16 v11_0 = splat_f32x16(1.0e-3f) * v4_0;
            const f32x16 v11_1 = splat_f32x16(1.0e-3f) * v4_1;
            const f32x16 v11_2 = splat_f32x16(1.0e-3f) * v4_2;
            const f32x16 v11_3 = splat_f32x16(1.0e-3f) * v4_3;
            const f32x16 v12_0 = sqrt_f32x16(v9_0);
            const f32x16 v12_1 = sqrt_f32x16(v9_1);
            const f32x16 v12_2 = sqrt_f32x16(v9_2);
            const f32x16 v12_3 = sqrt_f32x16(v9_3);
            const f32x16 v13_0 = v12_0 + splat_f32x16(1.0e-8f);
            const f32x16 v13_1 = v12_1 + splat_f32x16(1.0e-8f);
            const f32x16 v13_2 = v12_2 + splat_f32x16(1.0e-8f);
            const f32x16 v13_3 = v12_3 + splat_f32x16(1.0e-8f);
            const f32x16 v14_0 = v11_0 / v13_0;
            const f32x16 v14_1 = v11_1 / v13_1;
            const f32x16 v14_2 = v11_2 / v13_2;
            const f32x16 v14_3 = v11_3 / v13_3;
            const f32x16 v15_0 = v10_0 - v14_0;
            const f32x16 v15_1 = v10_1 - v14_1;
            const f32x16 v15_2 = v10_2 - v14_2;
            const f32x16 v15_3 = v10_3 - v14_3;
            stream_f32x16(&out0[i], v4_0);
            stream_f32x16(&out0[i + 16], v4_1);
            stream_f32x16(&out0[i + 32], v4_2);
            stream_f32x16(&out0[i + 48], v4_3);
            stream_f32x16(&out1[i], v9_0);
            stream_f32x16(&out1[i + 16], v9_1);
            stream_f32x16(&out1[i + 32], v9_2);
            stream_f32x16(&out1[i + 48], v9_3);
            stream_f32x16(&out2[i], v15_0);
            stream_f32x16(&out2[i + 16], v15_1);
            stream_f32x16(&out2[i + 32], v15_2);
            stream_f32x16(&out2[i + 48], v15_3);
        }
    }
    stream_fence();
}
