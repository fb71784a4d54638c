import { expect, test } from 'vitest'
import { EVENTUALLY, isListening, temporaryFolder } from '../support/embedded.js'
import { joinAsRover, serveGuild } from '../support/guild-process.js'
import { holdLock, waitingFor } from '../support/locks.js'
import { publish, readQuest } from '../support/quests.js'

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
  const next = await serveGuild(settings)
  expect(await readQuest(rover.at(next), quest)).toEqual({ status: 'FORMING_PARTY' })
})
