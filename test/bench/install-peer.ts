import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageFile } from '../../src/platform/package-files.js'

export const PEER_VERSION = '5.1.5'
export const PEER_FOLDER = packageFile(`node_modules/.cache/postgraphile-${PEER_VERSION}`)

/** Its executor and server are pinned too, since they decide its speed. */
const PACKAGES = { postgraphile: PEER_VERSION, grafast: '1.1.3', grafserv: '1.0.2' }

/** Installs PostGraphile on first use, apart from the guild's own dependencies. */
export function installPeer(): void {
  const finished = join(PEER_FOLDER, 'installed')
  if (existsSync(finished)) return
  console.error(`Installing PostGraphile ${PEER_VERSION}`)
  mkdirSync(PEER_FOLDER, { recursive: true })
  const manifest = { private: true, dependencies: PACKAGES }
  writeFileSync(join(PEER_FOLDER, 'package.json'), JSON.stringify(manifest))
  const flags = ['--prefix', PEER_FOLDER, '--ignore-scripts', '--no-audit', '--no-fund']
  // Its output goes to stderr, since stdout may be JSON.
  execFileSync('npm', ['install', ...flags], { stdio: ['ignore', process.stderr, 'inherit'] })
  writeFileSync(finished, '')
}
