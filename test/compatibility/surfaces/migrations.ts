import { readMigrations } from '../../../src/platform/database/migration-history.js'
import type { Outline } from './outline.js'

export async function migrationsOutline(folder: string): Promise<Outline> {
  const migrations = await readMigrations(folder)
  return Object.fromEntries(migrations.map(({ name, checksum }) => [name, { sha256: checksum }]))
}
