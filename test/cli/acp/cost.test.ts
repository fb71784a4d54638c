import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CostMeter } from '../../../src/cli/listen/acp/cost.js'

function runWith(counter, readings, { before = [], currency = 'USD' } = {}) {
  const meter = new CostMeter(counter)
  for (const amount of before) meter.read({ amount, currency })
  meter.prompted()
  for (const amount of readings) meter.read({ amount, currency })
  return { cost: meter.cost && Number(meter.cost.amount), counter: meter.counter }
}

const { counter } = runWith(undefined, [0.1, 0.25])

test.each([
  ['goes on', [0.3, 0.4], {}, 0.15],
  ['starts again', [0.05, 0.4], {}, 0.4],
  ['shows its old total first', [0.25, 0.3], {}, 0.05],
  ['shows zero, and then goes on', [0, 0.3], { before: [0] }, 0.05],
  ['is read before the prompt', [0.9], { before: [0.7] }, 0.2],
  ['has not moved', [0.25], {}, undefined],
  ['is in another currency', [0.3], { currency: 'CNY' }, 0.3],
  ['falls for a while', [0.5, 0.3, 0.5], {}, 0.25],
])('a resumed counter that %s', (_what, readings, how, cost) => {
  expect(runWith(counter, readings, how).cost).toBe(cost)
})

test.each([[[]], [[0]], [[-1]], [[Infinity]], [[1e21]]])(
  'readings of %j are unknown',
  (readings) => {
    expect(runWith(undefined, readings).cost).toBeUndefined()
  },
)

test('a run without a reading passes the counter on', () => {
  expect(runWith(runWith(counter, []).counter, [0.3]).cost).toBe(0.05)
})

test('an agent that was ended before it had saved, is not charged its history again', () => {
  expect(runWith(runWith(counter, [0.75]).counter, [0.35]).cost).toBe(0.1)
})

test('no run is charged more than it spent, however the counter behaves at each resume', () => {
  const runs = fc.array(
    fc.record({ cents: fc.integer({ min: 1, max: 500 }), restarts: fc.boolean() }),
  )
  const isNeverOvercharged = (all) => {
    let [saved, total] = [undefined, 0]
    for (const { cents, restarts } of all) {
      total = (restarts ? 0 : total) + cents / 100
      const { cost, counter: next } = runWith(saved, [total])
      if (restarts) expect(cost ?? 0).toBeLessThanOrEqual(cents / 100)
      else expect(cost).toBe(cents / 100)
      saved = next
    }
  }
  fc.assert(fc.property(runs, isNeverOvercharged), { seed: 19 })
})
