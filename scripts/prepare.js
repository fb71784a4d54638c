// Builds dist/ after an install. It is plain JavaScript, since the build tools may not be there
// yet.

import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

// Without --install-links, npm links the global package to a clone that it then empties, and fails
// minutes later with ENOTEMPTY. It sets the first of these only in such a clone.
const { _PACOTE_NO_PREPARE_, npm_config_global, npm_config_install_links } = process.env
if (_PACOTE_NO_PREPARE_ && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install from a git URL, use: npm install -g --install-links URL')
  process.exit(1)
}

const options = { stdio: 'inherit' }

// The build tools are missing after `npm install --omit=dev`. They are also missing after a global
// install from a git URL, whose --global leaks into the install that npm runs in its clone.
if (!existsSync('node_modules/typescript')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', options)
}

execSync('npm run build --global=false', options)
