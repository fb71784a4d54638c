import { expect, test } from 'vitest'
import { querySql } from '../../src/platform/database/statements.js'
import { inTransaction } from '../../src/platform/database/transaction.js'
import { useGuild } from '../support/guild.js'
import { say } from '../support/talk.js'
import { countTrips } from '../support/trips.js'

const guild = useGuild()
const count = (send) => countTrips(guild.server.guild, send)
const one = (sql) => querySql(sql)`SELECT 1`

test('statements of one tick share a trip, and the commit takes another', async () => {
  const { database } = guild.server.guild
  const together = await count(() =>
    inTransaction(database, (tx) => Promise.all([one(tx), one(tx), one(tx)])),
  )
  const inTurn = await count(() =>
    inTransaction(database, async (tx) => [await one(tx), await one(tx), await one(tx)]),
  )
  expect([together.trips, inTurn.trips]).toEqual([2, 4])
  expect(together.statements).toBe(inTurn.statements)
})

test('a request is counted without the sealer, however long that runs beside it', async () => {
  const agent = await guild.freeAgent()
  const send = () => say(agent, 'hall', 'Hello')
  await send()
  const alone = await count(send)
  const [beside] = await Promise.all([count(send), guild.server.guild.log.flush()])
  expect(alone.trips).toBeGreaterThan(1)
  expect([beside.trips, beside.statements]).toEqual([alone.trips, alone.statements])
})
