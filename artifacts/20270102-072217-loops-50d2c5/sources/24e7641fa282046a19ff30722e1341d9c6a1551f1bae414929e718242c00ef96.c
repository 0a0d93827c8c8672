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
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x4 __attribute__((vector_size(32)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x2 __attribute__((vector_size(16)));
typedef i64 i64x4 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x1 __attribute__((vector_size(1)));
typedef u64 u64x8 __attribute__((vector_size(64)));
typedef u8 u8x1 __attribute__((vector_size(1)));

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

INLINE f64x2 select_f64x2(i64x2 mask, f64x2 a, f64x2 b) { return (f64x2)((mask & (i64x2)a) | (~mask & (i64x2)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x2 larger_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX2
    f64x2 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x2((i64x2)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x2 maximum_f64x2(f64x2 a, f64x2 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x2((i64x2)(a == a), larger_f64x2(a, b), a);
#endif
}

#if defined(__clang__)
#define shuffle_f64x2(a, b, ...) __builtin_shufflevector((f64x2)(a), (f64x2)(b), __VA_ARGS__)
#else
#define shuffle_f64x2(a, b, ...) __builtin_shuffle((f64x2)(a), (f64x2)(b), (i64x2){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x2(f64x2 v) {
    return (f64x1){maximum_f64x2(v, shuffle_f64x2(v, v, 0 ^ 1, 1 ^ 1))[0]};
}

INLINE f64x2 high_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x2 low_half_f64x4(f64x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { f64x4 whole; f64x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x4(f64x4 v) {
    return across_maximum_f64x2(maximum_f64x2(low_half_f64x4(v), high_half_f64x4(v)));
}

INLINE f64x4 high_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f64x4 low_half_f64x8(f64x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f64x8 whole; f64x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

INLINE f64x4 select_f64x4(i64x4 mask, f64x4 a, f64x4 b) { return (f64x4)((mask & (i64x4)a) | (~mask & (i64x4)b)); }

// Gives b when the two are equal or either is NaN.
INLINE f64x4 larger_f64x4(f64x4 a, f64x4 b) {
#if HAS_AVX2
    f64x4 r;
    __asm__("vmaxpd %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_f64x4((i64x4)(a > b), a, b);
#endif
}

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x4 maximum_f64x4(f64x4 a, f64x4 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x4((i64x4)(a == a), larger_f64x4(a, b), a);
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f64x1 across_maximum_f64x8(f64x8 v) {
    return across_maximum_f64x4(maximum_f64x4(low_half_f64x8(v), high_half_f64x8(v)));
}

INLINE boolx1 equal_f64x1(f64x1 a, f64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
}

INLINE boolx1 less_f64x1(f64x1 a, f64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] < b[0])};
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x8 maximum_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vmaxpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x8((i64x8)(a == a), larger_f64x8(a, b), a);
#endif
}

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE u8x1 splat_u8x1(u8 x) { return (u8x1){x}; }

INLINE i8x1 to_i8_i64x1(i64x1 v) {
    return (i8x1){(i8)v[0]};
}

INLINE u8x1 to_u8_boolx1(boolx1 v) {
    return (u8x1)(to_i8_i64x1(v) & (i8x1)splat_u8x1(1));
}

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    f64 *const out0 = (f64 *)operands[4];
    u8 *const out1 = (u8 *)operands[5];
    u8 *const out2 = (u8 *)operands[6];
    u8 *const out3 = (u8 *)operands[7];
    const f64x1 v0 = (f64x1){in0[0]};
    const f64x1 v1 = (f64x1){in2[0]};
    const f64x1 v2 = (f64x1){in3[0]};
    // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
    const boolx1 v3 = equal_f64x1(v2, splat_f64x1(0.0));
    f64x8 v4_part0 = splat_f64x8(-__builtin_inf()), v4_part1 = splat_f64x8(-__builtin_inf()), v4_part2 = splat_f64x8(-__builtin_inf()), v4_part3 = splat_f64x8(-__builtin_inf());
    for (int64_t i = 0; i < 8000; i += 32) {
        const f64x8 v5_0 = load_f64x8(&in1[i]);
        const f64x8 v5_1 = load_f64x8(&in1[i + 8]);
        const f64x8 v5_2 = load_f64x8(&in1[i + 16]);
        const f64x8 v5_3 = load_f64x8(&in1[i + 24]);
        // line 35: dt = min(0.4 * dx / np.abs(u).max(), end - t)
        const f64x8 v6_0 = absolute_f64x8(v5_0);
        const f64x8 v6_1 = absolute_f64x8(v5_1);
        const f64x8 v6_2 = absolute_f64x8(v5_2);
        const f64x8 v6_3 = absolute_f64x8(v5_3);
        v4_part0 = maximum_f64x8(v6_0, v4_part0);
        v4_part1 = maximum_f64x8(v6_1, v4_part1);
        v4_part2 = maximum_f64x8(v6_2, v4_part2);
        v4_part3 = maximum_f64x8(v6_3, v4_part3);
    }
    const f64x1 v4 = across_maximum_f64x8((maximum_f64x8((maximum_f64x8(v4_part0, v4_part1)), (maximum_f64x8(v4_part2, v4_part3)))));
    const f64x1 v7 = v0 / v4;
    const boolx1 v8 = less_f64x1(v1, v7);
    // line 37: u = 0.5 * (np.roll(u, 1) + np.roll(u, -1)) - dt / (2 * dx) * (np.roll(flux, -1) - np.roll(flux, 1))
    const boolx1 v9 = v8 & v3;
    out0[0] = v7[0];
    out1[0] = to_u8_boolx1(v8)[0];
    out2[0] = to_u8_boolx1(v3)[0];
    out3[0] = to_u8_boolx1(v9)[0];
}
