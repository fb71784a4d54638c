import { beforeAll, expect, test, vi } from 'vitest'
import { useGuild } from '../../support/guild.js'
import { addTask } from '../../support/quests.js'
import { inboxOf, partyOf } from '../../support/talk.js'

// The job queue prints a stack trace, besides logging, when it cannot write.
beforeAll(() => {
  const trace = vi.spyOn(console, 'trace').mockImplementation(() => {})
  return () => trace.mockRestore()
})

const guild = useGuild()

async function makeReadOnly() {
  const [{ name }] = await guild.sql('SELECT current_database() AS name')
  await guild.sql(`ALTER DATABASE "${name}" SET default_transaction_read_only = on`)
  await guild.sql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()`)
}

test('a read-only database still gives the items that need no marking, and no others', async () => {
  guild.expectsFaults = true
  const { person, agents, party } = await partyOf(guild, ['Ada', 'Bo'])
  const [ada, bo] = agents
  for (const agent of agents) await addTask(person, party, { assigneeId: agent.id })
  const seen = await inboxOf(ada)
  expect(seen).toHaveLength(1)

  await makeReadOnly()
  await expect.poll(() => inboxOf(ada)).toEqual(seen)
  const { errors } = await bo.request('{ inbox { nodes { id } } }')
  expect(errors).toMatchObject([{ extensions: { code: 'UNAVAILABLE' } }])
})
