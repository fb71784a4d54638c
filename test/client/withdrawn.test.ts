import { expect, onTestFinished, test } from 'vitest'
import { GuildClient } from '../../src/client/client.js'
import { serveInbox } from '../../src/client/inbox-loop.js'
import { networkTransport } from '../../src/client/network.js'
import { useGuild } from '../support/guild.js'
import { addTask } from '../support/quests.js'
import { partyOf } from '../support/talk.js'

const guild = useGuild()

test('serveInbox starts no handler for an item that is withdrawn after it has read it', async () => {
  const { person, agents, party } = await partyOf(guild, ['Ada'])
  const [{ id: assigneeId, token }] = agents
  const doomed = await addTask(person, party, { assigneeId })
  const kept = await addTask(person, party, { assigneeId })

  // The person cancels the first task while the client reads its room's context.
  const network = networkTransport(guild.url, token)
  let cancelling
  async function request(sent, signal) {
    const answer = await network.request(sent, signal)
    if (/\bcontext\(/.test(sent.query)) cancelling ??= person.do('taskCancel', { id: doomed.id })
    await cancelling
    return answer
  }
  const client = new GuildClient({ transport: { ...network, request } })
  onTestFinished(() => client.close())

  const handled = []
  const done = new AbortController()
  function handle({ item }) {
    handled.push(`${item.kind} ${item.task.code}`)
    if (handled.length === 2) done.abort()
  }
  await serveInbox(client, handle, { signal: done.signal })
  expect(handled).toEqual([`TASK_ASSIGNED ${kept.code}`, `TASK_WITHDRAWN ${doomed.code}`])
})
