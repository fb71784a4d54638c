import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../support/embedded.js'
import {
  clientPrograms,
  expectLifeToGoOn,
  follow,
  hostedDatabase,
  liveALittle,
  liveOn,
  serve,
  VERIFIED,
} from './backing-up.js'

test.runIf(clientPrograms)("a running guild's dump is restored under another user", async () => {
  const folder = await temporaryFolder()
  const original = { DATABASE_URL: await hostedDatabase() }
  const server = await serve(original)
  const before = await liveALittle(server)
  await follow('Back up a PostgreSQL server', folder, original)
  expect((await stat(join(folder, 'guild.dump'))).mode & 0o777).toBe(0o600)
  const lostCursor = await liveOn(before)
  await server.stop()

  const restored = { DATABASE_URL: await hostedDatabase() }
  expect(await follow('Restore to a PostgreSQL server', folder, restored)).toMatch(VERIFIED)
  await expectLifeToGoOn(before, restored, lostCursor)
})
