const dollar = 1 $ 2; // error[invalid-character]
