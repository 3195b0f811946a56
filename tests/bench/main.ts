// Runs the benchmarks that are named as arguments, or all of them.
const BENCHMARKS = new Map([
  ['sign-in', () => import('./sign-in-size')],
  ['apple-health', () => import('./apple-health')],
]);

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.has(name));
if (unknown) {
  process.stderr.write(
    `There is no benchmark ${unknown}. Choose from: ${[...BENCHMARKS.keys()].join(', ')}\n`,
  );
  process.exit(1);
}
for (const [name, run] of BENCHMARKS) if (named.length === 0 || named.includes(name)) await run();
