fn classify(n: i32) -> i32 {
    switch n {
        case 1, 2 { return 10; }
        case 3, default, 4 { if n > 5 { break; } return 20; }
        case -1 {}
    }
    return 30;
}

fn first_square_over(limit: i32) -> i32 {
    for (var i = 0; ; i++) {
        if i * i > limit { return i; }
    }
}

fn grade(n: i32) -> i32 {
    if n < 0 { return 0; } else if n < 10 { return 1; } else if n < 20 { return 2; }
    return 3;
}

@compute @workgroup_size(1)
fn main() {
    EXPECT(classify(hide_i32(2)) == 10 && classify(hide_i32(4)) == 20 && classify(hide_i32(0)) == 20);
    EXPECT(classify(hide_i32(9)) == 30 && classify(hide_i32(-1)) == 30);
    EXPECT(first_square_over(hide_i32(50)) == 8 && grade(hide_i32(15)) == 2 && grade(hide_i32(20)) == 3);

    // `continue` goes to `continuing`, which sees the body's names.
    var i = hide_i32(0);
    var sum = 0;
    loop {
        let doubled = i * 2;
        if i % 2 == 1 { continue; }
        sum += 100;
        continuing {
            sum += doubled;
            i++;
            break if doubled >= 6;
        }
    }
    EXPECT(i == 4 && sum == 212);

    sum = 0;
    loop {
        var gain = 1;
        i--;
        if i == hide_i32(2) { continue; }
        gain = 10;
        continuing {
            sum += gain;
            break if i == 0;
        }
    }
    EXPECT(sum == 31);

    sum = 0;
    for (var j = 0; j < hide_i32(5); j++) {
        switch j {
            case 1 { continue; }
            case 2 { break; }
            default { sum += 10; }
        }
        let j = 1; // the update still means the counter
        sum += j;
    }
    EXPECT(sum == 34);

    while sum > hide_i32(4) { sum /= 2; }
    EXPECT(sum == 4);
    {
        let sum = sum + 1;
        EXPECT(sum == 5);
    }
    write_report();
}
