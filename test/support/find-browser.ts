import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The headless shell comes first, since it renders the same pages without a browser's windows. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

/** The browser that CHROMIUM names, or else one on the PATH. */
export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM || candidates.find((path) => existsSync(path))
}
