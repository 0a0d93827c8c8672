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

INLINE u16 first_bits_u64x8(int64_t n) { return (1ull << n) - 1; }

INLINE i64x8 iota_i64x8(void) { return (i64x8){0, 1, 2, 3, 4, 5, 6, 7}; }

INLINE f64x8 unpad_f64x8(f64x8 v) {
    union { f64x8 whole; f64x8 part; } u = {v};
    return u.part;
}

INLINE f64x8 load_part_f64x8(const f64 *p, int64_t n) {
#if HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmovdqu64 %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const f64 (*)[8])p), "Yk"(first_bits_u64x8(n)));
    return unpad_f64x8(v);
#elif HAS_AVX512 && !SANITIZED
    f64x8 v;
    __asm__("vmaskmovpd %1, %2, %0" : "=x"(v) : "m"(*(const f64 (*)[8])p), "x"(iota_i64x8() < (i64)n));
    return v;
#else
    f64x8 v = {0};
    for (int64_t i = 0; i < n && i < 8; i++) v[i] = p[i];
    return v;
#endif
}

#if defined(__clang__)
#define shuffle_f64x8(a, b, ...) __builtin_shufflevector((f64x8)(a), (f64x8)(b), __VA_ARGS__)
#else
#define shuffle_f64x8(a, b, ...) __builtin_shuffle((f64x8)(a), (f64x8)(b), (i64x8){__VA_ARGS__})
#endif

INLINE f64x8 splat_f64x8(f64 x) { return (f64x8){x, x, x, x, x, x, x, x}; }

INLINE void store_f64x8(f64 *p, f64x8 v) { __builtin_memcpy(p, &v, sizeof v); }

INLINE f64x8 pad_f64x8(f64x8 v) {
    return v;
}

INLINE void store_masked_f64x8(f64 *p, f64x8 v, u64 lanes) {
#if HAS_AVX512 && !SANITIZED
    u16 live = lanes & first_bits_u64x8(8);
    __asm__("vmovdqu64 %1, %0%{%2%}" : "+m"(*(f64 (*)[8])p) : "v"(pad_f64x8(v)), "Yk"(live));
#else
    for (int i = 0; i < 8; i++)
        if (lanes >> i & 1) p[i] = v[i];
#endif
}

INLINE f64x8 select_f64x8(i64x8 mask, f64x8 a, f64x8 b) { return (f64x8)((mask & (i64x8)a) | (~mask & (i64x8)b)); }

INLINE f64x8 where_f64x8(boolx8 mask, f64x8 a, f64x8 b) { return select_f64x8(to_i64_i64x8(mask), a, b); }

static inline int64_t index_minimum(int64_t a, int64_t b) { return a < b ? a : b; }

static inline int64_t index_quotient(uint64_t i, uint64_t n) { return i / n; }

static inline int64_t index_remainder(uint64_t i, uint64_t n) { return i % n; }

