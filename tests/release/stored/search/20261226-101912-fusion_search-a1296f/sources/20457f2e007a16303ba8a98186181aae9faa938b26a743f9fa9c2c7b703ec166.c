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
typedef f64 f64x8 __attribute__((vector_size(64)));
typedef i64 i64x8 __attribute__((vector_size(64)));

INLINE i64x8 to_i64_i64x8(i64x8 v) {
    return (i64x8)v;
}

INLINE boolx8 mask_i64x8(i64x8 mask) { return to_i64_i64x8(mask); }

INLINE boolx8 equal_f64x8(f64x8 a, f64x8 b) {
    return mask_i64x8((i64x8)(a == b));
}

INLINE f64x8 load_f64x8(const f64 *p) { f64x8 v; __builtin_memcpy(&v, p, sizeof v); return v; }

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    f64 *const out0 = (f64 *)operands[2];
    f64 *const out1 = (f64 *)operands[3];
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 8;
        const int64_t stop = index_minimum(i + 8, parameters[0]);
        for (; i + 8 <= stop; i += 8) {
            f64x8 v0_part0 = splat_f64x8(0.0);
            f64x8 v0_sum0 = splat_f64x8(0.0), v0_error0 = splat_f64x8(0.0);
            f64x8 v1_part0 = splat_f64x8(0.0);
            f64x8 v1_sum0 = splat_f64x8(0.0), v1_error0 = splat_f64x8(0.0);
            for (int64_t j_block = 0; j_block < 200; j_block += 16) {
                for (int64_t j = j_block; j < index_minimum(j_block + 16, 200); j++) {
                    const f64x8 v2 = load_f64x8(&in0[j * 16 + i]);
                    const f64x8 v3 = load_f64x8(&in1[j * 16 + i]);
                    v0_part0 = v2 + v0_part0;
                    v1_part0 = v3 + v1_part0;
                }
                {
                    const f64x8 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
                    v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
                }
                v0_part0 = splat_f64x8(0.0);
                {
                    const f64x8 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                v1_part0 = splat_f64x8(0.0);
            }
            // line 73: weight = np.sum(share, axis=0)
            const f64x8 v0 = where_f64x8(equal_f64x8(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0);
            // line 74: means = np.sum(share * x[:, None], axis=0) / weight
            const f64x8 v1 = where_f64x8(equal_f64x8(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            const f64x8 v4 = v1 / v0;
            store_f64x8(&out0[i], v0);
            store_f64x8(&out1[i], v4);
        }
    }
}
