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

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

// Gives b when the two are equal or either is NaN.
INLINE f64x8 smaller_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    f64x8 r;
    __asm__("vminpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x8((i64x8)(a < b), a, b);
#endif
}

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

// NaN stays NaN.
INLINE f64x8 clamp_f64x8(f64x8 x, f64 low, f64 high) { return smaller_f64x8(splat_f64x8(high), larger_f64x8(splat_f64x8(low), x)); }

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

// Never -0, so that r plus a negative multiple of its cube keeps the sign of a zero.
INLINE f64x8 cube_f64x8(f64x8 r, f64x8 square) { return fma_f64x8(r, square, splat_f64x8(0)); }

// The power of two whose biased exponent is in the low bits of k.
INLINE f64x8 from_exponent_f64x8(f64x8 k) { return (f64x8)((u64x8)k << 52); }

#define ln2_f64x8 splat_f64x8(0x1.62e42fefa39efp-1)

#define ln2_high_f64x8 splat_f64x8(0x1.62e42fefa4p-1)

#define ln2_low_f64x8 splat_f64x8(-0x1.8432a1b0e2634p-43)

#define log2e_f64x8 splat_f64x8(0x1.71547652b82fep+0)

// Adding this rounds a small number to an integer, and leaves that integer in the low bits of the sum.
#define rounder_f64x8 splat_f64x8(0x1.8p52)

// tanh(r) = r + r^3 p(r^2)
INLINE f64x8 tanh_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = fma_f64x8(splat_f64x8(0x1.c37d726d0088dp-9), x, splat_f64x8(-0x1.223c538a85b12p-7));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.664ec95e8c8a2p-6), x, splat_f64x8(-0x1.ba1ba115fc544p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(0x1.11111110e0528p-3), x, splat_f64x8(-0x1.55555555554bbp-2)));
    return p;
}

// With x = n ln(2) / 2 + r, s = 2^n and t = tanh(r), tanh(x) = ((s + 1) t - (1 - s)) / ((s + 1) - (1 - s) t).
// One step of reduction is enough, since tanh flattens faster than the error in r grows.
INLINE f64x8 tanh_f64x8(f64x8 x) {
    x = clamp_f64x8(x, -20, 20);
    f64x8 shift = rounder_f64x8 + 1023, k = fma_f64x8(x, 2 * log2e_f64x8, shift), n = k - shift;
#if HAS_FMA
    f64x8 r = fma_f64x8(n, ln2_f64x8 / -2, x);
#else
    f64x8 r = x - n * (ln2_high_f64x8 / 2) - n * (ln2_low_f64x8 / 2);
#endif
    f64x8 z = r * r, t = fma_f64x8(cube_f64x8(r, z), tanh_series_f64x8(z), r);
    f64x8 s = from_exponent_f64x8(k), sum = s + 1, difference = 1 - s;
    return fma_f64x8(sum, t, -difference) / fma_f64x8(difference, -t, sum);
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            // line 12: x = np.tanh(x)
            const f64x8 v1_0 = tanh_f64x8(v0_0);
            const f64x8 v1_1 = tanh_f64x8(v0_1);
            const f64x8 v1_2 = tanh_f64x8(v0_2);
            const f64x8 v1_3 = tanh_f64x8(v0_3);
            store_f64x8(&out0[i], v1_0);
            store_f64x8(&out0[i + 8], v1_1);
            store_f64x8(&out0[i + 16], v1_2);
            store_f64x8(&out0[i + 24], v1_3);
        }
    }
}
