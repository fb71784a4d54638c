// Writes the compatibility baseline and the upgrade fixture for the version in package.json.

import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { packageFile, packageVersion } from '../src/platform/package-files.js'

const { values } = parseArgs({ options: { overwrite: { type: 'boolean' } } })
const folder = `test/compatibility/releases/${packageVersion()}`

if (existsSync(packageFile(folder)) && !values.overwrite) {
  console.error(
    `${folder} exists. Raise the version, or add "-- --overwrite" if this one is not released yet.`,
  )
  process.exit(1)
}

// The client is generated first, or a stale one would be recorded.
const steps = 'npm run generate && vitest run --config test/compatibility/record/vitest.config.ts'
const { status } = spawnSync(steps, { cwd: packageFile(''), shell: true, stdio: 'inherit' })
if (status === 0) console.log(`Recorded ${folder}. Run the tests, and commit it.`)
process.exitCode = status ?? 1
