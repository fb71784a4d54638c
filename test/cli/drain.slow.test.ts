import { expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import { EVENTUALLY, isListening, startHere, temporaryFolder } from '../support/embedded.js'
import { joinAsRover, serveGuild } from '../support/guild-process.js'
import { holdLock, waitingFor } from '../support/locks.js'
import { publish } from '../support/quests.js'

test('SIGTERM closes the port, but a mutation under way is answered and kept', async () => {
  const settings = { GUILD_DATA_DIR: await temporaryFolder() }
  const server = await serveGuild(settings)
  const rover = await joinAsRover(server)

  const databaseUrl = await server.databaseUrl()
  const blocker = await holdLock(databaseUrl, 'LOCK quests IN SHARE MODE')
  const answer = publish(rover)
  await expect.poll(() => waitingFor(databaseUrl, 'quests'), EVENTUALLY).toHaveLength(1)

  const ended = server.end('SIGTERM')
  await expect.poll(() => isListening(server.url), EVENTUALLY).toBe(false)
  await blocker.end()

  const quest = await answer
  expect((await ended).code).toBe(0)
  const { url } = await startHere(settings.GUILD_DATA_DIR)
  const kept = await queryOnce(url, 'SELECT id, status FROM quests')
  expect(kept).toEqual([{ id: quest.id, status: 'FORMING_PARTY' }])
})
