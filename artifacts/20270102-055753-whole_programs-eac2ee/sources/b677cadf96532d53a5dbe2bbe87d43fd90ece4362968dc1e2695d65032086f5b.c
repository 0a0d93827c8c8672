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

INLINE f64x8 flip_sign_f64x8(f64x8 x, u64x8 sign) { return (f64x8)((u64x8)x ^ sign); }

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

// arctan(r) = r + r^3 p(r^2)
INLINE f64x8 arctan_series_f64x8(f64x8 x) {
    f64x8 square = x * x;
    f64x8 p = splat_f64x8(0x1.b9cfa35562e21p-17);
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.3deb515dcd96bp-13), x, splat_f64x8(0x1.b2850557a23b8p-11)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.7936b8da5527dp-9), x, splat_f64x8(0x1.d6c31a983b999p-8)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.c6e5bc8da1d26p-7), x, splat_f64x8(0x1.67e462c506c78p-6)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.e9b38ce867affp-6), x, splat_f64x8(0x1.2c188e8e8a37cp-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.59997cfa3b805p-5), x, splat_f64x8(0x1.82d6e68f3167bp-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.ae5d4df4f31f1p-5), x, splat_f64x8(0x1.e1bb6571f9dd5p-5)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.110e4bbc47164p-4), x, splat_f64x8(0x1.3b1365f0e5c28p-4)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.745d119fe2743p-4), x, splat_f64x8(0x1.c71c717ef91afp-4)));
    p = fma_f64x8(p, square, fma_f64x8(splat_f64x8(-0x1.249249237b91dp-3), x, splat_f64x8(0x1.9999999995495p-3)));
    return fma_f64x8(p, x, splat_f64x8(-0x1.5555555555525p-2));
}

#define pi_f64x8 splat_f64x8(0x1.921fb54442d18p+1)

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

// The arctangent of t between 0 and 1, or its complement in the steep lanes.
INLINE f64x8 octant_angle_f64x8(f64x8 t, i64x8 steep) {
    f64x8 z = t * t, angle = fma_f64x8(t * z, arctan_series_f64x8(z), t);
    return select_f64x8(steep, pi_f64x8 / 2 - angle, angle);
}

INLINE u64x8 sign_of_f64x8(f64x8 x) { return (u64x8)x & (u64x8)splat_f64x8(-0.0); }

INLINE f64x8 arctan2_f64x8(f64x8 y, f64x8 x) {
    f64x8 rise = absolute_f64x8(y), run = absolute_f64x8(x);
    i64x8 steep = (i64x8)(rise > run);
    f64x8 t = select_f64x8(steep, run, rise) / select_f64x8(steep, rise, run);
    // Equal sides may be two zeros or two infinities, whose quotient is NaN.
    t = select_f64x8((i64x8)(rise == run), select_f64x8((i64x8)(run == 0), run, splat_f64x8(1)), t);
    f64x8 angle = octant_angle_f64x8(t, steep);
    return flip_sign_f64x8(select_f64x8((i64x8)((i64x8)x < 0), pi_f64x8 - angle, angle), sign_of_f64x8(y));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 512;
        const int64_t stop = index_minimum(i + 512, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(in0 + i + 520);
            __builtin_prefetch(in0 + i + 528);
            __builtin_prefetch(in0 + i + 536);
            __builtin_prefetch(in0 + i + 544);
            __builtin_prefetch(in0 + i + 552);
            __builtin_prefetch(in0 + i + 560);
            __builtin_prefetch(in0 + i + 568);
            __builtin_prefetch(in1 + i + 512);
            __builtin_prefetch(in1 + i + 520);
            __builtin_prefetch(in1 + i + 528);
            __builtin_prefetch(in1 + i + 536);
            __builtin_prefetch(in1 + i + 544);
            __builtin_prefetch(in1 + i + 552);
            __builtin_prefetch(in1 + i + 560);
            __builtin_prefetch(in1 + i + 568);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            __builtin_prefetch(out0 + i + 544);
            __builtin_prefetch(out0 + i + 552);
            __builtin_prefetch(out0 + i + 560);
            __builtin_prefetch(out0 + i + 568);
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v0_4 = load_f64x8(&in0[i + 32]);
            const f64x8 v0_5 = load_f64x8(&in0[i + 40]);
            const f64x8 v0_6 = load_f64x8(&in0[i + 48]);
            const f64x8 v0_7 = load_f64x8(&in0[i + 56]);
            const f64x8 v1_0 = load_f64x8(&in1[i]);
            const f64x8 v1_1 = load_f64x8(&in1[i + 8]);
            const f64x8 v1_2 = load_f64x8(&in1[i + 16]);
            const f64x8 v1_3 = load_f64x8(&in1[i + 24]);
            const f64x8 v1_4 = load_f64x8(&in1[i + 32]);
            const f64x8 v1_5 = load_f64x8(&in1[i + 40]);
            const f64x8 v1_6 = load_f64x8(&in1[i + 48]);
            const f64x8 v1_7 = load_f64x8(&in1[i + 56]);
            // line 46: strength, angle = np.hypot(gx, gy), np.arctan2(gy, gx)
            const f64x8 v2_0 = arctan2_f64x8(v0_0, v1_0);
            const f64x8 v2_1 = arctan2_f64x8(v0_1, v1_1);
            const f64x8 v2_2 = arctan2_f64x8(v0_2, v1_2);
            const f64x8 v2_3 = arctan2_f64x8(v0_3, v1_3);
            const f64x8 v2_4 = arctan2_f64x8(v0_4, v1_4);
            const f64x8 v2_5 = arctan2_f64x8(v0_5, v1_5);
            const f64x8 v2_6 = arctan2_f64x8(v0_6, v1_6);
            const f64x8 v2_7 = arctan2_f64x8(v0_7, v1_7);
            store_f64x8(&out0[i], v2_0);
            store_f64x8(&out0[i + 8], v2_1);
            store_f64x8(&out0[i + 16], v2_2);
            store_f64x8(&out0[i + 24], v2_3);
            store_f64x8(&out0[i + 32], v2_4);
            store_f64x8(&out0[i + 40], v2_5);
            store_f64x8(&out0[i + 48], v2_6);
            store_f64x8(&out0[i + 56], v2_7);
        }
    }
}
