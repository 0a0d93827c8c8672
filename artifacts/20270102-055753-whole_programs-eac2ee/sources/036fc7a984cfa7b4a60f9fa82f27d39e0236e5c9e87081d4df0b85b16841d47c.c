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

typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x2 __attribute__((vector_size(16)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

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

// Only a is tested for NaN, so a running value is best passed as b.
INLINE f64x8 minimum_f64x8(f64x8 a, f64x8 b) {
#if HAS_AVX512
    u16 ordered;
    __asm__("vcmpordpd %1, %1, %0" : "=k"(ordered) : "v"(a));
    __asm__("vminpd %1, %0, %0%{%2%}" : "+v"(a) : "v"(b), "Yk"(ordered));
    return a;
#else
    return select_f64x8((i64x8)(a == a), smaller_f64x8(a, b), a);
#endif
}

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

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    f64 *const out0 = (f64 *)operands[3];
    const f64x1 v0 = (f64x1){in1[0]};
    // line 43: light = np.clip((image - image.mean()) / image.std(), -3, 3)
    const f64x1 v1 = v0 / splat_f64x1(1.2e+6);
    const f64x1 v2 = (f64x1){in2[0]};
    const f64x1 v3 = v2 / splat_f64x1(1.2e+6);
    const f64x1 v4 = sqrt_f64x1(v3);
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 1024;
        const int64_t stop = index_minimum(i + 1024, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            __builtin_prefetch(in0 + i + 512);
            __builtin_prefetch(in0 + i + 520);
            __builtin_prefetch(in0 + i + 528);
            __builtin_prefetch(in0 + i + 536);
            __builtin_prefetch(out0 + i + 512);
            __builtin_prefetch(out0 + i + 520);
            __builtin_prefetch(out0 + i + 528);
            __builtin_prefetch(out0 + i + 536);
            const f64x8 v5_0 = load_f64x8(&in0[i]);
            const f64x8 v5_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v5_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v5_3 = load_f64x8(&in0[i + 24]);
            // line 43: light = np.clip((image - image.mean()) / image.std(), -3, 3)
            const f64x8 v6_0 = v5_0 - splat_f64x8(v1[0]);
            const f64x8 v6_1 = v5_1 - splat_f64x8(v1[0]);
            const f64x8 v6_2 = v5_2 - splat_f64x8(v1[0]);
            const f64x8 v6_3 = v5_3 - splat_f64x8(v1[0]);
            const f64x8 v7_0 = v6_0 / splat_f64x8(v4[0]);
            const f64x8 v7_1 = v6_1 / splat_f64x8(v4[0]);
            const f64x8 v7_2 = v6_2 / splat_f64x8(v4[0]);
            const f64x8 v7_3 = v6_3 / splat_f64x8(v4[0]);
            const f64x8 v8_0 = maximum_f64x8(splat_f64x8(-3.0), v7_0);
            const f64x8 v8_1 = maximum_f64x8(splat_f64x8(-3.0), v7_1);
            const f64x8 v8_2 = maximum_f64x8(splat_f64x8(-3.0), v7_2);
            const f64x8 v8_3 = maximum_f64x8(splat_f64x8(-3.0), v7_3);
            const f64x8 v9_0 = minimum_f64x8(splat_f64x8(3.0), v8_0);
            const f64x8 v9_1 = minimum_f64x8(splat_f64x8(3.0), v8_1);
            const f64x8 v9_2 = minimum_f64x8(splat_f64x8(3.0), v8_2);
            const f64x8 v9_3 = minimum_f64x8(splat_f64x8(3.0), v8_3);
            store_f64x8(&out0[i], v9_0);
            store_f64x8(&out0[i + 8], v9_1);
            store_f64x8(&out0[i + 16], v9_2);
            store_f64x8(&out0[i + 24], v9_3);
        }
    }
}
