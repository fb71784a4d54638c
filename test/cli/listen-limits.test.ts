import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { withinTime } from '../../src/cli/listen/time-limit.js'
import { clientFromOptions } from '../../src/cli/profiles/connect.js'
import { queries } from '../../src/client/generated/operations.js'
import { DAY, MINUTE } from '../../src/platform/clock.js'
import { aborted } from '../client/serving.js'
import { Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

afterEach(() => void vi.useRealTimers())

test('the time that a person takes to give permission does not count towards the timeout', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  const askPermission = async () => Boolean(vi.advanceTimersByTime(20 * MINUTE))
  const overdue = []
  const working = withinTime(60, new AbortController().signal, async ({ limit }) => {
    const run = limit({ askPermission } as never)
    const stopped = aborted(run.signal)
    vi.advanceTimersByTime(40_000)
    await run.askPermission({ kind: 'OTHER', title: 'Go on' })
    for (const milliseconds of [19_000, 2000]) {
      vi.advanceTimersByTime(milliseconds)
      overdue.push(run.signal.aborted)
    }
    await stopped
    throw new Error('Cancelled.')
  })
  await expect(working).rejects.toThrow('It took more than 60 s.')
  expect(overdue).toEqual([false, true])
})

test('a listener renews its token between runs, and before any other command would', async () => {
  const agent = await guild.freeAgent()
  const machine = new Machine()
  const { env } = await machine.signIn(agent)
  const clock = () => new Date(Date.now() + 44.5 * DAY)
  let isInRun = true
  const other = await clientFromOptions({}, { env, clock })
  const listener = await clientFromOptions({}, { env, clock, isInRun: () => isInRun })
  onTestFinished(() => Promise.all([other.close(), listener.close()]).then(() => {}))

  async function isRenewedBy(client) {
    await client.query(queries.viewer, {})
    return (await machine.store.all())[0].token !== agent.token
  }
  expect([await isRenewedBy(other), await isRenewedBy(listener)]).toEqual([false, false])
  isInRun = false
  expect(await isRenewedBy(listener)).toBe(true)
})
