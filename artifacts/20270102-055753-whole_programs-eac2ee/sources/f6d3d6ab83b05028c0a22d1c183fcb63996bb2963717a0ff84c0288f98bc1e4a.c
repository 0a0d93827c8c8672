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

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_part_f64x8(f64 *p, f64x8 v, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(first_bits_u64x8(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const f64 *from = (const f64 *)&v;
    _Pragma("GCC unroll 7") for (int count = 8; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    f64 *const out0 = (f64 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 256;
        const int64_t stop = index_minimum(i + 256, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            __builtin_prefetch(in0 + i * 2 + 515);
            __builtin_prefetch(in0 + i * 2 + 523);
            __builtin_prefetch(in0 + i * 2 + 531);
            __builtin_prefetch(in0 + i * 2 + 539);
            __builtin_prefetch(in0 + i * 2 + 547);
            __builtin_prefetch(in0 + i * 2 + 555);
            __builtin_prefetch(in0 + i * 2 + 563);
            __builtin_prefetch(in0 + i * 2 + 571);
            __builtin_prefetch(in0 + i * 2 + 579);
            __builtin_prefetch(in0 + i * 2 + 587);
            __builtin_prefetch(in0 + i * 2 + 595);
            __builtin_prefetch(in0 + i * 2 + 603);
            __builtin_prefetch(in0 + i * 2 + 611);
            __builtin_prefetch(in0 + i * 2 + 619);
            __builtin_prefetch(in0 + i * 2 + 627);
            __builtin_prefetch(in0 + i * 2 + 635);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            __builtin_prefetch(out0 + i + 544);
            __builtin_prefetch(out0 + i + 552);
            __builtin_prefetch(out0 + i + 560);
            __builtin_prefetch(out0 + i + 568);
            const f64x8 t0 = load_f64x8(&in0[i * 2 + 2]);
            const f64x8 t1 = load_f64x8(&in0[i * 2 + 10]);
            const f64x8 t2 = shuffle_f64x8(t0, t1, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_0 = t2;
            const f64x8 t3 = load_f64x8(&in0[i * 2 + 18]);
            const f64x8 t4 = load_f64x8(&in0[i * 2 + 26]);
            const f64x8 t5 = shuffle_f64x8(t3, t4, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_1 = t5;
            const f64x8 t6 = load_f64x8(&in0[i * 2 + 34]);
            const f64x8 t7 = load_f64x8(&in0[i * 2 + 42]);
            const f64x8 t8 = shuffle_f64x8(t6, t7, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_2 = t8;
            const f64x8 t9 = load_f64x8(&in0[i * 2 + 50]);
            const f64x8 t10 = load_f64x8(&in0[i * 2 + 58]);
            const f64x8 t11 = shuffle_f64x8(t9, t10, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_3 = t11;
            const f64x8 t12 = load_f64x8(&in0[i * 2 + 66]);
            const f64x8 t13 = load_f64x8(&in0[i * 2 + 74]);
            const f64x8 t14 = shuffle_f64x8(t12, t13, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_4 = t14;
            const f64x8 t15 = load_f64x8(&in0[i * 2 + 82]);
            const f64x8 t16 = load_f64x8(&in0[i * 2 + 90]);
            const f64x8 t17 = shuffle_f64x8(t15, t16, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_5 = t17;
            const f64x8 t18 = load_f64x8(&in0[i * 2 + 98]);
            const f64x8 t19 = load_f64x8(&in0[i * 2 + 106]);
            const f64x8 t20 = shuffle_f64x8(t18, t19, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_6 = t20;
            const f64x8 t21 = load_f64x8(&in0[i * 2 + 114]);
            const f64x8 t22 = load_f64x8(&in0[i * 2 + 122]);
            const f64x8 t23 = shuffle_f64x8(t21, t22, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v0_7 = t23;
            const f64x8 t24 = load_f64x8(&in0[i * 2]);
            const f64x8 t25 = load_f64x8(&in0[i * 2 + 8]);
            const f64x8 t26 = shuffle_f64x8(t24, t25, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_0 = t26;
            const f64x8 t27 = load_f64x8(&in0[i * 2 + 16]);
            const f64x8 t28 = load_f64x8(&in0[i * 2 + 24]);
            const f64x8 t29 = shuffle_f64x8(t27, t28, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_1 = t29;
            const f64x8 t30 = load_f64x8(&in0[i * 2 + 32]);
            const f64x8 t31 = load_f64x8(&in0[i * 2 + 40]);
            const f64x8 t32 = shuffle_f64x8(t30, t31, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_2 = t32;
            const f64x8 t33 = load_f64x8(&in0[i * 2 + 48]);
            const f64x8 t34 = load_f64x8(&in0[i * 2 + 56]);
            const f64x8 t35 = shuffle_f64x8(t33, t34, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_3 = t35;
            const f64x8 t36 = load_f64x8(&in0[i * 2 + 64]);
            const f64x8 t37 = load_f64x8(&in0[i * 2 + 72]);
            const f64x8 t38 = shuffle_f64x8(t36, t37, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_4 = t38;
            const f64x8 t39 = load_f64x8(&in0[i * 2 + 80]);
            const f64x8 t40 = load_f64x8(&in0[i * 2 + 88]);
            const f64x8 t41 = shuffle_f64x8(t39, t40, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_5 = t41;
            const f64x8 t42 = load_f64x8(&in0[i * 2 + 96]);
            const f64x8 t43 = load_f64x8(&in0[i * 2 + 104]);
            const f64x8 t44 = shuffle_f64x8(t42, t43, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_6 = t44;
            const f64x8 t45 = load_f64x8(&in0[i * 2 + 112]);
            const f64x8 t46 = load_f64x8(&in0[i * 2 + 120]);
            const f64x8 t47 = shuffle_f64x8(t45, t46, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v1_7 = t47;
            // line 136: turn = np.angle(baseband[1:] * baseband[:-1].conj())
            const f64x8 v2_0 = -v1_0;
            const f64x8 v2_1 = -v1_1;
            const f64x8 v2_2 = -v1_2;
            const f64x8 v2_3 = -v1_3;
            const f64x8 v2_4 = -v1_4;
            const f64x8 v2_5 = -v1_5;
            const f64x8 v2_6 = -v1_6;
            const f64x8 v2_7 = -v1_7;
            const f64x8 t48 = shuffle_f64x8(t0, t1, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_0 = t48;
            const f64x8 t49 = shuffle_f64x8(t3, t4, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_1 = t49;
            const f64x8 t50 = shuffle_f64x8(t6, t7, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_2 = t50;
            const f64x8 t51 = shuffle_f64x8(t9, t10, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_3 = t51;
            const f64x8 t52 = shuffle_f64x8(t12, t13, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_4 = t52;
            const f64x8 t53 = shuffle_f64x8(t15, t16, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_5 = t53;
            const f64x8 t54 = shuffle_f64x8(t18, t19, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_6 = t54;
            const f64x8 t55 = shuffle_f64x8(t21, t22, 1, 3, 5, 7, 9, 11, 13, 15);
            const f64x8 v3_7 = t55;
            const f64x8 t56 = shuffle_f64x8(t24, t25, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_0 = t56;
            const f64x8 t57 = shuffle_f64x8(t27, t28, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_1 = t57;
            const f64x8 t58 = shuffle_f64x8(t30, t31, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_2 = t58;
            const f64x8 t59 = shuffle_f64x8(t33, t34, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_3 = t59;
            const f64x8 t60 = shuffle_f64x8(t36, t37, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_4 = t60;
            const f64x8 t61 = shuffle_f64x8(t39, t40, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_5 = t61;
            const f64x8 t62 = shuffle_f64x8(t42, t43, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_6 = t62;
            const f64x8 t63 = shuffle_f64x8(t45, t46, 0, 2, 4, 6, 8, 10, 12, 14);
            const f64x8 v4_7 = t63;
            const f64x8 v5_0 = v3_0 * v4_0;
            const f64x8 v5_1 = v3_1 * v4_1;
            const f64x8 v5_2 = v3_2 * v4_2;
            const f64x8 v5_3 = v3_3 * v4_3;
            const f64x8 v5_4 = v3_4 * v4_4;
            const f64x8 v5_5 = v3_5 * v4_5;
            const f64x8 v5_6 = v3_6 * v4_6;
            const f64x8 v5_7 = v3_7 * v4_7;
            const f64x8 v6_0 = fma_f64x8(v0_0, v2_0, v5_0);
            const f64x8 v6_1 = fma_f64x8(v0_1, v2_1, v5_1);
            const f64x8 v6_2 = fma_f64x8(v0_2, v2_2, v5_2);
            const f64x8 v6_3 = fma_f64x8(v0_3, v2_3, v5_3);
            const f64x8 v6_4 = fma_f64x8(v0_4, v2_4, v5_4);
            const f64x8 v6_5 = fma_f64x8(v0_5, v2_5, v5_5);
            const f64x8 v6_6 = fma_f64x8(v0_6, v2_6, v5_6);
            const f64x8 v6_7 = fma_f64x8(v0_7, v2_7, v5_7);
            const f64x8 v7_0 = v3_0 * v2_0;
            const f64x8 v7_1 = v3_1 * v2_1;
            const f64x8 v7_2 = v3_2 * v2_2;
            const f64x8 v7_3 = v3_3 * v2_3;
            const f64x8 v7_4 = v3_4 * v2_4;
            const f64x8 v7_5 = v3_5 * v2_5;
            const f64x8 v7_6 = v3_6 * v2_6;
            const f64x8 v7_7 = v3_7 * v2_7;
            const f64x8 v8_0 = -v7_0;
            const f64x8 v8_1 = -v7_1;
            const f64x8 v8_2 = -v7_2;
            const f64x8 v8_3 = -v7_3;
            const f64x8 v8_4 = -v7_4;
            const f64x8 v8_5 = -v7_5;
            const f64x8 v8_6 = -v7_6;
            const f64x8 v8_7 = -v7_7;
            const f64x8 v9_0 = fma_f64x8(v0_0, v4_0, v8_0);
            const f64x8 v9_1 = fma_f64x8(v0_1, v4_1, v8_1);
            const f64x8 v9_2 = fma_f64x8(v0_2, v4_2, v8_2);
            const f64x8 v9_3 = fma_f64x8(v0_3, v4_3, v8_3);
            const f64x8 v9_4 = fma_f64x8(v0_4, v4_4, v8_4);
            const f64x8 v9_5 = fma_f64x8(v0_5, v4_5, v8_5);
            const f64x8 v9_6 = fma_f64x8(v0_6, v4_6, v8_6);
            const f64x8 v9_7 = fma_f64x8(v0_7, v4_7, v8_7);
            const f64x8 v10_0 = arctan2_f64x8(v6_0, v9_0);
            const f64x8 v10_1 = arctan2_f64x8(v6_1, v9_1);
            const f64x8 v10_2 = arctan2_f64x8(v6_2, v9_2);
            const f64x8 v10_3 = arctan2_f64x8(v6_3, v9_3);
            const f64x8 v10_4 = arctan2_f64x8(v6_4, v9_4);
            const f64x8 v10_5 = arctan2_f64x8(v6_5, v9_5);
            const f64x8 v10_6 = arctan2_f64x8(v6_6, v9_6);
            const f64x8 v10_7 = arctan2_f64x8(v6_7, v9_7);
            // line 137: return 20 * np.log10(np.abs(baseband) + 1e-9), turn * 48_000 / (2 * np.pi)
            const f64x8 v11_0 = v10_0 * splat_f64x8(4.8e+4);
            const f64x8 v11_1 = v10_1 * splat_f64x8(4.8e+4);
            const f64x8 v11_2 = v10_2 * splat_f64x8(4.8e+4);
            const f64x8 v11_3 = v10_3 * splat_f64x8(4.8e+4);
            const f64x8 v11_4 = v10_4 * splat_f64x8(4.8e+4);
            const f64x8 v11_5 = v10_5 * splat_f64x8(4.8e+4);
            const f64x8 v11_6 = v10_6 * splat_f64x8(4.8e+4);
            const f64x8 v11_7 = v10_7 * splat_f64x8(4.8e+4);
            const f64x8 v12_0 = v11_0 / splat_f64x8(6.283185307179586);
            const f64x8 v12_1 = v11_1 / splat_f64x8(6.283185307179586);
            const f64x8 v12_2 = v11_2 / splat_f64x8(6.283185307179586);
            const f64x8 v12_3 = v11_3 / splat_f64x8(6.283185307179586);
            const f64x8 v12_4 = v11_4 / splat_f64x8(6.283185307179586);
            const f64x8 v12_5 = v11_5 / splat_f64x8(6.283185307179586);
            const f64x8 v12_6 = v11_6 / splat_f64x8(6.283185307179586);
            const f64x8 v12_7 = v11_7 / splat_f64x8(6.283185307179586);
            store_f64x8(&out0[i], v12_0);
            store_f64x8(&out0[i + 8], v12_1);
            store_f64x8(&out0[i + 16], v12_2);
            store_f64x8(&out0[i + 24], v12_3);
            store_f64x8(&out0[i + 32], v12_4);
            store_f64x8(&out0[i + 40], v12_5);
            store_f64x8(&out0[i + 48], v12_6);
            store_f64x8(&out0[i + 56], v12_7);
        }
        for (; i < stop; i += 8) {
            const int64_t live = index_minimum(stop - i, 8);
            f64x8 t64 = {0};
            for (int64_t lane = 0; lane < live; lane++) t64[lane] = in0[(i + lane) * 2 + 2];
            const f64x8 v0 = t64;
            f64x8 t65 = {0};
            for (int64_t lane = 0; lane < live; lane++) t65[lane] = in0[(i + lane) * 2 + 1];
            const f64x8 v1 = t65;
            // line 136: turn = np.angle(baseband[1:] * baseband[:-1].conj())
            const f64x8 v2 = -v1;
            f64x8 t66 = {0};
            for (int64_t lane = 0; lane < live; lane++) t66[lane] = in0[(i + lane) * 2 + 3];
            const f64x8 v3 = t66;
            f64x8 t67 = {0};
            for (int64_t lane = 0; lane < live; lane++) t67[lane] = in0[(i + lane) * 2];
            const f64x8 v4 = t67;
            const f64x8 v5 = v3 * v4;
            const f64x8 v6 = fma_f64x8(v0, v2, v5);
            const f64x8 v7 = v3 * v2;
            const f64x8 v8 = -v7;
            const f64x8 v9 = fma_f64x8(v0, v4, v8);
            const f64x8 v10 = arctan2_f64x8(v6, v9);
            // line 137: return 20 * np.log10(np.abs(baseband) + 1e-9), turn * 48_000 / (2 * np.pi)
            const f64x8 v11 = v10 * splat_f64x8(4.8e+4);
            const f64x8 v12 = v11 / splat_f64x8(6.283185307179586);
            store_part_f64x8(&out0[i], v12, live);
        }
    }
}
