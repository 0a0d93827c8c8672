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

typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f32 f32x1 __attribute__((vector_size(4)));
typedef f32 f32x4 __attribute__((vector_size(16)));
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef u32 u32x8 __attribute__((vector_size(32)));

INLINE f32x4 add_f32x4(f32x4 a, f32x4 b) { return a + b; }

#if defined(__clang__)
#define shuffle_f32x4(a, b, ...) __builtin_shufflevector((f32x4)(a), (f32x4)(b), __VA_ARGS__)
#else
#define shuffle_f32x4(a, b, ...) __builtin_shuffle((f32x4)(a), (f32x4)(b), (i32x4){__VA_ARGS__})
#endif

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x4(f32x4 v) {
    v = add_f32x4(v, shuffle_f32x4(v, v, 2, 3, 0, 1));
    return (f32x1){add_f32x4(v, shuffle_f32x4(v, v, 0 ^ 1, 1 ^ 1, 2 ^ 1, 3 ^ 1))[0]};
}

INLINE f32x4 high_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE f32x4 low_half_f32x8(f32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { f32x8 whole; f32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE f32x1 across_add_f32x8(f32x8 v) {
    return across_add_f32x4(add_f32x4(low_half_f32x8(v), high_half_f32x8(v)));
}

// The offsets go through memory, which is quicker than taking lanes out or AMD's gather instruction.
INLINE f32x8 gather_f32x8(const f32 *p, i64x8 offsets) {
    __asm__("" : "+m"(offsets));
    return (f32x8){p[offsets[0]], p[offsets[1]], p[offsets[2]], p[offsets[3]], p[offsets[4]], p[offsets[5]], p[offsets[6]], p[offsets[7]]};
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f32x8 load_f32x8(const f32 *p) { f32x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE i64x8 load_i64x8(const i64 *p) { i64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

// a * b + c, rounded once where the machine can.
INLINE f32x8 fma_f32x8(f32x8 a, f32x8 b, f32x8 c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif HAS_AVX2
    return __builtin_ia32_vfmaddps256(a, b, c);
#elif 0
    __asm__("fmla %0.4s, %1.4s, %2.4s" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < 8; i++) c[i] = __builtin_fmaf(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

INLINE f32x8 splat_f32x8(f32 x) { return (f32x8){x, x, x, x, x, x, x, x}; }

#define ln2_f32x8 splat_f32x8(0x1.62e43p-1f)

// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE f32x8 log_series_f32x8(f32x8 x) {
    f32x8 p = splat_f32x8(0x1.31e356p-2f);
    p = fma_f32x8(p, x, splat_f32x8(0x1.995ec6p-2f));
    p = fma_f32x8(p, x, splat_f32x8(0x1.55557ap-1f));
    return p;
}

INLINE i32x1 bitwise_or_i32x1(i32x1 a, i32x1 b) { return a | b; }

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x2(i32x2 v) {
    return bitwise_or_i32x1((i32x1){v[0]}, (i32x1){v[1]});
}

INLINE i32x2 bitwise_or_i32x2(i32x2 a, i32x2 b) { return a | b; }

INLINE i32x2 high_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 2 + 0, 2 + 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x2 low_half_i32x4(i32x4 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1);
#else
    union { i32x4 whole; i32x2 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x4(i32x4 v) {
    return across_bitwise_or_i32x2(bitwise_or_i32x2(low_half_i32x4(v), high_half_i32x4(v)));
}

INLINE i32x4 bitwise_or_i32x4(i32x4 a, i32x4 b) { return a | b; }

INLINE i32x4 high_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 4 + 0, 4 + 1, 4 + 2, 4 + 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x4 low_half_i32x8(i32x8 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3);
#else
    union { i32x8 whole; i32x4 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x8(i32x8 v) {
    return across_bitwise_or_i32x4(bitwise_or_i32x4(low_half_i32x8(v), high_half_i32x8(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i32x8(i32x8 mask) {
#if HAS_AVX2
    u32 lanes;
    __asm__("vpmovmskb %1, %0" : "=r"(lanes) : "x"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i32x8(mask)[0] != 0;
#endif
}

#define infinity_f32x8 splat_f32x8(__builtin_inf())

#define nan_f32x8 splat_f32x8(__builtin_nan(""))

INLINE f32x8 select_f32x8(i32x8 mask, f32x8 a, f32x8 b) { return (f32x8)((mask & (i32x8)a) | (~mask & (i32x8)b)); }

#define sqrt2_f32x8 splat_f32x8(0x1.6a09e6p+0f)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f32x8 split_f32x8(f32x8 x, f32x8 *e) {
#if HAS_AVX512
    f32x8 m;
    u16 high;
    __asm__("vgetmantps $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexpps %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgeps %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f32x8));
    __asm__("vaddps %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f32x8(1)), "Yk"(high));
    __asm__("vmulps %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f32x8(0.5)), "Yk"(high));
    return m;
#else
    f32x8 least = splat_f32x8(0x1p-126), shift = splat_f32x8(0x1p23 + 127);
    if (RARELY(any_i32x8(~((i32x8)(x >= least) & (i32x8)(x < infinity_f32x8))))) {
        i32x8 tiny = (i32x8)(x < least);
        shift = select_f32x8(tiny, shift + 64, select_f32x8((i32x8)(x < infinity_f32x8), shift, -x));
        shift = select_f32x8((i32x8)(x > 0), shift, select_f32x8((i32x8)(x == 0), infinity_f32x8, nan_f32x8));
        x = select_f32x8(tiny, x * 0x1p64f, x);
    }
    u32x8 lowest = (u32x8)(sqrt2_f32x8 / 2), moved = (u32x8)x + ((u32x8)splat_f32x8(1) - lowest);
    *e = (f32x8)(moved >> 23 | (u32x8)splat_f32x8(0x1p23)) - shift;
    return (f32x8)((moved & ((1ull << 23) - 1)) + lowest);
#endif
}

INLINE f32x8 log_f32x8(f32x8 x) {
    f32x8 e, m = split_f32x8(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    f32x8 rest = fma_f32x8(-s, fma_f32x8(-z, log_series_f32x8(z), f), f);
    return fma_f32x8(e, ln2_f32x8, rest);
}

INLINE i64x8 select_i64x8(i64x8 mask, i64x8 a, i64x8 b) { return (i64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE i64x8 maximum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a > b), a, b); }

INLINE i64x8 minimum_i64x8(i64x8 a, i64x8 b) { return select_i64x8((i64x8)(a < b), a, b); }

INLINE f32x1 splat_f32x1(f32 x) { return (f32x1){x}; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 where_i64x8(boolx8 mask, i64x8 a, i64x8 b) { return select_i64x8(to_i64_i64x8(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    const f32 *const in1 = (const f32 *)operands[1];
    const i64 *const in2 = (const i64 *)operands[2];
    const f32 *const in3 = (const f32 *)operands[3];
    f32 *const out0 = (f32 *)operands[4];
    f32x8 v0_part0 = splat_f32x8(0.0f), v0_part1 = splat_f32x8(0.0f), v0_part2 = splat_f32x8(0.0f), v0_part3 = splat_f32x8(0.0f);
    for (int64_t i = 0; i < 512; i += 32) {
        const f32x8 v1_0 = load_f32x8(&in0[i]);
        const f32x8 v1_1 = load_f32x8(&in0[i + 8]);
        const f32x8 v1_2 = load_f32x8(&in0[i + 16]);
        const f32x8 v1_3 = load_f32x8(&in0[i + 24]);
        // line 63: lse = np.log(np.sum(np.exp(logits - m), axis=-1, keepdims=True)) + m
        const f32x8 v2_0 = log_f32x8(v1_0);
        const f32x8 v2_1 = log_f32x8(v1_1);
        const f32x8 v2_2 = log_f32x8(v1_2);
        const f32x8 v2_3 = log_f32x8(v1_3);
        const f32x8 v3_0 = load_f32x8(&in1[i]);
        const f32x8 v3_1 = load_f32x8(&in1[i + 8]);
        const f32x8 v3_2 = load_f32x8(&in1[i + 16]);
        const f32x8 v3_3 = load_f32x8(&in1[i + 24]);
        const f32x8 v4_0 = v2_0 + v3_0;
        const f32x8 v4_1 = v2_1 + v3_1;
        const f32x8 v4_2 = v2_2 + v3_2;
        const f32x8 v4_3 = v2_3 + v3_3;
        const i64x8 v5_0 = load_i64x8(&in2[i]);
        const i64x8 v5_1 = load_i64x8(&in2[i + 8]);
        const i64x8 v5_2 = load_i64x8(&in2[i + 16]);
        const i64x8 v5_3 = load_i64x8(&in2[i + 24]);
        // line 64: return np.mean(lse - np.take_along_axis(logits, labels, axis=-1))
        const boolx8 v6_0 = less_i64x8(v5_0, splat_i64x8(0));
        const boolx8 v6_1 = less_i64x8(v5_1, splat_i64x8(0));
        const boolx8 v6_2 = less_i64x8(v5_2, splat_i64x8(0));
        const boolx8 v6_3 = less_i64x8(v5_3, splat_i64x8(0));
        const i64x8 v7_0 = v5_0 + splat_i64x8(32000);
        const i64x8 v7_1 = v5_1 + splat_i64x8(32000);
        const i64x8 v7_2 = v5_2 + splat_i64x8(32000);
        const i64x8 v7_3 = v5_3 + splat_i64x8(32000);
        const i64x8 v8_0 = where_i64x8(v6_0, v7_0, v5_0);
        const i64x8 v8_1 = where_i64x8(v6_1, v7_1, v5_1);
        const i64x8 v8_2 = where_i64x8(v6_2, v7_2, v5_2);
        const i64x8 v8_3 = where_i64x8(v6_3, v7_3, v5_3);
        const i64x8 t0 = minimum_i64x8(maximum_i64x8(v8_0, splat_i64x8(0)), splat_i64x8(31999));
        const f32x8 v9_0 = gather_f32x8(&in3[i * 32000], iota_i64x8() * splat_i64x8(32000) + t0);
        const i64x8 t1 = minimum_i64x8(maximum_i64x8(v8_1, splat_i64x8(0)), splat_i64x8(31999));
        const f32x8 v9_1 = gather_f32x8(&in3[i * 32000 + 256000], iota_i64x8() * splat_i64x8(32000) + t1);
        const i64x8 t2 = minimum_i64x8(maximum_i64x8(v8_2, splat_i64x8(0)), splat_i64x8(31999));
        const f32x8 v9_2 = gather_f32x8(&in3[i * 32000 + 512000], iota_i64x8() * splat_i64x8(32000) + t2);
        const i64x8 t3 = minimum_i64x8(maximum_i64x8(v8_3, splat_i64x8(0)), splat_i64x8(31999));
        const f32x8 v9_3 = gather_f32x8(&in3[i * 32000 + 768000], iota_i64x8() * splat_i64x8(32000) + t3);
        const f32x8 v10_0 = v4_0 - v9_0;
        const f32x8 v10_1 = v4_1 - v9_1;
        const f32x8 v10_2 = v4_2 - v9_2;
        const f32x8 v10_3 = v4_3 - v9_3;
        v0_part0 = v10_0 + v0_part0;
        v0_part1 = v10_1 + v0_part1;
        v0_part2 = v10_2 + v0_part2;
        v0_part3 = v10_3 + v0_part3;
    }
    const f32x1 v0 = across_add_f32x8(((v0_part0 + v0_part1) + (v0_part2 + v0_part3)));
    const f32x1 v11 = v0 / splat_f32x1(5.12e+2f);
    out0[0] = v11[0];
}
