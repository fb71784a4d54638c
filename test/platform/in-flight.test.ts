import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { InFlight } from '../../src/platform/in-flight.js'

test('settling waits for work that the end of earlier work begins', async () => {
  const inFlight = new InFlight()
  const done = []
  async function twoSteps() {
    for (const step of ['first', 'second']) {
      await inFlight.track(setImmediate().then(() => done.push(step)))
    }
  }
  const working = twoSteps()
  await inFlight.settled()
  expect(done).toEqual(['first', 'second'])
  await working
})
