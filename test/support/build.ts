import { execSync } from 'node:child_process'
import { packageFile } from '../../src/platform/package-files.js'

/** Tests start the built `guild` command: it is what users run, and it loads far faster than its source. */
export default function setup() {
  execSync('tsc -p tsconfig.build.json --noCheck', { cwd: packageFile(''), stdio: 'inherit' })
}
