import { existsSync } from 'node:fs'
import { chmod } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { installedFallback } from '../../src/platform/database/embedded/binaries.js'
import { startHere, temporaryFolder } from '../support/embedded.js'
import { runGuild } from '../support/guild-command.js'
import {
  clientPrograms,
  databaseUrl,
  expectLifeToGoOn,
  follow,
  hostedDatabase,
  liveALittle,
  liveOn,
  serve,
  VERIFIED,
} from './backing-up.js'

const fallbackPackage = installedFallback()

test('the embedded database is copied without pg_dump, but not while it runs', async () => {
  const folder = await temporaryFolder()
  // As root, PostgreSQL runs as another user, who must be able to reach the restored copy.
  await chmod(folder, 0o711)
  const original = { GUILD_DATA_DIR: await temporaryFolder() }
  if (fallbackPackage) {
    const binarySources = { machine: [], fallbackPackage }
    await (await startHere(original.GUILD_DATA_DIR, { binarySources })).release()
  }
  const server = await serve(original)
  const before = await liveALittle(server)
  await expect(follow('Back up the embedded database', folder, original)).rejects.toThrow()
  expect(existsSync(join(folder, 'guild.tar'))).toBe(false)
  await server.stop()
  await follow('Back up the embedded database', folder, original)
  const again = await serve(original)
  const lostCursor = await liveOn({
    member: before.member.at(again),
    rover: before.rover.at(again),
  })
  await again.stop()

  const restored = { GUILD_DATA_DIR: join(folder, 'restored') }
  expect(await follow('Restore the embedded database', folder, restored)).toMatch(VERIFIED)
  await expectLifeToGoOn(before, restored, lostCursor)
})

test.runIf(clientPrograms)('a guild moves from the embedded database to a server', async () => {
  const folder = await temporaryFolder()
  const original = { GUILD_DATA_DIR: await temporaryFolder() }
  const server = await serve(original)
  const before = await liveALittle(server)
  const embedded = { DATABASE_URL: await databaseUrl(original) }
  // Its grants name a role that the new server lacks.
  expect((await runGuild(['admin', 'auditor'], embedded)).stdout).toContain('guild_auditor')
  await follow('Back up a PostgreSQL server', folder, embedded)
  await server.stop()

  const outside = { DATABASE_URL: await hostedDatabase() }
  expect(await follow('Restore to a PostgreSQL server', folder, outside)).toMatch(VERIFIED)
  await expectLifeToGoOn(before, outside)
})
