import { readFileSync } from 'node:fs'
import type { Profiler, Runtime } from 'node:inspector'

// Sums a CPU profile by package: npx tsx test/bench/profile-shares.ts FILE.cpuprofile

const SHOWN = 12
const PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/

function ownerOf({ url, functionName }: Runtime.CallFrame): string {
  if (url.startsWith('node:')) return 'Node'
  if (url.startsWith('wasm:')) return 'WebAssembly'
  if (url === '') return functionName.startsWith('(') ? functionName : 'native calls'
  return PACKAGE.exec(url)?.[1] ?? 'the guild'
}

const [file] = process.argv.slice(2)
if (!file) {
  console.error('Name a file that `npm run bench -- --profile FOLDER` has written.')
  process.exit(1)
}

const profile = JSON.parse(readFileSync(file, 'utf8')) as Profiler.Profile
const owners = new Map(profile.nodes.map((node) => [node.id, ownerOf(node.callFrame)]))
const busy = (profile.samples ?? [])
  .flatMap((id) => owners.get(id) ?? [])
  .filter((owner) => owner !== '(idle)')

const counts = new Map<string, number>()
for (const owner of busy) counts.set(owner, (counts.get(owner) ?? 0) + 1)

const ranked = [...counts].toSorted(([, one], [, other]) => other - one)
for (const [owner, count] of ranked.slice(0, SHOWN)) {
  console.log(`${((100 * count) / busy.length).toFixed(1).padStart(5)}%  ${owner}`)
}
