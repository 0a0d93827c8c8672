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
typedef u64 u64x8 __attribute__((vector_size(64)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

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

#define infinity_f64x8 splat_f64x8(__builtin_inf())

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x8 larger_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a > b), a, b);
#endif
}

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

INLINE f64x8 hypot_f64x8(f64x8 x, f64x8 y) {
    // Scaling by a power of two keeps the squares in range.
    f64x8 a = absolute_f64x8(x), b = absolute_f64x8(y), longer = larger_f64x8(a, b), one = splat_f64x8(1);
    f64x8 factor = select_f64x8((i64x8)(longer < 0x1p-400), splat_f64x8(0x1p600), one);
    factor = select_f64x8((i64x8)(longer > 0x1p400), splat_f64x8(0x1p-600), factor);
    x *= factor, y *= factor;
    f64x8 result = sqrt_f64x8(fma_f64x8(x, x, y * y)) * (f64x8)(2 * (u64x8)one - (u64x8)factor);
    return select_f64x8((i64x8)(a == infinity_f64x8) | (i64x8)(b == infinity_f64x8), infinity_f64x8, result);
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v1_0 = load_f64x8(&in1[i]);
            const f64x8 v1_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v1_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v1_3 = load_f64x8(&in1[i + 24]);
            // line 39: return np.abs(reflected) ** 2
            const f64x8 v2_0 = hypot_f64x8(v0_0, v1_0);
            const f64x8 v2_1 = hypot_f64x8(v0_1, v1_1);
            const f64x8 v2_2 = hypot_f64x8(v0_2, v1_2);
            const f64x8 v2_3 = hypot_f64x8(v0_3, v1_3);
            const f64x8 v3_0 = v2_0 * v2_0;
            const f64x8 v3_1 = v2_1 * v2_1;
            const f64x8 v3_2 = v2_2 * v2_2;
            const f64x8 v3_3 = v2_3 * v2_3;
            store_f64x8(&out0[i], v3_0);
            store_f64x8(&out0[i + 8], v3_1);
            store_f64x8(&out0[i + 16], v3_2);
            store_f64x8(&out0[i + 24], v3_3);
        }
    }
}
