// Single instructions that C has no operator for. They are spelled in assembly, because one line then serves
// every vector width and both compilers, whose builtins differ and change between versions.

//@ fma: float, padded
// a * b + c, rounded once where the machine can.
INLINE $T fma_$T($T a, $T b, $T c) {
#if HAS_FMA && defined(__clang__)
#pragma STDC FP_CONTRACT ON
    return a * b + c;
#elif $AVX2
$if BYTES == 64
    return __builtin_ia32_vfmadd${P}512_mask(a, b, c, -1, 4);
$else
    return __builtin_ia32_vfmadd$P${"256" if BYTES == 32 else ""}(a, b, c);
$end
#elif $NEON
    __asm__("fmla %0.$V, %1.$V, %2.$V" : "+w"(c) : "w"(a), "w"(b));
    return c;
#elif HAS_FMA
    for (int i = 0; i < $L; i++) c[i] = __builtin_fma$F(a[i], b[i], c[i]);
    return c;
#else
    return a * b + c;
#endif
}

//@ larger smaller: float, padded
// Gives b when the two are equal or either is NaN.
INLINE $T ${NAME}_$T($T a, $T b) {
#if $AVX2
    $T r;
    __asm__("v${"max" if NAME == "larger" else "min"}$P %2, %1, %0" : "=v"(r) : "v"(a), "v"(b));
    return r;
#else
    return select_$T(($I)(a ${">" if NAME == "larger" else "<"} b), a, b);
#endif
}

//@ sqrt: float, padded
INLINE $T sqrt_$T($T x) {
#if $AVX2
    __asm__("vsqrt$P %1, %0" : "=v"(x) : "v"(x));
#elif $NEON
    __asm__("fsqrt %0.$V, %1.$V" : "=w"(x) : "w"(x));
#else
    for (int i = 0; i < $L; i++) x[i] = __builtin_sqrt$F(x[i]);
#endif
    return x;
}

//@ rint floor ceil trunc: float, padded
INLINE $T ${NAME}_$T($T x) {
#if $AVX512
    __asm__("vrndscale$P $${dict(rint=8, floor=9, ceil=10, trunc=11)[NAME]}, %1, %0" : "=v"(x) : "v"(x));
    return x;
#elif $AVX2
    __asm__("vround$P $${dict(rint=8, floor=9, ceil=10, trunc=11)[NAME]}, %1, %0" : "=x"(x) : "x"(x));
    return x;
#elif $NEON
    __asm__("frint${dict(rint="n", floor="m", ceil="p", trunc="z")[NAME]} %0.$V, %1.$V" : "=w"(x) : "w"(x));
    return x;
#else
    $T a = absolute_$T(x), whole = select_$T(($I)(a < 0x1p$MANTISSA), a + 0x1p$MANTISSA - 0x1p$MANTISSA, a);
$if NAME == "trunc"
    whole = select_$T(($I)(whole > a), whole - 1, whole);
$elif NAME != "rint"
    whole = copysign_$T(whole, x);
    whole = select_$T(($I)(whole ${"> x), whole - 1" if NAME == "floor" else "< x), whole + 1"}, whole);
$end
    return copysign_$T(whole, x);
#endif
}

//@ any: signed
// Whether any lane of a mask is set.
INLINE int any_$T($T mask) {
$if BYTES >= 16
#if $AVX2
    $if BYTES == 64
    u64 lanes;
    __asm__("vpmovb2m %1, %0" : "=k"(lanes) : "v"(mask));
    $else
    u32 lanes;
    __asm__("vpmovmskb %1, %0" : "=r"(lanes) : "x"(mask));
    $end
    return lanes != 0;
#else
    return across_bitwise_or_$T(mask)[0] != 0;
#endif
$else
    return across_bitwise_or_$T(mask)[0] != 0;
$end
}

//@ all_below: float
// For whole registers. NaN is not below anything.
INLINE int all_below_$T($T x, $T limit) {
#if $AVX512
    u16 beyond;
    __asm__("vcmpnlt_uq$P %2, %1, %0" : "=k"(beyond) : "v"(x), "v"(limit));
    return beyond == 0;
#else
    return !any_$I(~($I)(x < limit));
#endif
}

//@ lookup: float
#if HAS_AVX512
// The entries of a two-register table that the low bits of each lane name.
INLINE $T lookup_$T(const $Z *table, $T index) {
    union { $Z whole; $T part; } entries = {table[0]};
#if defined(__clang__) // which cannot always name the whole register that holds an operand
    union { $T part; $Z whole; } wide = {index};
    __asm__("vpermt2$P %2, %1, %0" : "+v"(entries.whole) : "v"(wide.whole), "v"(table[1]));
#else
    __asm__("vpermt2$P %2, %g1, %0" : "+v"(entries.whole) : "v"(index), "vm"(table[1]));
#endif
    return entries.part;
}
#endif
