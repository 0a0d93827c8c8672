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
    for (int64_t program = begin; program < end; program++) {
        int64_t i = program * 64;
        const int64_t stop = index_minimum(i + 64, parameters[0]);
        for (; i + 64 <= stop; i += 64) {
            const f64x8 v0_0 = load_f64x8(&in0[i]);
            const f64x8 v0_1 = load_f64x8(&in0[i + 8]);
            const f64x8 v0_2 = load_f64x8(&in0[i + 16]);
            const f64x8 v0_3 = load_f64x8(&in0[i + 24]);
            const f64x8 v0_4 = load_f64x8(&in0[i + 32]);
            const f64x8 v0_5 = load_f64x8(&in0[i + 40]);
            const f64x8 v0_6 = load_f64x8(&in0[i + 48]);
            const f64x8 v0_7 = load_f64x8(&in0[i + 56]);
            f64x8 v1_part0 = splat_f64x8(0.0), v1_part1 = splat_f64x8(0.0), v1_part2 = splat_f64x8(0.0), v1_part3 = splat_f64x8(0.0), v1_part4 = splat_f64x8(0.0), v1_part5 = splat_f64x8(0.0), v1_part6 = splat_f64x8(0.0), v1_part7 = splat_f64x8(0.0);
            f64x8 v1_sum0 = splat_f64x8(0.0), v1_error0 = splat_f64x8(0.0);
            f64x8 v1_sum1 = splat_f64x8(0.0), v1_error1 = splat_f64x8(0.0);
            f64x8 v1_sum2 = splat_f64x8(0.0), v1_error2 = splat_f64x8(0.0);
            f64x8 v1_sum3 = splat_f64x8(0.0), v1_error3 = splat_f64x8(0.0);
            f64x8 v1_sum4 = splat_f64x8(0.0), v1_error4 = splat_f64x8(0.0);
            f64x8 v1_sum5 = splat_f64x8(0.0), v1_error5 = splat_f64x8(0.0);
            f64x8 v1_sum6 = splat_f64x8(0.0), v1_error6 = splat_f64x8(0.0);
            f64x8 v1_sum7 = splat_f64x8(0.0), v1_error7 = splat_f64x8(0.0);
            for (int64_t j_block = 0; j_block < 128; j_block += 16) {
                for (int64_t j = j_block; j < j_block + 16; j++) {
                    const f64x8 v2_0 = load_f64x8(&in1[j * 128 + i]);
                    const f64x8 v2_1 = load_f64x8(&in1[j * 128 + i + 8]);
                    const f64x8 v2_2 = load_f64x8(&in1[j * 128 + i + 16]);
                    const f64x8 v2_3 = load_f64x8(&in1[j * 128 + i + 24]);
                    const f64x8 v2_4 = load_f64x8(&in1[j * 128 + i + 32]);
                    const f64x8 v2_5 = load_f64x8(&in1[j * 128 + i + 40]);
                    const f64x8 v2_6 = load_f64x8(&in1[j * 128 + i + 48]);
                    const f64x8 v2_7 = load_f64x8(&in1[j * 128 + i + 56]);
                    v1_part0 = v2_0 + v1_part0;
                    v1_part1 = v2_1 + v1_part1;
                    v1_part2 = v2_2 + v1_part2;
                    v1_part3 = v2_3 + v1_part3;
                    v1_part4 = v2_4 + v1_part4;
                    v1_part5 = v2_5 + v1_part5;
                    v1_part6 = v2_6 + v1_part6;
                    v1_part7 = v2_7 + v1_part7;
                }
                {
                    const f64x8 block = v1_part0, next = v1_sum0 + block, taken = next - v1_sum0;
                    v1_error0 += (v1_sum0 - (next - taken)) + (block - taken), v1_sum0 = next;
                }
                {
                    const f64x8 block = v1_part1, next = v1_sum1 + block, taken = next - v1_sum1;
                    v1_error1 += (v1_sum1 - (next - taken)) + (block - taken), v1_sum1 = next;
                }
                {
                    const f64x8 block = v1_part2, next = v1_sum2 + block, taken = next - v1_sum2;
                    v1_error2 += (v1_sum2 - (next - taken)) + (block - taken), v1_sum2 = next;
                }
                {
                    const f64x8 block = v1_part3, next = v1_sum3 + block, taken = next - v1_sum3;
                    v1_error3 += (v1_sum3 - (next - taken)) + (block - taken), v1_sum3 = next;
                }
                {
                    const f64x8 block = v1_part4, next = v1_sum4 + block, taken = next - v1_sum4;
                    v1_error4 += (v1_sum4 - (next - taken)) + (block - taken), v1_sum4 = next;
                }
                {
                    const f64x8 block = v1_part5, next = v1_sum5 + block, taken = next - v1_sum5;
                    v1_error5 += (v1_sum5 - (next - taken)) + (block - taken), v1_sum5 = next;
                }
                {
                    const f64x8 block = v1_part6, next = v1_sum6 + block, taken = next - v1_sum6;
                    v1_error6 += (v1_sum6 - (next - taken)) + (block - taken), v1_sum6 = next;
                }
                {
                    const f64x8 block = v1_part7, next = v1_sum7 + block, taken = next - v1_sum7;
                    v1_error7 += (v1_sum7 - (next - taken)) + (block - taken), v1_sum7 = next;
                }
                v1_part0 = v1_part1 = v1_part2 = v1_part3 = v1_part4 = v1_part5 = v1_part6 = v1_part7 = splat_f64x8(0.0);
            }
            // line 77: velocity = velocity + dt * np.sum(offsets * (mass / (squares * np.sqrt(squares))), axis=2)
            const f64x8 v1_0 = where_f64x8(equal_f64x8(v1_error0, v1_error0), v1_sum0 + v1_error0, v1_sum0);
            const f64x8 v1_1 = where_f64x8(equal_f64x8(v1_error1, v1_error1), v1_sum1 + v1_error1, v1_sum1);
            const f64x8 v1_2 = where_f64x8(equal_f64x8(v1_error2, v1_error2), v1_sum2 + v1_error2, v1_sum2);
            const f64x8 v1_3 = where_f64x8(equal_f64x8(v1_error3, v1_error3), v1_sum3 + v1_error3, v1_sum3);
            const f64x8 v1_4 = where_f64x8(equal_f64x8(v1_error4, v1_error4), v1_sum4 + v1_error4, v1_sum4);
            const f64x8 v1_5 = where_f64x8(equal_f64x8(v1_error5, v1_error5), v1_sum5 + v1_error5, v1_sum5);
            const f64x8 v1_6 = where_f64x8(equal_f64x8(v1_error6, v1_error6), v1_sum6 + v1_error6, v1_sum6);
            const f64x8 v1_7 = where_f64x8(equal_f64x8(v1_error7, v1_error7), v1_sum7 + v1_error7, v1_sum7);
            const f64x8 v3_0 = v0_0 + v1_0;
            const f64x8 v3_1 = v0_1 + v1_1;
            const f64x8 v3_2 = v0_2 + v1_2;
            const f64x8 v3_3 = v0_3 + v1_3;
            const f64x8 v3_4 = v0_4 + v1_4;
            const f64x8 v3_5 = v0_5 + v1_5;
            const f64x8 v3_6 = v0_6 + v1_6;
            const f64x8 v3_7 = v0_7 + v1_7;
            store_f64x8(&out0[i], v3_0);
            store_f64x8(&out0[i + 8], v3_1);
            store_f64x8(&out0[i + 16], v3_2);
            store_f64x8(&out0[i + 24], v3_3);
            store_f64x8(&out0[i + 32], v3_4);
            store_f64x8(&out0[i + 40], v3_5);
            store_f64x8(&out0[i + 48], v3_6);
            store_f64x8(&out0[i + 56], v3_7);
        }
    }
}
