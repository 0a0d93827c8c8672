// Loads and stores. A bool is one byte in memory.

//@ load: number
INLINE $T load_$T(const $E *p) { $T v; __builtin_memcpy(&v, p, sizeof v); return v; }

//@ store: number
INLINE void store_$T($E *p, $T v) { __builtin_memcpy(p, &v, sizeof v); }

//@ load_part: number
INLINE $T load_part_$T(const $E *p, int64_t n) {
$if L == 1
    return ($T){n > 0 ? *p : 0};
$else
#if $AVX512 && !SANITIZED
    $R v;
    __asm__("vmovdqu$BITS %1, %0%{%2%}%{z%}" : "=v"(v) : "m"(*(const $E (*)[$L])p), "Yk"(first_bits_$U(n)));
    return unpad_$T(v);
    $if BITS >= 32 and BYTES >= 16
#elif $AVX2 && !SANITIZED
    $T v;
    __asm__("vmaskmov$P %1, %2, %0" : "=x"(v) : "m"(*(const $E (*)[$L])p), "x"(iota_$I() < (i$BITS)n));
    return v;
    $end
#else
    $T v = {0};
    for (int64_t i = 0; i < n && i < $L; i++) v[i] = p[i];
    return v;
#endif
$end
}

//@ store_part: number
INLINE void store_part_$T($E *p, $T v, int64_t n) {
$if L == 1
    if (n > 0) *p = v[0];
$else
#if $AVX512 && !SANITIZED
    __asm__("vmovdqu$BITS %1, %0%{%2%}" : "+m"(*($E (*)[$L])p) : "v"(pad_$T(v)), "Yk"(first_bits_$U(n)));
#else
    // One store for each bit of n. AVX2's masked store is slower than that on AMD.
    const $E *from = (const $E *)&v;
    _Pragma("GCC unroll 7") for (int count = $L; count > 0; count /= 2)
        if (n & count) {
            __builtin_memcpy(p, from, count * sizeof *p);
            p += count, from += count;
        }
#endif
$end
}

//@ load_masked: number
// Lanes whose bit is clear come from `others`, and their memory is not touched.
INLINE $T load_masked_$T(const $E *p, u64 lanes, $T others) {
$if L == 1
    return lanes & 1 ? ($T){*p} : others;
$else
#if $AVX512 && !SANITIZED
    $R v = pad_$T(others);
    u${max(16, L)} live = lanes & first_bits_$U($L);
    __asm__("vmovdqu$BITS %1, %0%{%2%}" : "+v"(v) : "m"(*(const $E (*)[$L])p), "Yk"(live));
    return unpad_$T(v);
    $if BITS >= 32 and BYTES >= 16
#elif $AVX2 && !SANITIZED
    $T v;
    $I live = ($I)((splat_$I(lanes) & ($I){${each("1 << #")}}) != 0);
    __asm__("vmaskmov$P %1, %2, %0" : "=x"(v) : "m"(*(const $E (*)[$L])p), "x"(live));
    return select_$T(live, v, others);
    $end
#else
    for (int i = 0; i < $L; i++)
        if (lanes >> i & 1) others[i] = p[i];
    return others;
#endif
$end
}

//@ store_masked: number
INLINE void store_masked_$T($E *p, $T v, u64 lanes) {
#if $AVX512 && !SANITIZED
    u${max(16, L)} live = lanes & first_bits_$U($L);
    __asm__("vmovdqu$BITS %1, %0%{%2%}" : "+m"(*($E (*)[$L])p) : "v"(pad_$T(v)), "Yk"(live));
#else
    for (int i = 0; i < $L; i++)
        if (lanes >> i & 1) p[i] = v[i];
#endif
}

//@ store_taken: number
// Of the first n lanes, stores those that are taken side by side, and counts them. It may write n elements.
INLINE int64_t store_taken_$T($E *p, $T v, $M taken, int64_t n) {
$if BITS >= 32 and 16 <= BYTES <= 64 and 128 <= MASK * L <= 512
#if HAS_AVX512 && !SANITIZED
    if (n == $L) {
        u16 bits;
        __asm__("vpmov${LETTER[MASK]}2m %1, %0" : "=Yk"(bits) : "v"(taken));
        __asm__("vpcompress${LETTER[BITS]} %0, %0%{%1%}" : "+v"(v) : "Yk"(bits));
        store_$T(p, v);
        return __builtin_popcount(bits);
    }
#endif
$end
    int64_t count = 0;
    for (int64_t i = 0; i < n && i < $L; i++) p[count] = v[i], count += taken[i] & 1;
    return count;
}

//@ gather: number
// The offsets go through memory, which is quicker than taking lanes out or AMD's gather instruction.
INLINE $T gather_$T(const $E *p, i64x$L offsets) {
    __asm__("" : "+m"(offsets));
    return ($T){${each("p[offsets[#]]")}};
}

//@ first_bits: unsigned
INLINE u${max(16, L)} first_bits_$T(int64_t n) { return ${"n > 63 ? -1 : " if L == 64 else ""}(1ull << n) - 1; }

//@ stream: number
INLINE void stream_$T($E *p, $T v) {
$if BYTES >= 16
#if $AVX2
    __asm__("vmovntps %1, %0" : "=m"(*($T *)p) : "v"(v));
#else
    store_$T(p, v);
#endif
$else
    store_$T(p, v);
$end
}

//@ stream_fence
INLINE void stream_fence(void) {
#if HAS_AVX2
    __asm__ volatile("sfence" ::: "memory");
#endif
}

//@ load: bool
INLINE $T load_$T(const u8 *p) { return to_bool_u8x$L(load_u8x$L(p)); }

//@ load_part: bool
INLINE $T load_part_$T(const u8 *p, int64_t n) { return to_bool_u8x$L(load_part_u8x$L(p, n)); }

//@ store stream: bool
INLINE void ${NAME}_$T(u8 *p, $T v) { ${NAME}_u8x$L(p, to_u8_$T(v)); }

//@ store_part: bool
INLINE void store_part_$T(u8 *p, $T v, int64_t n) { store_part_u8x$L(p, to_u8_$T(v), n); }
