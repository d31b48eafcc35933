// A Rust solution, compiled to WebAssembly, and the few system calls that it needs.
const fs = require("fs");
const packed = "@WASM@";

const [OK, BAD_DESCRIPTOR] = [0, 8];
let memory;
const bytes = (start, length) => new Uint8Array(memory.buffer, start, length);
const load = (address) => new DataView(memory.buffer).getUint32(address, true);
const store = (address, value) => new DataView(memory.buffer).setUint32(address, value, true);

// Reads or writes the first buffer that is not empty. The caller asks again for the rest.
const transfer = (move) => (descriptor, buffers, count, moved) => {
  while (count > 1 && load(buffers + 4) === 0) [buffers, count] = [buffers + 8, count - 1];
  const buffer = bytes(load(buffers), load(buffers + 4));
  for (;;) {
    try {
      store(moved, move(descriptor, buffer, 0, buffer.length, null));
      return OK;
    } catch (error) {
      if (error.code === "EOF") return store(moved, 0), OK; // how Windows ends a pipe
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1); // the pipe is not ready
    }
  }
};

const calls = {
  fd_read: transfer(fs.readSync),
  fd_write: transfer(fs.writeSync),
  environ_sizes_get: (count, size) => (store(count, 0), store(size, 0), OK),
  environ_get: () => OK,
  random_get: (start, length) => (require("crypto").randomFillSync(bytes(start, length)), OK),
  clock_time_get: (_clock, _precision, time) => {
    new DataView(memory.buffer).setBigUint64(time, process.hrtime.bigint(), true);
    return OK;
  },
  proc_exit: (code) => process.exit(code),
};

const wasm = new WebAssembly.Module(require("zlib").gunzipSync(Buffer.from(packed, "base64")));
for (const { name } of WebAssembly.Module.imports(wasm)) {
  calls[name] = calls[name] || (() => BAD_DESCRIPTOR);
}
const solution = new WebAssembly.Instance(wasm, { wasi_snapshot_preview1: calls }).exports;
memory = solution.memory;
try {
  solution._start();
} catch (error) {
  // A panic has printed its message already, and ends in the trap `unreachable`.
  if (!/unreachable/.test(error.message)) console.error(error.message);
  process.exit(101);
}
