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

// a * b + c, rounded once where the machine can.
INLINE f64x8 fma_f64x8(f64x8 a, f64x8 b, f64x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddpd512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.2d, %1.2d, %2.2d" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fma(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(in0 + i + 520);
            __builtin_prefetch(in0 + i + 528);
            __builtin_prefetch(in0 + i + 536);
            __builtin_prefetch(in1 + i * 2 + 513);
            __builtin_prefetch(in1 + i * 2 + 521);
            __builtin_prefetch(in1 + i * 2 + 529);
            __builtin_prefetch(in1 + i * 2 + 537);
            __builtin_prefetch(in1 + i * 2 + 545);
            __builtin_prefetch(in1 + i * 2 + 553);
            __builtin_prefetch(in1 + i * 2 + 561);
            __builtin_prefetch(in1 + i * 2 + 569);
            __builtin_prefetch(in2 + i + 512);
            __builtin_prefetch(in2 + i + 520);
            __builtin_prefetch(in2 + i + 528);
            __builtin_prefetch(in2 + i + 536);
            __builtin_prefetch(out0 + i * 2 + 512);
            __builtin_prefetch(out0 + i * 2 + 520);
            __builtin_prefetch(out0 + i * 2 + 528);
            __builtin_prefetch(out0 + i * 2 + 536);
            __builtin_prefetch(out0 + i * 2 + 544);
            __builtin_prefetch(out0 + i * 2 + 552);
            __builtin_prefetch(out0 + i * 2 + 560);
            __builtin_prefetch(out0 + i * 2 + 568);
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 t0 = load_f64x8(&in1[i * 2]);
            const f64x8 t1 = load_f64x8(&in1[i * 2 + 8]);
            const f64x8 t2 = shuffle_f64x8(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v1_0 = t2;
            const f64x8 t3 = load_f64x8(&in1[i * 2 + 16]);
            const f64x8 t4 = load_f64x8(&in1[i * 2 + 24]);
            const f64x8 t5 = shuffle_f64x8(t3, t4, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v1_1 = t5;
            const f64x8 t6 = load_f64x8(&in1[i * 2 + 32]);
            const f64x8 t7 = load_f64x8(&in1[i * 2 + 40]);
            const f64x8 t8 = shuffle_f64x8(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v1_2 = t8;
            const f64x8 t9 = load_f64x8(&in1[i * 2 + 48]);
            const f64x8 t10 = load_f64x8(&in1[i * 2 + 56]);
            const f64x8 t11 = shuffle_f64x8(t9, t10, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v1_3 = t11;
            const f64x8 v2_0 = load_f64x8(&in2[i]);
            const f64x8 v2_1 = load_f64x8(&in2[i + 8]);
            const f64x8 v2_2 = load_f64x8(&in2[i + 16]);
            const f64x8 v2_3 = load_f64x8(&in2[i + 24]);
            const f64x8 t12 = shuffle_f64x8(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_0 = t12;
            const f64x8 t13 = shuffle_f64x8(t3, t4, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_1 = t13;
            const f64x8 t14 = shuffle_f64x8(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_2 = t14;
            const f64x8 t15 = shuffle_f64x8(t9, t10, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_3 = t15;
            // line 21: psi = np.fft.ifft2(np.exp(-0.5j * dt * k2) * np.fft.fft2(psi))
            const f64x8 v4_0 = v2_0 * v3_0;
            const f64x8 v4_1 = v2_1 * v3_1;
            const f64x8 v4_2 = v2_2 * v3_2;
            const f64x8 v4_3 = v2_3 * v3_3;
            const f64x8 v5_0 = -v4_0;
            const f64x8 v5_1 = -v4_1;
            const f64x8 v5_2 = -v4_2;
            const f64x8 v5_3 = -v4_3;
            const f64x8 v6_0 = fma_f64x8(v0_0, v1_0, v5_0);
            const f64x8 v6_1 = fma_f64x8(v0_1, v1_1, v5_1);
            const f64x8 v6_2 = fma_f64x8(v0_2, v1_2, v5_2);
            const f64x8 v6_3 = fma_f64x8(v0_3, v1_3, v5_3);
            const f64x8 v7_0 = v2_0 * v1_0;
            const f64x8 v7_1 = v2_1 * v1_1;
            const f64x8 v7_2 = v2_2 * v1_2;
            const f64x8 v7_3 = v2_3 * v1_3;
            const f64x8 v8_0 = fma_f64x8(v0_0, v3_0, v7_0);
            const f64x8 v8_1 = fma_f64x8(v0_1, v3_1, v7_1);
            const f64x8 v8_2 = fma_f64x8(v0_2, v3_2, v7_2);
            const f64x8 v8_3 = fma_f64x8(v0_3, v3_3, v7_3);
            const f64x8 t16 = v6_0;
            const f64x8 t17 = v8_0;
            const f64x8 t18 = shuffle_f64x8(t16, t17, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t19 = shuffle_f64x8(t16, t17, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2], t18);
            store_f64x8(&out0[i * 2 + 8], t19);
            const f64x8 t20 = v6_1;
            const f64x8 t21 = v8_1;
            const f64x8 t22 = shuffle_f64x8(t20, t21, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t23 = shuffle_f64x8(t20, t21, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 16], t22);
            store_f64x8(&out0[i * 2 + 24], t23);
            const f64x8 t24 = v6_2;
            const f64x8 t25 = v8_2;
            const f64x8 t26 = shuffle_f64x8(t24, t25, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t27 = shuffle_f64x8(t24, t25, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 32], t26);
            store_f64x8(&out0[i * 2 + 40], t27);
            const f64x8 t28 = v6_3;
            const f64x8 t29 = v8_3;
            const f64x8 t30 = shuffle_f64x8(t28, t29, 0, 8, 1, 9, 2, 10, 3, 11);
            const f64x8 t31 = shuffle_f64x8(t28, t29, 4, 12, 5, 13, 6, 14, 7, 15);
            store_f64x8(&out0[i * 2 + 48], t30);
            store_f64x8(&out0[i * 2 + 56], t31);
        }
    }
}