void kernel(char *const *operands, const int64_t *parameters, int64_t begin, int64_t end, char *scratch) {
    const f64 *const in0 = (const f64 *)operands[0];
    const f64 *const in1 = (const f64 *)operands[1];
    const f64 *const in2 = (const f64 *)operands[2];
    const f64 *const in3 = (const f64 *)operands[3];
    const f64 *const in4 = (const f64 *)operands[4];
    f64 *const out0 = (f64 *)operands[5];
    f64 *const out1 = (f64 *)operands[6];
    f64 *const out2 = (f64 *)operands[7];
    for (int64_t program = begin; program < end; program++) {
        const int64_t i = index_quotient(program, 32);
        int64_t j = index_remainder(program, 32) * 64;
        const int64_t stop = index_minimum(j + 64, parameters[0]);
        for (; j + 64 <= stop; j += 64) {
            f64x8 v0_part0 = splat_f64x8(0.0), v0_part1 = splat_f64x8(0.0), v0_part2 = splat_f64x8(0.0), v0_part3 = splat_f64x8(0.0), v0_part4 = splat_f64x8(0.0), v0_part5 = splat_f64x8(0.0), v0_part6 = splat_f64x8(0.0), v0_part7 = splat_f64x8(0.0);
            f64x8 v0_sum0 = splat_f64x8(0.0), v0_error0 = splat_f64x8(0.0);
            f64x8 v0_sum1 = splat_f64x8(0.0), v0_error1 = splat_f64x8(0.0);
            f64x8 v0_sum2 = splat_f64x8(0.0), v0_error2 = splat_f64x8(0.0);
            f64x8 v0_sum3 = splat_f64x8(0.0), v0_error3 = splat_f64x8(0.0);
            f64x8 v0_sum4 = splat_f64x8(0.0), v0_error4 = splat_f64x8(0.0);
            f64x8 v0_sum5 = splat_f64x8(0.0), v0_error5 = splat_f64x8(0.0);
            f64x8 v0_sum6 = splat_f64x8(0.0), v0_error6 = splat_f64x8(0.0);
            f64x8 v0_sum7 = splat_f64x8(0.0), v0_error7 = splat_f64x8(0.0);
            for (int64_t k_block = 0; k_block < 32; k_block += 16) {
                for (int64_t k = k_block; k < k_block + 16; k++) {
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8192);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8200);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8208);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8216);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8224);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8232);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8240);
                    __builtin_prefetch(in0 + i * 65536 + k * 2048 + j + 8248);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8192);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8200);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8208);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8216);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8224);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8232);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8240);
                    __builtin_prefetch(in2 + i * 65536 + k * 2048 + j + 8248);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8192);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8200);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8208);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8216);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8224);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8232);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8240);
                    __builtin_prefetch(in3 + i * 65536 + k * 2048 + j + 8248);
                    const f64x8 v1_0 = load_f64x8(&in0[i * 65536 + k * 2048 + j]);
                    const f64x8 v1_1 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 8]);
                    const f64x8 v1_2 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 16]);
                    const f64x8 v1_3 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 24]);
                    const f64x8 v1_4 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 32]);
                    const f64x8 v1_5 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 40]);
                    const f64x8 v1_6 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 48]);
                    const f64x8 v1_7 = load_f64x8(&in0[i * 65536 + k * 2048 + j + 56]);
                    v0_part0 = v1_0 + v0_part0;
                    v0_part1 = v1_1 + v0_part1;
                    v0_part2 = v1_2 + v0_part2;
                    v0_part3 = v1_3 + v0_part3;
                    v0_part4 = v1_4 + v0_part4;
                    v0_part5 = v1_5 + v0_part5;
                    v0_part6 = v1_6 + v0_part6;
                    v0_part7 = v1_7 + v0_part7;
                }
                {
                    const f64x8 block = v0_part0, next = v0_sum0 + block, taken = next - v0_sum0;
                    v0_error0 += (v0_sum0 - (next - taken)) + (block - taken), v0_sum0 = next;
                }
                {
                    const f64x8 block = v0_part1, next = v0_sum1 + block, taken = next - v0_sum1;
                    v0_error1 += (v0_sum1 - (next - taken)) + (block - taken), v0_sum1 = next;
                }
                {
                    const f64x8 block = v0_part2, next = v0_sum2 + block, taken = next - v0_sum2;
                    v0_error2 += (v0_sum2 - (next - taken)) + (block - taken), v0_sum2 = next;
                }
                {
                    const f64x8 block = v0_part3, next = v0_sum3 + block, taken = next - v0_sum3;
                    v0_error3 += (v0_sum3 - (next - taken)) + (block - taken), v0_sum3 = next;
                }
                {
                    const f64x8 block = v0_part4, next = v0_sum4 + block, taken = next - v0_sum4;
                    v0_error4 += (v0_sum4 - (next - taken)) + (block - taken), v0_sum4 = next;
                }
                {
                    const f64x8 block = v0_part5, next = v0_sum5 + block, taken = next - v0_sum5;
                    v0_error5 += (v0_sum5 - (next - taken)) + (block - taken), v0_sum5 = next;
                }
                {
                    const f64x8 block = v0_part6, next = v0_sum6 + block, taken = next - v0_sum6;
                    v0_error6 += (v0_sum6 - (next - taken)) + (block - taken), v0_sum6 = next;
                }
                {
                    const f64x8 block = v0_part7, next = v0_sum7 + block, taken = next - v0_sum7;
                    v0_error7 += (v0_sum7 - (next - taken)) + (block - taken), v0_sum7 = next;
                }
                v0_part0 = v0_part1 = v0_part2 = v0_part3 = v0_part4 = v0_part5 = v0_part6 = v0_part7 = splat_f64x8(0.0);
            }
            // line 95: return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)
            const f64x8 v0_0 = where_f64x8(equal_f64x8(v0_error0, v0_error0), v0_sum0 + v0_error0, v0_sum0);
            const f64x8 v0_1 = where_f64x8(equal_f64x8(v0_error1, v0_error1), v0_sum1 + v0_error1, v0_sum1);
            const f64x8 v0_2 = where_f64x8(equal_f64x8(v0_error2, v0_error2), v0_sum2 + v0_error2, v0_sum2);
            const f64x8 v0_3 = where_f64x8(equal_f64x8(v0_error3, v0_error3), v0_sum3 + v0_error3, v0_sum3);
            const f64x8 v0_4 = where_f64x8(equal_f64x8(v0_error4, v0_error4), v0_sum4 + v0_error4, v0_sum4);
            const f64x8 v0_5 = where_f64x8(equal_f64x8(v0_error5, v0_error5), v0_sum5 + v0_error5, v0_sum5);
            const f64x8 v0_6 = where_f64x8(equal_f64x8(v0_error6, v0_error6), v0_sum6 + v0_error6, v0_sum6);
            const f64x8 v0_7 = where_f64x8(equal_f64x8(v0_error7, v0_error7), v0_sum7 + v0_error7, v0_sum7);
            for (int64_t l = 0; l < 3; l++) {
                const f64x8 t0 = load_f64x8(&in4[j * 3 + l]);
                const f64x8 t1 = load_f64x8(&in4[j * 3 + l + 8]);
                const f64x8 t2 = load_part_f64x8(&in4[j * 3 + l + 16], 6);
                const f64x8 t3 = shuffle_f64x8(t0, t1, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t4 = shuffle_f64x8(t3, t2, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_0 = t4;
                const f64x8 t5 = load_f64x8(&in4[j * 3 + l + 24]);
                const f64x8 t6 = load_f64x8(&in4[j * 3 + l + 32]);
                const f64x8 t7 = load_part_f64x8(&in4[j * 3 + l + 40], 6);
                const f64x8 t8 = shuffle_f64x8(t5, t6, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t9 = shuffle_f64x8(t8, t7, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_1 = t9;
                const f64x8 t10 = load_f64x8(&in4[j * 3 + l + 48]);
                const f64x8 t11 = load_f64x8(&in4[j * 3 + l + 56]);
                const f64x8 t12 = load_part_f64x8(&in4[j * 3 + l + 64], 6);
                const f64x8 t13 = shuffle_f64x8(t10, t11, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t14 = shuffle_f64x8(t13, t12, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_2 = t14;
                const f64x8 t15 = load_f64x8(&in4[j * 3 + l + 72]);
                const f64x8 t16 = load_f64x8(&in4[j * 3 + l + 80]);
                const f64x8 t17 = load_part_f64x8(&in4[j * 3 + l + 88], 6);
                const f64x8 t18 = shuffle_f64x8(t15, t16, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t19 = shuffle_f64x8(t18, t17, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_3 = t19;
                const f64x8 t20 = load_f64x8(&in4[j * 3 + l + 96]);
                const f64x8 t21 = load_f64x8(&in4[j * 3 + l + 104]);
                const f64x8 t22 = load_part_f64x8(&in4[j * 3 + l + 112], 6);
                const f64x8 t23 = shuffle_f64x8(t20, t21, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t24 = shuffle_f64x8(t23, t22, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_4 = t24;
                const f64x8 t25 = load_f64x8(&in4[j * 3 + l + 120]);
                const f64x8 t26 = load_f64x8(&in4[j * 3 + l + 128]);
                const f64x8 t27 = load_part_f64x8(&in4[j * 3 + l + 136], 6);
                const f64x8 t28 = shuffle_f64x8(t25, t26, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t29 = shuffle_f64x8(t28, t27, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_5 = t29;
                const f64x8 t30 = load_f64x8(&in4[j * 3 + l + 144]);
                const f64x8 t31 = load_f64x8(&in4[j * 3 + l + 152]);
                const f64x8 t32 = load_part_f64x8(&in4[j * 3 + l + 160], 6);
                const f64x8 t33 = shuffle_f64x8(t30, t31, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t34 = shuffle_f64x8(t33, t32, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_6 = t34;
                const f64x8 t35 = load_f64x8(&in4[j * 3 + l + 168]);
                const f64x8 t36 = load_f64x8(&in4[j * 3 + l + 176]);
                const f64x8 t37 = load_part_f64x8(&in4[j * 3 + l + 184], 6);
                const f64x8 t38 = shuffle_f64x8(t35, t36, 0, 3, 6, 9, 12, 15, 2, 5);
                const f64x8 t39 = shuffle_f64x8(t38, t37, 0, 1, 2, 3, 4, 5, 10, 13);
                const f64x8 v2_7 = t39;
                f64x8 v3_part0 = splat_f64x8(0.0), v3_part1 = splat_f64x8(0.0), v3_part2 = splat_f64x8(0.0), v3_part3 = splat_f64x8(0.0), v3_part4 = splat_f64x8(0.0), v3_part5 = splat_f64x8(0.0), v3_part6 = splat_f64x8(0.0), v3_part7 = splat_f64x8(0.0);
                f64x8 v3_sum0 = splat_f64x8(0.0), v3_error0 = splat_f64x8(0.0);
                f64x8 v3_sum1 = splat_f64x8(0.0), v3_error1 = splat_f64x8(0.0);
                f64x8 v3_sum2 = splat_f64x8(0.0), v3_error2 = splat_f64x8(0.0);
                f64x8 v3_sum3 = splat_f64x8(0.0), v3_error3 = splat_f64x8(0.0);
                f64x8 v3_sum4 = splat_f64x8(0.0), v3_error4 = splat_f64x8(0.0);
                f64x8 v3_sum5 = splat_f64x8(0.0), v3_error5 = splat_f64x8(0.0);
                f64x8 v3_sum6 = splat_f64x8(0.0), v3_error6 = splat_f64x8(0.0);
                f64x8 v3_sum7 = splat_f64x8(0.0), v3_error7 = splat_f64x8(0.0);
                for (int64_t k_block = 0; k_block < 32; k_block += 16) {
                    for (int64_t k = k_block; k < k_block + 16; k++) {
                        const f64x1 v4 = (f64x1){in1[i * 96 + k * 3 + l]};
                        const f64x8 v5_0 = load_f64x8(&in2[i * 65536 + k * 2048 + j]);
                        const f64x8 v5_1 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 8]);
                        const f64x8 v5_2 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 16]);
                        const f64x8 v5_3 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 24]);
                        const f64x8 v5_4 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 32]);
                        const f64x8 v5_5 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 40]);
                        const f64x8 v5_6 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 48]);
                        const f64x8 v5_7 = load_f64x8(&in2[i * 65536 + k * 2048 + j + 56]);
                        // line 95: return np.sum(d * (mass / (r2 * np.sqrt(r2)))[:, :, None], axis=1)
                        const f64x8 v6_0 = splat_f64x8(v4[0]) * v5_0;
                        const f64x8 v6_1 = splat_f64x8(v4[0]) * v5_1;
                        const f64x8 v6_2 = splat_f64x8(v4[0]) * v5_2;
                        const f64x8 v6_3 = splat_f64x8(v4[0]) * v5_3;
                        const f64x8 v6_4 = splat_f64x8(v4[0]) * v5_4;
                        const f64x8 v6_5 = splat_f64x8(v4[0]) * v5_5;
                        const f64x8 v6_6 = splat_f64x8(v4[0]) * v5_6;
                        const f64x8 v6_7 = splat_f64x8(v4[0]) * v5_7;
                        const f64x8 v7_0 = load_f64x8(&in3[i * 65536 + k * 2048 + j]);
                        const f64x8 v7_1 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 8]);
                        const f64x8 v7_2 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 16]);
                        const f64x8 v7_3 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 24]);
                        const f64x8 v7_4 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 32]);
                        const f64x8 v7_5 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 40]);
                        const f64x8 v7_6 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 48]);
                        const f64x8 v7_7 = load_f64x8(&in3[i * 65536 + k * 2048 + j + 56]);
                        const f64x1 v8 = (f64x1){in4[i * 96 + k * 3 + l]};
                        // line 93: d = pos[None, :, :] - pos[:, None, :]
                        const f64x8 v9_0 = v2_0 - splat_f64x8(v8[0]);
                        const f64x8 v9_1 = v2_1 - splat_f64x8(v8[0]);
                        const f64x8 v9_2 = v2_2 - splat_f64x8(v8[0]);
                        const f64x8 v9_3 = v2_3 - splat_f64x8(v8[0]);
                        const f64x8 v9_4 = v2_4 - splat_f64x8(v8[0]);
                        const f64x8 v9_5 = v2_5 - splat_f64x8(v8[0]);
                        const f64x8 v9_6 = v2_6 - splat_f64x8(v8[0]);
                        const f64x8 v9_7 = v2_7 - splat_f64x8(v8[0]);
                        // line 94: r2 = np.sum(d * d, axis=-1) + 1e-2
                        const f64x8 v10_0 = v7_0 * v9_0;
                        const f64x8 v10_1 = v7_1 * v9_1;
                        const f64x8 v10_2 = v7_2 * v9_2;
                        const f64x8 v10_3 = v7_3 * v9_3;
                        const f64x8 v10_4 = v7_4 * v9_4;
                        const f64x8 v10_5 = v7_5 * v9_5;
                        const f64x8 v10_6 = v7_6 * v9_6;
                        const f64x8 v10_7 = v7_7 * v9_7;
                        // line 93: d = pos[None, :, :] - pos[:, None, :]
                        const f64x8 v11_0 = v6_0 + v10_0;
                        const f64x8 v11_1 = v6_1 + v10_1;
                        const f64x8 v11_2 = v6_2 + v10_2;
                        const f64x8 v11_3 = v6_3 + v10_3;
                        const f64x8 v11_4 = v6_4 + v10_4;
                        const f64x8 v11_5 = v6_5 + v10_5;
                        const f64x8 v11_6 = v6_6 + v10_6;
                        const f64x8 v11_7 = v6_7 + v10_7;
                        const f64x8 v12_0 = v11_0 + v10_0;
                        const f64x8 v12_1 = v11_1 + v10_1;
                        const f64x8 v12_2 = v11_2 + v10_2;
                        const f64x8 v12_3 = v11_3 + v10_3;
                        const f64x8 v12_4 = v11_4 + v10_4;
                        const f64x8 v12_5 = v11_5 + v10_5;
                        const f64x8 v12_6 = v11_6 + v10_6;
                        const f64x8 v12_7 = v11_7 + v10_7;
                        v3_part0 = v12_0 + v3_part0;
                        v3_part1 = v12_1 + v3_part1;
                        v3_part2 = v12_2 + v3_part2;
                        v3_part3 = v12_3 + v3_part3;
                        v3_part4 = v12_4 + v3_part4;
                        v3_part5 = v12_5 + v3_part5;
                        v3_part6 = v12_6 + v3_part6;
                        v3_part7 = v12_7 + v3_part7;
                        const f64x8 t40 = v12_0;
                        const f64x8 t41 = shuffle_f64x8(t40, t40, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t42 = shuffle_f64x8(t40, t40, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t43 = shuffle_f64x8(t40, t40, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l], t41, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 8], t42, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 16], t43, 0x24);
                        const f64x8 t44 = v12_1;
                        const f64x8 t45 = shuffle_f64x8(t44, t44, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t46 = shuffle_f64x8(t44, t44, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t47 = shuffle_f64x8(t44, t44, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 24], t45, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 32], t46, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 40], t47, 0x24);
                        const f64x8 t48 = v12_2;
                        const f64x8 t49 = shuffle_f64x8(t48, t48, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t50 = shuffle_f64x8(t48, t48, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t51 = shuffle_f64x8(t48, t48, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 48], t49, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 56], t50, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 64], t51, 0x24);
                        const f64x8 t52 = v12_3;
                        const f64x8 t53 = shuffle_f64x8(t52, t52, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t54 = shuffle_f64x8(t52, t52, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t55 = shuffle_f64x8(t52, t52, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 72], t53, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 80], t54, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 88], t55, 0x24);
                        const f64x8 t56 = v12_4;
                        const f64x8 t57 = shuffle_f64x8(t56, t56, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t58 = shuffle_f64x8(t56, t56, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t59 = shuffle_f64x8(t56, t56, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 96], t57, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 104], t58, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 112], t59, 0x24);
                        const f64x8 t60 = v12_5;
                        const f64x8 t61 = shuffle_f64x8(t60, t60, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t62 = shuffle_f64x8(t60, t60, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t63 = shuffle_f64x8(t60, t60, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 120], t61, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 128], t62, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 136], t63, 0x24);
                        const f64x8 t64 = v12_6;
                        const f64x8 t65 = shuffle_f64x8(t64, t64, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t66 = shuffle_f64x8(t64, t64, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t67 = shuffle_f64x8(t64, t64, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 144], t65, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 152], t66, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 160], t67, 0x24);
                        const f64x8 t68 = v12_7;
                        const f64x8 t69 = shuffle_f64x8(t68, t68, 8, 8, 8, 9, 9, 9, 10, 10);
                        const f64x8 t70 = shuffle_f64x8(t68, t68, 10, 11, 11, 11, 12, 12, 12, 13);
                        const f64x8 t71 = shuffle_f64x8(t68, t68, 13, 13, 14, 14, 14, 15, 15, 15);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 168], t69, 0x49);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 176], t70, 0x92);
                        store_masked_f64x8(&out1[i * 196608 + k * 6144 + j * 3 + l + 184], t71, 0x24);
                    }
                    {
                        const f64x8 block = v3_part0, next = v3_sum0 + block, taken = next - v3_sum0;
                        v3_error0 += (v3_sum0 - (next - taken)) + (block - taken), v3_sum0 = next;
                    }
                    {
                        const f64x8 block = v3_part1, next = v3_sum1 + block, taken = next - v3_sum1;
                        v3_error1 += (v3_sum1 - (next - taken)) + (block - taken), v3_sum1 = next;
                    }
                    {
                        const f64x8 block = v3_part2, next = v3_sum2 + block, taken = next - v3_sum2;
                        v3_error2 += (v3_sum2 - (next - taken)) + (block - taken), v3_sum2 = next;
                    }
                    {
                        const f64x8 block = v3_part3, next = v3_sum3 + block, taken = next - v3_sum3;
                        v3_error3 += (v3_sum3 - (next - taken)) + (block - taken), v3_sum3 = next;
                    }
                    {
                        const f64x8 block = v3_part4, next = v3_sum4 + block, taken = next - v3_sum4;
                        v3_error4 += (v3_sum4 - (next - taken)) + (block - taken), v3_sum4 = next;
                    }
                    {
                        const f64x8 block = v3_part5, next = v3_sum5 + block, taken = next - v3_sum5;
                        v3_error5 += (v3_sum5 - (next - taken)) + (block - taken), v3_sum5 = next;
                    }
                    {
                        const f64x8 block = v3_part6, next = v3_sum6 + block, taken = next - v3_sum6;
                        v3_error6 += (v3_sum6 - (next - taken)) + (block - taken), v3_sum6 = next;
                    }
                    {
                        const f64x8 block = v3_part7, next = v3_sum7 + block, taken = next - v3_sum7;
                        v3_error7 += (v3_sum7 - (next - taken)) + (block - taken), v3_sum7 = next;
                    }
                    v3_part0 = v3_part1 = v3_part2 = v3_part3 = v3_part4 = v3_part5 = v3_part6 = v3_part7 = splat_f64x8(0.0);
                }
                const f64x8 v3_0 = where_f64x8(equal_f64x8(v3_error0, v3_error0), v3_sum0 + v3_error0, v3_sum0);
                const f64x8 v3_1 = where_f64x8(equal_f64x8(v3_error1, v3_error1), v3_sum1 + v3_error1, v3_sum1);
                const f64x8 v3_2 = where_f64x8(equal_f64x8(v3_error2, v3_error2), v3_sum2 + v3_error2, v3_sum2);
                const f64x8 v3_3 = where_f64x8(equal_f64x8(v3_error3, v3_error3), v3_sum3 + v3_error3, v3_sum3);
                const f64x8 v3_4 = where_f64x8(equal_f64x8(v3_error4, v3_error4), v3_sum4 + v3_error4, v3_sum4);
                const f64x8 v3_5 = where_f64x8(equal_f64x8(v3_error5, v3_error5), v3_sum5 + v3_error5, v3_sum5);
                const f64x8 v3_6 = where_f64x8(equal_f64x8(v3_error6, v3_error6), v3_sum6 + v3_error6, v3_sum6);
                const f64x8 v3_7 = where_f64x8(equal_f64x8(v3_error7, v3_error7), v3_sum7 + v3_error7, v3_sum7);
                const f64x8 t72 = v3_0;
                const f64x8 t73 = shuffle_f64x8(t72, t72, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t74 = shuffle_f64x8(t72, t72, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t75 = shuffle_f64x8(t72, t72, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l], t73, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 8], t74, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 16], t75, 0x24);
                const f64x8 t76 = v3_1;
                const f64x8 t77 = shuffle_f64x8(t76, t76, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t78 = shuffle_f64x8(t76, t76, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t79 = shuffle_f64x8(t76, t76, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 24], t77, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 32], t78, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 40], t79, 0x24);
                const f64x8 t80 = v3_2;
                const f64x8 t81 = shuffle_f64x8(t80, t80, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t82 = shuffle_f64x8(t80, t80, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t83 = shuffle_f64x8(t80, t80, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 48], t81, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 56], t82, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 64], t83, 0x24);
                const f64x8 t84 = v3_3;
                const f64x8 t85 = shuffle_f64x8(t84, t84, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t86 = shuffle_f64x8(t84, t84, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t87 = shuffle_f64x8(t84, t84, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 72], t85, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 80], t86, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 88], t87, 0x24);
                const f64x8 t88 = v3_4;
                const f64x8 t89 = shuffle_f64x8(t88, t88, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t90 = shuffle_f64x8(t88, t88, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t91 = shuffle_f64x8(t88, t88, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 96], t89, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 104], t90, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 112], t91, 0x24);
                const f64x8 t92 = v3_5;
                const f64x8 t93 = shuffle_f64x8(t92, t92, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t94 = shuffle_f64x8(t92, t92, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t95 = shuffle_f64x8(t92, t92, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 120], t93, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 128], t94, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 136], t95, 0x24);
                const f64x8 t96 = v3_6;
                const f64x8 t97 = shuffle_f64x8(t96, t96, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t98 = shuffle_f64x8(t96, t96, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t99 = shuffle_f64x8(t96, t96, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 144], t97, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 152], t98, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 160], t99, 0x24);
                const f64x8 t100 = v3_7;
                const f64x8 t101 = shuffle_f64x8(t100, t100, 8, 8, 8, 9, 9, 9, 10, 10);
                const f64x8 t102 = shuffle_f64x8(t100, t100, 10, 11, 11, 11, 12, 12, 12, 13);
                const f64x8 t103 = shuffle_f64x8(t100, t100, 13, 13, 14, 14, 14, 15, 15, 15);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 168], t101, 0x49);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 176], t102, 0x92);
                store_masked_f64x8(&out2[i * 6144 + j * 3 + l + 184], t103, 0x24);
            }
            store_f64x8(&out0[i * 2048 + j], v0_0);
            store_f64x8(&out0[i * 2048 + j + 8], v0_1);
            store_f64x8(&out0[i * 2048 + j + 16], v0_2);
            store_f64x8(&out0[i * 2048 + j + 24], v0_3);
            store_f64x8(&out0[i * 2048 + j + 32], v0_4);
            store_f64x8(&out0[i * 2048 + j + 40], v0_5);
            store_f64x8(&out0[i * 2048 + j + 48], v0_6);
            store_f64x8(&out0[i * 2048 + j + 56], v0_7);
        }
    }
}
