import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageFile } from '../../src/platform/package-files.js'
import { read } from '../docs/pages.js'
import { unlistedBreaches } from './changelog.js'

const FOLDER = packageFile('test/compatibility/releases')

/** By version, the files of the surfaces that the product gained only after it. */
const CAME_AFTER: Record<string, string[]> = {}

/** The files that `npm run release:record` wrote for one version. */
export class Release {
  constructor(readonly version: string) {}

  path(file = ''): string {
    return join(FOLDER, this.version, file)
  }

  /** Not told by which files exist, or deleting one would switch its check off. */
  offered(surface: string): boolean {
    return !CAME_AFTER[this.version]?.includes(surface)
  }

  /** Those of one file's breaches that CHANGELOG.md does not excuse. */
  unlisted(file: string, breaches: string[]): string[] {
    return unlistedBreaches(read('CHANGELOG.md'), { version: this.version, file }, breaches)
  }

  read(file: string): string {
    return readFileSync(this.path(file), 'utf8')
  }
}

export function releases(): Release[] {
  const folders = readdirSync(FOLDER, { withFileTypes: true }).filter((each) => each.isDirectory())
  return folders.map(({ name }) => new Release(name))
}
