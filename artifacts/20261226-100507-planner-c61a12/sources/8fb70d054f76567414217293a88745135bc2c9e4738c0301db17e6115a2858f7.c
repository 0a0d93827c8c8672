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
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i32 i32x2 __attribute__((vector_size(8)));
typedef i32 i32x4 __attribute__((vector_size(16)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef u32 u32x16 __attribute__((vector_size(64)));

INLINE f32x16 load_f32x16(const f32 *p) { f32x16 v; __builtin_memcpy(&v, p, sizeof v); return v; }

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

INLINE f32x16 splat_f32x16(f32 x) { return (f32x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

#define ln2_f32x16 splat_f32x16(0x1.62e43p-1f)

// log((1 + s) / (1 - s)) = 2 s + s^3 p(s^2)
INLINE f32x16 log_series_f32x16(f32x16 x) {
    f32x16 p = splat_f32x16(0x1.31e356p-2f);
    p = fma_f32x16(p, x, splat_f32x16(0x1.995ec6p-2f));
    p = fma_f32x16(p, x, splat_f32x16(0x1.55557ap-1f));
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

INLINE i32x8 bitwise_or_i32x8(i32x8 a, i32x8 b) { return a | b; }

INLINE i32x8 high_half_i32x16(i32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 8 + 0, 8 + 1, 8 + 2, 8 + 3, 8 + 4, 8 + 5, 8 + 6, 8 + 7);
#else
    union { i32x16 whole; i32x8 half[2]; } u = {v};
    return u.half[1];
#endif
}

INLINE i32x8 low_half_i32x16(i32x16 v) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(v, v, 0, 1, 2, 3, 4, 5, 6, 7);
#else
    union { i32x16 whole; i32x8 half[2]; } u = {v};
    return u.half[0];
#endif
}

// Combines the low half of the lanes with the high half, until one lane is left.
INLINE i32x1 across_bitwise_or_i32x16(i32x16 v) {
    return across_bitwise_or_i32x8(bitwise_or_i32x8(low_half_i32x16(v), high_half_i32x16(v)));
}

// Whether any lane of a mask is set.
INLINE int any_i32x16(i32x16 mask) {
#if HAS_AVX512
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    return lanes != 0;
#else
    return across_bitwise_or_i32x16(mask)[0] != 0;
#endif
}

#define infinity_f32x16 splat_f32x16(__builtin_inf())

#define nan_f32x16 splat_f32x16(__builtin_nan(""))

INLINE f32x16 select_f32x16(i32x16 mask, f32x16 a, f32x16 b) { return (f32x16)((mask & (i32x16)a) | (~mask & (i32x16)b)); }

#define sqrt2_f32x16 splat_f32x16(0x1.6a09e6p+0f)

// x = 2^e m, with m between sqrt(1/2) and sqrt(2). Where log(x) is not finite, e or m makes it so.
INLINE f32x16 split_f32x16(f32x16 x, f32x16 *e) {
#if HAS_AVX512
    f32x16 m;
    u16 high;
    __asm__("vgetmantps $12, %1, %0" : "=v"(m) : "v"(x));
    __asm__("vgetexpps %1, %0" : "=v"(*e) : "v"(x));
    __asm__("vcmpgeps %2, %1, %0" : "=k"(high) : "v"(m), "v"(sqrt2_f32x16));
    __asm__("vaddps %1, %0, %0%{%2%}" : "+v"(*e) : "v"(splat_f32x16(1)), "Yk"(high));
    __asm__("vmulps %1, %0, %0%{%2%}" : "+v"(m) : "v"(splat_f32x16(0.5)), "Yk"(high));
    return m;
#else
    f32x16 least = splat_f32x16(0x1p-126), shift = splat_f32x16(0x1p23 + 127);
    if (RARELY(any_i32x16(~((i32x16)(x >= least) & (i32x16)(x < infinity_f32x16))))) {
        i32x16 tiny = (i32x16)(x < least);
        shift = select_f32x16(tiny, shift + 64, select_f32x16((i32x16)(x < infinity_f32x16), shift, -x));
        shift = select_f32x16((i32x16)(x > 0), shift, select_f32x16((i32x16)(x == 0), infinity_f32x16, nan_f32x16));
        x = select_f32x16(tiny, x * 0x1p64f, x);
    }
    u32x16 lowest = (u32x16)(sqrt2_f32x16 / 2), moved = (u32x16)x + ((u32x16)splat_f32x16(1) - lowest);
    *e = (f32x16)(moved >> 23 | (u32x16)splat_f32x16(0x1p23)) - shift;
    return (f32x16)((moved & ((1ull << 23) - 1)) + lowest);
#endif
}

INLINE f32x16 log_f32x16(f32x16 x) {
    f32x16 e, m = split_f32x16(x, &e), f = m - 1, s = f / (m + 1), z = s * s;
    // 2 s = f - s f, which leaves the rounding of s in a small term.
    f32x16 rest = fma_f32x16(-s, fma_f32x16(-z, log_series_f32x16(z), f), f);
    return fma_f32x16(e, ln2_f32x16, rest);
}

INLINE void store_f32x16(f32 *p, f32x16 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f32 *const in0 = (const f32 *)operands[0];
    f32 *const out0 = (f32 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 2048;
        const int64_t stop = index_minimum(i + 2048, parameters[0]);
        for (; i + 16 <= stop; i += 16) {
            const f32x16 v0 = load_f32x16(&in0[i]);
            // line 63: lse = np.log(np.sum(np.exp(logits - m), axis=-1, keepdims=True)) + m
            const f32x16 v1 = log_f32x16(v0);
            store_f32x16(&out0[i], v1);
        }
    }
}
