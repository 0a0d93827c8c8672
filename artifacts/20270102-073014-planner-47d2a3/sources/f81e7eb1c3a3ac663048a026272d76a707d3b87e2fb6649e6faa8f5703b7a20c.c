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
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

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

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i64 *const in0 = (const i64 *)operands[0];
    u8 *const out0 = (u8 *)operands[1];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        const i64x1 v0 = (i64x1){in0[i]};
        for (int64_t j = 0; j < 32; j += 32) {
            const i64x8 v1_0 = splat_i64x8(j) + iota_i64x8();
            const i64x8 v1_1 = splat_i64x8(j + 8) + iota_i64x8();
            const i64x8 v1_2 = splat_i64x8(j + 16) + iota_i64x8();
            const i64x8 v1_3 = splat_i64x8(j + 24) + iota_i64x8();
            // line 33: member = nearest[:, None] == np.arange(centres.shape[0])[None, :]
            const boolx8 v2_0 = equal_i64x8(splat_i64x8(v0[0]), v1_0);
            const boolx8 v2_1 = equal_i64x8(splat_i64x8(v0[0]), v1_1);
            const boolx8 v2_2 = equal_i64x8(splat_i64x8(v0[0]), v1_2);
            const boolx8 v2_3 = equal_i64x8(splat_i64x8(v0[0]), v1_3);
            store_u8x8(&out0[i * 32 + j], to_u8_boolx8(v2_0));
            store_u8x8(&out0[i * 32 + j + 8], to_u8_boolx8(v2_1));
            store_u8x8(&out0[i * 32 + j + 16], to_u8_boolx8(v2_2));
            store_u8x8(&out0[i * 32 + j + 24], to_u8_boolx8(v2_3));
        }
    }
}
