import type { Options } from '../options.js'
import type { Sizes } from '../seed.js'

const TARGET = 1.3

export interface OperationGrowth {
  smallP50Ms: number
  largeP50Ms: number
  ratio: number
  /** The mean of the pages that PostgreSQL touched for a request, which a busy machine leaves alone. */
  smallPages: number
  largePages: number
  /** Those of the pages that were not in PostgreSQL's buffers. */
  smallMissed: number
  largeMissed: number
  /** To each side. */
  requests: number
}

export interface Growth {
  small: Sizes
  large: Sizes
  worstRatio: number
  operations: Record<string, OperationGrowth>
}

export function reportGrowth({ json }: Options, growth: Growth): void {
  if (json) {
    console.log(JSON.stringify({ growth }, null, 2))
    return
  }
  const { small, large, operations } = growth
  console.log(`growth, from ${small.quests} to ${large.quests} quests`)
  console.table(operations)
  const missed = Object.keys(operations).filter((name) => operations[name].ratio > TARGET)
  console.log(`target ${TARGET}: ${missed.length > 0 ? `missed by ${missed.join('; ')}` : 'met'}`)
}
