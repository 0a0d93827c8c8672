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

typedef i32 boolx16 __attribute__((vector_size(64)));
typedef i32 i32x16 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef u8 u8x16 __attribute__((vector_size(16)));

INLINE boolx16 splat_boolx16(_Bool x) { return (boolx16){0} - (i32)x; }

INLINE void store_u8x16(u8 *p, u8x16 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE u8x16 splat_u8x16(u8 x) { return (u8x16){x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x}; }

INLINE i32x16 pad_i32x16(i32x16 v) {
    return v;
}

INLINE i8x16 unpad_i8x16(i8x16 v) {
    union { i8x16 whole; i8x16 part; } u = {v};
    return u.part;
}

INLINE i8x16 truncate_i8_i32x16(i32x16 v) {
#if HAS_AVX512
    i8x16 r;
    __asm__("vpmovdb %1, %0" : "=v"(r) : "v"(pad_i32x16(v)));
    return unpad_i8x16(r);
#else
    return __builtin_convertvector(v, i8x16);
#endif
}

INLINE i8x16 to_i8_i32x16(i32x16 v) {
    return truncate_i8_i32x16(v);
}

INLINE u8x16 to_u8_boolx16(boolx16 v) {
    return (u8x16)(to_i8_i32x16(v) & (i8x16)splat_u8x16(1));
}

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    u8 *const out0 = (u8 *)operands[0];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 32768;
        const int64_t stop = index_minimum(i + 32768, parameters[0]);
        for (; i + 16 <= stop; i += 16) {
            store_u8x16(&out0[i], to_u8_boolx16(splat_boolx16(1)));
        }
    }
}
