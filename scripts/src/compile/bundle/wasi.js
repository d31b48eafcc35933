// The judge takes no Rust. So `packed` holds the Rust program, compiled to WebAssembly, and the
// rest of this script gives it the few system calls that it needs.
// The script is one expression, so that it adds no name to those of the judge's template.
;(() => {
  const packed = "@WASM@";

  // Returns the exit code, or null when the stack runs out. A second call repeats the first one's
  // steps, and prints only what that did not. It uses no name from outside, to run in a worker too.
  function solve(job) {
    const fs = require("fs");
    const [OK, BAD_DESCRIPTOR, INVALID] = [0, 8, 28];
    let memory, consumed = 0;
    const view = () => new DataView(memory.buffer);
    const bytes = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length);
    const load = (address) => view().getUint32(address >>> 0, true);
    const store = (address, value) => view().setUint32(address >>> 0, value, true);

    const patiently = (move, descriptor, buffer) => {
      for (;;) {
        try {
          return move(descriptor, buffer, 0, buffer.length, null);
        } catch (error) {
          if (error.code === "EOF") return 0; // how Windows ends a pipe
          if (error.code !== "EAGAIN") throw error;
          Atomics.wait(job.status, 0, -1, 1); // the pipe is not ready
        }
      }
    };
    if (!job.input) {
      const [chunks, buffer] = [[], Buffer.alloc(1 << 16)];
      for (let length; (length = patiently(fs.readSync, 0, buffer)); ) {
        chunks.push(Buffer.from(buffer.subarray(0, length)));
      }
      job.input = Buffer.concat(chunks);
    }
    const read = (_descriptor, buffer) => {
      const next = job.input.subarray(consumed, consumed + buffer.length);
      buffer.set(next);
      consumed += next.length;
      return next.length;
    };
    const repeated = job.printed.slice();
    const write = (descriptor, buffer) => {
      const old = Math.min(repeated[descriptor], buffer.length);
      const fresh = old ? 0 : patiently(fs.writeSync, descriptor, buffer);
      repeated[descriptor] -= old;
      job.printed[descriptor] += fresh;
      return old + fresh;
    };
    // Moves the first buffer that is not empty. The caller asks again for the rest.
    const transfer = (move) => (descriptor, buffers, count, moved) => {
      while (count > 1 && load(buffers + 4) === 0) [buffers, count] = [buffers + 8, count - 1];
      return store(moved, move(descriptor, bytes(load(buffers), load(buffers + 4)))), OK;
    };

    const cpu = ({ user, system } = process.cpuUsage()) => BigInt(user + system) * 1000n;
    // By WASI's numbers: the date, a clock that never goes back, then process and thread CPU time.
    const clocks = [() => BigInt(Date.now()) * 1000000n, () => process.hrtime.bigint(), cpu, cpu];
    let seed = job.seed;
    const randomByte = () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 24;
    const none = (count, size) => (store(count, 0), store(size, 0), OK);
    const calls = {
      fd_read: transfer(read),
      fd_write: transfer(write),
      args_sizes_get: none,
      args_get: () => OK,
      environ_sizes_get: none,
      environ_get: () => OK,
      random_get: (start, length) => (bytes(start, length).set(new Uint8Array(length).map(randomByte)), OK),
      clock_time_get: (clock, _precision, time) =>
        clocks[clock] ? (view().setBigUint64(time >>> 0, clocks[clock](), true), OK) : INVALID,
      proc_exit: (exit) => {
        throw { exit };
      },
    };

    try {
      const compiled = new WebAssembly.Module(job.wasm);
      for (const { name } of WebAssembly.Module.imports(compiled)) {
        calls[name] = calls[name] || (() => BAD_DESCRIPTOR);
      }
      const solution = new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: calls }).exports;
      memory = solution.memory;
      solution._start();
      return 0;
    } catch (error) {
      if ("exit" in error) return error.exit & 255;
      if (/call stack/.test(error.message)) return null;
      // A panic has printed its message already, and ends in the trap `unreachable`.
      if (!/unreachable/.test(error.message)) fs.writeSync(2, error.message + "\n");
      return 101;
    }
  }

  // Older versions have these parts of WebAssembly, but switched off.
  for (const [feature, since] of [["bigint", 15], ["bulk-memory", 13], ["sat-f2i-conversions", 13]]) {
    if (parseInt(process.versions.node) < since) require("v8").setFlagsFromString("--experimental-wasm-" + feature);
  }
  const job = {
    wasm: require("zlib").gunzipSync(Buffer.from(packed, "base64")),
    seed: Math.random() * 2 ** 32,
    printed: [0, 0, 0],
    status: new Int32Array(new SharedArrayBuffer(4)).fill(-1),
  };
  const code = solve(job);
  if (code !== null) process.exit(code);

  // Only a worker's stack can be made large, but a worker is slow to start.
  function solveAgain(solve) {
    const job = require("worker_threads").workerData;
    const code = solve(job);
    if (code === null) require("fs").writeSync(2, "stack overflow\n");
    Atomics.store(job.status, 0, code === null ? 101 : code);
    Atomics.notify(job.status, 0);
  }
  const options = { eval: true, workerData: job, resourceLimits: { stackSizeMb: @STACK_MB@ } };
  new (require("worker_threads").Worker)(`(${solveAgain})(${solve})`, options);
  // Blocking keeps the judge's own code from running meanwhile.
  Atomics.wait(job.status, 0, -1);
  process.exit(job.status[0]);
})();
