import { SECOND } from '../../../src/platform/clock.js'
import type { Teardown } from '../../../src/platform/teardown.js'
import type { Options } from '../options.js'
import { median, rounded } from '../rounds.js'
import { sizesAt } from '../seed.js'
import { OPERATIONS, type Operation } from './operations.js'
import type { Growth, OperationGrowth } from './report.js'
import { openSide, type Side, seedSide } from './side.js'

const FACTOR = 10
const FEWEST_PAIRS = 10
/** Fewer than the samples, and so that the writes add little to the smaller side. */
const MOST_PAIRS = 300

type Both<Value> = Record<'small' | 'large', Value>

/** One request at a time, to each side in turn. The other side goes first in each pair. */
async function alternate(
  sides: Both<Side>,
  operation: Operation,
  seconds: number,
): Promise<Both<number[]>> {
  const times: Both<number[]> = { small: [], large: [] }
  const end = performance.now() + seconds * SECOND
  for (let pair = 0; pair < MOST_PAIRS; pair++) {
    if (pair >= FEWEST_PAIRS && performance.now() > end) break
    const order = pair % 2 === 0 ? (['small', 'large'] as const) : (['large', 'small'] as const)
    for (const name of order) times[name].push(await sides[name].time(operation))
  }
  return times
}

async function compareSides(
  sides: Both<Side>,
  operation: Operation,
  seconds: number,
): Promise<OperationGrowth> {
  // To warm up, and to let PostgreSQL settle on the plans of prepared statements.
  await alternate(sides, operation, seconds / 5)
  await sides.small.takePages()
  await sides.large.takePages()

  const { small, large } = await alternate(sides, operation, seconds)
  const pages = { small: await sides.small.takePages(), large: await sides.large.takePages() }
  const each = (count: number): number => Math.round(count / small.length)
  return {
    smallP50Ms: rounded(median(small)),
    largeP50Ms: rounded(median(large)),
    ratio: rounded(median(large) / median(small)),
    smallPages: each(pages.small.touched),
    largePages: each(pages.large.touched),
    smallMissed: each(pages.small.missed),
    largeMissed: each(pages.large.missed),
    requests: small.length,
  }
}

export async function measureGrowth(
  { scale, seconds }: Options,
  teardown: Teardown,
): Promise<Growth> {
  const sizes = { small: sizesAt(scale), large: sizesAt(scale * FACTOR) }
  const small = await seedSide(sizes.small, teardown)
  const large = await seedSide(sizes.large, teardown)
  const sides = { small: await openSide(small, teardown), large: await openSide(large, teardown) }

  const operations: Growth['operations'] = {}
  for (const [name, operation] of Object.entries(OPERATIONS)) {
    operations[name] = await compareSides(sides, operation, seconds)
    console.error(`  ${name}: ${operations[name].ratio}`)
  }
  const worstRatio = Math.max(...Object.values(operations).map((each) => each.ratio))
  return { ...sizes, worstRatio, operations }
}
