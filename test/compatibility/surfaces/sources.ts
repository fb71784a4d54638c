import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { packageFile } from '../../../src/platform/package-files.js'

/** What a pattern captures in a folder's code, for names that no table lists. */
export function namesInSource(folder: string, pattern: RegExp): string[] {
  const files = readdirSync(packageFile(folder), { recursive: true, encoding: 'utf8' })
  return files
    .filter((file) => file.endsWith('.ts') && !file.includes('generated'))
    .flatMap((file) => [...readFileSync(join(packageFile(folder), file), 'utf8').matchAll(pattern)])
    .map(([, name = '']) => name)
}
