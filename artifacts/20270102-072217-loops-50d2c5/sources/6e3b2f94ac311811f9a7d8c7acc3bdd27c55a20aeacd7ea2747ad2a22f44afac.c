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

typedef i64 boolx1 __attribute__((vector_size(8)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u8 u8x1 __attribute__((vector_size(1)));

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

// Lanes whose bit is clear come from `others`, and their memory is not touched.
INLINE f64x8 load_masked_f64x8(const f64 *p, u64 lanes, f64x8 others) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v = pad_f64x8(others);
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(live));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    i64x8 live = (i64x8)((splat_i64x8(lanes) & (i64x8){1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7}) != 0);
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(live));
    return select_f64x8(live, v, others);
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) others[i] = p[i];
    return others;
#endif
}

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

INLINE boolx1 not_equal_u8x1(u8x1 a, u8x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] != b[0])};
}

INLINE u8x1 splat_u8x1(u8 x) { return (u8x1){x}; }

INLINE boolx1 to_bool_u8x1(u8x1 v) {
    return not_equal_u8x1(v, splat_u8x1(0));
}

INLINE f64x1 select_f64x1(i64x1 mask, f64x1 a, f64x1 b) { return (f64x1)((mask & (i64x1)a) | (~mask & (i64x1)b)); }

INLINE i64x1 to_i64_i64x1(i64x1 v) {
    return (i64x1)v;
}

INLINE f64x1 where_f64x1(boolx1 mask, f64x1 a, f64x1 b) { return select_f64x1(to_i64_i64x1(mask), a, b); }

static inline int64_t index_bits(int64_t n) { return n < 1 ? 0 : n > 63 ? -1 : (1ull << n) - 1; }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_wrap(int64_t i, int64_t n) { return i < n ? i : i - n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const u8 *const in1 = (const u8 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    f64 *const out0 = (f64 *)operands[5];
    const boolx1 v0 = to_bool_u8x1((u8x1){in1[0]});
    const f64x1 v1 = (f64x1){in2[0]};
    const f64x1 v2 = (f64x1){in3[0]};
    // line 35: dt = min(0.4 * dx / np.abs(u).max(), end - t)
    const f64x1 v3 = where_f64x1(v0, v1, v2);
    const f64x1 v4 = (f64x1){in4[0]};
    // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
    const f64x1 v5 = v3 / v4;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        while (i < stop) {
            if (i >= 1) for (; i + 32 <= index_minimum(stop, 7999); i += 32) {
                const f64x8 v6_0 = load_f64x8(&in0[i - 1]);
                const f64x8 v6_1 = load_f64x8(&in0[i + 7]);
                const f64x8 v6_2 = load_f64x8(&in0[i + 15]);
                const f64x8 v6_3 = load_f64x8(&in0[i + 23]);
                const f64x8 v7_0 = load_f64x8(&in0[i + 1]);
                const f64x8 v7_1 = load_f64x8(&in0[i + 9]);
                const f64x8 v7_2 = load_f64x8(&in0[i + 17]);
                const f64x8 v7_3 = load_f64x8(&in0[i + 25]);
                // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
                const f64x8 v8_0 = v6_0 + v7_0;
                const f64x8 v8_1 = v6_1 + v7_1;
                const f64x8 v8_2 = v6_2 + v7_2;
                const f64x8 v8_3 = v6_3 + v7_3;
                const f64x8 v9_0 = splat_f64x8(5.0e-1) * v8_0;
                const f64x8 v9_1 = splat_f64x8(5.0e-1) * v8_1;
                const f64x8 v9_2 = splat_f64x8(5.0e-1) * v8_2;
                const f64x8 v9_3 = splat_f64x8(5.0e-1) * v8_3;
                // line 36: flux = 0.5 * u * u
                const f64x8 v10_0 = splat_f64x8(5.0e-1) * v7_0;
                const f64x8 v10_1 = splat_f64x8(5.0e-1) * v7_1;
                const f64x8 v10_2 = splat_f64x8(5.0e-1) * v7_2;
                const f64x8 v10_3 = splat_f64x8(5.0e-1) * v7_3;
                const f64x8 v11_0 = v10_0 * v7_0;
                const f64x8 v11_1 = v10_1 * v7_1;
                const f64x8 v11_2 = v10_2 * v7_2;
                const f64x8 v11_3 = v10_3 * v7_3;
                const f64x8 v12_0 = splat_f64x8(5.0e-1) * v6_0;
                const f64x8 v12_1 = splat_f64x8(5.0e-1) * v6_1;
                const f64x8 v12_2 = splat_f64x8(5.0e-1) * v6_2;
                const f64x8 v12_3 = splat_f64x8(5.0e-1) * v6_3;
                const f64x8 v13_0 = v12_0 * v6_0;
                const f64x8 v13_1 = v12_1 * v6_1;
                const f64x8 v13_2 = v12_2 * v6_2;
                const f64x8 v13_3 = v12_3 * v6_3;
                // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
                const f64x8 v14_0 = v11_0 - v13_0;
                const f64x8 v14_1 = v11_1 - v13_1;
                const f64x8 v14_2 = v11_2 - v13_2;
                const f64x8 v14_3 = v11_3 - v13_3;
                const f64x8 v15_0 = splat_f64x8(v5[0]) * v14_0;
                const f64x8 v15_1 = splat_f64x8(v5[0]) * v14_1;
                const f64x8 v15_2 = splat_f64x8(v5[0]) * v14_2;
                const f64x8 v15_3 = splat_f64x8(v5[0]) * v14_3;
                const f64x8 v16_0 = v9_0 - v15_0;
                const f64x8 v16_1 = v9_1 - v15_1;
                const f64x8 v16_2 = v9_2 - v15_2;
                const f64x8 v16_3 = v9_3 - v15_3;
                store_f64x8(&out0[i], v16_0);
                store_f64x8(&out0[i + 8], v16_1);
                store_f64x8(&out0[i + 16], v16_2);
                store_f64x8(&out0[i + 24], v16_3);
            }
            if (i < stop) {
                const int64_t live = index_minimum(stop - i, 8);
                const f64x8 v6 = load_masked_f64x8(&in0[index_wrap(i + 7999, 8000) - 8000], index_bits(live) & ~index_bits(8000 - index_wrap(i + 7999, 8000)), load_masked_f64x8(&in0[index_wrap(i + 7999, 8000)], index_bits(live) & index_bits(8000 - index_wrap(i + 7999, 8000)), (f64x8){0}));
                const f64x8 v7 = load_masked_f64x8(&in0[index_wrap(i + 1, 8000) - 8000], index_bits(live) & ~index_bits(8000 - index_wrap(i + 1, 8000)), load_masked_f64x8(&in0[index_wrap(i + 1, 8000)], index_bits(live) & index_bits(8000 - index_wrap(i + 1, 8000)), (f64x8){0}));
                const f64x8 v8 = v6 + v7;
                const f64x8 v9 = splat_f64x8(5.0e-1) * v8;
                // line 36: flux = 0.5 * u * u
                const f64x8 v10 = splat_f64x8(5.0e-1) * v7;
                const f64x8 v11 = v10 * v7;
                const f64x8 v12 = splat_f64x8(5.0e-1) * v6;
                const f64x8 v13 = v12 * v6;
                // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
                const f64x8 v14 = v11 - v13;
                const f64x8 v15 = splat_f64x8(v5[0]) * v14;
                const f64x8 v16 = v9 - v15;
                store_part_f64x8(&out0[i], v16, live);
                i += live;
            }
        }
    }
}
