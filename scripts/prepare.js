// Builds dist/ after an install. Plain JavaScript, since the build tools may not be there yet.

import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

const options = { stdio: 'inherit' }

// `npm install --omit=dev` leaves them out. So does a global install from a git URL, whose
// --global leaks into the install that npm runs in its clone.
if (!existsSync('node_modules/typescript')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', options)
}

execSync('npm run build --global=false', options)
