// What Isograd gives to a JavaScript program.
// The reader starts on first use, so that a program can also read standard input by itself.
let reader;
Object.defineProperty(global, "readline_object", {
  configurable: true,
  get: () => (reader = reader || require("readline").createInterface({ input: process.stdin })),
  set: (own) => (reader = own),
});
global.LocalPrint = global.LocalPrintArray = console.error;
