const dollar = 1 $ 2; // error[invalid-character]
const chosen = true ? 1 : 2; // error[invalid-character]
const emoji😀 = 1; // error[invalid-character]
const still_checked: u32 = -1; // error[evaluation]
