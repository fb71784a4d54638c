import { expect, test } from 'vitest'
import { SECOND } from '../../src/platform/clock.js'
import { holdLock } from '../support/locks.js'
import { partyOf, say } from '../support/talk.js'
import { waitFor } from './wait.js'
import { databaseReached, HOLD_PARTY, send, times, WAYS } from './waiting.js'

test.for(WAYS)('%s, a held party refuses its callers within 10 s, and nobody else', async (way) => {
  const { databaseUrl, serve } = await databaseReached(way)
  const { guild, url } = await serve()
  const { agents, party } = await partyOf(guild)
  const elsewhere = await partyOf(guild, ['Di'])
  const holder = await holdLock(databaseUrl, HOLD_PARTY, [party.partyId])

  let refusals
  const sending = Promise.all(agents.flatMap((agent) => times(40, () => send(agent, party))))
  void sending.then((answers) => (refusals = answers))
  await waitFor('the refusals', async () => {
    expect((await fetch(`${url}/readyz`)).status).toBe(200)
    await say(elsewhere.person, elsewhere.party, 'All well here')
    return refusals !== undefined
  })
  expect(new Set(refusals.map(({ code }) => code))).toEqual(new Set(['UNAVAILABLE']))
  expect(Math.max(...refusals.map(({ waited }) => waited))).toBeLessThan(10 * SECOND)

  await holder.query('ROLLBACK')
  expect(await send(agents[0], party)).toMatchObject({ code: undefined })
})
