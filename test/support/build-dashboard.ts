import { execSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { packageFile } from '../../src/platform/package-files.js'
import { findBrowser } from './find-browser.js'

function lastChangeIn(folder) {
  const names = readdirSync(packageFile(folder), { recursive: true, encoding: 'utf8' })
  return Math.max(
    ...['.', ...names].map((name) => statSync(join(packageFile(folder), name)).mtimeMs),
  )
}

/** Test guilds serve the built dashboard, so it must be as new as its source. */
function buildIfStale() {
  const built = statSync(packageFile('dist/dashboard/index.html'), { throwIfNoEntry: false })
  const changed = Math.max(lastChangeIn('src/dashboard'), lastChangeIn('src/client'))
  if (built && built.mtimeMs > changed) return
  execSync('tsx scripts/generate-dashboard.ts && vite build src/dashboard --logLevel warn', {
    cwd: packageFile(''),
    // With the NODE_ENV that vitest sets, React would be built for development.
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'inherit',
  })
}

export default function setup(project) {
  buildIfStale()
  project.onTestsRerun(buildIfStale)
  // The warning comes at the end of the run, so that it does not scroll out of sight.
  return () => {
    if (findBrowser()) return
    console.warn(
      "The dashboard's tests were SKIPPED, for want of a browser. Install Chromium, or set CHROMIUM to its path.",
    )
  }
}
