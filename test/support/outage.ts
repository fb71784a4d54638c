import { expect, onTestFinished } from 'vitest'
import { relayTo } from './database-relay.js'
import { EVENTUALLY } from './embedded.js'
import { holdLock, keepWaitingInDatabase, waitingFor } from './locks.js'
import { mutationText } from './operations.js'

export const UNAVAILABLE = [{ code: 'UNAVAILABLE', message: expect.stringContaining('Try again') }]

export async function serverBehindRelay(guild) {
  const relay = await relayTo(guild.database.url)
  const server = await guild.anotherServer({ DATABASE_URL: relay.url })
  onTestFinished(() => server.stop())
  return { relay, server }
}

export async function statusOf(server, path) {
  return (await fetch(`${server.url}${path}`)).status
}

/** Sends a `questPublish`, and calls `interrupt` while that waits for a lock in its transaction. */
export async function publishInterrupted(guild, agent, args, interrupt) {
  keepWaitingInDatabase(agent.guild)
  const waiting = () => waitingFor(guild.database.url, 'quests')
  const holder = await holdLock(guild.database.url, 'LOCK quests IN SHARE MODE')
  const answer = agent.request(mutationText('questPublish', args), args)
  await expect.poll(waiting, EVENTUALLY).toHaveLength(1)
  await interrupt((await waiting())[0].pid, answer)
  await holder.query('COMMIT')
  return { answer }
}
