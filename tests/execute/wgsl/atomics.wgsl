struct Tally { plain: u32, signed: atomic<i32>, unsigned: array<atomic<u32>> }

@group(0) @binding(1) var<storage, read_write> tally: Tally;
var<workgroup> total: atomic<u32>;
var<workgroup> squares: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
    if i == 0 { atomicStore(&total, 0); }
    squares[i] = i * i;
    workgroupBarrier();
    atomicAdd(&total, squares[3 - i]);
    let sum = workgroupUniformLoad(&total);
    let all_squares = workgroupUniformLoad(&squares);
    if i != 1 { return; }
    EXPECT(sum == 14 && all_squares[3] == 9);

    let signed = &tally.signed;
    EXPECT(atomicSub(signed, 4) == 1 && atomicMax(signed, -5) == -3 && atomicMin(signed, 2) == -3);
    let unsigned = &tally.unsigned[hide_u32(10)];
    EXPECT(atomicMin(unsigned, 0xffffffff) == 12 && atomicAnd(unsigned, 6) == 12);
    EXPECT(atomicOr(unsigned, 1) == 4 && atomicXor(unsigned, 7) == 5 && atomicExchange(unsigned, 9) == 2);

    let missed = atomicCompareExchangeWeak(unsigned, 8, 1);
    EXPECT(!missed.exchanged && missed.old_value == 9);
    while !atomicCompareExchangeWeak(unsigned, 9, 1).exchanged {}
    EXPECT(atomicLoad(unsigned) == 1);
    write_report();
}
