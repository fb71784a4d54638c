import { execSync } from 'node:child_process'
import { packageFile } from '../../src/platform/package-files.js'

function build() {
  execSync('tsc -p tsconfig.build.json --noCheck', { cwd: packageFile(''), stdio: 'inherit' })
}

/**
 * Some tests start the built `guild` command, since it is what users run. It is built before every
 * run, and before every rerun in watch mode, so that no test meets an old build.
 */
export default function setup(project) {
  build()
  project.onTestsRerun(build)
}
