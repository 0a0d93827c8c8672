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
typedef f32 f32x8 __attribute__((vector_size(32)));
typedef i32 i32x1 __attribute__((vector_size(4)));
typedef i32 i32x8 __attribute__((vector_size(32)));
typedef i64 i64x1 __attribute__((vector_size(8)));
typedef i64 i64x8 __attribute__((vector_size(64)));
typedef i8 i8x16 __attribute__((vector_size(16)));
typedef i8 i8x8 __attribute__((vector_size(8)));
typedef u8 u8x8 __attribute__((vector_size(8)));

INLINE i32x8 pad_i32x8(i32x8 v) {
    return v;
}

INLINE i64x8 unpad_i64x8(i64x8 v) {
    union { i64x8 whole; i64x8 part; } u = {v};
    return u.part;
}

INLINE i64x8 extend_i64_i32x8(i32x8 v) {
#if HAS_AVX512
    i64x8 r;
    __asm__("vpmovsxdq %1, %0" : "=v"(r) : "v"(pad_i32x8(v)));
    return unpad_i64x8(r);
#else
    return __builtin_convertvector(v, i64x8);
#endif
}

INLINE i64x8 to_i64_i32x8(i32x8 v) {
    return extend_i64_i32x8(v);
}

INLINE boolx8 mask_i32x8(i32x8 mask) { return to_i64_i32x8(mask); }

