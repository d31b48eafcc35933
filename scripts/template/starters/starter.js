const lines = require("fs").readFileSync(0, "utf8").trimEnd().split("\n");

// Your turn: print the answer.
