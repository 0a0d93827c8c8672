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
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f32x16 larger_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vmaxps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a > b), a, b);
#endif
}

// Gives b when the two are equal or either is NaN.
INLINE f32x16 smaller_f32x16(f32x16 a, f32x16 b) {
#if HAS_AVX512
    f32x16 r;
    __asm__("vminps %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f32x16((i32x16)(a < b), a, b);
#endif
}

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

// NaN stays NaN.
INLINE f32x16 clamp_f32x16(f32x16 x, f32 low, f32 high) { return smaller_f32x16(splat_f32x16(high), larger_f32x16(splat_f32x16(low), x)); }

// a * b + c, rounded once where the machine can.
INLINE f32x16 fma_f32x16(f32x16 a, f32x16 b, f32x16 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX512
    return __builtin_ia32_vfmaddps512_mask(a, b, c, -1, 4);
#elif 0
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 16; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f32x16 cube_f32x16(f32x16 r, f32x16 square) { return fma_f32x16(r, square, splat_f32x16(0)); }

// The power of two whose biased exponent is in the low bits of k.
INLINE f32x16 from_exponent_f32x16(f32x16 k) { return (f32x16)((u32x16)k << 23); }

#define ln2_f32x16 splat_f32x16(0x1.62e43p-1f)

#define ln2_high_f32x16 splat_f32x16(0x1.62e4p-1f)

#define ln2_low_f32x16 splat_f32x16(0x1.7f7d1cp-20f)

#define log2e_f32x16 splat_f32x16(0x1.715476p+0f)

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f32x16 splat_f32x16(0x1.8p23)

// tanh(r) = r + r^3 p(r^2)
INLINE f32x16 tanh_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.0c804ap-3f);
    p = fma_f32x16(p, x, splat_f32x16(-0x1.554fecp-2f));
    return p;
}

// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE f32x16 tanh_f32x16(f32x16 x) {
    x = clamp_f32x16(x, -20, 20);
    f32x16 shift = rounder_f32x16 + 127, k = fma_f32x16(x, 2 * log2e_f32x16, shift), n = k - shift;
#if HAS_FMA
    f32x16 r = fma_f32x16(n, ln2_f32x16 / -2, x);
#else
    f32x16 r = x - n * (ln2_high_f32x16 / 2) - n * (ln2_low_f32x16 / 2);
#endif
    f32x16 z = r * r, t = fma_f32x16(cube_f32x16(r, z), tanh_series_f32x16(z), r);
    f32x16 s = from_exponent_f32x16(k), sum = s + 1, difference = 1 - s;
    return fma_f32x16(sum, t, -difference) / fma_f32x16(difference, -t, sum);
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            const f32x16 v0_0 = load_f32x16(&in0[i]);
            const f32x16 v0_1 = load_f32x16(&in0[i + 16]);
            const f32x16 v0_2 = load_f32x16(&in0[i + 32]);
            const f32x16 v0_3 = load_f32x16(&in0[i + 48]);
            // line 12: x = np.tanh(x)
            const f32x16 v1_0 = tanh_f32x16(v0_0);
            const f32x16 v1_1 = tanh_f32x16(v0_1);
            const f32x16 v1_2 = tanh_f32x16(v0_2);
            const f32x16 v1_3 = tanh_f32x16(v0_3);
            store_f32x16(&out0[i], v1_0);
            store_f32x16(&out0[i + 16], v1_1);
            store_f32x16(&out0[i + 32], v1_2);
            store_f32x16(&out0[i + 48], v1_3);
        }
    }
}