INLINE boolx8 equal_f32x8(f32x8 a, f32x8 b) {
    return mask_i32x8((i32x8)(a == b));
}

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_i64x8(i64x8 a, i64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE f32x8 splat_f32x8(f32 x) { return (f32x8){x, x, x, x, x, x, x, x}; }

INLINE i64x8 splat_i64x8(i64 x) { return (i64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f32x8(f32 *p, f32x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE void store_u8x8(u8 *p, u8x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE i64x1 to_i64_i32x1(i32x1 v) {
    return (i64x1){(i64)v[0]};
}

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

INLINE f32x8 select_f32x8(i32x8 mask, f32x8 a, f32x8 b) { return (f32x8)((mask & (i32x8)a) | (~mask & (i32x8)b)); }

INLINE i32x8 unpad_i32x8(i32x8 v) {
    union { i32x8 whole; i32x8 part; } u = {v};
    return u.part;
}

INLINE i32x8 truncate_i32_i64x8(i64x8 v) {
#if HAS_AVX512
    i32x8 r;
    __asm__("vpmovqd %1, %0" : "=v"(r) : "v"(pad_i64x8(v)));
    return unpad_i32x8(r);
#else
    return __builtin_convertvector(v, i32x8);
#endif
}

INLINE i32x8 to_i32_i64x8(i64x8 v) {
    return truncate_i32_i64x8(v);
}

INLINE f32x8 where_f32x8(boolx8 mask, f32x8 a, f32x8 b) { return select_f32x8(to_i32_i64x8(mask), a, b); }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const i32 *const in0 = (const i32 *)operands[0];
    u8 *const out0 = (u8 *)operands[1];
    f32 *const out1 = (f32 *)operands[2];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = program;
        for (int64_t j = 0; j < 32; j += 32) {
            const i64x8 v0_0 = splat_i64x8(j) + iota_i64x8();
            const i64x8 v0_1 = splat_i64x8(j + 8) + iota_i64x8();
            const i64x8 v0_2 = splat_i64x8(j + 16) + iota_i64x8();
            const i64x8 v0_3 = splat_i64x8(j + 24) + iota_i64x8();
            f32x8 v1_part0 = splat_f32x8(0.0f), v1_part1 = splat_f32x8(0.0f), v1_part2 = splat_f32x8(0.0f), v1_part3 = splat_f32x8(0.0f);
            f32x8 v1_sum0 = splat_f32x8(0.0f), v1_error0 = splat_f32x8(0.0f);
            f32x8 v1_sum1 = splat_f32x8(0.0f), v1_error1 = splat_f32x8(0.0f);
            f32x8 v1_sum2 = splat_f32x8(0.0f), v1_error2 = splat_f32x8(0.0f);
            f32x8 v1_sum3 = splat_f32x8(0.0f), v1_error3 = splat_f32x8(0.0f);
            for (int64_t k_block = 0; k_block < 256; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    const i32x1 v2 = (i32x1){in0[i * 256 + k]};
                    // line 32: nearest = np.argmin(np.sum(d * d, axis=-1), axis=-1)
                    const i64x1 v3 = to_i64_i32x1(v2);
                    // line 33: member = nearest[:, None] == np.arange(centres.shape[0])[None, :]
                    const boolx8 v4_0 = equal_i64x8(splat_i64x8(v3[0]), v0_0);
                    const boolx8 v4_1 = equal_i64x8(splat_i64x8(v3[0]), v0_1);
                    const boolx8 v4_2 = equal_i64x8(splat_i64x8(v3[0]), v0_2);
                    const boolx8 v4_3 = equal_i64x8(splat_i64x8(v3[0]), v0_3);
                    // line 35: counts = np.sum(np.where(member, np.ones_like(x[:, :1]), 0.0), axis=0)
                    const f32x8 v5_0 = where_f32x8(v4_0, splat_f32x8(1.0f), splat_f32x8(0.0f));
                    const f32x8 v5_1 = where_f32x8(v4_1, splat_f32x8(1.0f), splat_f32x8(0.0f));
                    const f32x8 v5_2 = where_f32x8(v4_2, splat_f32x8(1.0f), splat_f32x8(0.0f));
                    const f32x8 v5_3 = where_f32x8(v4_3, splat_f32x8(1.0f), splat_f32x8(0.0f));
                    v1_part0 = v5_0 + v1_part0;
                    v1_part1 = v5_1 + v1_part1;
                    v1_part2 = v5_2 + v1_part2;
                    v1_part3 = v5_3 + v1_part3;
                    store_u8x8(&out0[i * 8192 + k * 32 + j], to_u8_boolx8(v4_0));
                    store_u8x8(&out0[i * 8192 + k * 32 + j + 8], to_u8_boolx8(v4_1));
                    store_u8x8(&out0[i * 8192 + k * 32 + j + 16], to_u8_boolx8(v4_2));
                    store_u8x8(&out0[i * 8192 + k * 32 + j + 24], to_u8_boolx8(v4_3));
                }
                {
                    const f32x8 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                {
                    const f32x8 block = v1_part1, next = v1_sum1 + block, taken = next - v1_sum1;
                    v1_error1 += (v1_sum1 - (next - taken)) + (block - taken), v1_sum1 = next;
                }
                {
                    const f32x8 block = v1_part2, next = v1_sum2 + block, taken = next - v1_sum2;
                    v1_error2 += (v1_sum2 - (next - taken)) + (block - taken), v1_sum2 = next;
                }
                {
                    const f32x8 block = v1_part3, next = v1_sum3 + block, taken = next - v1_sum3;
                    v1_error3 += (v1_sum3 - (next - taken)) + (block - taken), v1_sum3 = next;
                }
                v1_part0 = v1_part1 = v1_part2 = v1_part3 = splat_f32x8(0.0f);
            }
            const f32x8 v1_0 = where_f32x8(equal_f32x8(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            const f32x8 v1_1 = where_f32x8(equal_f32x8(v1_error1, v1_error1), v1_sum1 + v1_error1, v1_sum1);
            const f32x8 v1_2 = where_f32x8(equal_f32x8(v1_error2, v1_error2), v1_sum2 + v1_error2, v1_sum2);
            const f32x8 v1_3 = where_f32x8(equal_f32x8(v1_error3, v1_error3), v1_sum3 + v1_error3, v1_sum3);
            store_f32x8(&out1[i * 32 + j], v1_0);
            store_f32x8(&out1[i * 32 + j + 8], v1_1);
            store_f32x8(&out1[i * 32 + j + 16], v1_2);
            store_f32x8(&out1[i * 32 + j + 24], v1_3);
        }
    }
}
