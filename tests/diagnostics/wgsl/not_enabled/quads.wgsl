fn swap() { _ = quadSwapX(1); } // error[unavailable]
