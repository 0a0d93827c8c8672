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
typedef i64 boolx8 __attribute__((vector_size(64)));
typedef f64 f64x1 __attribute__((vector_size(8)));
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u64 u64x1 __attribute__((vector_size(8)));
typedef u64 u64x8 __attribute__((vector_size(64)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE f64x1 splat_f64x1(f64 x) { return (f64x1){x}; }

INLINE f64x1 absolute_f64x1(f64x1 x) { return (f64x1)((u64x1)x & ~(u64x1)splat_f64x1(-0.0)); }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE f64x8 absolute_f64x8(f64x8 x) { return (f64x8)((u64x8)x & ~(u64x8)splat_f64x8(-0.0)); }

INLINE boolx1 equal_f64x1(f64x1 a, f64x1 b) {
    // As scalars: GCC 12 for Arm makes 1, not -1, of two one-lane comparisons that are joined by &.
    return (boolx1){-(a[0] == b[0])};
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE boolx8 less_equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a <= b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE boolx8 splat_boolx8(_Bool x) { return (boolx8){0} - (i64)x; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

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

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    u8 *const out0 = (u8 *)operands[1];
    u8 *const out1 = (u8 *)operands[2];
    f64 *const out2 = (f64 *)operands[3];
    f64 *const out3 = (f64 *)operands[4];
    // line 37: delayed = reflected * np.exp(4j * np.pi * indices[layer] * thicknesses[layer] / wavelengths)
    const f64x1 v0 = absolute_f64x1(splat_f64x1(0.0));
    const boolx1 v1 = equal_f64x1(splat_f64x1(0.0), splat_f64x1(0.0));
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 512;
        const int64_t stop = index_minimum(i + 512, parameters[0]);
        for (; i + 32 <= stop; i += 32) {
            const f64x8 v2_0 = load_f64x8(&in0[i]);
            const f64x8 v2_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v2_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v2_3 = load_f64x8(&in0[i + 24]);
            // line 37: delayed = reflected * np.exp(4j * np.pi * indices[layer] * thicknesses[layer] / wavelengths)
            const f64x8 v3_0 = absolute_f64x8(v2_0);
            const f64x8 v3_1 = absolute_f64x8(v2_1);
            const f64x8 v3_2 = absolute_f64x8(v2_2);
            const f64x8 v3_3 = absolute_f64x8(v2_3);
            const boolx8 v4_0 = less_equal_f64x8(splat_f64x8(v0[0]), v3_0);
            const boolx8 v4_1 = less_equal_f64x8(splat_f64x8(v0[0]), v3_1);
            const boolx8 v4_2 = less_equal_f64x8(splat_f64x8(v0[0]), v3_2);
            const boolx8 v4_3 = less_equal_f64x8(splat_f64x8(v0[0]), v3_3);
            const boolx8 v5_0 = equal_f64x8(v2_0, splat_f64x8(0.0));
            const boolx8 v5_1 = equal_f64x8(v2_1, splat_f64x8(0.0));
            const boolx8 v5_2 = equal_f64x8(v2_2, splat_f64x8(0.0));
            const boolx8 v5_3 = equal_f64x8(v2_3, splat_f64x8(0.0));
            const boolx8 v6_0 = v5_0 & splat_boolx8(v1[0]);
            const boolx8 v6_1 = v5_1 & splat_boolx8(v1[0]);
            const boolx8 v6_2 = v5_2 & splat_boolx8(v1[0]);
            const boolx8 v6_3 = v5_3 & splat_boolx8(v1[0]);
            const f64x8 v7_0 = where_f64x8(v4_0, splat_f64x8(0.0), v2_0);
            const f64x8 v7_1 = where_f64x8(v4_1, splat_f64x8(0.0), v2_1);
            const f64x8 v7_2 = where_f64x8(v4_2, splat_f64x8(0.0), v2_2);
            const f64x8 v7_3 = where_f64x8(v4_3, splat_f64x8(0.0), v2_3);
            const f64x8 v8_0 = where_f64x8(v4_0, v2_0, splat_f64x8(0.0));
            const f64x8 v8_1 = where_f64x8(v4_1, v2_1, splat_f64x8(0.0));
            const f64x8 v8_2 = where_f64x8(v4_2, v2_2, splat_f64x8(0.0));
            const f64x8 v8_3 = where_f64x8(v4_3, v2_3, splat_f64x8(0.0));
            const f64x8 v9_0 = v7_0 / v8_0;
            const f64x8 v9_1 = v7_1 / v8_1;
            const f64x8 v9_2 = v7_2 / v8_2;
            const f64x8 v9_3 = v7_3 / v8_3;
            const f64x8 v10_0 = v7_0 * v9_0;
            const f64x8 v10_1 = v7_1 * v9_1;
            const f64x8 v10_2 = v7_2 * v9_2;
            const f64x8 v10_3 = v7_3 * v9_3;
            const f64x8 v11_0 = v8_0 + v10_0;
            const f64x8 v11_1 = v8_1 + v10_1;
            const f64x8 v11_2 = v8_2 + v10_2;
            const f64x8 v11_3 = v8_3 + v10_3;
            const f64x8 v12_0 = where_f64x8(v6_0, splat_f64x8(0.0), v11_0);
            const f64x8 v12_1 = where_f64x8(v6_1, splat_f64x8(0.0), v11_1);
            const f64x8 v12_2 = where_f64x8(v6_2, splat_f64x8(0.0), v11_2);
            const f64x8 v12_3 = where_f64x8(v6_3, splat_f64x8(0.0), v11_3);
            const f64x8 v13_0 = splat_f64x8(1.0) / v12_0;
            const f64x8 v13_1 = splat_f64x8(1.0) / v12_1;
            const f64x8 v13_2 = splat_f64x8(1.0) / v12_2;
            const f64x8 v13_3 = splat_f64x8(1.0) / v12_3;
            store_u8x8(&out0[i], to_u8_boolx8(v4_0));
            store_u8x8(&out0[i + 8], to_u8_boolx8(v4_1));
            store_u8x8(&out0[i + 16], to_u8_boolx8(v4_2));
            store_u8x8(&out0[i + 24], to_u8_boolx8(v4_3));
            store_u8x8(&out1[i], to_u8_boolx8(v6_0));
            store_u8x8(&out1[i + 8], to_u8_boolx8(v6_1));
            store_u8x8(&out1[i + 16], to_u8_boolx8(v6_2));
            store_u8x8(&out1[i + 24], to_u8_boolx8(v6_3));
            store_f64x8(&out2[i], v9_0);
            store_f64x8(&out2[i + 8], v9_1);
            store_f64x8(&out2[i + 16], v9_2);
            store_f64x8(&out2[i + 24], v9_3);
            store_f64x8(&out3[i], v13_0);
            store_f64x8(&out3[i + 8], v13_1);
            store_f64x8(&out3[i + 16], v13_2);
            store_f64x8(&out3[i + 24], v13_3);
        }
    }
}
