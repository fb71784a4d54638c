import { afterEach, expect, test, vi } from 'vitest'
import { totalOf } from '../../src/client/usage-totals.js'
import { daysOf, spanOf } from '../../src/dashboard/pages/usage/periods.js'

afterEach(() => vi.unstubAllEnvs())

const used = (...costs) => ({
  runs: 1,
  seconds: 30,
  costs: costs.map(([amount, currency]) => ({ amount, currency })),
  runsWithoutCost: costs.length === 0 ? 1 : 0,
})

test('costs are added exactly, each currency apart, and an unknown one adds no zero', () => {
  const parts = [used(['0.1', 'USD']), used(['0.2', 'USD'], ['7', 'CNY']), used()]
  expect(totalOf([...parts, used(['900000000000.00000001', 'CNY'])])).toEqual({
    runs: 4,
    seconds: 120,
    costs: [
      { amount: '900000000007.00000001', currency: 'CNY' },
      { amount: '0.3', currency: 'USD' },
    ],
    runsWithoutCost: 1,
  })
  expect(totalOf([used()]).costs).toEqual([])
})

test('nights and days follow the calendar when the clocks change', () => {
  vi.stubEnv('TZ', 'Europe/London')
  const morning = Date.parse('2027-03-28T09:30:00Z')
  expect(spanOf('night', morning)).toEqual({
    since: '2027-03-27T18:00:00.000Z',
    until: '2027-03-28T08:00:00.000Z',
  })

  const afterMidnight = Date.parse('2027-03-31T23:30:00Z')
  expect(spanOf('today', afterMidnight)).toEqual({ since: '2027-03-31T23:00:00.000Z' })
  expect(spanOf('week', afterMidnight)).toEqual({ since: '2027-03-26T00:00:00.000Z' })
  const lastOfMarch = [26, 27, 28, 29, 30, 31].map((day) => `2027-03-${day}`)
  expect(daysOf('week', afterMidnight)).toEqual([...lastOfMarch, '2027-04-01'])
})
