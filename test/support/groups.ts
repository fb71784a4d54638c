import { vi } from 'vitest'
import { FollowerGroup } from '../../src/guild/kernel/streams/group.js'
import { lockExclusive } from '../../src/platform/database/locks.js'
import { inTransaction } from '../../src/platform/database/transaction.js'
import { until } from './talk.js'

/** Runs `subscribe`, and waits until its subscription has joined a group. */
export async function inGroup(guild, subscribe) {
  await guild.server.guild.log.flush()
  const join = vi.spyOn(FollowerGroup, 'join')
  const known = new Set(join.mock.calls.map(([follower]) => follower))
  const result = await subscribe()
  await until(() =>
    join.mock.calls.some(([each], call) => !known.has(each) && join.mock.results[call].value),
  )
  return result
}

/** Runs `work` while no server can seal. */
export function withoutSealing(guild, work) {
  return inTransaction(guild.server.guild.database, async (tx) => {
    await lockExclusive(tx, 'sealer')
    await work()
  })
}
