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
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 less_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a < b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x2 pad_f64x1(f64x1 v) {
    // Repeating the lanes keeps the spare ones from taking a slow path.
    return (f64x2){v[0], v[0]};
}

INLINE f64x2 sqrt_f64x2(f64x2 x) {
#if HAS_AVX2
    __asm__("vsqrtpd %1, %0" : "=v"(x) : "v"(x));
#elif HAS_NEON
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < 2; i++) x[i] = __builtin_sqrt(x[i]);
#endif
    return x;
}

INLINE f64x1 unpad_f64x1(f64x2 v) {
    return (f64x1){v[0]};
}

INLINE f64x1 sqrt_f64x1(f64x1 x) { return unpad_f64x1(sqrt_f64x2(pad_f64x1(x))); }

INLINE void store_u8x8(u8 *p, u8x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u8x8 splat_u8x8(u8 x) { return (u8x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 pad_i64x8(i64x8 v) {
    return v;
}

INLINE i8x8 unpad_i8x8(i8x16 v) {
    union { i8x16 whole; i8x8 part; } u = {v};
    return u.part;
}

INLINE i8x8 truncate_i8_i64x8(i64x8 v) {
#if HAS_AVX512
    i8x16 r;
    __asm__("vpmovqb %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_i8x8(r);
#else
    return __builtin_convertvector(v, i8x8);
#endif
}

INLINE i8x8 to_i8_i64x8(i64x8 v) {
    return truncate_i8_i64x8(v);
}

INLINE u8x8 to_u8_boolx8(boolx8 v) {
    return (u8x8)(to_i8_i64x8(v) & (i8x8)splat_u8x8(1));
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    u8 *const out0 = (u8 *)operands[3];
    const f64x1 v0 = (f64x1){in0[0]};
    // line 191: labels, count = scipy.ndimage.label(score > score.mean() + 1.6 * score.std())
    const f64x1 v1 = v0 / splat_f64x1(1.68e+6);
    const f64x1 v2 = (f64x1){in1[0]};
    const f64x1 v3 = v2 / splat_f64x1(1.68e+6);
    const f64x1 v4 = sqrt_f64x1(v3);
    const f64x1 v5 = splat_f64x1(1.6) * v4;
    const f64x1 v6 = v1 + v5;
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 8192;
        const int64_t stop = index_minimum(i + 8192, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            __builtin_prefetch(in2 + i + 512);
            __builtin_prefetch(in2 + i + 520);
            __builtin_prefetch(in2 + i + 528);
            __builtin_prefetch(in2 + i + 536);
            __builtin_prefetch(out0 + i + 4096);
            const f64x8 v7_0 = load_f64x8(&in2[i]);
            const f64x8 v7_1 = load_f64x8(&in2[i + 8]);
            const f64x8 v7_2 = load_f64x8(&in2[i + 16]);
            const f64x8 v7_3 = load_f64x8(&in2[i + 24]);
            // line 191: labels, count = scipy.ndimage.label(score > score.mean() + 1.6 * score.std())
            const boolx8 v8_0 = less_f64x8(splat_f64x8(v6[0]), v7_0);
            const boolx8 v8_1 = less_f64x8(splat_f64x8(v6[0]), v7_1);
            const boolx8 v8_2 = less_f64x8(splat_f64x8(v6[0]), v7_2);
            const boolx8 v8_3 = less_f64x8(splat_f64x8(v6[0]), v7_3);
            store_u8x8(&out0[i], to_u8_boolx8(v8_0));
            store_u8x8(&out0[i + 8], to_u8_boolx8(v8_1));
            store_u8x8(&out0[i + 16], to_u8_boolx8(v8_2));
            store_u8x8(&out0[i + 24], to_u8_boolx8(v8_3));
        }
    }
}
