import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Installs packages at these versions on first use, apart from the guild's own dependencies. */
export function installPinned(
  folder: string,
  versions: Record<string, string>,
  { runScripts = false } = {},
): void {
  const finished = join(folder, 'installed')
  if (existsSync(finished)) return
  console.error(`Installing ${Object.keys(versions).join(', ')} into ${folder}`)
  mkdirSync(folder, { recursive: true })
  const manifest = { private: true, dependencies: versions }
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest))
  const flags = ['--prefix', folder, '--no-audit', '--no-fund']
  if (!runScripts) flags.push('--ignore-scripts')
  // Its output goes to stderr, since stdout may be JSON.
  execFileSync('npm', ['install', ...flags], { stdio: ['ignore', process.stderr, 'inherit'] })
  writeFileSync(finished, '')
}
