// What CodinGame gives to a JavaScript program.
let lines;
global.readline = () => {
  lines = lines || require("fs").readFileSync(0, "utf8").replace(/\n$/, "").split("\n").reverse();
  return lines.length > 0 ? lines.pop() : null;
};
global.print = console.log;
global.printErr = console.error;
