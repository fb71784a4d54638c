import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { environment } from '../../src/cli/settings.js'
import { packageFile } from '../../src/platform/package-files.js'

const { services } = parse(readFileSync(packageFile('docker-compose.yml'), 'utf8'), { merge: true })

/** The file itself says where the guild listens, and where its data is. */
const FIXED = ['HOST', 'PORT', 'DATABASE_URL', 'DATABASE_DIRECT_URL', 'GUILD_DATA_DIR']

test.each(['guild', 'replica'])('Compose passes every setting on to the service %s', (service) => {
  const forgotten = Object.keys(environment.shape)
    .filter((name) => !FIXED.includes(name))
    .filter((name) => !services[service].environment[name]?.startsWith(`\${${name}:-`))
  expect(forgotten).toEqual([])
})

test('Compose has no default password, and does not start without one', () => {
  expect(services.postgres.environment.POSTGRES_PASSWORD).toMatch(/^\$\{POSTGRES_PASSWORD:\?/)
  expect(services.guild.environment.DATABASE_URL).toMatch(/:\$\{POSTGRES_PASSWORD\}@/)
})
