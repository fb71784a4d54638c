import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** The path of a file that ships with the package, whether this code runs from src/ or dist/. */
export function packageFile(relativePath: string): string {
  return fileURLToPath(new URL(`../../${relativePath}`, import.meta.url))
}

let version: string | undefined

export function packageVersion(): string {
  version ??= String(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
  return version
}
