pub const TWO: u32 = 2; // A comment ends the file.
